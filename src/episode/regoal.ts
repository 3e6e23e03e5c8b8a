import { isDeepStrictEqual } from 'node:util';
import { describeGoal, wordsOf, type Goal } from './goal.js';
import type { Episode, StoredStep } from './schema.js';

/** The text that a goal types, and all the rest of it. */
function typingOf(goal: Goal): { text: string; rest: string } | undefined {
  if (typeof goal === 'string') {
    const [, text, rest = ''] = /^(?:type|enter) "([^"]+)"((?: in(?:to)? .*)?)$/is.exec(goal) ?? [];
    return text === undefined ? undefined : { text, rest };
  }
  const [verb, text, ...rest] = 'do' in goal ? wordsOf(goal.do) : [];
  return verb === 'type' && text !== undefined ? { text, rest: JSON.stringify(rest) } : undefined;
}

/** These send no gesture, so any may stand in another's place. */
export const onlyLooks = (goal: Goal): boolean =>
  typeof goal !== 'string' && ('expect' in goal || 'read' in goal || 'screenshot' in goal);

export interface Retyped {
  /** Each text that an episode's screens show, and the one that it now types in its place. */
  readonly retyped: readonly { readonly was: string; readonly now: string }[];
}

/** The episode as if it had been made for `goals`, if they differ from its own only in what they check or type. */
export function withGoals(episode: Episode, goals: readonly Goal[]): (Episode & Retyped) | undefined {
  if (goals.length !== episode.header.goals.length) return undefined;
  let steps: readonly StoredStep[] = episode.steps;
  const retyped: Retyped['retyped'][number][] = [];
  // As it would be stored, with no key that is undefined.
  const wanted = JSON.parse(JSON.stringify(goals)) as Goal[];
  for (const [at, goal] of wanted.entries()) {
    const own = episode.header.goals[at]!;
    if (isDeepStrictEqual(own, goal) || (onlyLooks(own) && onlyLooks(goal))) continue;
    const [was, now] = [typingOf(own), typingOf(goal)];
    const typed = steps.flatMap((step) =>
      step.goal === at + 1 && step.action.kind === 'TYPE' ? [step.action.text] : [],
    );
    if (!was || was.rest !== now?.rest || !isDeepStrictEqual(typed, [was.text])) return undefined;
    // The screens round a secret are blanked, and those round a plain text are not.
    if ([was, now].some(({ text }) => text.includes('${'))) return undefined;
    retyped.push({ was: was.text, now: now.text });
    const typingPart = steps.find((step) => step.goal === at + 1 && step.action.kind === 'TYPE')?.part?.index;
    steps = steps.map((step) => {
      if (step.goal !== at + 1) return step;
      const action = step.action.kind === 'TYPE' ? { ...step.action, text: now.text } : step.action;
      if (!step.part) return { ...step, action, intent: describeGoal(goal) };
      if (step.part.index !== typingPart) return step;
      const words = step.part.words.replace(`"${was.text}"`, () => `"${now.text}"`);
      return { ...step, action, intent: words, part: { ...step.part, words } };
    });
  }
  return {
    ...episode,
    header: { ...episode.header, goals: wanted },
    steps,
    retyped,
  };
}
