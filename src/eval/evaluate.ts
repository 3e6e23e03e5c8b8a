import type { Model, Progress } from '../model/model.js';
import type { Settings } from '../model/settings.js';
import type { ScoreSummary } from '../report/score.js';
import type { Data } from './data.js';
import { Journal } from './journal.js';
import { judge } from './judge.js';
import { Metrics } from './metrics.js';
import type { RuleName } from './names.js';
import type { StepResult } from './result.js';
import { RULES } from './rules/rules.js';
import type { LabelledStep } from './step.js';

export interface EvaluateOptions {
  /** Replaces the format's own rule. */
  readonly rule?: RuleName;
  /** A file that keeps each result. Steps that it already holds are not scored again. */
  readonly resume?: string;
  /** What the model was opened with, for the record. */
  readonly settings?: Partial<Settings>;
  readonly onResult?: (result: StepResult, step: LabelledStep) => void | Promise<void>;
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

/** Scores a model on each step of the data. */
export async function evaluate(
  data: Data,
  model: Model,
  options: EvaluateOptions = {},
): Promise<ScoreSummary> {
  const { rule = data.rule, settings, resume, signal } = options;
  const { name, provider, precision } = model.info;
  const run = { format: data.format, rule, level: data.level, model: name, provider, precision, settings };
  const journal = resume === undefined ? undefined : await Journal.open(resume, run);
  const metrics = new Metrics();
  const start = performance.now();
  let resumed = 0;

  for await (const step of data.steps()) {
    options.onProgress?.({ message: 'Scoring', ...data.progress(metrics.all.steps) });
    let result = journal?.find(step);
    if (result) resumed += 1;
    else {
      result = await judge(step, await step.load(), model, RULES[rule], signal);
      await journal?.add(result);
    }
    metrics.add(result);
    await options.onResult?.(result, step);
  }
  return { ...run, ...metrics.figures, resumed, elapsedMs: Math.round(performance.now() - start) };
}
