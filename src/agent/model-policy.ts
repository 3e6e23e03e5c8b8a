import pRetry from 'p-retry';
import { actionSchema, isGesture, type Action } from '../actions/action.js';
import { IshiftError } from '../errors.js';
import type { Model, Prediction, Observation } from '../model/model.js';
import { claimOf, isReadOnly, isWait } from './claims.js';
import { isOptional } from './optional.js';
import type { Ending, Policy } from './policy.js';
import { withReplace } from './replacing.js';
import type { SecretGuard } from './secret-guard.js';
import { describeDeadEnd, describeStop } from './shortfall.js';
import { StuckDetector } from './stuck.js';
import { whyUnasked } from './unasked.js';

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

const SPECK = { width: 1, height: 1, rgba: new Uint8Array(4) };
const overElements = new WeakMap<Model, boolean>();

/** Whether it is ishift-mini, shipped or tuned, which alone names icons. It also judges statements and says `replace`. */
async function decidesOverElements(model: Model, signal?: AbortSignal): Promise<boolean> {
  if (!overElements.has(model)) overElements.set(model, !!(await model.nameIcons?.(SPECK, [], signal)));
  return overElements.get(model)!;
}

/** As `askModel`, about the phone's own screen. No secret on it goes to a server, or comes back in the answer. */
export async function askAboutPhone(
  model: Model,
  observation: Observation,
  guard: SecretGuard,
  signal?: AbortSignal,
): Promise<Prediction> {
  const { screen } = observation;
  if (model.info.provider === 'server')
    return askModel(model, { ...observation, screen: await guard.conceal(screen, signal) }, signal);
  // The guards and the read-back of typing use the same reading. If the reader fails, the model says why.
  const reading = (await decidesOverElements(model, signal))
    ? await guard.readings.of(screen, signal)
    : undefined;
  const prediction = await askModel(model, { ...observation, elements: reading?.elements }, signal);
  return guard.withoutSecrets(prediction, screen, signal);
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

const SLIDE_UNSEEN =
  'The slider was moved, but where it now stands could not be read. Check it with a step of its own.';

/** A slider that the reader has lost may stand anywhere, so the model cannot know that it is set. */
async function isSlideUnseen(
  { screen, history }: Observation,
  { action }: Prediction,
  { readings }: SecretGuard,
  signal?: AbortSignal,
): Promise<boolean> {
  const last = history.findLast((past) => isGesture(past.action));
  if (action.kind !== 'STOP' || action.status !== 'complete') return false;
  if (last?.action.kind !== 'SWIPE' || last.touched?.kind !== 'slider') return false;
  const { y } = last.action;
  const reading = await readings.of(screen, signal);
  return !reading?.elements.some(({ kind, box }) => kind === 'slider' && box[1] < y && y < box[3]);
}

/** Only a goal that allows it is skipped, no other finding is a success, and a wait outlasts what is false for now. */
function heeding(goal: string, { action, finding }: Prediction): Action {
  if (action.kind !== 'STOP' || !finding) return action;
  if (finding === 'false' && isWait(goal)) return { kind: 'WAIT' };
  if (finding === 'skipped' && isOptional(goal)) return { kind: 'STOP', status: 'complete' };
  return { kind: 'STOP', status: finding === 'ambiguous' ? 'unsure' : 'impossible' };
}

/** The model decides every step, until it stops or is stuck. */
export function modelPolicy(model: Model): Policy {
  let [progress, hasTyped] = [new StuckDetector(), false];
  return {
    async decide({ whole, ...observation }, guard, signal) {
      const { goal, screen } = observation;
      // The stepper lets this through only once the phone bears the claim out.
      if (claimOf(goal))
        return { type: 'act', action: { kind: 'STOP', status: 'complete' }, source: 'caller', intent: goal };
      const isMini = await decidesOverElements(model, signal);
      // The 2.5B has never been trained to judge a statement, so its "complete" would mean nothing.
      if (isReadOnly(goal) && !isMini && model.info.provider !== 'server') return cannotJudge(goal);
      const prediction = await askAboutPhone(model, observation, guard, signal);
      if (whole !== undefined && prediction.parts) {
        // A value that was read is no part of the goal's wording, and a replay needs its name.
        const { parts = [] } =
          whole === goal
            ? prediction
            : await askAboutPhone(model, { ...observation, goal: whole }, guard, signal);
        if (parts.length > 1)
          return isReadOnly(goal) && !isReadOnly(parts[0]!) ? cannotJudge(goal) : { type: 'split', parts };
      }
      if (isReadOnly(goal) && isGesture(prediction.action)) return cannotJudge(goal);
      const reason = isMini ? whyUnasked(goal, prediction, hasTyped) : undefined;
      if (reason) return { type: 'end', outcome: 'unsure', reason };
      if (isMini && (await isSlideUnseen(observation, prediction, guard, signal)))
        return { type: 'end', outcome: 'unsure', reason: SLIDE_UNSEEN };

      const heeded = heeding(goal, prediction);
      const action = isMini ? heeded : withReplace(heeded, observation);
      const objection = isWait(goal) ? undefined : progress.objection(screen, action);
      if (objection) {
        const deadEnd = describeDeadEnd(
          goal,
          prediction.sought,
          await guard.quotableElements(screen, signal),
        );
        return { type: 'end', outcome: 'stuck', reason: objection + deadEnd };
      }
      const decision = { type: 'act', ...prediction, action, source: 'model', intent: goal } as const;
      const { finding } = prediction;
      if (action.kind !== 'STOP') return decision;
      if (action.status === 'complete')
        return finding ? { ...decision, findings: { skipped: true } } : decision;
      const elements = finding === 'covered' ? await guard.quotableElements(screen, signal) : [];
      return { ...decision, reason: describeStop(goal, decision, elements) };
    },
    prepare(screen, _after, { readings }) {
      const begin = (isMini: boolean): unknown => (isMini ? readings.of(screen) : model.prepare?.(screen));
      // A fault that matters will come again in the decision.
      decidesOverElements(model)
        .then(begin)
        .catch(() => undefined);
    },
    taken({ action }, screen, changed) {
      hasTyped ||= action.kind === 'TYPE';
      if (action.kind === 'STOP') [progress, hasTyped] = [new StuckDetector(), false];
      else progress.record(screen, action, changed);
    },
  };
}
