import { pairsIn } from './quotes.js';

const WORD = /\$\{\w+\}|[\p{L}\p{N}\p{M}]+|\S/gu;

/** Of a long quote, which is text to type, the decoder sees this many words at each end. */
const QUOTE_ENDS = 10;

/** Punctuation that does not change a label. Inside a number it does, and so does a minus sign. */
const IDLE =
  /(?<!\p{Nd})[.,:]|[.,:](?!\p{Nd})|(?<=\p{L})[-‐–—−]|[-‐–—−](?![\p{Nd}\p{Sc}])|[;!?…*·•|›>_()[\]'"‘’“”«»。！？：、]/gu;

/** A word or a sign of a goal. */
export interface Word {
  readonly text: string;
  /** Where it starts in the goal. */
  readonly at: number;
  readonly key: string;
  /** Which pair of quotes it is inside, or -1. */
  readonly quote: number;
}

function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\s\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‐–—−]/g, '-')
    .replaceAll('ς', 'σ')
    .replaceAll('ß', 'ss')
    .replaceAll('&', 'and');
}

/** Two labels are the same if their keys are, whatever their case, spacing, accents, hyphens and closing punctuation. */
export const keyOf = (label: string): string => folded(label.replace(IDLE, ' '));

/** As `keyOf`, and blind to characters that most fonts draw alike. */
export const shapeOf = (label: string): string => keyOf(label.replaceAll('I', 'l').replaceAll('O', '0'));

export function wordsOf(goal: string): Word[] {
  const pairs = pairsIn(goal);
  // Whether a sign is idle depends on its neighbours, so the goal is blanked whole.
  const blanked = goal.replace(IDLE, ' ');
  const words = [...goal.matchAll(WORD)].map(({ 0: text, index: at }) => ({
    text,
    at,
    key: folded(blanked.slice(at, at + text.length)),
    quote: pairs.findIndex(([open, close]) => open < at && at < close),
  }));
  return words.filter(
    ({ quote }, index) =>
      quote < 0 || words[index - QUOTE_ENDS]?.quote !== quote || words[index + QUOTE_ENDS]?.quote !== quote,
  );
}
