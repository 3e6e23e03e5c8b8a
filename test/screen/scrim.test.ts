import { expect, test } from 'vitest';
import { mayBeUnderScrim } from '../../src/screen/scrim.js';

/** A grey screen of 100 by 200 pixels, with some white boxes. */
function screenWith(...boxes: number[][]) {
  const rgba = new Uint8Array(4 * 100 * 200).fill(170);
  for (const [left, top, right, bottom] of boxes)
    for (let y = top!; y < bottom!; y++) rgba.fill(255, 4 * (100 * y + left!), 4 * (100 * y + right!));
  return { width: 100, height: 200, rgba };
}

test.for([
  ['on a bright page', [[0, 0, 100, 200]], 0.5, 0.2, false],
  ['in a dialog', [[10, 60, 90, 100]], 0.5, 0.4, false],
  ['above a dialog', [[10, 60, 90, 100]], 0.5, 0.2, true],
  [
    'between a dialog and the keyboard',
    [
      [10, 60, 90, 100],
      [0, 140, 100, 200],
    ],
    0.5,
    0.6,
    true,
  ],
  ['beside a drawer', [[0, 0, 70, 200]], 0.9, 0.5, true],
] as const)('a point %s', ([, boxes, x, y, isDimmed]) => {
  expect(mayBeUnderScrim(screenWith(...boxes.map((box) => [...box])), { x, y })).toBe(isDimmed);
});
