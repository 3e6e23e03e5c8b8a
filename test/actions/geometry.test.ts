import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, isInside } from '../../src/actions/action.js';
import { centreOf, directionOf, fingerPath, pathWithin, toPixel } from '../../src/actions/geometry.js';

test('to scroll down the finger moves up, and to scroll right it moves left', () => {
  const down = fingerPath({ kind: 'SCROLL', direction: 'down' });
  const right = fingerPath({ kind: 'SCROLL', direction: 'right' });
  expect(down.to.y).toBeLessThan(down.from.y);
  expect(right.to.x).toBeLessThan(right.from.x);
});

test.each(DIRECTIONS)('the path for %s reads back as that direction', (direction) => {
  expect(directionOf(fingerPath({ kind: 'SCROLL', direction }))).toBe(direction);
});

test("a recorded finger's path is kept", () => {
  const finger = { from: { x: 0.1, y: 0.9 }, to: { x: 0.2, y: 0.3 } };
  expect(fingerPath({ kind: 'SCROLL', direction: 'down', finger })).toEqual(finger);
});

test('every point lands on the screen', () => {
  const size = { width: 1080, height: 2400 };
  expect(toPixel({ x: 0, y: 0 }, size)).toEqual({ x: 0, y: 0 });
  expect(toPixel({ x: 1, y: 1 }, size)).toEqual({ x: 1079, y: 2399 });
  expect(toPixel(centreOf([0, 0, 0.5, 1]), size)).toEqual({ x: 270, y: 1200 });
});

test('a scroll starts inside its area, keeps its direction, and skips nothing', () => {
  const span = fc.tuple(fc.nat(90), fc.integer({ min: 5, max: 100 }));
  const sides = span.map(([start, length]) => [start / 100, Math.min(1, (start + length) / 100)]);
  const property = fc.property(
    fc.constantFrom(...DIRECTIONS),
    sides,
    sides,
    (direction, [x1, x2], [y1, y2]) => {
      const { from, to } = pathWithin(direction, [x1, y1, x2, y2]);
      expect([isInside(from, [x1, y1, x2, y2]), directionOf({ from, to })]).toEqual([true, direction]);
      expect(Math.abs(to.x - from.x) < x2 - x1 && Math.abs(to.y - from.y) < y2 - y1).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(DIRECTIONS)(
  'on a whole page, %s takes the path that stored episodes were made with',
  (direction) => {
    expect(pathWithin(direction, [0, 0.06, 1, 0.95])).toEqual(fingerPath({ kind: 'SCROLL', direction }));
  },
);
