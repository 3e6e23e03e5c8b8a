import type { Box, Point } from '../actions/action.js';
import type { Screen } from './screen.js';

/** The faintest scrim, a fifth of black, leaves white darker than this. */
const UNDIMMED = 215;

/** The system's bars are drawn over any scrim. */
const [TOP, BOTTOM] = [0.05, 0.93];

/** What is known to be covered may lack the page's brightest colour. */
const DIM_MARGIN = 1.2;

/** Half the height of a point's row, as a share of the screen. */
const ROW_REACH = 0.01;

const SAMPLES_ACROSS = 360;

/** The brightest that any colour of any pixel in a box is. */
function peakIn({ width, height, rgba }: Screen, [left, top, right, bottom]: Box): number {
  let peak = 0;
  for (let y = Math.floor(top * height); y < bottom * height; y++) {
    for (let at = 4 * (y * width + Math.floor(left * width)); at < 4 * (y + right) * width; at += 4)
      peak = Math.max(peak, rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0);
  }
  return peak;
}

/** Given boxes that lie under a scrim, it tells whether another is hardly brighter than they are. */
export function asDimAs(screen: Screen, covered: readonly Box[]): (box: Box) => boolean {
  const peaks = covered.map((box) => peakIn(screen, box)).filter((peak) => peak <= UNDIMMED);
  return (box) => peaks.length > 0 && peakIn(screen, box) <= DIM_MARGIN * Math.max(...peaks);
}

/**
 * False if a point is surely not dimmed by the scrim of a dialog, a sheet or a drawer. Only the box in front stays
 * bright, so a point that has bright pixels on all four of its sides is inside that box, or there is no scrim.
 * A keyboard stays bright too, so the point's own row must also be bright at its left and at its right.
 */
export function mayBeUnderScrim({ width, height, rgba }: Screen, point: Point): boolean {
  const step = Math.ceil(width / SAMPLES_ACROSS);
  const [left, top] = [point.x * width, Math.min(BOTTOM - 0.01, Math.max(TOP + 0.01, point.y)) * height];
  // The four quarters, and the two halves of the row.
  const bright = new Set<number>();
  for (let y = Math.ceil(TOP * height); y < BOTTOM * height && bright.size < 6; y += step) {
    const isInRow = Math.abs(y - top) < ROW_REACH * height;
    for (let x = 0; x < width; x += step) {
      const at = 4 * (y * width + x);
      if (Math.max(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!) <= UNDIMMED) continue;
      bright.add(Number(x < left) + 2 * Number(y < top));
      if (isInRow) bright.add(Number(x < left) + 4);
    }
  }
  return bright.size < 6;
}
