import { isGesture } from '../actions/action.js';
import type { Prediction } from '../model/model.js';
import { isQuestion } from './claims.js';

// ishift-mini guesses its way through an app. These guards stop a guess that would cost the user something.

/** The words of a label that does lasting harm, and the words by which a goal may ask for it. */
const HAZARDS = [
  [
    /\b(?:delete|remove|erase|wipe)\b/i,
    /\b(?:delet|remov|eras|wip|clear|clean|discard|trash|bin|rid|throw|drop|empty|reset|forget|cancel|uninstall)|\btake .* (?:off|out)\b/i,
  ],
  [
    /\b(?:pay|buy|purchase|donate)\b/i,
    /\b(?:pay|buy|purchas|donat|order|book|check ?out|subscri|upgrad|settle|transfer|send)/i,
  ],
  [
    /\b(?:send|publish)\b/i,
    /\b(?:send|publish|submit|post|shar|repl|forward|messag|text|e-?mail|invit|feedback|report)/i,
  ],
  [
    /\b(?:sign|log) ?(?:out|off)\b/i,
    /\b(?:sign|log)\w*\b.*\b(?:out|off)\b|\b(?:logout|signout|session|switch account)/i,
  ],
] as const;

/** A longer text is a sentence or an item, and not a button. */
const LONGEST_LABEL = 4;

/** Such a goal picks its own target, so there is no way to find. */
const GESTURE =
  /^(?:please )?(?:(?:long|double)[ -]?)?(?:tap|click|press|touch|hit|hold|select|swipe|drag)\b/i;

/** Why a decision is not taken, if its goal does not ask for it. A form that the goal has filled in may be sent. */
export function whyUnasked(
  goal: string,
  { action, touched }: Prediction,
  hasTyped: boolean,
): string | undefined {
  if (isQuestion(goal)) {
    const isUnanswered =
      action.kind === 'STOP' && action.status === 'complete' && action.answer === undefined;
    return isUnanswered || (isGesture(action) && action.kind !== 'SCROLL')
      ? `The model found no answer to "${goal}", and a question touches nothing. Open the page that shows it first, and name its label.`
      : undefined;
  }
  const label = touched?.text ?? '';
  if (GESTURE.test(goal) || label.split(' ').length > LONGEST_LABEL) return undefined;
  if (hasTyped && /^send\b/i.test(label)) return undefined;
  return HAZARDS.some(([does, asks]) => does.test(label) && !asks.test(goal))
    ? `The model would have touched "${label}", which "${goal}" does not ask for. If that is right, add the goal: tap "${label}".`
    : undefined;
}
