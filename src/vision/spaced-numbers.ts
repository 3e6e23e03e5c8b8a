import { heightOf, widthOf } from './boxes.js';
import type { Line } from './element.js';

/** In a line's heights: the width of a digit, and a gap that no font's space is as wide as. */
const [DIGIT, WIDE_GAP] = [0.46, 0.7];

/** The detector may take a week of a calendar for one line. Short numbers that stand so far apart are a line each. */
export function apart<Found extends Line>(line: Found): Found[] {
  if (!/^\d\d?( \d\d?)+$/.test(line.text)) return [line];
  const numbers = line.text.split(' ');
  const [[left, top, , bottom], height] = [line.box, heightOf(line.box)];
  const widths = numbers.map(({ length }) => length * DIGIT * height);
  const ends = (widths[0]! + widths.at(-1)!) / 2;
  const pitch = (widthOf(line.box) - ends) / (numbers.length - 1);
  if (pitch - Math.max(...widths) < WIDE_GAP * height) return [line];
  return numbers.map((text, at) => {
    const middle = left + widths[0]! / 2 + at * pitch;
    return { ...line, text, box: [middle - widths[at]! / 2, top, middle + widths[at]! / 2, bottom] };
  });
}
