import type { Screen, Size } from '../screen/screen.js';
import type { Grey } from './crop.js';

// Resampling by area, as training does it. sharp has no such kernel, and takes longer than the detector does.

/** Weights are whole numbers that add up to this, so that two colours fit in one multiplication. */
const WHOLE = 256;

/** For each new pixel along a side: the first old one that it covers, and `count` weights from there. */
interface Taps {
  readonly count: number;
  readonly firsts: Int32Array;
  readonly weights: Int32Array;
}

function tapsOf(from: number, to: number): Taps {
  const step = from / to;
  const half = Math.max(step, 1) / 2;
  const count = Math.min(from, Math.ceil(2 * half) + 1);
  const [firsts, weights] = [new Int32Array(to), new Int32Array(to * count)];
  for (let at = 0; at < to; at++) {
    const [start, end] = [Math.max(0, (at + 0.5) * step - half), Math.min(from, (at + 0.5) * step + half)];
    const first = (firsts[at] = Math.min(Math.floor(start), from - count));
    for (let tap = 0, given = 0; tap < count; tap++) {
      const upTo = Math.round(WHOLE * Math.min(Math.max((first + tap + 1 - start) / (end - start), 0), 1));
      weights[at * count + tap] = upTo - given;
      given = upTo;
    }
  }
  return { count, firsts, weights };
}

/** Writes one row of `target`, from a row whose values are `WHOLE` times too large. */
function resampleRow(row: Int32Array, { count, firsts, weights }: Taps, target: Float32Array): void {
  for (let x = 0, tap = 0; x < target.length; x++) {
    let sum = 0;
    for (let from = firsts[x]!, end = tap + count; tap < end; from++) sum += row[from]! * weights[tap++]!;
    target[x] = sum / (WHOLE * WHOLE);
  }
}

/** Calls `add` for each old row that goes into new row `y`. */
function eachRow(
  { count, firsts, weights }: Taps,
  y: number,
  add: (row: number, weight: number) => void,
): void {
  for (let tap = 0; tap < count; tap++) {
    const weight = weights[y * count + tap]!;
    if (weight > 0) add(firsts[y]! + tap, weight);
  }
}

export function resampleGrey({ width, height, pixels }: Grey, size: Size): Float32Array {
  const [across, down] = [tapsOf(width, size.width), tapsOf(height, size.height)];
  const [result, sums] = [new Float32Array(size.width * size.height), new Int32Array(width)];
  for (let y = 0; y < size.height; y++) {
    sums.fill(0);
    eachRow(down, y, (row, weight) => {
      for (let x = 0, from = row * width; x < width; x++) sums[x]! += pixels[from + x]! * weight;
    });
    resampleRow(sums, across, result.subarray(y * size.width, (y + 1) * size.width));
  }
  return result;
}

/** Each pixel has a sum of red and blue, and one of green. Each half of a sum holds one colour. */
function addColours(sums: Int32Array, row: Int32Array, weight: number): void {
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]!;
    sums[2 * x] = (sums[2 * x]! + Math.imul(pixel & 0xff00ff, weight)) | 0;
    sums[2 * x + 1] = (sums[2 * x + 1]! + Math.imul((pixel >> 8) & 0xff, weight)) | 0;
  }
}

/** As `resampleRow`, for all three planes in one pass. The red one's row begins at `start`. */
function resampleColours(
  sums: Int32Array,
  { count, firsts, weights }: Taps,
  planes: Float32Array,
  start: number,
): void {
  const plane = planes.length / 3;
  for (let x = 0, tap = 0; x < firsts.length; x++) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let from = 2 * firsts[x]!, end = tap + count; tap < end; from += 2) {
      const weight = weights[tap++]!;
      red += Math.imul(sums[from]! & 0xffff, weight);
      blue += Math.imul(sums[from]! >>> 16, weight);
      green += Math.imul(sums[from + 1]!, weight);
    }
    planes[start + x] = red / (WHOLE * WHOLE);
    planes[start + plane + x] = green / (WHOLE * WHOLE);
    planes[start + 2 * plane + x] = blue / (WHOLE * WHOLE);
  }
}

/** As a red, a green and a blue plane. They go into `spare` if it is of their size. */
export function resampleColour(
  { width, height, rgba }: Screen,
  size: Size,
  spare?: Float32Array,
): Float32Array {
  const [across, down] = [tapsOf(width, size.width), tapsOf(height, size.height)];
  const aligned = rgba.byteOffset % 4 === 0 ? rgba : Uint8Array.from(rgba);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  const [count, sums] = [3 * size.width * size.height, new Int32Array(2 * width)];
  const result = spare?.length === count ? spare : new Float32Array(count);
  for (let y = 0; y < size.height; y++) {
    sums.fill(0);
    eachRow(down, y, (row, weight) =>
      addColours(sums, pixels.subarray(row * width, (row + 1) * width), weight),
    );
    resampleColours(sums, across, result, y * size.width);
  }
  return result;
}
