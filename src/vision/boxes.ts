import type { Box } from '../actions/action.js';

export const widthOf = (box: Box): number => box[2] - box[0];
export const heightOf = (box: Box): number => box[3] - box[1];
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const middleOf = (box: Box): [x: number, y: number] => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];

/** Wider than any icon or single letter. */
export const isWordShaped = (box: Box): boolean => widthOf(box) > 2.5 * heightOf(box);

/** How far two boxes overlap from left to right. Where they do not, it is minus the gap. */
export const overlapAcross = (a: Box, b: Box): number => Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
export const overlapDown = (a: Box, b: Box): number => Math.min(a[3], b[3]) - Math.max(a[1], b[1]);

/** The share of `inner` that lies in `outer`. */
export const shareInside = (inner: Box, outer: Box): number =>
  (Math.max(0, overlapAcross(inner, outer)) * Math.max(0, overlapDown(inner, outer))) / areaOf(inner);

export function holdsMiddle(outer: Box, inner: Box): boolean {
  const [x, y] = middleOf(inner);
  return x >= outer[0] && x <= outer[2] && y >= outer[1] && y <= outer[3];
}

export const union = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** The item with the lowest cost. One whose cost is infinite is never taken. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  let [best, least] = [undefined as T | undefined, Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** Row by row, and from left to right in a row. */
export function inReadingOrder<T extends { readonly box: Box }>(items: readonly T[]): T[] {
  const rows: T[][] = [];
  for (const item of items.toSorted((a, b) => middleOf(a.box)[1] - middleOf(b.box)[1])) {
    const first = rows.at(-1)?.[0];
    const apart = first && middleOf(item.box)[1] - middleOf(first.box)[1];
    if (first && apart! < Math.min(heightOf(first.box), heightOf(item.box)) / 2) rows.at(-1)!.push(item);
    else rows.push([item]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box[0] - b.box[0]));
}

/** Moves each side right or down, by a share of the box's height. */
export const nudged = (box: Box, shares: Box): Box =>
  box.map((side, at) => side + shares[at]! * heightOf(box)) as unknown as Box;
