import { distance } from 'fastest-levenshtein';
import { readDescription, SHIPPED_WEIGHTS } from '../../../vision/weights.js';

// Compares two readings of some words. Every letter, digit and sign counts, but not what pixels cannot tell.

let latinTwins: Map<string, string> | undefined;

/** The reader gives a Cyrillic or Greek letter that is drawn like a Latin one the script of its neighbours. */
function twinOf(character: string): string {
  latinTwins ??= new Map(
    Object.values(readDescription(SHIPPED_WEIGHTS).lookAlikes).flatMap(([letters, symbols]) =>
      [...letters].map((letter, at) => [letter, symbols[at]!] as const),
    ),
  );
  return latinTwins.get(character) ?? character;
}

/** Without spaces, which come and go as lines wrap, except between digits. Dashes and quotes have one form. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '')
    .replace(/[‐–—−]/g, '-')
    .replace(/[‘’`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/·/g, '•');

function areDrawnAlike(a: string, b: string): boolean {
  const cases = (character: string): string[] =>
    [character, character.toUpperCase(), character.toLowerCase()].map(twinOf);
  return (
    a === b ||
    ['Il', 'lI'].includes(twinOf(a) + twinOf(b)) ||
    cases(a).some((each) => cases(b).includes(each))
  );
}

export function areSpeltAlike(one: string, other: string): boolean {
  const [a, b] = [[...lettersOf(one)], [...lettersOf(other)]];
  return (
    a.length > 0 &&
    a.length === b.length &&
    !a.includes('\ufffd') &&
    a.every((each, at) => areDrawnAlike(each, b[at]!))
  );
}

/** The share of letters that would have to change to make one of the other. */
export function unlikeness(one: string, other: string): number {
  const [a, b] = [lettersOf(one).toLowerCase(), lettersOf(other).toLowerCase()];
  return distance(a, b) / Math.max(a.length, b.length, 1);
}
