import { isGesture } from '../actions/action.js';
import type { Instruction } from '../episode/goal.js';
import type { StoredStep } from '../episode/schema.js';
import { isReadOnly } from './claims.js';
import { plain, withoutQuotes } from './words.js';

// A goal such as `tap "Not now" if it appears` is skipped when its target does not come.

const COMES =
  'appears?|shown|shows|visible|present|displayed|available|there|exists|(?:pops|comes) up|see|prompted|asked|screen|any';
/** The "if" of `see if it is shown` and the "should" of `it should appear` make statements, which may not be skipped. */
const IF = String.raw`(?:only if|(?<!\b(?:check|see|verify|assert|test|confirm|even|me|out) )if|should(?= (?:it|they|one|there|an?|any|"") )|in case)\b`;
const OPTIONAL = new RegExp(String.raw`^(?:please )?optional(?:ly)?\b|\b${IF}.*\b(?:${COMES})\b`, 'i');
const CONDITION = new RegExp(
  String.raw`^(?:optional(?:ly)?[:,]?|${IF}[^,"“]*,) |,? (?:or skip\b|${IF})[^"”]*$`,
  'gi',
);
/** The words of a condition that is about the target itself, and not about something else on the screen. */
const OF_TARGET = new RegExp(
  `^(?:${COMES}|optional(?:ly)?|only|if|should|in|case|or|skip|this|step|it|s|is|isn|t|not|one|that|you|can|are|on|the|up|happens|to|be|pops|comes|)$`,
  'i',
);
const TOUCH =
  /^(?:please )?(?:(?<hold>long[ -]press)|(?<twice>double[ -]tap)|tap|click|press|hit|touch|select|choose)(?: on)? (?:the )?(?:["“](?<quoted>[^"“”]+)["”]|'(?<single>.+)'|(?<bare>[^"“”]+?))(?: button| link| icon)?[.!]?$/i;
const SAYS_WHICH = /\b(?:next to|beside|for|under|below|above|of|first|second|third|last)\b/i;

export const isOptional = (goal: string): boolean => !isReadOnly(goal) && OPTIONAL.test(withoutQuotes(goal));

/** The `optional` step that a replay takes in such a goal's place, if it is one touch on a label and its steps agree. */
export function asOptionalStep(goal: string, steps: readonly StoredStep[]): Instruction | undefined {
  const condition = (goal.match(CONDITION) ?? []).flatMap((words) => words.split(/\W+/));
  if (!isOptional(goal) || !condition.every((word) => OF_TARGET.test(word))) return undefined;
  const { hold, twice, quoted, single, bare } = TOUCH.exec(goal.replace(CONDITION, ''))?.groups ?? {};
  const label = quoted ?? single ?? bare;
  if (label === undefined || SAYS_WHICH.test(bare ?? '')) return undefined;
  const isOnLabel = ({ source, touched }: StoredStep): boolean =>
    source === 'caller' ||
    (touched?.kind !== 'icon' && touched?.kind !== 'image' && plain(touched?.text ?? '') === plain(label));
  if (!steps.filter(({ action }) => isGesture(action)).every(isOnLabel)) return undefined;
  return { optional: [hold ? 'long-press' : twice ? 'double-tap' : 'tap', label] };
}
