import type { Box, Point } from '../../actions/action.js';
import { looksSame } from '../compare.js';
import { stretchToRgb } from '../image.js';
import type { Screen } from '../screen.js';
import { blurred, lumaOf, type Plane } from './plane.js';

// Compares whole pictures, strictly: they may differ in resolution, compression and place, and in nothing else.

/** Every screen is scaled to this many pixels across, which makes a pixel about one dp. */
export const SHORT_SIDE = 400;

/** Bounds the work on an absurdly narrow image. */
const MAX_LONG_SIDE = 8 * SHORT_SIDE;

/** The strip that holds the clock and the battery, as a share of the longer side. */
export const STATUS_BAR = 0.04;

/** Brightness may differ by this much, plus this share of the contrast nearby. Colour is smeared more. */
const [NOISE, NOISE_PER_CONTRAST, COLOUR_NOISE] = [6, 0.1, 40];
const NEARBY = 2;

/** Scaling and blurring spoil this many pixels at a picture's edge. */
const EDGE = 5;

/** This much blur, in dp, hides how a screen was scaled and compressed. */
const SIGMA = 0.9;

/** The most that a whole picture may have moved, as a share of its width. */
const MAX_SHIFT = 0.25;

export interface Picture extends Plane {
  readonly rgb: Uint8Array;
  /** How much brighter each column, and each row, is than the one before. */
  readonly profiles: Readonly<Record<'x' | 'y', Float32Array>>;
}

const pictures = new WeakMap<Screen['rgba'], Promise<Picture>>();

export function pictureOf(screen: Screen): Promise<Picture> {
  if (!pictures.has(screen.rgba)) pictures.set(screen.rgba, scaleDown(screen));
  return pictures.get(screen.rgba)!;
}

async function scaleDown(screen: Screen): Promise<Picture> {
  const scale = SHORT_SIDE / Math.min(screen.width, screen.height);
  const scaled = (length: number): number => Math.min(Math.round(length * scale), MAX_LONG_SIDE);
  const size = { width: scaled(screen.width), height: scaled(screen.height) };
  const rgb = await stretchToRgb(screen, size);
  const values = new Float32Array(size.width * size.height);
  for (let at = 0; at < values.length; at++)
    values[at] = lumaOf(rgb[3 * at]!, rgb[3 * at + 1]!, rgb[3 * at + 2]!);
  const plane = blurred({ ...size, values }, SIGMA);
  return { ...plane, rgb, profiles: profilesOf(plane) };
}

function profilesOf({ width, height, values }: Plane): Picture['profiles'] {
  const [columns, rows] = [new Float32Array(width), new Float32Array(height)];
  for (let y = 0; y < height; y++) {
    for (let x = NEARBY; x < width - NEARBY; x++) {
      columns[x]! += values[y * width + x]!;
      rows[y]! += values[y * width + x]!;
    }
  }
  const steps = (sums: Float32Array): Float32Array =>
    sums.map((sum, at) => (at > NEARBY && at < sums.length - NEARBY ? sum - sums[at - 1]! : 0));
  return { x: steps(columns), y: steps(rows) };
}

function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const [column, row] = [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
  const [left, top] = [Math.min(Math.floor(column), width - 2), Math.min(Math.floor(row), height - 2)];
  const along = (at: number): number => values[at]! + (column - left) * (values[at + 1]! - values[at]!);
  const upper = along(top * width + left);
  return upper + (row - top) * (along((top + 1) * width + left) - upper);
}

function contrastAt(plane: Plane, x: number, y: number): number {
  const near = [-NEARBY, 0, NEARBY].flatMap((dy) =>
    [-NEARBY, 0, NEARBY].map((dx) => valueAt(plane, x + dx, y + dy)),
  );
  return Math.max(...near) - Math.min(...near);
}

/** Whether `b` shows what `a` has in a box, moved by `offset`. What has left the picture does not count. */
export function showsAlike(a: Picture, b: Picture, [left, top, right, bottom]: Box, offset: Point): boolean {
  const start = (side: number, by: number): number => Math.ceil(Math.max(side, EDGE, EDGE - by));
  const [endX, endY] = [
    Math.min(right, a.width - EDGE, b.width - EDGE - offset.x),
    Math.min(bottom, a.height - EDGE, b.height - EDGE - offset.y),
  ];
  const isWhole = Number.isInteger(offset.x) && Number.isInteger(offset.y);
  // Values between pixels are only estimates.
  const noise = isWhole ? NOISE : 2 * NOISE;
  for (let y = start(top, offset.y); y < endY; y++) {
    for (let x = start(left, offset.x); x < endX; x++) {
      const here = y * a.width + x;
      const there = Math.round(y + offset.y) * b.width + Math.round(x + offset.x);
      const error = Math.abs(
        a.values[here]! - (isWhole ? b.values[there]! : valueAt(b, x + offset.x, y + offset.y)),
      );
      if (error > noise && error > noise + NOISE_PER_CONTRAST * contrastAt(a, x, y)) return false;
      const tint = a.rgb[3 * here]! - a.rgb[3 * here + 2]! - b.rgb[3 * there]! + b.rgb[3 * there + 2]!;
      if (Math.abs(tint) > COLOUR_NOISE && contrastAt(a, x, y) < NOISE) return false;
    }
  }
  return true;
}

/** How far `b` has moved along one axis, to a tenth of a pixel, going by the mean of each row or column. */
function shiftAlong(a: Picture, b: Picture, axis: 'x' | 'y'): number {
  const [from, to] = [a.profiles[axis], b.profiles[axis]];
  const costOf = (shift: number): number => {
    const [whole, part] = [Math.floor(shift), shift - Math.floor(shift)];
    let sum = 0;
    for (let at = 0; at < from.length; at++) {
      const isInside = at + whole >= 0 && at + whole < to.length - 1;
      sum += Math.abs(from[at]! - (isInside ? (1 - part) * to[at + whole]! + part * to[at + whole + 1]! : 0));
    }
    return sum;
  };
  const bestOf = (middle: number, reach: number, step: number): number => {
    const shifts = Array.from({ length: 2 * reach + 1 }, (_, at) => middle + (at - reach) * step);
    const costs = shifts.map(costOf);
    return shifts[costs.indexOf(Math.min(...costs))]!;
  };
  return bestOf(bestOf(0, MAX_SHIFT * SHORT_SIDE, 1), 9, 0.1);
}

/** Whether a strip has nothing in it but its ground and straight lines. */
function isBare(picture: Plane, [left, top, right, bottom]: Box): boolean {
  for (let y = Math.ceil(top) + EDGE; y < bottom - EDGE; y++) {
    for (let x = Math.ceil(left) + EDGE; x < right - EDGE; x++) {
      const at = (dx: number, dy: number): number => picture.values[(y + dy) * picture.width + x + dx]!;
      if (Math.abs(at(0, 0) - at(1, 0) - at(0, 1) + at(1, 1)) > NOISE / 2) return false;
    }
  }
  return true;
}

/** Whether most rows with something in them are the very same. What differs is then a change, and no noise. */
function areLossless(a: Screen, b: Screen): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const row = ({ rgba, width }: Screen, y: number): Uint8Array =>
    rgba.subarray(4 * width * y, 4 * width * (y + 1));
  let balance = 0;
  for (let y = 1; y < a.height; y++) {
    if (Buffer.compare(row(a, y), row(a, y - 1)) !== 0)
      balance += Buffer.compare(row(a, y), row(b, y)) === 0 ? 1 : -1;
  }
  return balance > 0;
}

/** How far the whole of a screen has moved, in dp, if it is otherwise the same below its status bar. */
export async function offsetBetween(recorded: Screen, shown: Screen): Promise<Point | undefined> {
  if (Math.abs(recorded.height / recorded.width - shown.height / shown.width) > 1 / SHORT_SIDE)
    return undefined;
  if (areLossless(recorded, shown)) return looksSame(recorded, shown) ? { x: 0, y: 0 } : undefined;
  const [a, b] = await Promise.all([pictureOf(recorded), pictureOf(shown)]);
  const { width, height } = a;
  const bar = Math.max(width, height) * STATUS_BAR;
  const fits = ({ x, y }: Point): boolean =>
    showsAlike(a, b, [0, bar, width, height], { x, y }) &&
    isBare(b, x > 0 ? [0, bar, x, height] : [width + x, bar, width, height]) &&
    isBare(b, y > 0 ? [0, bar, width, y] : [0, height + y, width, height]);
  if (fits({ x: 0, y: 0 })) return { x: 0, y: 0 };
  const [x, y] = [shiftAlong(a, b, 'x'), shiftAlong(a, b, 'y')];
  return [
    { x: 0, y },
    { x, y: 0 },
    { x, y },
  ].find((offset) => Math.hypot(offset.x, offset.y) > 0 && fits(offset));
}
