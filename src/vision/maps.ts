import type { Box } from '../actions/action.js';
import type { Size } from '../screen/screen.js';
import { cheapest, heightOf, widthOf } from './boxes.js';

// Turns the detector's maps into boxes. The detector marks each thing's core, which is the middle of its box.
// Each cell of a core tells the thing's kind, its states, and how far the sides of its box are.

const STRIDE = 4;
const DISTANCE_UNIT = 8;
const KINDS = [
  ['text', 'button', 'label', 'value'],
  ['button', 'field', 'slider', 'image'],
  ['icon', 'switch', 'spinner', 'thumb'],
] as const;

/** A cell is in a core above the first logit, and a core counts if some cell of it is above the second. */
const [IN_CORE, SURE] = [-0.2, 0.6];
/** A faint line may be an icon that looks like one. The reader then decides. */
const FAINT = -2;

/** On one layer. No screen has more, and it bounds the time that noise takes. */
const MOST_PARTS = 1500;

/** A picture's core has thousands of cells, and this many of them say as much. */
const MOST_VOTES = 200;

/** A map's cells, channel by channel and row by row. */
export interface Grid extends Size {
  readonly values: Float32Array;
}

export interface Maps {
  readonly fine: Grid;
  readonly coarse: Grid;
  readonly regions: Grid;
}

/** Something that the detector found. Its box is in the screen's own pixels. */
export interface Part<Kind> {
  readonly kind: Kind;
  readonly box: Box;
  readonly disabled: boolean;
  /** The kind's own state: that a line continues the one above, that a field has the focus, or that a switch is on. */
  readonly active: boolean;
  readonly activeLogit: number;
  readonly confidence: number;
}

export type LinePart = Part<(typeof KINDS)[0][number]>;
export type Frame = Part<(typeof KINDS)[1][number]>;
export type Mark = Part<(typeof KINDS)[2][number]>;

export const channel = ({ values, width, height }: Grid, index: number): Float32Array =>
  values.subarray(index * width * height, (index + 1) * width * height);

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The groups of touching cells whose values are above `least`. */
export function components(values: Float32Array, width: number, least: number): number[][] {
  const open = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) if (values[cell]! > least) open[cell] = 1;
  const groups: number[][] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const group = [start];
    open[start] = 0;
    for (const cell of group) {
      const x = cell % width;
      for (const next of [
        x > 0 ? cell - 1 : cell,
        x < width - 1 ? cell + 1 : cell,
        cell - width,
        cell + width,
      ]) {
        if (!open[next]) continue;
        open[next] = 0;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The first and last column and row of some cells. */
function extentOf(cells: readonly number[], width: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right, bottom];
}

export function partsOn<Layer extends 0 | 1 | 2>(
  { fine, coarse }: Maps,
  layer: Layer,
  screen: Size,
): Part<(typeof KINDS)[Layer][number]>[] {
  const core = channel(fine, layer * 5);
  const isSure = (cells: number[]): boolean =>
    cells.some((cell) => core[cell]! > (layer === 0 ? IN_CORE : SURE));
  const faint = layer === 0 ? components(core, fine.width, FAINT).filter((cells) => !isSure(cells)) : [];
  return [...components(core, fine.width, IN_CORE).filter(isSure), ...faint]
    .slice(0, MOST_PARTS)
    .map((cells) => {
      const mean = (among: readonly number[], valueAt: (cell: number) => number): number => {
        let [sum, weights] = [0, 0];
        for (let at = 0; at < among.length; at += Math.ceil(among.length / MOST_VOTES)) {
          const weight = sigmoid(core[among[at]!]!) ** 4;
          sum += weight * valueAt(among[at]!);
          weights += weight;
        }
        return sum / weights;
      };
      const extent = extentOf(cells, fine.width);
      const box = extent.map((edge, side) => {
        const placeOf = (cell: number): number =>
          side % 2 ? Math.floor(cell / fine.width) : cell % fine.width;
        const distances = channel(fine, layer * 5 + 1 + side);
        // Only the cells near a side know where it is.
        const near = cells.filter(
          (cell) => Math.abs(placeOf(cell) - edge) <= (side % 2 && layer !== 1 ? 8 : 2),
        );
        const reach = (cell: number): number =>
          Math.exp(distances[cell]!) * DISTANCE_UNIT * (side < 2 ? -1 : 1);
        const place = mean(near, (cell) => (placeOf(cell) + 0.5) * STRIDE + reach(cell));
        const [own, size] = side % 2 ? [fine.height, screen.height] : [fine.width, screen.width];
        return Math.min(Math.max(place / (own * STRIDE), 0), 1) * size;
      }) as unknown as Box;
      const under = (cell: number): number =>
        (Math.floor(cell / fine.width) >> 1) * coarse.width + ((cell % fine.width) >> 1);
      const logits = [0, 1, 2, 3, 4, 5].map((index) => {
        const values = channel(coarse, layer * 6 + index);
        return mean(cells, (cell) => values[under(cell)]!);
      });
      const kind = cheapest([0, 1, 2, 3], (index) => -logits[index]!) ?? 0;
      return {
        kind: KINDS[layer][kind]!,
        box,
        disabled: logits[4]! > 0,
        active: logits[5]! > 0,
        activeLogit: logits[5]!,
        confidence: mean(cells, (cell) => sigmoid(core[cell]!)),
      };
    })
    .filter(({ box }) => widthOf(box) >= 2 && heightOf(box) >= 2);
}
