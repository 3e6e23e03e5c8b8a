import type { Box } from '../actions/action.js';
import type { Screen } from '../screen/screen.js';
import { heightOf, middleOf } from './boxes.js';

/** In grey levels of 255. The empty part of a track may be this faint. */
const FAINTEST = 4;

// These are in the box's heights.

/** How far off the box's middle the track may run. */
const ROWS = [-0.1, 0, 0.1];
/** How far past the box's side the track may go on, since the thumb may lie between. */
const STARTS = [0.5, 1, 1.5];
/** A shorter stretch may be a stop or a sign. */
const LEAST_STRETCH = 1;

/**
 * A slider's box, in pixels, out to the ends of its track. The detector may see only one side of the thumb, which
 * would put the thumb at an end. A track is a thin line of one colour, with the same ground above and below it.
 */
export function wholeTrack({ width, height, rgba }: Screen, box: Box): Box {
  const [middle, tall] = [middleOf(box)[1], heightOf(box)];
  const greyAt = (x: number, y: number): number => {
    const at = 4 * (Math.min(Math.max(Math.round(y), 0), height - 1) * width + x);
    return (rgba[at]! + rgba[at + 1]! + rgba[at + 2]!) / 3;
  };
  const isTrack = (x: number, y: number, shade: number): boolean => {
    const [above, own, below] = [greyAt(x, y - tall / 2), greyAt(x, y), greyAt(x, y + tall / 2)];
    const isLine = Math.abs(own - above) >= FAINTEST && Math.abs(above - below) < FAINTEST;
    return x >= 0 && x < width && isLine && Math.abs(own - shade) < FAINTEST;
  };
  const endsFrom = (side: number, step: 1 | -1): number[] =>
    ROWS.flatMap((row) =>
      STARTS.map((past) => {
        const [start, y] = [Math.round(side + step * past * tall), middle + row * tall];
        let x = start;
        while (isTrack(x, y, greyAt(start, y))) x += step;
        return Math.abs(x - start) > LEAST_STRETCH * tall ? x : side;
      }),
    );
  return [Math.min(...endsFrom(box[0], -1)), box[1], Math.max(...endsFrom(box[2], 1)), box[3]];
}
