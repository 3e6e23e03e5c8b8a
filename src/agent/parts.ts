import type { Goal, Instruction } from '../episode/goal.js';
import type { Episode, StoredStep } from '../episode/schema.js';
import { openingOf } from './claims.js';
import { asOptionalStep } from './optional.js';
import type { Leg } from './options.js';
import { withoutQuotes } from './words.js';

const THEN = /\b(?:then|next|after that|afterwards?|finally)\b/i;
const COMMAND =
  /^(?:tap|click|press|hit|select|choose|open|go|type|enter|scroll|swipe|turn|close|dismiss)\b(?!.*\b(?:is|are|has)\b)/i;

/**
 * The legs of a goal that a model has split. What follows a statement is a statement too, unless it is plainly a
 * command: `verify that Wi-Fi is on and Bluetooth is off` must not turn Bluetooth off.
 */
export function legsOfParts(whole: string, parts: readonly string[]): Leg[] {
  let opening: string | undefined;
  let end = 0;
  return parts.map((given, at) => {
    const start = whole.indexOf(given, end);
    const joint = start < 0 ? '' : whole.slice(end, start);
    if (start >= 0) end = start + given.length;
    const isOwn = openingOf(given) !== undefined || THEN.test(joint) || COMMAND.test(withoutQuotes(given));
    const words = isOwn ? given : `${opening ?? ''}${given}`;
    opening = openingOf(words);
    return { goal: words, part: { index: at + 1, of: parts.length, words } };
  });
}

/** The goal, or the part of it, that a step served. */
export const goalOf = ({ header }: Episode, { goal, part }: StoredStep): Goal =>
  part?.words ?? header.goals[goal - 1]!;

/** The steps of the same leg as `step`. */
export const stepsBeside = ({ steps }: Episode, step: StoredStep): StoredStep[] =>
  steps.filter(({ goal, part }) => goal === step.goal && part?.index === step.part?.index);

/** The step that a replay takes in place of the leg that `step` is in, if there is one. */
export function instructionFor(episode: Episode, step: StoredStep): Instruction | undefined {
  const [goal, steps] = [goalOf(episode, step), stepsBeside(episode, step)];
  const isDone = steps.some(({ action }) => action.kind === 'STOP' && action.status === 'complete');
  return typeof goal === 'string' && isDone ? asOptionalStep(goal, steps) : undefined;
}

/** For each of an episode's goals, the legs that it was recorded in. */
export function legsOfEpisode(episode: Episode): Leg[][] {
  return episode.header.goals.map((goal, at) => {
    const own = episode.steps.filter((step) => step.goal === at + 1);
    const legs = [...new Map(own.map((step) => [step.part?.index, step])).values()].map((step) => ({
      goal: goalOf(episode, step),
      part: step.part,
      instruction: instructionFor(episode, step),
    }));
    return legs.length > 0 ? legs : [{ goal }];
  });
}
