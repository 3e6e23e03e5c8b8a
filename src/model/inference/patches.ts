import { Tensor } from '../../runtime/ort.js';
import type { Size } from '../../screen/screen.js';

export interface RgbImage extends Size {
  readonly rgb: Uint8Array;
}

/** Each channel's mean and deviation, on a scale of 0 to 1. */
export interface Colours {
  readonly mean: readonly number[];
  readonly deviation: readonly number[];
}

export const IMAGENET: Colours = { mean: [0.485, 0.456, 0.406], deviation: [0.229, 0.224, 0.225] };

export type Cell = readonly [row: number, column: number];

/** The patches of an image, in squares of `merge` by `merge`. The squares, and each one's patches, go row by row. */
export function cellsOf({ width, height }: Size, patch: number, merge = 1): Cell[] {
  const squaresAcross = width / patch / merge;
  return Array.from({ length: (width / patch) * (height / patch) }, (_, index) => {
    const [square, inside] = [Math.floor(index / merge ** 2), index % merge ** 2];
    const [top, left] = [Math.floor(square / squaresAcross) * merge, (square % squaresAcross) * merge];
    return [top + Math.floor(inside / merge), left + (inside % merge)];
  });
}

/** A normalised row for each patch, ordered as a convolution's weights are: by channel, then y, then x. */
export function patchesOf(
  image: RgbImage,
  patch: number,
  colours: Colours,
  cells: readonly Cell[] = cellsOf(image, patch),
): Tensor {
  const { width, rgb } = image;
  const values = new Float32Array(cells.length * 3 * patch * patch);
  let next = 0;
  for (const [row, column] of cells) {
    for (let channel = 0; channel < 3; channel++) {
      const [mean, scale] = [255 * colours.mean[channel]!, 1 / (255 * colours.deviation[channel]!)];
      for (let y = row * patch; y < (row + 1) * patch; y++) {
        const start = 3 * (y * width + column * patch) + channel;
        for (let x = 0; x < patch; x++) values[next++] = (rgb[start + 3 * x]! - mean) * scale;
      }
    }
  }
  return new Tensor(values, [1, cells.length, 3 * patch * patch]);
}
