import { hash } from 'node:crypto';
import type { Box } from '../actions/action.js';
import type { Screen, Size } from '../screen/screen.js';

export interface Grey extends Size {
  readonly pixels: Uint8Array;
}

/** A box may reach past the screen, whose edge is then repeated. */
export function cropGrey({ width: columns, height: rows, rgba }: Screen, box: Box): Grey {
  const [left, top, right, bottom] = box.map(Math.round) as unknown as Box;
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const pixels = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const row = Math.min(Math.max(top + y, 0), rows - 1) * columns;
    for (let x = 0; x < width; x++) {
      const from = (row + Math.min(Math.max(left + x, 0), columns - 1)) * 4;
      pixels[to++] = (77 * rgba[from]! + 150 * rgba[from + 1]! + 29 * rgba[from + 2]! + 128) >> 8;
    }
  }
  return { width, height, pixels };
}

/**
 * The same for every crop of the same ink. After a scroll the detector's box is off by a pixel or two,
 * so plain rows and columns around the ink do not count.
 */
export function inkDigest({ width, height, pixels }: Grey): string {
  const isPlain = (start: number, step: number, count: number): boolean => {
    for (let index = 1; index < count; index++)
      if (pixels[start + index * step] !== pixels[start]) return false;
    return true;
  };
  let [left, top, right, bottom] = [0, 0, width, height];
  while (top < bottom && isPlain(top * width, 1, width)) top++;
  while (top < bottom && isPlain((bottom - 1) * width, 1, width)) bottom--;
  // Only its height in the line tells a dash from an underscore.
  if (bottom - top < height / 3) [top, bottom] = [0, height];
  const isGround = (x: number): boolean =>
    isPlain(top * width + x, width, bottom - top) && pixels[top * width + x] === pixels[top * width];
  while (left < right && isGround(left)) left++;
  while (left < right && isGround(right - 1)) right--;
  const ink = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++)
    ink.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  return `${right - left} ${hash('sha1', ink, 'base64')}`;
}
