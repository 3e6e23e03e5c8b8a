import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PbfWriter } from 'pbf';
import type { Action } from '../../src/actions/action.js';
import { openData, type DataOptions } from '../../src/eval/data.js';
import { maskedChecksum } from '../../src/eval/files/tfrecord.js';
import type { Purpose } from '../../src/eval/step.js';
import type { Model, Observation } from '../../src/model/model.js';
import { encodePng } from '../../src/screen/image.js';
import { tempFolder } from '../support/temp.js';

export const SCREEN = { width: 10, height: 20, rgba: new Uint8Array(800).fill(200) };
export const PNG = await encodePng(SCREEN);

export const click = (x: number, y: number): Action => ({ kind: 'CLICK', x, y });

/** A new folder of these files. Anything but text and bytes is written as JSON. */
export function folderOf(files: Record<string, unknown>) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** `count` tap targets, "tap 0" onwards, whose box is the top left quarter of the screen. */
export function targetsFolder(count: number) {
  const row = (index: number) =>
    JSON.stringify({ image: 'a.png', goal: `tap ${index}`, boxes: [[0, 0, 0.5, 0.5]] });
  return folderOf({
    'targets.jsonl': Array.from({ length: count }, (_, index) => row(index)).join('\n'),
    'a.png': PNG,
  });
}

export async function stepsOf(path: string, options?: DataOptions, purpose: Purpose = 'scoring') {
  const steps = [];
  for await (const step of (await openData([path], purpose, options)).steps()) steps.push(step);
  return steps;
}

export function scriptedModel(decide: (observation: Observation) => Action, name = 'scripted') {
  const asked: Observation[] = [];
  const model: Model = {
    info: { name, provider: 'cpu', precision: 'fp32' },
    async predict(observation) {
      asked.push(observation);
      const action = decide(observation);
      return { action, path: action.kind === 'CLICK' ? 'slow' : 'fast', stages: {} };
    },
    close: async () => {},
  };
  return { ...model, asked };
}

/** A protocol buffer of numbered fields. */
export function message(...fields: [number, number | string | Uint8Array][]) {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else writer.writeBytesField(number, Buffer.from(value as string));
  }
  return writer.finish();
}

type Feature = (string | Uint8Array)[] | number[] | Float32Array;

function feature(values: Feature) {
  if (values instanceof Float32Array) return message([2, message([1, new Uint8Array(values.buffer)])]);
  if (typeof values[0] !== 'number')
    return message([1, message(...values.map((value) => [1, value] as never))]);
  const packed = new PbfWriter();
  for (const value of values) packed.writeVarint(value as number);
  return message([3, message([1, packed.finish()])]);
}

/** A `tf.train.Example`. */
export function example(features: Record<string, Feature>) {
  const entries = Object.entries(features).map(([name, values]) => message([1, name], [2, feature(values)]));
  return message([1, message(...entries.map((entry) => [1, entry] as never))]);
}

export const checked = (bytes: Uint8Array) =>
  Buffer.concat([bytes, Buffer.from(Uint32Array.of(maskedChecksum(bytes)).buffer)]);

export const lengthOf = (length: number) => checked(Buffer.from(BigUint64Array.of(BigInt(length)).buffer));

export const tfRecords = (records: Uint8Array[]) =>
  Buffer.concat(records.flatMap((record) => [lengthOf(record.length), checked(record)]));

export function aitwStep(episode: string, step: number, changes: Record<string, Feature> = {}) {
  return example({
    episode_id: [episode],
    step_id: [step],
    goal_info: ['open maps'],
    'image/encoded': [Uint8Array.of(1, 2, 3, 4, 5, 6)],
    'image/width': [2],
    'image/height': [1],
    'image/channels': [3],
    'image/ui_annotations_positions': Float32Array.of(0.5, 0.25, 0.125, 0.5),
    'results/action_type': [4],
    'results/type_action': [''],
    'results/yx_touch': Float32Array.of(0.75, 0.25),
    'results/yx_lift': Float32Array.of(0.75, 0.25),
    ...changes,
  });
}
