import type { Candidate, Prediction } from '../model/model.js';
import type { Element } from '../vision/element.js';

// Says why a goal was not reached: what was looked for, what was read, and how to put the goal.

const MAX_SEEN = 12;
const MAX_COVER = 3;
const MAX_TEXT_LENGTH = 60;

const ADVICE =
  'Quote a label as the screen has it, or name the way there, as in: tap "Display" then tap "Dark theme".';

function quote(text: string): string {
  const characters = [...text];
  const isLong = characters.length > MAX_TEXT_LENGTH;
  return JSON.stringify(isLong ? `${characters.slice(0, MAX_TEXT_LENGTH).join('')}…` : text);
}

function listOf(texts: readonly string[], limit: number): string {
  const worded = [...new Set(texts.filter((text) => /[\p{L}\p{N}]/u.test(text)))];
  const more = worded.length > limit ? ` and ${worded.length - limit} more` : '';
  return worded.slice(0, limit).map(quote).join(', ') + more;
}

/** The texts that are in reach, but for those of the status bar. */
const textsInFront = (elements: readonly Element[]): string[] =>
  elements.flatMap(({ covered, text, box }) => (covered || box[3] < 0.04 ? [] : text));

/** A sentence, after a space, that names what an unsure model came nearest to touching. Empty if there was nothing. */
export function describeCandidates(candidates: readonly Candidate[] = []): string {
  const named = candidates.map(
    ({ text, x, y, confidence }) =>
      `${text ? `"${text}"` : 'something'} at ${x.toFixed(2)},${y.toFixed(2)} (confidence ${confidence.toFixed(3)})`,
  );
  return named.length > 0 ? ` The nearest it saw: ${named.join('; ')}.` : '';
}

/** A sentence, after a space. Empty if nothing is known. */
function describeSearch({ sought, seen = [] }: Pick<Prediction, 'sought' | 'seen'>): string {
  const saw = listOf(seen, MAX_SEEN);
  const clauses = [
    sought && `looked for ${quote(sought.replace(/^["“](.*)["”]$/, '$1'))}`,
    saw && `saw ${saw}`,
  ];
  return sought || saw ? ` It ${clauses.filter(Boolean).join(', and ')}.` : '';
}

/** A candidate's text says which row it is in, where it has one. */
function describeChoice(goal: string, candidates: readonly Candidate[] = []): string {
  const inOrder = candidates.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const named = inOrder.map(
    ({ text, x, y }) => `${text ? quote(text) : 'something'} at ${x.toFixed(2)},${y.toFixed(2)}`,
  );
  const advice = 'Say which: by its row ("next to"), by its place ("under") or by count ("the second").';
  return `"${goal}" fits several things${named.length > 0 ? `: ${named.join('; ')}` : ''}. ${advice}`;
}

/** Why a STOP is not `complete`. `elements` are the screen's, with no text that may not be quoted. */
export function describeStop(
  goal: string,
  prediction: Prediction,
  elements: readonly Element[] = [],
): string {
  const { action, finding, candidates } = prediction;
  if (finding === 'ambiguous') return describeChoice(goal, candidates);
  if (finding === 'false') return `"${goal}" does not hold.${describeSearch(prediction)}`;
  if (finding === 'covered') {
    const isKnown = elements.some(({ covered }) => covered);
    const cover = listOf(isKnown ? textsInFront(elements) : [], MAX_COVER);
    return `The target of "${goal}" is behind a dialog${cover && ` that says ${cover}`}. Answer or close that first.`;
  }
  const doubt = action.kind === 'STOP' && action.status === 'unsure' ? 'is not sure how' : 'found no way';
  const search = describeSearch(prediction);
  return `The model ${doubt} to do "${goal}".${search}${describeCandidates(candidates)}${search && ` ${ADVICE}`}`;
}

/** What follows the reason why a goal was given up on this screen. */
export function describeDeadEnd(
  goal: string,
  sought: string | undefined,
  elements: readonly Element[],
): string {
  const search = describeSearch({ sought, seen: textsInFront(elements) });
  return ` The goal was: ${goal.replace(/\.$/, '')}.${search} ${ADVICE}`;
}
