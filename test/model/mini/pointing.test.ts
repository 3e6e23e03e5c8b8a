import { expect, test } from 'vitest';
import { heatOf, OFFSETS, pointOf, spanOf } from '../../../src/model/mini/pointing.js';
import { Layout } from '../../../src/model/mini/reading.js';

const GRID = { rows: 64, columns: 32 };

function heatMap(...patches: [row: number, column: number, probability: number][]) {
  const values = new Float32Array(GRID.rows * GRID.columns);
  for (const [row, column, probability] of patches) values[row * GRID.columns + column] = probability;
  return { ...GRID, values };
}

test('a rival target does not pull the point', () => {
  const heat = heatMap([10, 5, 0.375], [10, 6, 0.125], [40, 20, 0.25], [41, 20, 0.25]);
  expect(pointOf(heat)).toEqual({ x: expect.closeTo(5.75 / 32), y: expect.closeTo(10.5 / 64) });
});

test('a peak at the edge does not wrap to the next row', () => {
  expect(pointOf(heatMap([3, 31, 0.75], [4, 0, 0.25])).x).toBeCloseTo(31.5 / 32);
});

test("a touch can cross its name's row, and cannot leave it far behind", () => {
  const [name, level, far] = [10 * 32 + 2, 11 * 32 + 29, 15 * 32 + 2];
  const layout = new Layout(GRID, Int32Array.of(name, level, far));
  const heat = heatOf(layout, 0, Float32Array.of(1, 5, 50), new Float32Array(OFFSETS));
  expect(heat.indexOf(Math.max(...heat))).toBe(level);
});

test('a span never ends before it starts', () => {
  const words = [0, 1, 2].map((first) => ({ start: first, end: first + 1, first, next: first + 1 }));
  // The likeliest start is the last word, and the likeliest end is the first.
  const logits = Float32Array.from(
    [
      [0, 0],
      [0, 5],
      [4, 0],
      [0, 2],
    ].flatMap((pair) => [0, 0, ...pair]),
  );
  expect(spanOf(words, logits, 'target')).toEqual([words[2], words[2]]);
});
