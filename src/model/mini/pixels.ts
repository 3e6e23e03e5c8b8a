import { stretchToRgb } from '../../screen/image.js';
import type { Screen, Size } from '../../screen/screen.js';
import { type Cell, cellsOf, type RgbImage } from '../inference/patches.js';

export const PATCH = 16;
export const TILE_SIDE = 512;
export const TILE_COUNT = 2;
export const TILE_PATCHES = TILE_SIDE / PATCH;

/** The contrast, out of 255, that makes a patch not flat. Faint text has it; gradients and JPEG noise do not. */
const MIN_CONTRAST = 20;

/** The flat patches in a square of this side share one token. The decoder, too, has a token for each such block. */
export const BLOCK = 8;
export const TOKENS_PER_TILE = (TILE_PATCHES / BLOCK) ** 2;

/** The patches of the whole screen. A patch's *place* is its index in this grid, row by row. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

/** Two tiles, one above the other, or side by side for a wide screen. */
export function gridOf({ width, height }: Size): Grid {
  const long = TILE_COUNT * TILE_PATCHES;
  return width > height ? { rows: TILE_PATCHES, columns: long } : { rows: long, columns: TILE_PATCHES };
}

/** The screen stretched over its grid, at `patch` pixels to a patch. */
export async function imageOf(screen: Screen, patch: number): Promise<RgbImage> {
  const { rows, columns } = gridOf(screen);
  const size = { width: columns * patch, height: rows * patch };
  return { ...size, rgb: await stretchToRgb(screen, size) };
}

/** The image's two squares, each with the row and column of its first patch. */
export function tilesOf({ width, height, rgb }: RgbImage): { tile: RgbImage; top: number; left: number }[] {
  return Array.from({ length: TILE_COUNT }, (_, index) => {
    const [top, left] = width > height ? [0, index * TILE_PATCHES] : [index * TILE_PATCHES, 0];
    const tile = { width: TILE_SIDE, height: TILE_SIDE, rgb: new Uint8Array(3 * TILE_SIDE ** 2) };
    for (let y = 0; y < TILE_SIDE; y++) {
      const start = 3 * ((top * PATCH + y) * width + left * PATCH);
      tile.rgb.set(rgb.subarray(start, start + 3 * TILE_SIDE), 3 * y * TILE_SIDE);
    }
    return { tile, top, left };
  });
}

const greys = new Float32Array(PATCH * PATCH);

/** Whether a patch has detail left after subtracting its row and column means. A straight edge has none. */
function hasDetail({ width, rgb }: RgbImage, row: number, column: number): boolean {
  const [rowMeans, columnMeans] = [new Float32Array(PATCH), new Float32Array(PATCH)];
  let mean = 0;
  for (let y = 0; y < PATCH; y++) {
    for (let x = 0, at = 3 * ((row * PATCH + y) * width + column * PATCH); x < PATCH; x++, at += 3) {
      const grey = (rgb[at]! + 2 * rgb[at + 1]! + rgb[at + 2]!) / 4;
      greys[y * PATCH + x] = grey;
      rowMeans[y]! += grey / PATCH;
      columnMeans[x]! += grey / PATCH;
      mean += grey / PATCH ** 2;
    }
  }
  return greys.some(
    (grey, at) =>
      Math.abs(grey - rowMeans[Math.floor(at / PATCH)]! - columnMeans[at % PATCH]! + mean) > MIN_CONTRAST,
  );
}

/**
 * For each place, how many patches it stands for in the towers. Most of a screen is flat: the flat patch nearest the
 * middle of a block stands for them all, and the others get 0 and are never computed.
 */
export function weightsOf(image: RgbImage): Uint8Array {
  const [rows, columns] = [image.height / PATCH, image.width / PATCH];
  const weights = new Uint8Array(rows * columns);
  const cells = cellsOf(image, PATCH, BLOCK);
  const offCentre = (cell: Cell): number => Math.hypot(...cell.map((at) => (at % BLOCK) - (BLOCK - 1) / 2));
  for (let start = 0; start < cells.length; start += BLOCK ** 2) {
    const flat: Cell[] = [];
    for (const [row, column] of cells.slice(start, start + BLOCK ** 2)) {
      if (hasDetail(image, row, column)) weights[row * columns + column] = 1;
      else flat.push([row, column]);
    }
    const [chosen] = flat.sort((a, b) => offCentre(a) - offCentre(b));
    if (chosen) weights[chosen[0] * columns + chosen[1]] = flat.length;
  }
  return weights;
}
