import { heightOf, MAX_ICON, widthOf, type Element, type Planes } from './shapes.js';

const CELL = 4;

/** The change in brightness, summed over a cell, that makes an edge. */
const EDGE = 60;

/** The space between words, in cells, is less than this. */
const WORD_GAP = 3;

const MAX_CELLS = { across: 40, down: 17 };
const MIN_WEIGHT = 4;

/** The strip that holds the clock and the battery, as a share of the longer side. */
const STATUS_BAR = 0.04;

export function statusBarOf({ width, height }: Planes): number {
  return CELL * Math.ceil((Math.max(width, height) * STATUS_BAR) / CELL);
}

type Cell = readonly [column: number, row: number];

/** Marks the cells with edges both ways. Dividers and the sides of boxes, alike everywhere, have not. */
function detailOf(planes: Planes, columns: number, rows: number): Uint8Array {
  const { width, luma } = planes;
  const detail = new Uint8Array(columns * rows);
  for (let row = statusBarOf(planes) / CELL + 1; row < rows - 2; row++) {
    for (let column = 1; column < columns - 1; column++) {
      let [across, down] = [0, 0];
      for (let y = row * CELL; y < (row + 1) * CELL; y++) {
        for (let at = y * width + column * CELL, end = at + CELL; at < end; at++) {
          across += Math.abs(luma[at + 1]! - luma[at - 1]!) / 2;
          down += Math.abs(luma[at + width]! - luma[at - width]!) / 2;
        }
      }
      detail[row * columns + column] = Number(Math.min(across, down) > EDGE);
    }
  }
  return detail;
}

/** Collects, and clears, the marked cells that hang together with `start`. */
function takeCluster(detail: Uint8Array, columns: number, start: number): Cell[] {
  const cells: Cell[] = [[start % columns, Math.floor(start / columns)]];
  detail[start] = 0;
  for (const [column, row] of cells) {
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = Math.max(0, column - WORD_GAP); x <= Math.min(columns - 1, column + WORD_GAP); x++) {
        if (!detail[y * columns + x]) continue;
        detail[y * columns + x] = 0;
        cells.push([x, y]);
      }
    }
  }
  return cells;
}

/** The line that crosses the fewest cells, away from the ends: between words, or under an icon. */
function weakestLine(positions: readonly number[], first: number, end: number): number {
  const margin = Math.ceil((end - first) / 10);
  const lines = Array.from({ length: end - first - 2 * margin }, (_, at) => first + margin + at);
  const crossings = lines.map((line) => positions.filter((position) => position === line).length);
  return lines[crossings.indexOf(Math.min(...crossings))]!;
}

/** A cluster as one element, or as several if it is too large. */
function split(cells: readonly Cell[]): Element[] {
  if (cells.length < MIN_WEIGHT) return [];
  const [columns, rows] = [cells.map(([column]) => column), cells.map(([, row]) => row)];
  const [left, right] = [Math.min(...columns), Math.max(...columns) + 1];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows) + 1];
  const cut = (axis: 0 | 1, line: number): Element[] =>
    [cells.filter((cell) => cell[axis] < line), cells.filter((cell) => cell[axis] >= line)].flatMap(split);
  if (bottom - top > MAX_CELLS.down) return cut(1, weakestLine(rows, top, bottom));
  if (right - left > MAX_CELLS.across) return cut(0, weakestLine(columns, left, right));
  const box = {
    left: left * CELL - 1,
    top: top * CELL - 1,
    right: right * CELL + 1,
    bottom: bottom * CELL + 1,
  };
  return [{ ...box, weight: cells.length }];
}

/** The arcs of a round icon and the sign inside it can fall into clusters of their own. */
function joinIcons(joined: Element[], element: Element): Element[] {
  for (const other of joined) {
    const union = {
      left: Math.min(element.left, other.left),
      top: Math.min(element.top, other.top),
      right: Math.max(element.right, other.right),
      bottom: Math.max(element.bottom, other.bottom),
      weight: element.weight + other.weight,
    };
    const overlap = [widthOf, heightOf].every((sideOf) => sideOf(union) < sideOf(element) + sideOf(other));
    if (overlap && Math.max(widthOf(union), heightOf(union)) <= MAX_ICON) {
      return joinIcons(
        joined.filter((each) => each !== other),
        union,
      );
    }
  }
  return [...joined, element];
}

/** What there is to see on a screen, below its status bar. */
export function elementsOf(planes: Planes): Element[] {
  const [columns, rows] = [Math.floor(planes.width / CELL), Math.floor(planes.height / CELL)];
  const detail = detailOf(planes, columns, rows);
  const elements: Element[] = [];
  for (let at = 0; at < detail.length; at++) {
    if (detail[at]) elements.push(...split(takeCluster(detail, columns, at)));
  }
  return elements.reduce(joinIcons, []);
}
