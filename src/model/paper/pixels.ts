import type { Screen, Size } from '../../screen/screen.js';
import type { RgbImage } from '../inference/patches.js';
import { resizeBicubic, resizeNearest } from './resample.js';

export const PATCH = 14;
export const MERGE = 2;

/** The pixels along each side of one image token. */
export const TOKEN_SIDE = PATCH * MERGE;

export const DETAIL_SIZE = { width: 224, height: 224 } as const;

const LONG_SIDE = 512;
const MIN_PIXELS = 56 * 56;
const DETAIL_SHORT_SIDE = 256;

function mapSides({ width, height }: Size, change: (side: number) => number): Size {
  return { width: Math.max(1, change(width)), height: Math.max(1, change(height)) };
}

/** Python rounds a half to the even number. */
function roundHalfEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/** Both encoders start from the screen shrunk by nearest neighbour, as in the authors' training. */
export function shrink(screen: Screen): RgbImage {
  const factor = Math.min(1, LONG_SIDE / Math.max(screen.width, screen.height));
  const size = mapSides(screen, (side) => Math.trunc(side * factor));
  return resizeNearest(screen, size);
}

/** Qwen2-VL's input: each side rounded to whole tokens, and a tiny image enlarged. */
export function imageOf(shrunk: RgbImage): RgbImage {
  let tokens = mapSides(shrunk, (side) => roundHalfEven(side / TOKEN_SIDE));
  if (tokens.width * tokens.height * TOKEN_SIDE ** 2 < MIN_PIXELS) {
    const growth = Math.sqrt(MIN_PIXELS / (shrunk.width * shrunk.height));
    tokens = mapSides(shrunk, (side) => Math.ceil((side * growth) / TOKEN_SIDE));
  }
  const size = mapSides(tokens, (count) => count * TOKEN_SIDE);
  return resizeBicubic(shrunk, size);
}

/** DINOv2's input: a square from the middle of the screen. */
export function detailOf(shrunk: RgbImage): RgbImage {
  const short = Math.min(shrunk.width, shrunk.height);
  const size = mapSides(shrunk, (side) => Math.trunc((DETAIL_SHORT_SIDE * side) / short));
  return resizeBicubic(shrunk, size, DETAIL_SIZE);
}
