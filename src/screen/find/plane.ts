import type { Size } from '../screen.js';

/** One number for each pixel, row by row. */
export interface Plane extends Size {
  readonly values: Float32Array;
}

export const lumaOf = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

/** Adds `weight` times the values that lie `by` further on. Past either end they are their own. */
function addShifted(from: Float32Array, to: Float32Array, by: number, weight: number): void {
  const [start, end] = [Math.min(Math.max(0, -by), from.length), from.length - Math.max(0, by)];
  for (let at = 0; at < start; at++) to[at]! += weight * from[at]!;
  for (let at = start; at < end; at++) to[at]! += weight * from[at + by]!;
  for (let at = Math.max(start, end); at < from.length; at++) to[at]! += weight * from[at]!;
}

/** A Gaussian blur, with `sigma` in pixels. Each row's ends run into the next row's, so they say nothing. */
export function blurred({ width, height, values }: Plane, sigma: number): Plane {
  const reach = Math.ceil(2 * sigma);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-((at - reach) ** 2) / (2 * sigma ** 2)),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const pass = (from: Float32Array, stride: number): Float32Array => {
    const to = new Float32Array(from.length);
    bell.forEach((weight, at) => addShifted(from, to, (at - reach) * stride, weight / total));
    return to;
  };
  return { width, height, values: pass(pass(values, 1), width) };
}

/** The value between pixels. Outside the plane it is 0. */
export function sample({ width, height, values }: Plane, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) return 0;
  const at = row * width + column;
  const upper = values[at]! + (x - column) * (values[at + 1]! - values[at]!);
  const lower = values[at + width]! + (x - column) * (values[at + width + 1]! - values[at + width]!);
  return upper + (y - row) * (lower - upper);
}
