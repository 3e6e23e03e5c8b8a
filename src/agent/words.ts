import { distance } from 'fastest-levenshtein';

// Compares what a check expects with a text on the screen.

/** It takes a while to make, and most runs need none. */
let segmenter: Intl.Segmenter | undefined;

/** Positions that Unicode takes for the edge of a word, but that are inside a number: 12:30, 1/2, -5. */
const INSIDE_NUMBER =
  /(?<=\p{Nd})(?=[:/]\p{Nd})|(?<=\p{Nd}[:/])(?=\p{Nd})|(?<=(?<![\p{L}\p{N}])-)(?=\p{Sc}?\p{Nd})/uy;

/** The no-break space that French and other languages put between thousands. */
const THOUSANDS_SPACE = /(?<=\p{Nd})[\u00a0\u2009\u202f](?=\p{Nd}{3})/gu;

/** Drops what does not change a text's meaning: case, spacing, typography, and characters that draw nothing. */
export function plain(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll('İ', 'I')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** As `plain`, but letter case and typography still count. */
export function asDrawn(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize()
    .replace(/\s+/g, ' ')
    .trim();
}

export function hasPart(text: string, part: string): boolean {
  return plain(text).includes(plain(part));
}

/** Whether `text` holds `words`, with no word or number cut at either end. Chinese and Thai are split by dictionary. */
export function hasWords(text: string, words: string): boolean {
  const [shown, wanted] = [plain(text), plain(words)];
  if (wanted === '' || !shown.includes(wanted)) return false;
  // A comma in place of the space keeps the number whole, and every index the same.
  const grouped = plain(text.replace(THOUSANDS_SPACE, ','));
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const segments = segmenter.segment(grouped);
  const isEdge = (at: number): boolean => {
    INSIDE_NUMBER.lastIndex = at;
    return at === shown.length || (segments.containing(at)?.index === at && !INSIDE_NUMBER.test(grouped));
  };
  for (let at = shown.indexOf(wanted); at >= 0; at = shown.indexOf(wanted, at + 1)) {
    if (isEdge(at) && isEdge(at + wanted.length)) return true;
  }
  return false;
}

/** The text that is most like `words`. One that has them as a part comes before any that does not. */
export function nearestText(texts: readonly string[], words: string): string | undefined {
  const wanted = plain(words);
  const scored = texts.map((text) => {
    const shown = plain(text);
    const likeness = 1 - distance(shown, wanted) / Math.max(shown.length, wanted.length, 1);
    return { text, score: likeness + Number(shown.includes(wanted)) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.text;
}

/** A goal's own words, without the labels and texts that it quotes. */
export const withoutQuotes = (goal: string): string => goal.replace(/["“].*?["”]/g, '""');
