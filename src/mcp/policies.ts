import { isTouch, type Gesture } from '../actions/action.js';
import { modelPolicy } from '../agent/model-policy.js';
import type { Decision, Policy } from '../agent/policy.js';
import { textsTypedIn } from '../agent/secrets.js';
import type { Model } from '../model/model.js';

const done = (intent: string): Decision => ({
  type: 'act',
  action: { kind: 'STOP', status: 'complete' },
  source: 'caller',
  intent,
});

/** Sends the caller's one gesture. */
export function gesturePolicy(action: Gesture): Policy {
  return {
    texts: textsTypedIn([{ action }]),
    decide: ({ goal, history }) =>
      Promise.resolve(
        history.length > 0 ? done(goal) : { type: 'act', action, source: 'caller', intent: goal },
      ),
  };
}

export interface Target {
  readonly name: string;
  readonly kind: 'CLICK' | 'LONG_PRESS';
  /** Whether the model may scroll to look for it. */
  readonly scroll: boolean;
}

/** The model finds one thing, which is touched once. Anything else that it would do means that the thing is not there. */
export function touchPolicy(model: Model, { name, kind, scroll }: Target): Policy {
  const finder = modelPolicy(model);
  const reason = scroll
    ? `"${name}" was not found.`
    : `"${name}" was not found on this screen. Set scroll to look further.`;
  return {
    async decide(observation, guard, signal) {
      if (observation.history.some(({ action }) => isTouch(action))) return done(observation.goal);
      const verdict = await finder.decide({ ...observation, whole: undefined }, guard, signal);
      if (verdict.type === 'act') {
        const { action } = verdict;
        if (isTouch(action)) return { ...verdict, action: { kind, x: action.x, y: action.y } };
        if (verdict.finding && verdict.reason) return verdict;
        if (action.kind === 'WAIT' || (scroll && action.kind === 'SCROLL')) return verdict;
      }
      return { type: 'end', outcome: 'impossible', reason };
    },
    prepare(screen, after, means) {
      if (!after || !isTouch(after.action)) finder.prepare?.(screen, after, means);
    },
    taken: (...taken) => finder.taken?.(...taken),
  };
}
