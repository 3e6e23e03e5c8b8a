import type { Point } from '../../actions/action.js';
import type { Rect, Planes } from './shapes.js';

/** A small square of an element. Each is fitted by itself, so that text may be a little wider or narrower. */
export interface Tile extends Rect {
  readonly contrast: number;
  readonly colour: readonly number[];
}

const TILE_SIDE = 24;

/** A pixel may differ by this much, plus this share of its tile's contrast. */
const NOISE = 12;
const NOISE_PER_CONTRAST = 0.2;

/** A tile's mean colour may differ by this much in each channel. */
export const COLOUR_NOISE = 16;

const MAX_DRIFT = 2;
const MAX_REFINEMENTS = 4;

/** Keeps a flat tile, which would fit anywhere, where it was put. */
const DAMPING = 200;

export const toleranceOf = ({ contrast }: Tile): number => NOISE + NOISE_PER_CONTRAST * contrast;

export function meanColour({ rgb, width }: Planes, { left, top, right, bottom }: Rect, by: Point): number[] {
  let [red, green, blue] = [0, 0, 0];
  const shift = Math.round(by.y) * width + Math.round(by.x);
  for (let y = top; y < bottom; y++) {
    for (let at = 3 * (y * width + left + shift), end = at + 3 * (right - left); at < end; at += 3) {
      red += rgb[at]!;
      green += rgb[at + 1]!;
      blue += rgb[at + 2]!;
    }
  }
  return [red, green, blue].map((sum) => sum / ((right - left) * (bottom - top)));
}

export function colourDistance(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.map((value, channel) => Math.abs(value - b[channel]!)));
}

function tileOf(planes: Planes, rect: Rect): Tile {
  let [darkest, lightest] = [255, 0];
  for (let y = rect.top; y < rect.bottom; y++) {
    for (let at = y * planes.width + rect.left; at < y * planes.width + rect.right; at++) {
      darkest = Math.min(darkest, planes.luma[at]!);
      lightest = Math.max(lightest, planes.luma[at]!);
    }
  }
  return { ...rect, contrast: lightest - darkest, colour: meanColour(planes, rect, { x: 0, y: 0 }) };
}

function spans(from: number, to: number): [number, number][] {
  const count = Math.ceil((to - from) / TILE_SIDE);
  const edge = (at: number): number => from + Math.round(((to - from) * at) / count);
  return Array.from({ length: count }, (_, at) => [edge(at), edge(at + 1)]);
}

export function tilesOf(planes: Planes, rect: Rect): Tile[] {
  return spans(rect.top, rect.bottom).flatMap(([top, bottom]) =>
    spans(rect.left, rect.right).map(([left, right]) => tileOf(planes, { left, top, right, bottom })),
  );
}

export function fitsInside({ width, height }: Planes, rect: Rect, { x, y }: Point): boolean {
  return rect.left + x >= 0 && rect.top + y >= 0 && rect.right + x < width && rect.bottom + y < height;
}

/** The largest difference at an offset, and the Lucas-Kanade step towards a better one. */
function compare(from: Planes, tile: Tile, to: Planes, offset: Point): { worst: number; step: Point } {
  const [a, b] = [from.luma, to.luma];
  const [wholeX, wholeY] = [Math.floor(offset.x), Math.floor(offset.y)];
  const [partX, partY] = [offset.x - wholeX, offset.y - wholeY];
  let [xx, xy, yy, xError, yError, worst] = [DAMPING, 0, DAMPING, 0, 0, 0];
  for (let y = tile.top; y < tile.bottom; y++) {
    for (let x = tile.left; x < tile.right; x++) {
      const here = y * from.width + x;
      const there = (y + wholeY) * to.width + x + wholeX;
      const upper = b[there]! + partX * (b[there + 1]! - b[there]!);
      const lower = b[there + to.width]! + partX * (b[there + to.width + 1]! - b[there + to.width]!);
      const error = a[here]! - (upper + partY * (lower - upper));
      const slopeX = (a[here + 1]! - a[here - 1]!) / 2;
      const slopeY = (a[here + from.width]! - a[here - from.width]!) / 2;
      xx += slopeX * slopeX;
      xy += slopeX * slopeY;
      yy += slopeY * slopeY;
      xError += slopeX * error;
      yError += slopeY * error;
      worst = Math.max(worst, Math.abs(error));
    }
  }
  const determinant = xx * yy - xy * xy;
  return {
    worst,
    step: { x: (yy * xError - xy * yError) / determinant, y: (xx * yError - xy * xError) / determinant },
  };
}

/** The offset near `guess`, to a fraction of a pixel, at which `to` shows the tile, if there is one. */
export function fitTile(from: Planes, tile: Tile, to: Planes, guess: Point): Point | undefined {
  let offset = guess;
  for (let round = 0; round <= MAX_REFINEMENTS; round++) {
    if (!fitsInside(to, tile, offset) || Math.hypot(offset.x - guess.x, offset.y - guess.y) > MAX_DRIFT)
      break;
    const { worst, step } = compare(from, tile, to, offset);
    const better = { x: offset.x + step.x, y: offset.y + step.y };
    if (worst <= toleranceOf(tile)) {
      return colourDistance(tile.colour, meanColour(to, tile, offset)) <= COLOUR_NOISE ? better : undefined;
    }
    if (Math.hypot(step.x, step.y) < 0.03) break;
    offset = better;
  }
  return undefined;
}
