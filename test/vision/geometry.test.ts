import { expect, test } from 'vitest';
import { apart } from '../../src/vision/spaced-numbers.js';
import { wholeTrack } from '../../src/vision/track.js';

/** A white screen with some boxes of grey on it. */
function drawn(...boxes: [number, number, number, number, shade: number][]) {
  const [width, height] = [400, 100];
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (const [left, top, right, bottom, shade] of boxes)
    for (let y = top; y < bottom; y++) rgba.fill(shade, 4 * (y * width + left), 4 * (y * width + right));
  return { width, height, rgba };
}

const FILLED = [20, 50, 150, 54, 90] as const;
const THUMB = [138, 38, 166, 66, 60] as const;

test.for([
  ['the filled side', [20, 35, 150, 65]],
  ['the empty side', [170, 37, 380, 67]],
  ['all', [20, 37, 380, 67]],
] as const)('a slider of which %s was detected reaches both ends of its track', ([, box]) => {
  const [left, , right] = wholeTrack(drawn([...FILLED], [150, 50, 380, 54, 245], [...THUMB]), box);
  expect([Math.abs(left - 20) <= 1, right]).toEqual([true, 380]);
});

test("a slider at its end does not take in a minus sign, or a card's edge", () => {
  const box = [20, 37, 150, 67] as const;
  expect(wholeTrack(drawn([...FILLED], [...THUMB], [175, 50, 195, 54, 0]), box)).toEqual(box);
  expect(wholeTrack(drawn([0, 50, 400, 100, 230], [...FILLED], [...THUMB]), box)).toEqual(box);
});

test("a calendar's week is a line for each day, and numbers with plain spaces are one line", () => {
  const line = (text, right) => ({ text, box: [11, 0, right, 20] as const, confidence: 1 });
  const days = apart(line('10 11 13', 149));
  expect(days.map(({ text, box }) => [text, Math.round((box[0] + box[2]) / 2)])).toEqual([
    ['10', 20],
    ['11', 60],
    ['13', 140],
  ]);
  expect(apart(line('10 11 12 13', 105))).toHaveLength(1);
});
