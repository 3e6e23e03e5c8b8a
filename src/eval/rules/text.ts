import { distance } from 'fastest-levenshtein';

export function eitherContains(a: string, b: string): boolean {
  return a.includes(b) || b.includes(a);
}

export function equalFolded(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** 1 - edit distance / the longer length. */
export function editSimilarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

/** Python's `Levenshtein.ratio`, in which a substitution costs two: the share of both texts in their longest common subsequence. */
export function commonShare(a: string, b: string): number {
  const [left, right] = [[...a], [...b]];
  let above = new Uint32Array(right.length + 1);
  for (const character of left) {
    const row = new Uint32Array(above.length);
    right.forEach((other, at) => {
      row[at + 1] = character === other ? above[at]! + 1 : Math.max(row[at]!, above[at + 1]!);
    });
    above = row;
  }
  return (2 * above[right.length]!) / Math.max(left.length + right.length, 1);
}

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[!-/:-@[-`{-~]/g, '')
    .split(/\s+/)
    .filter((word) => !['', 'a', 'an', 'the'].includes(word));
}

/** SQuAD's F1 over words, which ignores case, ASCII punctuation and articles. */
export function wordF1(a: string, b: string): number {
  const [words, unmatched] = [wordsOf(a), wordsOf(b)];
  const total = words.length + unmatched.length;
  if (total === 0) return 1;
  const shared = words.filter((word) => {
    const at = unmatched.indexOf(word);
    if (at >= 0) unmatched.splice(at, 1);
    return at >= 0;
  });
  return (2 * shared.length) / total;
}
