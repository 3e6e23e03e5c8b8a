/** `_` is no letter, `|` the edge of a label, `?` a letter of another script, and `…` ends a label that is cut off. */
export const ALPHABET = '_|?… abcdefghijklmnopqrstuvwxyz0123456789&+=#*@%$/';

const [EDGE, UNKNOWN] = [ALPHABET.indexOf('|'), ALPHABET.indexOf('?')];

/** The model reads a letter at this many points across each patch. */
export const POINTS_PER_PATCH = 4;

/** A letter with its neighbours, as indices in `ALPHABET`. */
export type Trigram = readonly [before: number, letter: number, after: number];

/** Accents and case do not count, nor does punctuation, so that "wifi" is spelt as "Wi-Fi" is. */
function letterOf(character: string): number | undefined {
  const plain = character.normalize('NFD').charAt(0).toLowerCase().replace(/\s/, ' ');
  if (ALPHABET.indexOf(plain) > UNKNOWN) return ALPHABET.indexOf(plain);
  return /[\p{L}\p{N}]/u.test(character) ? UNKNOWN : undefined;
}

/** Each letter of a label, with its index in the string. A space counts only as a neighbour. */
export function spellingOf(label: string): { at: number; trigram: Trigram }[] {
  const space = ALPHABET.indexOf(' ');
  const letters = [...label.matchAll(/./gsu)]
    .flatMap(({ 0: character, index: at }) =>
      [letterOf(character) ?? []].flat().map((letter) => ({ at, letter })),
    )
    .filter(({ letter }, index, all) => letter !== space || (all[index - 1]?.letter ?? space) !== space);
  if (letters.at(-1)?.letter === space) letters.pop();
  return letters.flatMap(({ at, letter }, index) =>
    letter === space
      ? []
      : { at, trigram: [letters[index - 1]?.letter ?? EDGE, letter, letters[index + 1]?.letter ?? EDGE] },
  );
}

/** What the pointer looks for. It is never empty. */
export function trigramsOf(name: string): Trigram[] {
  const trigrams = spellingOf(name).map(({ trigram }) => trigram);
  return trigrams.length > 0 ? trigrams : [[EDGE, UNKNOWN, EDGE]];
}
