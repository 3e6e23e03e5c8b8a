import { expect, test } from 'vitest';
import { Random } from '../../../datagen/random.js';
import { quotedAt } from '../../../src/model/mini/quotes.js';

test.each([
  ['type "Ada" into "First name"', 'Ada'],
  [`type 'He said "hi" twice' into Search`, 'He said "hi" twice'],
  ['type "He said "hi" twice" into Search', 'He said "hi" twice'],
  ['type “a 5" nail” into Search', 'a 5" nail'],
  [`type 'it's mine' into Bob's note`, `it's mine`],
  ['type " Ada " into Name', ' Ada '],
  ['type "" into Name', ''],
  ['type "Ada".', 'Ada'],
  ['type Ada into "Name"', undefined],
  [`type 'tis fine`, undefined],
])('the text of %s', (goal, text) => {
  expect(quotedAt(goal, 'type '.length + 1)).toBe(text);
});

test.each(['type "a 5" nail" into Search', 'type "a 5\\" nail"', `type 'the dogs' bowl' into Search`])(
  '%s is refused as ambiguous',
  (goal) => {
    expect(() => quotedAt(goal, 6)).toThrow(expect.objectContaining({ code: 'usage/unclear-quotes' }));
  },
);

test('any text comes back whole from quotes of a kind that it lacks, wherever in it the model points', () => {
  const random = new Random(0);
  for (let round = 0; round < 500; round++) {
    const [open, close] = random.pick(['""', "''", '“”', '‘’']);
    const letters = [...`ab5  .,\\"'“”‘’好`].filter((letter) => letter !== open && letter !== close);
    const text = Array.from({ length: random.integer(0, 12) }, () => random.pick(letters)).join('');
    const goal = `type ${open}${text}${close} into ${open}Name${close}`;
    expect(quotedAt(goal, 5 + random.integer(0, text.length + 1)), goal).toBe(text);
  }
});
