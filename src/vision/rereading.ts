import type { Box } from '../actions/action.js';
import type { Screen } from '../screen/screen.js';
import { nudged } from './boxes.js';
import type { LineReader } from './line-reader.js';

/** Nudges of a box's sides. Most misreadings go when the box is cut otherwise. */
const CUTS: readonly Box[] = [
  [-0.15, -0.1, 0.15, 0.1],
  [-0.05, 0.06, 0.1, -0.06],
  [-0.3, -0.1, 0.3, -0.02],
  [-0.1, 0.02, 0.2, 0.12],
];

/** Several more readings of each box, which is in the screen's pixels. One that is unread is empty. */
export async function reread(reader: LineReader, screen: Screen, boxes: readonly Box[]): Promise<string[][]> {
  const readings: string[][] = boxes.map(() => []);
  for (const by of CUTS) {
    const { lines } = await reader.read(
      screen,
      boxes.map((box) => nudged(box, by)),
      by.join(),
    );
    lines.forEach(({ text }, at) => readings[at]!.push(text));
  }
  return readings;
}
