import type { Point } from '../../actions/action.js';
import { argmax } from '../../runtime/vectors.js';
import type { HeatMap } from '../model.js';
import type { GoalWord } from './prompt.js';
import type { Layout } from './reading.js';

/** A touch lands within this many rows of its target's name. Larger column offsets are clamped to this. */
const REACH = 4;
export const OFFSETS = (2 * REACH + 1) ** 2;
const OUT_OF_REACH = -30;

export const SPANS = ['text', 'target'] as const;

/** A touch's logit at each grid cell: the score of its patch, if computed, plus that of its offset from the anchor. */
export function heatOf(
  layout: Layout,
  anchor: number,
  scores: Float32Array,
  offsets: Float32Array,
): Float32Array {
  const { columns } = layout.grid;
  return Float32Array.from(layout.slots, (slot, place) => {
    const down = Math.floor(place / columns) - layout.rowOf(anchor);
    const across = Math.max(-REACH, Math.min(REACH, (place % columns) - layout.columnOf(anchor)));
    if (Math.abs(down) > REACH) return OUT_OF_REACH;
    return (scores[slot] ?? 0) + offsets[(down + REACH) * (2 * REACH + 1) + across + REACH]!;
  });
}

/** The weighted mean of the three by three patches round the peak. */
export function pointOf({ rows, columns, values }: HeatMap): Point {
  const peak = argmax(values);
  let [x, y, mass] = [0, 0, 0];
  values.forEach((value, place) => {
    const [row, column] = [Math.floor(place / columns), place % columns];
    if (Math.abs(row - Math.floor(peak / columns)) > 1 || Math.abs(column - (peak % columns)) > 1) return;
    x += (value * (column + 0.5)) / columns;
    y += (value * (row + 0.5)) / rows;
    mass += value;
  });
  return { x: x / mass, y: y / mass };
}

/** The likeliest first and last word. `logits` has a start and an end logit for each token and each of `SPANS`. */
export function spanOf(
  words: readonly GoalWord[],
  logits: Float32Array,
  span: (typeof SPANS)[number],
): readonly [GoalWord, GoalWord] {
  const logit = (token: number, side: number): number =>
    logits[2 * (SPANS.length * token + SPANS.indexOf(span)) + side]!;
  const spans = words.flatMap((from, index) => words.slice(index).map((to) => [from, to] as const));
  return spans[argmax(spans.map(([from, to]) => logit(from.first, 0) + logit(to.next, 1)))]!;
}
