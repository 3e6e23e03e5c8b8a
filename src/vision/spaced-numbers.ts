import { heightOf, widthOf } from './boxes.js';
import type { Line } from './element.js';

/** In a line's heights: the width of a digit, and a gap that no font's space is as wide as. */
const [DIGIT, WIDE_GAP] = [0.46, 0.7];

const WEEK = 7;

/** The detector may take a week of a calendar for one line. Days that stand so far apart are a line each. */
export function apart<Found extends Line>(line: Found): Found[] {
  if (!/^\d\d?( \d\d?)+$/.test(line.text)) return [line];
  const days = line.text.split(' ');
  // A day is placed by its number, since one that is circled may be missing from the line.
  const columns = days.map((day) => Number(day) - Number(days[0]));
  if (columns.some((column, at) => column >= WEEK || column <= (columns[at - 1] ?? -1))) return [line];
  const [[left, top, , bottom], height] = [line.box, heightOf(line.box)];
  const widths = days.map(({ length }) => length * DIGIT * height);
  const pitch = (widthOf(line.box) - (widths[0]! + widths.at(-1)!) / 2) / columns.at(-1)!;
  if (pitch - widths.at(-1)! < WIDE_GAP * height) return [line];
  return days.map((text, at) => {
    const middle = left + widths[0]! / 2 + columns[at]! * pitch;
    return { ...line, text, box: [middle - widths[at]! / 2, top, middle + widths[at]! / 2, bottom] };
  });
}
