import { IshiftError } from '../../errors.js';
import { HISTORY_LENGTH, type PastAction } from '../model.js';
import { TILE_COUNT, TOKENS_PER_TILE } from './pixels.js';
import { type Trigram, trigramsOf } from './spelling.js';
import { verbOf } from './vocabulary.js';

/** Text to token ids, with nothing added. */
export type Encode = (text: string) => number[];

export const MAX_GOAL_TOKENS = 160;

/** Quotes are separate words, so that a span can exclude them. So is `<`, so that no goal spells a special token. */
const WORD = /["'“”‘’<]|[^\s"'“”‘’<]+/g;

/** What comes before the question. It is the same for every step. */
export interface Prefix {
  readonly ids: number[];
  /** The positions in `ids` that image tokens replace, row by row. */
  readonly imagePositions: number[];
}

/** A word of the goal: characters `start` to `end`, and tokens `first` to `next`, ends excluded. */
export interface GoalWord {
  readonly start: number;
  readonly end: number;
  readonly first: number;
  readonly next: number;
}

/** History and goal. `<bot>` follows, at index `ids.length`. */
export interface Question {
  readonly ids: number[];
  readonly words: GoalWord[];
}

/** SmolVLM's own layout for a split image, without its thumbnail tile. */
export function prefixOf(encode: Encode): Prefix {
  const ids = encode('<|im_start|>User:');
  const imagePositions: number[] = [];
  for (let row = 1; row <= TILE_COUNT; row++) {
    ids.push(...encode(`<fake_token_around_image><row_${row}_col_1>`));
    for (const id of encode('<image>'.repeat(TOKENS_PER_TILE))) imagePositions.push(ids.push(id) - 1);
    ids.push(...encode('\n'));
  }
  ids.push(...encode('<fake_token_around_image>Past:'));
  return { ids, imagePositions };
}

/** The model reads the goal in lower case, a word at a time; `textOf` gives back the original characters. */
export function questionOf(encode: Encode, goal: string, history: readonly PastAction[]): Question {
  const past = history
    .slice(-HISTORY_LENGTH)
    .map(({ action, changed }) => ` ${verbOf(action)} ${changed ? 'changed' : 'same'}`);
  const ids = encode(`${past.join('')}\n`);
  const limit = ids.length + MAX_GOAL_TOKENS;
  const words: GoalWord[] = [];
  for (const { 0: word, index: start } of goal.matchAll(WORD)) {
    const first = ids.length;
    // No token is longer than this many characters, so a huge word is refused without being encoded.
    const next =
      word.length > MAX_GOAL_TOKENS * 32 ? Infinity : ids.push(...encode(` ${word.toLowerCase()}`));
    if (next > limit) {
      throw new IshiftError(
        'usage/goal-too-long',
        `The goal is longer than the ${MAX_GOAL_TOKENS} tokens (about 100 words) that ishift-mini reads.`,
        'Split it into short goals, which run in order: ishift run "open settings" "tap Display".',
      );
    }
    words.push({ start, end: start + word.length, first, next });
  }
  return { ids, words };
}

/** A target's name as the pointer takes it: tokens to match by meaning, and letters to match by spelling. */
export function nameOf(encode: Encode, name: string): { ids: number[]; trigrams: Trigram[] } {
  const { ids, words } = questionOf(encode, name, []);
  return { ids: ids.slice(words[0]?.first), trigrams: trigramsOf(name) };
}

/** The goal's own characters from one word to another, both included. */
export function textOf(goal: string, from: GoalWord, to: GoalWord): string {
  return goal.slice(from.start, to.end);
}
