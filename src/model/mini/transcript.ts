import { argmax } from '../../runtime/vectors.js';
import type { Reading } from './reading.js';
import { ALPHABET, POINTS_PER_PATCH } from './spelling.js';

/** A gap of more than this many points separates two labels. */
const WIDEST_SPACE = 5;

/** The likeliest letter before, at and after each point of a row, as in "|ma". */
function trigramsAlong({ layout, letters }: Reading, row: number): string[] {
  return Array.from({ length: layout.grid.columns * POINTS_PER_PATCH }, (_, x) => {
    const point =
      layout.slotAt(row, Math.floor(x / POINTS_PER_PATCH)) * POINTS_PER_PATCH + (x % POINTS_PER_PATCH);
    const probabilities = (side: number): Float32Array =>
      letters.subarray((3 * point + side) * ALPHABET.length).subarray(0, ALPHABET.length);
    return [0, 1, 2].map((side) => ALPHABET[argmax(probabilities(side))] ?? '_').join('');
  });
}

/** The label that runs through a patch, as the model reads it: in lower case, and perhaps with mistakes. */
export function labelAt(reading: Reading, patch: number): string | undefined {
  const labels: { text: string; from: number; to: number; last: string }[] = [];
  trigramsAlong(reading, reading.layout.rowOf(patch)).forEach((trigram, x) => {
    const [before, letter] = [trigram[0]!, trigram[1]!];
    if (letter === '_') return;
    const label = labels.at(-1);
    if (!label || x - label.to > WIDEST_SPACE)
      return void labels.push({ text: letter, from: x, to: x, last: trigram });
    // A letter covers several points. A doubled letter shows as a change in the letter read before it.
    const isNew = letter !== label.last[1] || (before !== label.last[0] && [letter, ' '].includes(before));
    if (isNew) label.text += before === ' ' ? ` ${letter}` : letter;
    Object.assign(label, { to: x, last: trigram });
  });
  const left = reading.layout.columnOf(patch) * POINTS_PER_PATCH;
  return labels.find(({ from, to }) => from < left + POINTS_PER_PATCH && to >= left)?.text;
}
