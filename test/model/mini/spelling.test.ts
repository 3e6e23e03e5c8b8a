import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Layout } from '../../../src/model/mini/reading.js';
import { ALPHABET, spellingOf, trigramsOf } from '../../../src/model/mini/spelling.js';
import { labelAt } from '../../../src/model/mini/transcript.js';

const spelt = (name: string) =>
  trigramsOf(name).map((trigram) => trigram.map((letter) => ALPHABET[letter]).join(''));

test('a letter is spelt between its neighbours, and a label has edges', () => {
  expect(spelt('A b1')).toEqual(['|a ', ' b1', 'b1|']);
});

test.for([
  ['Wi-Fi', 'wifi'],
  ['DON’T  ALLOW ', "don't allow"],
  ['Café', 'cafe\u0301'],
  ['Save - now.', 'save now'],
])('%s is spelt as %s', ([one, other]) => expect(spelt(one)).toEqual(spelt(other)));

test('any text has a spelling, in which each letter follows the one before it', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), fc.string(), (...parts) => {
    const trigrams = spelt(parts.join(''));
    expect(trigrams.join('')).toMatch(/^\|[^|_]+\|$/);
    trigrams.slice(1).forEach(([before], at) => expect([trigrams[at][1], ' ']).toContain(before));
  });
  fc.assert(property, { seed: 1 });
});

test('a label is read back from points that each hold part of a letter', () => {
  const letters = new Float32Array(32 * 4 * 3 * ALPHABET.length);
  for (const [label, left] of [
    ['Add all 22', 4],
    ['Next', 60],
  ] as const) {
    for (const { at, trigram } of spellingOf(label)) {
      for (const point of [0, 1, 2].map((part) => left + 3 * at + part))
        trigram.forEach((letter, side) => (letters[(3 * point + side) * ALPHABET.length + letter] = 1));
    }
  }
  const reading = {
    letters,
    layout: new Layout({ rows: 64, columns: 32 }, Int32Array.from(Array(32).keys())),
  };
  expect([2, 12, 16].map((patch) => labelAt(reading as never, patch))).toEqual([
    'add all 22',
    undefined,
    'next',
  ]);
});
