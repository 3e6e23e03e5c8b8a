import type { Screen, Size } from '../../screen/screen.js';
import type { RgbImage } from '../inference/patches.js';

// The authors resize with Pillow. These give the same bytes as it does, which sharp's kernels do not.

/** Pillow weighs pixels in fixed point, with this many bits after the point. */
const PRECISION = 22;

/** The source pixel under each target pixel's centre. The step is summed, as in Pillow, to get the same rounding. */
function nearestOf(from: number, to: number): number[] {
  const step = from / to;
  const indices = [];
  for (let centre = step / 2; indices.length < to; centre += step) indices.push(Math.floor(centre));
  return indices;
}

export function resizeNearest(screen: Screen, size: Size): RgbImage {
  const rgb = new Uint8Array(3 * size.width * size.height);
  const columns = nearestOf(screen.width, size.width);
  let next = 0;
  for (const y of nearestOf(screen.height, size.height)) {
    for (const x of columns) {
      for (let channel = 0; channel < 3; channel++)
        rgb[next++] = screen.rgba[4 * (y * screen.width + x) + channel]!;
    }
  }
  return { ...size, rgb };
}

function cubic(distance: number): number {
  const x = Math.abs(distance);
  if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
  return x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
}

/** The source pixels that make one target pixel. The kernel widens when it shrinks, which prevents aliasing. */
function tapsOf(from: number, to: number, index: number): { first: number; weights: number[] } {
  const spread = Math.max(1, from / to);
  const centre = (index + 0.5) * (from / to);
  const first = Math.max(0, Math.trunc(centre - 2 * spread + 0.5));
  const end = Math.min(from, Math.trunc(centre + 2 * spread + 0.5));
  const raw = Array.from({ length: end - first }, (_, i) => cubic((first + i - centre + 0.5) / spread));
  const total = raw.reduce((sum, weight) => sum + weight);
  return {
    first,
    weights: raw.map((weight) => Math.trunc((weight / total) * 2 ** PRECISION + Math.sign(weight) / 2)),
  };
}

/** Stretches each row to `to` pixels, keeps the middle `kept`, and turns rows into columns for the next pass. */
function resampleAndTurn({ width, height, rgb }: RgbImage, to: number, kept: number): RgbImage {
  const turned = new Uint8ClampedArray(3 * kept * height);
  for (let x = 0; x < kept; x++) {
    const { first, weights } = tapsOf(width, to, x + ((to - kept) >> 1));
    for (let y = 0; y < height; y++) {
      for (let channel = 0; channel < 3; channel++) {
        const start = 3 * (y * width + first) + channel;
        let sum = 1 << (PRECISION - 1);
        for (let tap = 0; tap < weights.length; tap++) sum += weights[tap]! * rgb[start + 3 * tap]!;
        turned[3 * (x * height + y) + channel] = sum >> PRECISION;
      }
    }
  }
  return { width: height, height: kept, rgb: new Uint8Array(turned.buffer) };
}

/** Resizes to `size`, of which only the middle `crop` is worked out. */
export function resizeBicubic(image: RgbImage, size: Size, crop = size): RgbImage {
  return resampleAndTurn(resampleAndTurn(image, size.width, crop.width), size.height, crop.height);
}
