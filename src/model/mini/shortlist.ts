import { IshiftError } from '../../errors.js';
import type { Element } from '../../vision/element.js';
import { HISTORY_LENGTH, type PastAction } from '../model.js';
import { spellingOf } from './matches.js';
import { isWorthAToken, Prompt } from './prompt.js';
import { wordsOf } from './words.js';

// A decision's time and memory grow with the square of its tokens. A crowded phone screen has about a hundred elements.
const [MOST_WORDS, MOST_TOKENS] = [300, 360];
const [MOST_ELEMENTS, MOST_CHARACTERS] = [200, 5000];

/** Of too many elements, those that have the most of their words in the goal are kept, in their order. */
function shortlist(keys: readonly string[], elements: readonly Element[], most: number): readonly Element[] {
  if (elements.length <= most) return elements;
  const worthOf = ({ text, covered }: Element): number => {
    const { words } = spellingOf(text);
    return words.filter((word) => keys.includes(word)).length / (words.length || 1) - (covered ? 0.5 : 0);
  };
  const worths = elements.map(worthOf);
  const kept = new Set([...elements.keys()].sort((a, b) => worths[b]! - worths[a]!).slice(0, most));
  return elements.filter((_, at) => kept.has(at));
}

/** The prompt for a screen as it was read. */
export function promptFor(goal: string, history: readonly PastAction[], read: readonly Element[]): Prompt {
  const keys = wordsOf(goal.slice(0, MOST_CHARACTERS)).map(({ key }) => key);
  if (keys.length > MOST_WORDS || goal.length > MOST_CHARACTERS) {
    throw new IshiftError(
      'usage/goal-too-long',
      `The goal is longer than the ${MOST_WORDS} words and signs, or ${MOST_CHARACTERS} characters, that ishift-mini reads.`,
      'Split it into short goals, which run in order: ishift run "open settings" "tap Display".',
    );
  }
  const most = Math.min(MOST_ELEMENTS, MOST_TOKENS - keys.length);
  return new Prompt(goal, history.slice(-HISTORY_LENGTH), shortlist(keys, read.filter(isWorthAToken), most));
}
