import type { Action } from '../../actions/action.js';
import { ELEMENT_KINDS } from '../../vision/element.js';
import { DATE_FACTS, QUOTE_FACTS } from './matches.js';

// The columns of a prompt. Training reads them by position, so a change needs new weights.

export const RANKS = [1, 2, 3, 4, 5, 6, 7, 'last', 'lastButOne'] as const;

const DEEDS = [
  ...(['CLICK', 'LONG_PRESS', 'DOUBLE_TAP', 'SWIPE', 'DRAG', 'TYPE', 'OPEN', 'WAIT', 'STOP'] as const),
  ...(['up', 'down', 'left', 'right', 'row'] as const),
  ...(['back', 'home', 'enter', 'recents', 'delete', 'tab', 'volume-up', 'volume-down'] as const),
] as const;

export function deedOf(action: Action): (typeof DEEDS)[number] {
  if (action.kind !== 'SCROLL') return action.kind === 'PRESS' ? action.key : action.kind;
  return action.finger && action.direction === 'right' ? 'row' : action.direction;
}

/** What is so of one token, each from 0 to 1. The network finds the first four by their places. */
export const FACTS = [
  ...(['word', 'element', 'quoted', 'bot', 'latest', 'earlier'] as const),
  ...(['afterSpace', 'capital', 'allCapitals', 'sign', 'secret', 'firstWord', 'lastWord'] as const),
  ...([
    'inSomeLabel',
    'inSomeRun',
    'inSomeValue',
    'hasDigits',
    'hasText',
    'wordCount',
    'length',
    'cut',
  ] as const),
  ...ELEMENT_KINDS,
  ...(['checked', 'unchecked', 'focused', 'disabled', 'covered', 'unread', 'doubt', 'someDoubt'] as const),
  ...(['hasValue', 'dots', 'place', 'atGoalsNumber', 'valueInGoal', 'valueIsQuote'] as const),
  ...(['inGoal', 'longestInGoal', 'shareInGoal', 'wrapsIntoQuote', 'hasEquals'] as const),
  ...QUOTE_FACTS,
  ...RANKS.map((rank) => `equal ${rank}` as const),
  ...RANKS.map((rank) => `column ${rank}` as const),
  ...DEEDS.map((deed) => `did ${deed}` as const),
  'changed',
  ...DATE_FACTS,
  'followsTouched',
] as const;

export type Fact = (typeof FACTS)[number];

/** What is so of two tokens, a bit each. A run is the words of the goal that spell a token's whole text. */
export const LINKS = [
  ...(['hasWord', 'hasStem', 'inRun', 'startsRun', 'endsRun', 'beforeRun', 'afterRun', 'inValue'] as const),
  ...(['sameText', 'sameValue', 'sameQuote', 'nextRight', 'nextLeft', 'nextDown', 'nextUp', 'self'] as const),
] as const;

export type Link = (typeof LINKS)[number];
