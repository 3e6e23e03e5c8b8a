import type { Variant } from '../model/variants.js';
import type { ScoreSummary } from '../report/score.js';
import type { Data } from './data.js';
import { evaluate, type EvaluateOptions } from './evaluate.js';

export interface CheckOptions extends Pick<EvaluateOptions, 'rule' | 'onProgress' | 'signal'> {
  readonly onScore?: (variant: string, summary: ScoreSummary) => void;
}

export interface Checked {
  readonly variant: string;
  readonly summary: ScoreSummary;
  /** False if no variant beat the one in use. */
  readonly changed: boolean;
}

/** Scores each variant and keeps the best. The first is the one in use, so a tie changes nothing. */
export async function keepBestVariant(
  variants: readonly Variant[],
  data: Data,
  { onScore, onProgress, ...options }: CheckOptions = {},
): Promise<Checked> {
  const scored = [];
  for (const variant of variants) {
    const model = await variant.open();
    const summary = await evaluate(data, model, {
      ...options,
      onProgress: (progress) => onProgress?.({ ...progress, message: `Scoring ${variant.name}` }),
    }).finally(() => model.close());
    onScore?.(variant.name, summary);
    scored.push({ variant, summary });
  }
  const { variant, summary } = scored.reduce((best, next) =>
    next.summary.hits > best.summary.hits ? next : best,
  );
  const changed = variant !== variants[0];
  if (changed) await variant.keep();
  return { variant: variant.name, summary, changed };
}
