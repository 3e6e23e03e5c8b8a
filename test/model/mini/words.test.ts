import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf } from '../../../src/model/mini/parts.js';
import { pairsIn } from '../../../src/model/mini/quotes.js';
import { ROLES } from '../../../src/model/mini/vocabulary.js';
import { keyOf, wordsOf } from '../../../src/model/mini/words.js';

const PIECES = [
  'tap',
  'Wi-Fi',
  'and',
  'Zoë',
  '東京',
  '😀',
  '1.5',
  '-3',
  '${PIN}',
  ' ',
  ' ',
  ' "',
  '" ',
  " '",
  "'",
  ',',
  '.',
];
const goals = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'grapheme' }),
);
const SEEDED = { seed: 1, numRuns: 500 };

const rolesOf = (marks: readonly number[]) =>
  Float32Array.from(marks.flatMap((mark) => ROLES.map((_, role) => (role === mark ? 1 : 0))));

test("words are the goal's own characters, in order, and only a long quote's middle is left out", () => {
  const property = fc.property(goals, (goal) => {
    let end = 0;
    for (const { text, at, quote } of wordsOf(goal)) {
      expect(at).toBeGreaterThanOrEqual(end);
      expect(goal.slice(at, at + text.length)).toBe(text);
      if (quote < 0) expect(goal.slice(end, at).trim()).toBe('');
      end = at + text.length;
    }
    expect(goal.slice(end).trim()).toBe('');
  });
  fc.assert(property, SEEDED);
});

test('case, spacing, accents and closing punctuation leave a key as it is, and a digit changes it', () => {
  const labels = fc.array(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    labels,
    fc.constantFrom(' ', '  ', '-', '\n'),
    fc.constantFrom('', '.', '…', '?'),
    (words, gap, end) => {
      const key = keyOf(words.join(' '));
      expect(keyOf(words.join(gap).replaceAll('e', 'é').toUpperCase() + end)).toBe(key);
      expect(
        wordsOf(words.join(gap) + end)
          .map((word) => word.key)
          .join(''),
      ).toBe(key);
      expect(keyOf(`${words.join(' ')} 2`)).not.toBe(key);
    },
  );
  fc.assert(property, SEEDED);
  expect(new Set(['1.5', '15', '-15', '1,5'].map(keyOf)).size).toBe(4);
});

test('whatever the marks, parts are stretches of the goal that never cut a quote', () => {
  const property = fc.property(goals, fc.infiniteStream(fc.nat(1)), (goal, stream) => {
    const words = wordsOf(goal);
    const parts = partsOf(goal, words, rolesOf([...stream.take(words.length)]));
    parts.reduce((from, part) => {
      expect(goal.indexOf(part, from)).toBeGreaterThanOrEqual(0);
      return goal.indexOf(part, from) + part.length;
    }, 0);
    for (const [open, close] of pairsIn(goal)) {
      const quote = goal.slice(open, close + 1);
      if (/[\p{L}\p{N}]/u.test(quote)) expect(parts.some((part) => part.includes(quote))).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});

test.for([
  ['open Settings, then tap Wi-Fi.', 'ppjjppppp', ['open Settings', 'tap Wi-Fi.']],
  ['search for coffee in Google Maps.', 'pppjaap', ['open the Google Maps app', 'search for coffee']],
  ['type "salt and pepper"', 'pppjpp', ['type "salt and pepper"']],
] as const)('the parts of %s', ([goal, marks, parts]) => {
  expect(partsOf(goal, wordsOf(goal), rolesOf([...marks].map((mark) => 'pja'.indexOf(mark))))).toEqual(parts);
});
