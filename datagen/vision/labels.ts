import type { Box } from '../../src/actions/action.js';

/** What a line of text is for. A field's hint counts as its label. */
export type Role = 'text' | 'button' | 'label' | 'value';

export type ShapeKind = 'button' | 'field' | 'slider' | 'image' | 'icon' | 'switch' | 'spinner' | 'thumb';

interface Part {
  readonly box: Box;
  readonly enabled?: boolean;
  /** Some of it is hidden, and `box` is the rest. */
  readonly cut?: 'across' | 'down';
}

export interface LineLabel extends Part {
  readonly text: string;
  readonly role: Role;
  /** It goes on from the line above it. */
  readonly continues?: boolean;
}

export interface ShapeLabel extends Part {
  readonly kind: ShapeKind;
  readonly text?: string;
  readonly value?: string | number;
  readonly checked?: boolean;
  readonly focused?: boolean;
  /** A button that is only its words has no edge to find. */
  readonly bare?: boolean;
}

/** The truth about one screen. Boxes are in 0..1. */
export interface Labels {
  readonly lines: LineLabel[];
  readonly shapes: ShapeLabel[];
  /** The dialog or sheet above a scrim. All else but the keyboard is covered. */
  readonly panel?: Box;
  readonly keyboard?: Box;
}

/** A line's box in ems from its baseline, as `training/ishift/vision/reader.py` has it. */
export const [ASCENT, DESCENT] = [0.92, 0.28];

const areaOf = ([left, top, right, bottom]: Box): number =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

export const intersection = (a: Box, b: Box): Box => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

function largestOutside(box: Box, cover: Box): Box {
  if (areaOf(intersection(box, cover)) === 0) return box;
  const [left, top, right, bottom] = box;
  const sides: Box[] = [
    [left, top, cover[0], bottom],
    [cover[2], top, right, bottom],
    [left, top, right, cover[1]],
    [left, cover[3], right, bottom],
  ];
  return sides.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
}

/** What shows of a part inside `clip` and around `covers`: one part, or none. */
export function visible<T extends Part>(part: T, clip: Box, covers: readonly Box[]): T[] {
  const box = covers.reduce(largestOutside, intersection(part.box, clip));
  if (areaOf(box) === 0) return [];
  const kept = (from: 0 | 1): number => (box[from + 2]! - box[from]) / (part.box[from + 2]! - part.box[from]);
  const cut = kept(1) < 0.88 ? 'down' : kept(0) < 0.99 ? 'across' : undefined;
  return [cut ? { ...part, box, cut: part.cut === 'down' ? 'down' : cut } : part];
}

/** From pixels to shares of the screen. */
export function scaled({ lines, shapes, panel, keyboard }: Labels, width: number, height: number): Labels {
  const scale = (box: Box): Box =>
    box.map((side, at) => Number((side / (at % 2 ? height : width)).toFixed(5))) as unknown as Box;
  const placed = <T extends Part>(part: T): T => ({ ...part, box: scale(part.box) });
  return {
    lines: lines.map(placed),
    shapes: shapes.map(placed),
    panel: panel && scale(panel),
    keyboard: keyboard && scale(keyboard),
  };
}
