import pRetry from 'p-retry';
import { actionSchema, isGesture } from '../actions/action.js';
import { IshiftError } from '../errors.js';
import type { Candidate, Model, Prediction, Observation } from '../model/model.js';
import { claimOf, isReadOnly } from './claims.js';
import type { Ending, Policy } from './policy.js';
import { withReplace } from './replacing.js';
import type { SecretGuard } from './secret-guard.js';
import { StuckDetector } from './stuck.js';

const UNREADABLE = 'model/unreadable-reply';
const RETRIES = 2;

/** Asks for a decision, and again if the reply is no action. A bad reply never becomes a STOP. */
export function askModel(model: Model, observation: Observation, signal?: AbortSignal): Promise<Prediction> {
  const ask = async (): Promise<Prediction> => {
    const prediction = await model.predict(observation, signal);
    if (actionSchema.safeParse(prediction.action).success) return prediction;
    throw new IshiftError(
      UNREADABLE,
      `${model.info.name} chose something that is not an action on this screen.`,
      'Try "--provider cpu", or another --model.',
    );
  };
  const shouldRetry = (error: Error): boolean => error instanceof IshiftError && error.code === UNREADABLE;
  return pRetry(ask, { retries: RETRIES, minTimeout: 1, shouldRetry, signal });
}

/** As `askModel`, about the phone's own screen. No secret on it goes to a server, or comes back in the answer. */
export async function askAboutPhone(
  model: Model,
  observation: Observation,
  guard: SecretGuard,
  signal?: AbortSignal,
): Promise<Prediction> {
  const { screen } = observation;
  const shown = model.info.provider === 'server' ? await guard.conceal(screen, signal) : screen;
  const prediction = await askModel(model, { ...observation, screen: shown }, signal);
  const { candidates } = prediction;
  return candidates
    ? { ...prediction, candidates: await guard.withoutSecrets(candidates, screen, signal) }
    : prediction;
}

/** A sentence, after a space, that names what an unsure model came nearest to touching. Empty if there was nothing. */
export function describeCandidates(candidates: readonly Candidate[] = []): string {
  const named = candidates.map(
    ({ text, x, y, confidence }) =>
      `${text ? `"${text}"` : 'something'} at ${x.toFixed(2)},${y.toFixed(2)} (confidence ${confidence.toFixed(3)})`,
  );
  return named.length > 0 ? ` The nearest it saw: ${named.join('; ')}.` : '';
}

function cannotJudge(goal: string): Ending {
  const advice =
    'Write it as in: verify that "Saved" is shown, verify that Wi-Fi is on, or wait for "Loading" to disappear.';
  return {
    type: 'end',
    outcome: 'unsure',
    reason: `"${goal}" may only look at the screen, and could not be judged. ${advice}`,
  };
}

/** The model decides every step, until it stops or is stuck. */
export function modelPolicy(model: Model): Policy {
  let progress = new StuckDetector();
  return {
    async decide(observation, guard, signal) {
      const { goal } = observation;
      // The stepper lets this through only once the phone bears the claim out.
      if (claimOf(goal))
        return { type: 'act', action: { kind: 'STOP', status: 'complete' }, source: 'caller', intent: goal };
      // A local model has never been trained to judge a statement, so its "complete" would mean nothing.
      if (isReadOnly(goal) && model.info.provider !== 'server') return cannotJudge(goal);
      const prediction = await askAboutPhone(model, observation, guard, signal);
      if (isReadOnly(goal) && isGesture(prediction.action)) return cannotJudge(goal);
      const action = withReplace(prediction.action, observation);
      const reason = progress.objection(observation.screen, action);
      if (reason) return { type: 'end', outcome: 'stuck', reason };
      return { type: 'act', ...prediction, action, source: 'model', intent: observation.goal };
    },
    prepare: (screen) => model.prepare?.(screen),
    taken({ action }, screen, changed) {
      if (action.kind === 'STOP') progress = new StuckDetector();
      else progress.record(screen, action, changed);
    },
  };
}
