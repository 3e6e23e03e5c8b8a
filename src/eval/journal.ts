import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { IshiftError } from '../errors.js';
import { appendWhole } from '../files.js';
import { unreadableFile } from './files/faults.js';
import { resultSchema, type StepResult } from './result.js';
import type { LabelledStep } from './step.js';

const JOURNAL_VERSION = 1;

const headerSchema = z.object({
  type: z.literal('scores'),
  version: z.literal(JOURNAL_VERSION),
  run: z.record(z.string(), z.unknown()),
});
const lineSchema = z.discriminatedUnion('type', [headerSchema, resultSchema]);

function notThisRun(path: string, reason: string): IshiftError {
  return new IshiftError(
    'input/cannot-resume',
    `${path} cannot be resumed: ${reason}.`,
    'Give the same data, model and flags as before, or give --resume a new file.',
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readResults(path: string, run: Record<string, unknown>): Promise<Map<string, StepResult>> {
  const results = new Map<string, StepResult>();
  const file = await open(path);
  try {
    let hasHeader = false;
    for await (const text of file.readLines()) {
      const json = parsed(text.trim());
      // A kill can cut a line short. Its step is scored again.
      if (text.trim() === '' || (json === undefined && hasHeader)) continue;
      const line = lineSchema.safeParse(json).data;
      hasHeader ||= line?.type === 'scores';
      if (!line || !hasHeader) throw notThisRun(path, 'it is not a file of scores that this ishift wrote');
      if (line.type === 'step') {
        results.set(line.id, line);
        continue;
      }
      const changed = Object.keys({ ...line.run, ...run }).find(
        (key) => !isDeepStrictEqual(line.run[key], run[key]),
      );
      if (changed) throw notThisRun(path, `its ${changed} was ${JSON.stringify(line.run[changed])}`);
    }
  } finally {
    await file.close();
  }
  return results;
}

function isAbout({ goal, expected, boxes = [] }: StepResult, step: LabelledStep): boolean {
  const shown = step.labels.some((label) =>
    isDeepStrictEqual([label.action, label.boxes ?? []], [expected, boxes]),
  );
  return goal === step.goal && (shown || step.labels.length === 0);
}

/** The file behind `--resume`: a line for each scored step. The files of several shards can be joined end to end. */
export class Journal {
  private constructor(
    private readonly path: string,
    private readonly earlier: ReadonlyMap<string, StepResult>,
  ) {}

  /** `run` holds the model and flags, which must be the same to resume. */
  static async open(path: string, run: object): Promise<Journal> {
    const stored = parsed(JSON.stringify(run)) as Record<string, unknown>;
    const earlier = existsSync(path)
      ? await readResults(path, stored).catch((cause) => Promise.reject(unreadableFile(path, cause)))
      : undefined;
    const journal = new Journal(path, earlier ?? new Map());
    const header = JSON.stringify({ type: 'scores', version: JOURNAL_VERSION, run });
    // The newline ends any line that a kill cut short.
    await appendWhole(path, `${earlier ? '\n' : ''}${header}\n`);
    return journal;
  }

  find(step: LabelledStep): StepResult | undefined {
    const result = this.earlier.get(step.id);
    if (!result || isAbout(result, step)) return result;
    throw notThisRun(this.path, `its step ${step.id} had another goal or label`);
  }

  add(result: StepResult): Promise<void> {
    return appendWhole(this.path, `${JSON.stringify(result)}\n`);
  }
}
