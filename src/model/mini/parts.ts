import { argmax, rowsIn } from '../../runtime/vectors.js';
import { pairsIn } from './quotes.js';
import { ROLES } from './vocabulary.js';
import type { Word } from './words.js';

/** Some characters of a goal, and the logit of each of `ROLES`. */
interface Stretch {
  readonly start: number;
  end: number;
  readonly logits: Float32Array;
  readonly isQuote: boolean;
}

/** A stretch for each word, except that a quote is one stretch with its marks. */
function stretchesOf(goal: string, words: readonly Word[], roles: Float32Array): Stretch[] {
  const [pairs, rows] = [pairsIn(goal), rowsIn(roles, ROLES.length)];
  const stretches: Stretch[] = [];
  for (const [index, { text, at }] of words.entries()) {
    const pair = pairs.find(([open, close]) => open <= at && at <= close);
    const start = pair?.[0] ?? at;
    if (stretches.at(-1)?.start !== start)
      stretches.push({ start, end: start, logits: new Float32Array(ROLES.length), isQuote: !!pair });
    const stretch = stretches.at(-1)!;
    stretch.end = at + text.length;
    rows[index]!.forEach((logit, role) => (stretch.logits[role]! += logit));
  }
  return stretches;
}

/** The goal's parts in its own characters, as the decoder marks them. `roles` has a row of logits for each word. */
export function partsOf(goal: string, words: readonly Word[], roles: Float32Array): string[] {
  const runs: { role: (typeof ROLES)[number]; start: number; end: number }[] = [];
  for (const { start, end, logits, isQuote } of stretchesOf(goal, words, roles)) {
    const role = ROLES[argmax(logits, (at) => !isQuote || ROLES[at] !== 'joint')]!;
    const last = runs.at(-1);
    if (last?.role === role) last.end = end;
    else runs.push({ role, start, end });
  }
  const textsOf = (wanted: string): string[] =>
    runs
      .flatMap(({ role, start, end }) => (role === wanted ? goal.slice(start, end) : []))
      .filter((text) => /[\p{L}\p{N}]/u.test(text));
  return [...textsOf('app').map((app) => `open the ${app} app`), ...textsOf('part')];
}
