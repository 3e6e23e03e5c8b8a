import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareDates, datesIn, MONTHS } from '../../../src/model/mini/dates.js';

test('a date is read the same in each of the usual ways to write it', () => {
  const [year, month, day] = [
    [1950, 2099],
    [1, 12],
    [1, 28],
  ].map(([min, max]) => fc.integer({ min, max }));
  const property = fc.property(fc.record({ year, month, day }, { noNullPrototype: true }), (date) => {
    const name = MONTHS[date.month - 1];
    for (const words of [
      `${name} ${date.day}, ${date.year}`,
      `${date.day} ${name.slice(0, 3).toUpperCase()} ${date.year}`,
      `the ${date.day}th of ${name.toLowerCase()} ${date.year}`,
      `${date.year}-${String(date.month).padStart(2, '0')}-${date.day}`,
    ])
      expect(datesIn(`move it to ${words}.`), words).toEqual([date]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.for(['you may march on', 'set it to 4/5', 'type 2027 into Code', 'version 2027.13', 'Mayor 5'])(
  '"%s" has no date',
  (text) => expect(datesIn(text)).toEqual([]),
);

test.for([
  ['Apr', 'April 28', 0],
  ['2027/3', '19 April', -1],
  ['December 2026', 'January 5', -1],
  ['Jan', 'December 5, 2026', 1],
  ['May 2026', '23 May 2027', -1],
  ['Apr 12, 2027', 'April 5', 1],
  ['12 Mar 09:41', '12 March at 9 am', 0],
  ['12 May 9 am', 'May 9', 1],
  ['2027', 'April 5', undefined],
])('%s beside %s is %s', ([shown, asked, sign]) => {
  expect(compareDates(datesIn(shown)[0], datesIn(asked)[0])).toBe(sign);
});
