import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeTyping, readBack } from '../../src/device/read-back.js';

const plain = (text: string) => ({ text, password: false });

test.each([
  ['Buy ', 'beans', 'Buy beans', 'intact'],
  ['Buy beans', 'big ', 'Buy big beans', 'intact'],
  ['Search', 'Search this', 'Search this', 'intact'],
  ['202', '5550110', '(202) 555-0110', 'intact'],
  ['Amount', '1000.5', '$1,000.5', 'intact'],
  ['Address', 'exa', 'example.com', 'intact'],
  ['Code', '8264', '64', 'garbled'],
  ['Buy ', 'beans', 'Buy ans', 'garbled'],
  ['Name', 'hello', 'helloo', 'garbled'],
  ['Name', 'hello', 'hhello', 'garbled'],
  ['Amount', '1000.5', '1,0005', 'different'],
  ['Buy beans', 'beans', 'Buy beans', 'different'],
  ['Buy ', 'Buy milk', 'Buy ilk', 'different'],
  ['Hi ', 'a👍🏽b', 'Hi 👍🏽b', 'different'],
])('a field that showed %j, and after %j shows %j, is %s', (old, typed, shown, verdict) => {
  expect(readBack(plain(shown), typed, plain(old))).toBe(verdict);
});

test('a password counts the dots that it had', () => {
  const verdictOf = (old: string, text: string) =>
    readBack({ text, password: true }, 'a*cd', { text: old, password: true });
  expect([
    verdictOf('•••', '•••••••'),
    verdictOf('PIN', '****'),
    verdictOf('•••', '•••••'),
    verdictOf('••', '••••'),
    verdictOf('PIN', 'PIN'),
  ]).toEqual(['intact', 'intact', 'garbled', 'different', 'different']);
});

test('text at any cursor is intact, and is not once any key is lost', () => {
  const word = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1 });
  fc.assert(
    fc.property(word('abc '), word('abcxyz'), fc.nat(), fc.nat(), (start, typed, cursor, key) => {
      const old = `Q${start}`;
      const verdictOf = (keys: string) =>
        readBack(plain([...old].toSpliced(cursor % (old.length + 1), 0, keys).join('')), typed, plain(old));
      expect(verdictOf(typed)).toBe('intact');
      expect(verdictOf([...typed].toSpliced(key % typed.length, 1).join(''))).toMatch(/garbled|different/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

/** `[…]` is a field, and `[…]*` the one in focus. */
const tree = (views: string) =>
  views.split('|').map((view) => {
    const [, value, star] = /^\[(.*)\](\*?)$/.exec(view) ?? [];
    return {
      text: value ?? view,
      description: '',
      className: value === undefined ? 'TextView' : 'EditText',
      focused: !!star,
    };
  });

test.each([
  ['fills its boxes', 'Code|[]*|[]|[]', 'Code|[1]|[2]|[3]*', 'intact'],
  ['fills boxes that hide it', 'Code|[]*|[]|[]', 'Code|[•]|[•]|[•]', 'intact'],
  ['misses a box', 'Code|[]*|[]|[]', 'Code|[2]|[3]|[]*', 'different'],
  ['is submitted', 'Code|[]*', 'Welcome', 'unknown'],
  ['leads to another form', 'Code|[]*', 'About you|[Name]*', 'unknown'],
  ['is refused and cleared', 'Code|[]*', 'Code|[]*|Wrong code', 'unknown'],
  ['is lost while a timer runs', 'Resend in 29 s|[]*', 'Resend in 28 s|[]*', 'different'],
  ['is cut on a page that changes', 'Search|[]*', 'Results|[3]*|[Filter]', 'different'],
])('a code that %s', (_, before, after, verdict) => {
  expect(judgeTyping(tree(before), tree(after), '123').verdict).toBe(verdict);
});
