import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatOrder, parseOrders, splitWords } from '../../src/actions/order.js';

const parse = (line: string) => parseOrders(splitWords(line));

test.each([
  ['click 0.5 1', [{ kind: 'CLICK', x: 0.5, y: 1 }]],
  ['Tap "Not now"', [{ kind: 'CLICK', label: 'Not now' }]],
  ["long press Don't save", [{ kind: 'LONG_PRESS', label: "Don't save" }]],
  ['click 7', [{ kind: 'CLICK', label: '7' }]],
  ['swipe 0.9 0.4 0.1 0.4', [{ kind: 'SWIPE', x: 0.9, y: 0.4, to: { x: 0.1, y: 0.4 } }]],
  ['drag Milk to “To do”', [{ kind: 'DRAG', label: 'Milk', onto: 'To do' }]],
  ['slide Volume to 70%', [{ kind: 'SLIDE', label: 'Volume', value: 0.7 }]],
  [
    `type 'a 5" nail' into Item name`,
    [
      { kind: 'FOCUS', label: 'Item name' },
      { kind: 'TYPE', text: 'a 5" nail', replace: true },
    ],
  ],
])('%s', (line, orders) => expect(parse(line)).toEqual(orders));

test.each([
  '',
  'pinch',
  'click',
  'click 0.5',
  'click 540 1200',
  'type two words',
  'slide Volume 0.7',
  'slide Volume 101%',
  'drag Milk to',
  'press menu',
])('%j is refused', (line) =>
  expect(() => parse(line)).toThrow(expect.objectContaining({ code: 'usage/bad-arguments' })),
);

test('a text that is written as a gesture reads back the same', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ab "\'-\\$'), minLength: 1 }), (text) => {
      expect(parse(formatOrder({ kind: 'TYPE', text }))).toEqual([{ kind: 'TYPE', text }]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
