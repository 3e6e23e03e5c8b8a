import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { compareDates, datesIn, type PartialDate } from './dates.js';
import { pairsIn } from './quotes.js';
import { keyOf, shapeOf, type Word, wordsOf } from './words.js';

// How a text on the screen is spelt, beside a goal. These are facts for the decoder to weigh, and choose nothing.

/** The first and the last of some words of the goal. */
export type Run = readonly [first: number, last: number];

interface Spelling {
  readonly key: string;
  readonly shape: string;
  readonly digits: string;
  readonly words: readonly string[];
}

const spellings = new LRUCache<string, Spelling>({
  max: 20_000,
  memoMethod: (text) => ({
    key: keyOf(text),
    shape: shapeOf(text),
    digits: text.replace(/\P{Nd}/gu, ''),
    words: wordsOf(text).flatMap(({ key }) => key || []),
  }),
});

export const spellingOf = (text: string): Spelling => spellings.memo(text);

/** A label that is cut off says too little with fewer characters than this. */
const LEAST_CUT = 3;

export const isCut = (text: string): boolean => /(?:…|\.\.\.?)$/.test(text);

export class GoalText {
  readonly words: readonly Word[];
  readonly quotes: readonly Spelling[];
  private readonly dates: readonly PartialDate[];
  /** The keys of all its words, end to end, and which word starts or ends at each place in that. */
  private readonly key: string;
  private readonly starts = new Map<number, number>();
  private readonly ends = new Map<number, number>();

  constructor(goal: string) {
    this.words = wordsOf(goal);
    this.quotes = pairsIn(goal).map(([open, close]) => spellingOf(goal.slice(open + 1, close)));
    this.dates = datesIn(goal);
    let joined = '';
    for (const [index, { key }] of this.words.entries()) {
      if (key === '') continue;
      this.starts.set(joined.length, index);
      joined += key;
      this.ends.set(joined.length, index);
    }
    this.key = joined;
  }

  /** Where the goal has all of a text. One that is cut off may end in the middle of a word. */
  runsOf(text: string): Run[] {
    const { key } = spellingOf(text);
    const mayEndEarly = isCut(text) && key.length >= LEAST_CUT;
    const runs: Run[] = [];
    for (let at = key ? this.key.indexOf(key) : -1; at >= 0; at = this.key.indexOf(key, at + 1)) {
      let end = at + key.length;
      while (mayEndEarly && !this.ends.has(end)) end++;
      const [first, last] = [this.starts.get(at), this.ends.get(end)];
      if (first !== undefined && last !== undefined) runs.push([first, last]);
    }
    return runs;
  }

  isQuote(text: string): boolean {
    const { key } = spellingOf(text);
    return key !== '' && this.quotes.some((quote) => quote.key === key);
  }

  /** How a text's date compares with the goal's. */
  besideDates(text: string): Record<(typeof DATE_FACTS)[number], boolean> | undefined {
    const [own] = this.dates.length > 0 ? datesIn(text) : [];
    if (!own) return undefined;
    const signs = this.dates.map((date) => compareDates(own, date));
    return { earlierDate: signs.includes(-1), sameDate: signs.includes(0), laterDate: signs.includes(1) };
  }

  /** How a text compares with the quote that it is most like. */
  besideQuotes(text: string): Record<(typeof QUOTE_FACTS)[number], number | boolean> | undefined {
    const { key, shape, digits, words } = spellingOf(text);
    if (key === '') return undefined;
    const [nearest] = this.quotes
      .map((quote) => ({ quote, edits: distance(quote.key, key) }))
      .map((each) => ({ ...each, likeness: 1 - each.edits / Math.max(key.length, each.quote.key.length) }))
      .sort((a, b) => b.likeness - a.likeness);
    if (!nearest) return undefined;
    const { quote, edits, likeness } = nearest;
    return {
      isQuote: edits === 0,
      drawnLikeQuote: shape === quote.shape,
      oneEditAway: edits === 1,
      twoEditsAway: edits === 2,
      likeness,
      sameLength: key.length === quote.key.length,
      sameDigits: digits === quote.digits,
      holdsQuote: key.includes(quote.key),
      startsWithQuote: key.startsWith(quote.key),
      isQuoteCutOff: isCut(text) && key.length >= LEAST_CUT && quote.key.startsWith(key),
      shareOfQuote: quote.words.filter((word) => words.includes(word)).length / (quote.words.length || 1),
    };
  }
}

export const DATE_FACTS = ['earlierDate', 'sameDate', 'laterDate'] as const;

export const QUOTE_FACTS = [
  'isQuote',
  'drawnLikeQuote',
  'oneEditAway',
  'twoEditsAway',
  'likeness',
  'sameLength',
  'sameDigits',
  'holdsQuote',
  'startsWithQuote',
  'isQuoteCutOff',
  'shareOfQuote',
] as const;
