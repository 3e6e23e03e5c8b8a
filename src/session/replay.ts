import { isGesture } from '../actions/action.js';
import { checksOf, type Check } from '../agent/checks.js';
import { checkInstruction } from '../agent/goal.js';
import { isAimedAfresh } from '../agent/instructions/follow.js';
import { isOptional } from '../agent/optional.js';
import { instructionFor, stepsBeside } from '../agent/parts.js';
import { textsTypedIn } from '../agent/secrets.js';
import { describeGoal, textsIn } from '../episode/goal.js';
import { loadScreen, readEpisode, screenshotsOf } from '../episode/read.js';
import { onlyLooks } from '../episode/regoal.js';
import { rewriteEpisode } from '../episode/rewrite.js';
import type { Episode, StoredStep } from '../episode/schema.js';
import { locateEpisode } from '../episode/store.js';

/**
 * Reads the episode that a folder or `last` names, with every screenshot, so that a damaged one
 * is refused before its first gesture. After a replay, `last` is the episode that it followed.
 */
export async function openRecording(name: string): Promise<Episode> {
  const named = await readEpisode(await locateEpisode(name));
  const episode = name === 'last' && named.header.replayOf ? await readEpisode(named.header.replayOf) : named;
  for (const screenshot of screenshotsOf(episode)) await loadScreen(episode, screenshot);
  return episode;
}

/** The texts of a replay that may name a secret. A model's goals are not used again. */
export function textsOfReplay({ header, steps }: Episode): string[] {
  return [...textsTypedIn(steps), ...textsIn(header.goals.filter((goal) => typeof goal !== 'string'))];
}

/** Whether what the screen shows is checked after the last gesture. Which app is in front says nothing of that. */
export function endsInCheck({ header: { goals } }: Episode, checks: readonly Check[] = []): boolean {
  const last = goals.slice(goals.findLastIndex((goal) => !onlyLooks(goal)) + 1);
  const own = last.flatMap((goal) =>
    typeof goal !== 'string' && 'expect' in goal ? checksOf(goal.expect) : [],
  );
  return [...own, ...checks].some(({ kind }) => kind !== 'app');
}

/**
 * An episode as a replay follows it. The loop takes one leg for each STOP, so every goal that the recording went
 * past gets one, and an instruction that was not completed then is not followed now. Only a check or a
 * read that ended the recording is made again.
 */
export function toFollow(episode: Episode): Episode {
  const { header } = episode;
  const instructions = header.goals.filter((goal) => typeof goal !== 'string');
  instructions.forEach(checkInstruction);
  const isPlain =
    header.goals.every((goal) => typeof goal === 'string' && !isOptional(goal)) &&
    !episode.steps.some(({ part }) => part);
  if (isPlain) return episode;
  const last = episode.steps.at(-1);
  const action = { kind: 'STOP', status: 'complete' } as const;
  const parts = header.goals.map((goal, at) => {
    const own = episode.steps.filter(
      (step) =>
        step.goal === at + 1 &&
        (step.action.kind === 'STOP' || !(isAimedAfresh(goal) || instructionFor(episode, step))),
    );
    const isDone = own.some(
      ({ action, part }) =>
        action.kind === 'STOP' && action.status === 'complete' && part?.index === part?.of,
    );
    if (isDone) return { goal, steps: own };
    const intent = `unfinished: ${describeGoal(goal)}`;
    if (!last || at + 1 >= last.goal) {
      const isHarmless = typeof goal === 'string' || (onlyLooks(goal) && own.length > 0);
      return { goal: isHarmless ? goal : intent, steps: own };
    }
    const stop: StoredStep = {
      index: own.at(-1)?.index ?? last.index,
      goal: at + 1,
      intent,
      action,
      source: 'caller',
    };
    const sent = own.flatMap((step) => (step.action.kind === 'STOP' ? [] : { ...step, part: undefined }));
    return { goal: intent, steps: [...sent, stop] };
  });
  return {
    ...episode,
    header: { ...header, goals: parts.map(({ goal }) => goal) },
    steps: parts.flatMap(({ steps }) => steps),
  };
}

/** Whether a replay took nothing of a recorded leg but its STOP, which it marked as skipped. */
function isPassedOver(leg: readonly StoredStep[]): boolean {
  return !!leg.find(({ source }) => source === 'recording')?.skipped;
}

/** The replay's own episode, in `folder`, becomes the stored one. Each repeated step keeps its first author. */
export async function updateRecording(
  stored: Episode,
  folder: string,
  origins: (StoredStep | undefined)[],
): Promise<void> {
  const replayed = await readEpisode(folder);
  let at = 0;
  const kept = replayed.steps.flatMap((step) => {
    // What an instruction aimed afresh did not come from the recording.
    const origin = step.source === 'caller' ? undefined : origins[at++];
    const own = origin
      ? { ...step, source: origin.source, path: origin.path, skipped: origin.skipped }
      : step;
    // An optional goal's target may come another time, so its recorded gestures stay.
    const leg = stepsBeside(replayed, step);
    const passedOver = leg[0] === step && isPassedOver(leg) ? stepsBeside(stored, step) : [];
    return [...passedOver.filter(({ action }) => isGesture(action)), own];
  });
  const steps = kept.map((step, before) => ({ ...step, index: before + 1 }));
  const end = replayed.end && { ...replayed.end, steps: steps.length };
  await rewriteEpisode(stored, { ...replayed, header: stored.header, steps, end });
}
