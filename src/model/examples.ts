import { createHash } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isTouch, type Action, type Box } from '../actions/action.js';
import { writeFault } from '../errors.js';
import { moveIntoPlace, replaceFile } from '../files.js';
import type { Screen } from '../screen/screen.js';
import type { PastAction, Path } from './model.js';

const EXAMPLES_VERSION = 1;

/** The right action for one goal and history. */
export interface LabelledStep {
  readonly goal: string;
  readonly history: readonly PastAction[];
  readonly action: Action;
  /** For a touch, every area where it would be right. */
  readonly boxes?: readonly Box[];
  /** Written reasoning, which thought training replaces with latent thoughts. */
  readonly thought?: string;
}

/** Steps on one screen share its pixels, and one pass over them in training. */
export interface LabelledScreen {
  readonly screen: Screen;
  readonly steps: readonly LabelledStep[];
}

export interface Pixels {
  readonly shape: readonly number[];
  readonly data: Uint8Array;
}

/** Turns labelled steps into exactly what a model sees and must answer. */
export interface ExampleMaker {
  readonly dialect: string;
  pixels(screen: Screen): Promise<Record<string, Pixels>>;
  /** Token ids and targets, or undefined for a step that the model cannot express. */
  step(step: LabelledStep, screen: Screen): Promise<object | undefined> | object | undefined;
  /** What all examples share, such as the tokens round the image. */
  readonly header?: object;
  /** Frees what it opened to read screens. */
  close?(): Promise<void>;
}

export interface ExampleCounts {
  screens: number;
  steps: number;
  skipped: number;
}

/** The paper's Algorithm 2: an action that needs a point takes the slow path. */
export function pathLabel(action: Action): Path {
  return isTouch(action) ? 'slow' : 'fast';
}

/** Named by content, so that features cached from them outlive a change of labels. */
async function storePixels(folder: string, pixels: Record<string, Pixels>): Promise<object> {
  const stored: Record<string, object> = {};
  for (const [name, { shape, data }] of Object.entries(pixels)) {
    const file = `pixels/${createHash('sha256').update(data).digest('hex').slice(0, 24)}.u8`;
    await replaceFile(join(folder, file), data, { flush: false });
    stored[name] = { file, shape };
  }
  return stored;
}

/** Writes `examples.jsonl` (a header, then a line for each screen) and its pixels: all that training reads. */
export async function writeExamples(
  folder: string,
  maker: ExampleMaker,
  screens: AsyncIterable<LabelledScreen> | Iterable<LabelledScreen>,
): Promise<ExampleCounts> {
  const counts = { screens: 0, steps: 0, skipped: 0 };
  const index = join(folder, 'examples.jsonl');
  const partial = `${index}.partial`;
  try {
    await mkdir(join(folder, 'pixels'), { recursive: true, mode: 0o700 });
    const file = await open(partial, 'w');
    const writeLine = (line: object): Promise<void> => file.appendFile(`${JSON.stringify(line)}\n`);
    try {
      await writeLine({ version: EXAMPLES_VERSION, dialect: maker.dialect, ...maker.header });
      for await (const { screen, steps: labelled } of screens) {
        const steps = [];
        for (const step of labelled) {
          const made = await maker.step(step, screen);
          if (made) steps.push(made);
        }
        counts.skipped += labelled.length - steps.length;
        if (steps.length === 0) continue;
        const pixels = await storePixels(folder, await maker.pixels(screen));
        await writeLine({ pixels, steps });
        counts.screens += 1;
        counts.steps += steps.length;
      }
    } finally {
      await file.close();
      await maker.close?.();
    }
    await moveIntoPlace(partial, index);
    return counts;
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw writeFault(folder, cause);
  }
}
