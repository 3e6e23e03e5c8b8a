import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import type { Action } from '../../../src/actions/action.js';
import { pullBundle } from '../../../src/model/bundle/pull.js';
import { exampleMakerFor } from '../../../src/model/example-maker.js';
import { writeExamples } from '../../../src/model/examples.js';
import { LoadedModel } from '../../../src/model/loaded-model.js';
import type { Precision, Observation } from '../../../src/model/model.js';
import { mergeSettings, type Settings } from '../../../src/model/settings.js';
import type { Hardware } from '../../../src/runtime/hardware.js';
import { PYTHON, ROOT } from '../../support/needs.js';
import { tempFolder } from '../../support/temp.js';

export interface Case {
  checkpoint: string;
  settings: Partial<Settings>;
  observations: Observation[];
}

export interface Traced {
  path: string;
  action?: Action;
  stages: Record<string, ArrayLike<number>>;
}

const WAIT: Action = { kind: 'WAIT' };

export async function runPython(args: string[]) {
  const env = { ...process.env, PYTHONPATH: join(ROOT, 'training'), OMP_NUM_THREADS: '1' };
  return (await promisify(execFile)(PYTHON, args, { env, maxBuffer: 1 << 30 })).stdout;
}

/** Decides on this thread, keeping what each stage works out. */
export async function traceBundle(
  { checkpoint, settings, observations }: Case,
  precision: Precision = 'fp32',
  hardware: Hardware = { provider: 'cpu' },
) {
  const bundle = await pullBundle(checkpoint, precision);
  const options = { bundle, settings: mergeSettings(bundle.settings, settings), reuseScreens: false };
  const model = await LoadedModel.load({ ...options, ...hardware, threads: 1 });
  const decisions: Traced[] = [];
  for (const observation of observations) {
    const stages: Traced['stages'] = {};
    const { action, path } = await model.predict(observation, (name, values) => (stages[name] = values));
    decisions.push({ path, action, stages });
  }
  await model.close();
  return decisions;
}

/** PyTorch's decisions. Where a model writes its answer, PyTorch is fed the one that the bundle wrote. */
export async function tracePyTorch(cases: Case[], ours: Traced[][]): Promise<Traced[][]> {
  const listed = [];
  for (const [number, { checkpoint, settings, observations }] of cases.entries()) {
    const [examples, maker] = [tempFolder(), await exampleMakerFor(checkpoint)];
    const screens = observations.map(({ screen, ...step }, index) => ({
      screen,
      steps: [{ ...step, action: maker.dialect === 'mini' ? WAIT : ours[number][index].action! }],
    }));
    expect(await writeExamples(examples, maker, screens)).toMatchObject({
      skipped: 0,
    });
    listed.push({ checkpoint, settings, examples });
  }
  const file = join(tempFolder(), 'cases.json');
  writeFileSync(file, JSON.stringify(listed));
  const printed = await runPython([join(import.meta.dirname, 'reference.py'), file]);
  return printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The length of the difference, over the length of what was expected. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  expect(actual.length).toBe(expected.length);
  let [error, size] = [0, 0];
  for (let i = 0; i < expected.length; i++) {
    error += (actual[i] - expected[i]) ** 2;
    size += expected[i] ** 2;
  }
  return error && Math.sqrt(error / size);
}

/** Checks the path and every stage. Gives the largest error. */
export function expectAgreement(ours: Traced, theirs: Traced, tolerance = 1e-3) {
  expect(ours.path).toBe(theirs.path);
  expect(Object.keys(ours.stages).sort()).toEqual(Object.keys(theirs.stages).sort());
  const errors = Object.entries(ours.stages).map(([name, values]) => {
    // A bundle works out the states of an answer only as far as its last choice.
    const expected =
      name === 'answer' ? Array.from(theirs.stages[name]).slice(0, values.length) : theirs.stages[name];
    const error = relativeError(values, expected);
    expect(error, name).toBeLessThan(tolerance);
    return error;
  });
  return Math.max(...errors);
}
