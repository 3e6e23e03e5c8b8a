import { IshiftError } from '../../errors.js';

const CLOSERS: Record<string, string | undefined> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

/** The positions of a pair of quotes. */
type Pair = readonly [open: number, close: number];

const startsWord = (goal: string, at: number): boolean => at === 0 || /\s/.test(goal.charAt(at - 1));

/** An apostrophe inside a word closes nothing. */
const endsWord = (goal: string, at: number): boolean => !/[\p{L}\p{N}]/u.test(goal.charAt(at + 1));

function pairFrom(goal: string, open: number): Pair | undefined {
  const closer = CLOSERS[goal.charAt(open)];
  if (!closer || !startsWord(goal, open)) return undefined;
  for (let at = open + 1, depth = 1; at < goal.length; at++) {
    if (goal[at] === goal[open] && startsWord(goal, at) && !endsWord(goal, at)) depth++;
    else if (goal[at] === closer && endsWord(goal, at) && --depth === 0) return [open, at];
  }
  return undefined;
}

/** The outermost pairs. */
export function pairsIn(goal: string): Pair[] {
  const pairs: Pair[] = [];
  for (let at = 0; at < goal.length; at++) {
    const pair = pairFrom(goal, at);
    if (!pair) continue;
    pairs.push(pair);
    at = pair[1];
  }
  return pairs;
}

/** The whole quoted text that contains a position, if any. The model's own span may end at an inner quote. */
export function quotedAt(goal: string, position: number): string | undefined {
  const pairs = pairsIn(goal);
  const pairRound = (at: number): Pair | undefined =>
    pairs.find(([open, close]) => open <= at && at <= close);
  const pair = pairRound(position);
  if (!pair) return undefined;
  const [open, close] = pair;
  for (let at = close + 1; at < goal.length; at++) {
    if (goal[at] !== goal[close] || !endsWord(goal, at) || pairRound(at)) continue;
    throw new IshiftError(
      'usage/unclear-quotes',
      `The goal has a ${goal[at]} too many, so it is not clear where the text to type ends.`,
      `Put a kind of quote round the text that the goal has nowhere else: type 'a 5" nail' into Search.`,
    );
  }
  return goal.slice(open + 1, close);
}
