import type { Box } from '../../../actions/action.js';
import { cropOf, type Ink } from '../../../screen/find/ink.js';
import type { Screen } from '../../../screen/screen.js';
import { heightOf, union } from '../../../vision/boxes.js';
import type { Scene } from './scene.js';
import { lettersOf } from './spelling.js';

// A line in a script that the reader lacks may hold numbers, which are in the Latin font and can be read alone.

/** Reads each box of a screen several ways. Boxes are in its pixels. */
export type Reread = (screen: Screen, boxes: readonly Box[]) => Promise<string[][] | undefined>;

/** A part of a line, in dp. With no `text`, it is known only by its pixels. */
export interface Piece {
  readonly box: Box;
  readonly text?: string;
}

/** A space is at least this share of a line's height. */
const SPACE = 0.17;
const MOST_PIECES = 6;

/** The first and last column on the screen of each word. */
function wordsIn({ width, values, extent, box }: Ink, space: number): [left: number, right: number][] {
  const words: [number, number][] = [];
  for (let x = extent[0]; x < extent[2]; x++) {
    let isInked = false;
    for (let y = extent[1]; y < extent[3]; y++) isInked ||= values[y * width + x]! > 0.3;
    const [column, last] = [x + box[0] - extent[0], words.at(-1)];
    if (isInked && last && column - last[1] < space) last[1] = column + 1;
    else if (isInked) words.push([column, column + 1]);
  }
  return words;
}

/** A line's numbers and the writing between them, or nothing if it has no number. */
export async function piecesOf(scene: Scene, line: Box, reread: Reread): Promise<Piece[] | undefined> {
  const [ink, [, top, , bottom]] = [scene.inkAt(line), scene.inPixels(line)];
  const words = ink ? wordsIn(ink, SPACE * (bottom - top)) : [];
  if (words.length < 2 || words.length > MOST_PIECES) return undefined;
  const pieces: Piece[] = [];
  for (const [left, right] of words) {
    // The reader looks round a box, and must not see the next word.
    const [margin, box] = [
      Math.round(heightOf(scene.inPixels(line)) / 4),
      scene.inDp([left, top, right, bottom]),
    ];
    const crop = cropOf(scene.screen, [
      left - 2,
      Math.round(top) - margin,
      right + 2,
      Math.round(bottom) + margin,
    ]);
    const [readings = []] = (await reread(crop, [[2, margin, crop.width - 2, crop.height - margin]])) ?? [];
    const [reading, other] = new Set(readings.map(lettersOf));
    const text =
      reading && other === undefined && /^[\d\p{P}\p{S}]+$/u.test(reading) && !reading.includes('\ufffd')
        ? reading
        : undefined;
    const last = pieces.at(-1);
    if (!last || !last.text !== !text) pieces.push({ box, text });
    else pieces.splice(-1, 1, { box: union(last.box, box), text: text && last.text + text });
  }
  return pieces.some(({ text }) => text) ? pieces : undefined;
}
