import type { Box } from '../actions/action.js';
import type { Screen, Size } from './screen.js';

/** Differences are reported on a grid of this many cells each way. */
const GRID = 24;
export const CELL_COUNT = GRID * GRID;

/** A colour channel may differ by this much through dithering or a fading ripple. */
const NOISE = 24;

/** The strip that holds the clock and the battery, as a share of the screen's longer side. */
const STATUS_BAR = 0.04;

/** Phones are about this many density-independent pixels across. */
const TYPICAL_WIDTH_DP = 400;

/** A cursor is taller than an "l" of body text, and narrower than an "l" beside a cursor. */
const CURSOR_DP = { maxWidth: 2.2, minHeight: 15, maxHeight: 64 };

/** An emulator's own frames have the display's rounded corners and camera hole, which a screenshot leaves out. */
export interface Compared extends Screen {
  readonly hasCutouts?: boolean;
}

/** The corners, and the middle of the edge that the camera may be at. */
function mayBeCutOut(cell: number, { width, height }: Size): boolean {
  const [column, row] = [cell % GRID, Math.floor(cell / GRID)];
  const isAtEdge = (place: number): boolean => place < 2 || place >= GRID - 2;
  const isCentral = (place: number): boolean => place >= GRID / 2 - 2 && place < GRID / 2 + 2;
  if (isAtEdge(column) && isAtEdge(row)) return true;
  return width > height ? isAtEdge(column) && isCentral(row) : row < 2 && isCentral(column);
}

const dpOf = ({ width, height }: Size): number => Math.min(width, height) / TYPICAL_WIDTH_DP;

const maxCursorWidth = (screen: Size): number => Math.ceil(CURSOR_DP.maxWidth * dpOf(screen)) + 1;

function hasCursorHeight(height: number, screen: Size): boolean {
  return height >= CURSOR_DP.minHeight * dpOf(screen) && height <= CURSOR_DP.maxHeight * dpOf(screen);
}

const viewOf = ({ rgba }: Screen): DataView => new DataView(rgba.buffer, rgba.byteOffset, rgba.length);

/** The first pixel from `start` to before `end` that differs by more than `noise`, or else `end`. */
function firstDifference(a: DataView, b: DataView, start: number, end: number, noise: number): number {
  for (let pixel = start; pixel < end; pixel++) {
    const one = a.getInt32(pixel * 4, true);
    const other = b.getInt32(pixel * 4, true);
    if (one === other) continue;
    for (let shift = 0; shift < 24; shift += 8) {
      if (Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)) > noise) return pixel;
    }
  }
  return end;
}

/** Each cell that differs, once. Nothing comes until the difference is known to be no cursor. */
function* differingCells(a: Screen, b: Screen, noise: number, skipsCutouts = false): Generator<number> {
  const { width, height } = a;
  if (width !== b.width || height !== b.height) return yield* Array(CELL_COUNT).keys();

  const areRowsEqual = (from: number, to: number): boolean => {
    const [start, end] = [from * width * 4, to * width * 4];
    return Buffer.compare(a.rgba.subarray(start, end), b.rgba.subarray(start, end)) === 0;
  };
  const firstRow = Math.ceil(Math.max(width, height) * STATUS_BAR);
  if (areRowsEqual(firstRow, height)) return;

  const [viewA, viewB] = [viewOf(a), viewOf(b)];
  const cells = new Set<number>();
  let [left, top, right, bottom] = [width, height, 0, 0];
  let mayBeCursor = true;
  for (let y = firstRow; y < height; y++) {
    if (areRowsEqual(y, y + 1)) continue;
    const row = y * width;
    for (let column = 0; column < GRID; column++) {
      const cell = Math.floor((y * GRID) / height) * GRID + column;
      if (skipsCutouts && mayBeCutOut(cell, a)) continue;
      const end = row + Math.ceil(((column + 1) * width) / GRID);
      let at = row + Math.ceil((column * width) / GRID);
      // One pixel settles a cell, unless a cursor's outline is still being measured.
      while (
        (mayBeCursor || !cells.has(cell)) &&
        (at = firstDifference(viewA, viewB, at, end, noise)) < end
      ) {
        cells.add(cell);
        if (!mayBeCursor) {
          yield cell;
          break;
        }
        left = Math.min(left, at - row);
        right = Math.max(right, ++at - row);
        top = Math.min(top, y);
        bottom = y + 1;
        mayBeCursor = right - left <= maxCursorWidth(a);
        if (!mayBeCursor) yield* cells;
      }
    }
  }
  if (mayBeCursor && !hasCursorHeight(bottom - top, a)) yield* cells;
}

const changes = (a: Compared, b: Compared): Generator<number> =>
  differingCells(a, b, NOISE, !a.hasCutouts !== !b.hasCutouts);

/** The grid cells, numbered row by row, where two frames differ. The status bar, a cursor and cutouts do not count. */
export function changedCells(a: Compared, b: Compared): Set<number> {
  return new Set(changes(a, b));
}

/** The smallest box round all that differs between two frames, if anything does. */
export function changedArea(a: Screen, b: Screen): Box | undefined {
  const cells = [...differingCells(a, b, NOISE)];
  if (cells.length === 0) return undefined;
  const [columns, rows] = [cells.map((cell) => cell % GRID), cells.map((cell) => Math.floor(cell / GRID))];
  const [left, right] = [Math.min(...columns), Math.max(...columns) + 1];
  return [left / GRID, Math.min(...rows) / GRID, right / GRID, (Math.max(...rows) + 1) / GRID];
}

/** Whether a person would call two frames the same screen. One typed letter makes them differ. */
export function looksSame(a: Compared, b: Compared): boolean {
  return changes(a, b).next().done === true;
}

/** Whether two frames have the very same colours, but for the status bar and a cursor. */
export function areIdentical(a: Screen, b: Screen): boolean {
  return differingCells(a, b, 0).next().done === true;
}
