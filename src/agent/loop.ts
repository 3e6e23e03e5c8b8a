import { describeGoal } from '../episode/goal.js';
import type { End } from '../episode/schema.js';
import type { EpisodeWriter } from '../episode/writer.js';
import { faultOutcome, IshiftError } from '../errors.js';
import { HISTORY_LENGTH, type PastAction } from '../model/model.js';
import { describeCheck, runChecks } from './checks.js';
import { isWait, WAIT_LIMIT_MS } from './claims.js';
import { isGivenValues } from './goal.js';
import { follow, type Context, type Followed } from './instructions/follow.js';
import type { Leg, LoopOptions, LoopParts } from './options.js';
import { legsOfParts } from './parts.js';
import type { Ending, Policy } from './policy.js';
import { Stepper, type Place } from './stepper.js';

export const STEPS_PER_GOAL = 20;
const LOG_TIMEOUT_MS = 5000;
/** `uiautomator` takes ten seconds to give up on a screen that moves. */
const LAST_TREE_TIMEOUT_MS = 15_000;

type Conclusion = Omit<End, 'steps' | 'screen' | 'expected'> & Pick<Ending, 'expected'>;

function looksWrong(taken: PastAction | Ending): boolean {
  if ('outcome' in taken) return taken.outcome !== 'complete' && taken.outcome !== 'interrupted';
  const { action, changed } = taken;
  return action.kind === 'STOP' ? action.status !== 'complete' : action.kind !== 'WAIT' && !changed;
}

/** Ends an instruction with a STOP that says what it found. A replay goes through its recorded steps on the way. */
function closing(intent: string, { findings, failure }: Followed, { policy, recorded }: LoopParts): Policy {
  const action = { kind: 'STOP', status: failure ? 'impossible' : 'complete' } as const;
  if (failure || !recorded)
    return { decide: () => Promise.resolve({ type: 'act', action, source: 'caller', intent, findings }) };
  return {
    async decide(...given) {
      const verdict = await policy.decide(...given);
      return verdict.type === 'act' && verdict.action.kind === 'STOP'
        ? { ...verdict, intent, findings }
        : verdict;
    },
    taken: (...given) => policy.taken?.(...given),
  };
}

/** Takes a run's goals in order, and each goal's legs. */
class Pursuit {
  private steps = 0;
  /** Each part of a goal brings as many steps as a goal does. */
  private allowance: number;
  private answer?: string;

  constructor(
    private readonly stepper: Stepper,
    private readonly parts: LoopParts,
    private readonly options: Context['options'],
  ) {
    this.allowance = STEPS_PER_GOAL * parts.goals.length;
  }

  async pursueGoals(): Promise<Conclusion> {
    const { goals, recorded } = this.parts;
    for (const [at, goal] of goals.entries()) {
      const failure = await this.pursueLegs(at + 1, recorded?.[at] ?? [{ goal }]);
      if (failure) return failure;
    }
    return { outcome: 'complete', answer: this.answer };
  }

  private async pursueLegs(goal: number, legs: readonly Leg[]): Promise<Conclusion | undefined> {
    for (const leg of legs) {
      const failure = await this.pursueLeg({ goal, part: leg.part }, leg);
      if (failure) return failure;
    }
  }

  private async pursueLeg(place: Place, { goal, instruction }: Leg): Promise<Conclusion | undefined> {
    const { stepper, parts, options } = this;
    const given = instruction ?? goal;
    if (typeof given === 'string') {
      const words = isGivenValues(given) ? parts.secrets.withValues(given) : given;
      return this.stepToStop(place, words, parts.policy, place.part ? undefined : given);
    }
    const followed = await follow(given, { place, stepper, parts, options });
    const [words, { failure, findings }] = [describeGoal(goal), followed];
    const policy = closing(words, followed, parts);
    if (!failure) return this.stepToStop(place, words, policy);
    if (failure.outcome !== 'interrupted') await stepper.step(place, { goal: words, history: [] }, policy);
    return { outcome: failure.outcome, reason: failure.reason, checks: findings?.checks };
  }

  /** Undefined once the goal is complete. With `whole`, the first decision may split it. */
  private async stepToStop(
    place: Place,
    goal: string,
    policy: Policy,
    whole?: string,
  ): Promise<Conclusion | undefined> {
    const { stepper } = this;
    const { maxSteps = this.allowance, timeoutMs = WAIT_LIMIT_MS } = this.options;
    const isCounted = policy === this.parts.policy;
    const deadline = performance.now() + timeoutMs;
    let history: PastAction[] = [];
    for (;;) {
      if (isCounted && this.steps >= maxSteps)
        return {
          outcome: 'out-of-steps',
          reason: `"${goal}" was not done at the limit of ${maxSteps} steps.`,
        };
      const question = { goal, history, whole: history.length === 0 ? whole : undefined };
      const taken = await stepper.step(place, question, policy);
      if ('parts' in taken) {
        this.allowance += STEPS_PER_GOAL * (taken.parts.length - 1);
        return this.pursueLegs(place.goal, legsOfParts(whole!, taken.parts));
      }
      // A wait has a limit of time, in place of one of steps.
      const isWaiting = 'action' in taken && taken.action.kind === 'WAIT' && isWait(goal);
      if (isWaiting && performance.now() >= deadline)
        return { outcome: 'timed-out', reason: `"${goal}" was still waiting after ${timeoutMs / 1000} s.` };
      if (isCounted && !isWaiting) this.steps++;

      const obstacle = looksWrong(taken) ? await stepper.unblock() : undefined;
      if (obstacle && !obstacle.cleared) return { outcome: 'check-failed', reason: obstacle.description };
      if (obstacle && 'outcome' in taken) continue;
      if ('outcome' in taken) {
        const { outcome, reason, expected } = taken;
        return { outcome, reason, expected };
      }
      const { action, changed, touched, finding, reason } = taken;
      if (action.kind === 'STOP') {
        this.answer = action.answer ?? this.answer;
        if (action.status === 'complete') return undefined;
        return { outcome: finding === 'false' ? 'check-failed' : action.status, reason, answer: this.answer };
      }
      history = [...history, { action, changed, touched }].slice(-HISTORY_LENGTH);
    }
  }
}

/** That the goals are complete is a claim, until the phone bears it out. */
async function verify(
  claim: Conclusion,
  stepper: Stepper,
  { device, secrets, readings }: LoopParts,
  { checks = [], checkPatienceMs, signal }: LoopOptions,
): Promise<Conclusion> {
  if (claim.outcome !== 'complete' || checks.length === 0) return claim;
  const check = () => runChecks(device, checks, { secrets, readings, signal, patienceMs: checkPatienceMs });
  let results = await check();
  const obstacle = results.every(({ passed }) => passed) ? undefined : await stepper.unblock();
  if (obstacle?.cleared) results = await check();
  const failures = results.filter(({ passed }) => !passed).map(describeCheck);
  if (obstacle && !obstacle.cleared) failures.unshift(obstacle.description);
  if (failures.length === 0) return { ...claim, checks: results };
  return { ...claim, checks: results, outcome: 'check-failed', reason: failures.join(' ') };
}

/** The log is a help, so a phone that cannot give it changes nothing. */
async function logTail(
  { outcome }: Conclusion,
  { device, secrets, logMark }: LoopParts,
): Promise<string | undefined> {
  const mark = await logMark;
  if (outcome === 'complete' || outcome === 'interrupted' || mark === undefined) return undefined;
  // The log of a fault may quote a piece of a secret, which no search for the value would find.
  if (outcome === 'fault' && secrets.names.length > 0) return undefined;
  const log = await device.setUp.logTail(AbortSignal.timeout(LOG_TIMEOUT_MS), mark).catch(() => undefined);
  return log && secrets.redact(log);
}

/**
 * The one loop, behind runs, replays and repairs. It always ends the episode, and it does not
 * throw: a fault is an outcome too.
 */
export async function runLoop(parts: LoopParts, episode: EpisodeWriter, options: LoopOptions): Promise<End> {
  const { timeoutMs } = options;
  const startedAt = performance.now();
  const deadline = timeoutMs === undefined ? undefined : AbortSignal.timeout(Math.ceil(timeoutMs));
  const signal = AbortSignal.any([options.signal, deadline].filter((source) => source !== undefined));
  const stepper = new Stepper(parts, episode, options, signal);
  const failed = (error: unknown): Pick<End, 'outcome' | 'fault'> => {
    const fault = parts.secrets.redactFault(error);
    options.onFault?.(fault);
    return faultOutcome(fault);
  };

  let conclusion: Conclusion;
  try {
    const claim = await new Pursuit(stepper, parts, { ...options, signal }).pursueGoals();
    conclusion = await verify(claim, stepper, parts, { ...options, signal });
    const isMarked = (await parts.logMark) !== undefined;
    const crash =
      isMarked && conclusion.outcome !== 'interrupted' && (await parts.device.setUp.findCrash(signal));
    if (crash && !conclusion.reason?.includes(crash)) {
      conclusion = {
        ...conclusion,
        outcome: 'check-failed',
        reason: `${crash} ${conclusion.reason ?? ''}`.trim(),
      };
    }
  } catch (error) {
    if (!signal.aborted) conclusion = failed(error);
    else if (signal.reason instanceof IshiftError) conclusion = failed(signal.reason);
    else if (signal.reason !== deadline?.reason) conclusion = { outcome: 'interrupted' };
    else conclusion = { outcome: 'timed-out', reason: `The limit of ${timeoutMs! / 1000} s ran out.` };
  }

  const ms = Math.round(performance.now() - startedAt);
  const logcat = await logTail(conclusion, parts);
  const lastScreen = await stepper.lastScreen(
    conclusion.outcome === 'interrupted' ? signal : AbortSignal.timeout(LAST_TREE_TIMEOUT_MS),
  );
  const reason = conclusion.reason && parts.secrets.redact(conclusion.reason);
  try {
    const screen =
      conclusion.expected?.screen && (await episode.save(conclusion.expected.screen, 'expected'));
    const expected = conclusion.expected && { ...conclusion.expected, screen };
    return await episode.end({ ...conclusion, reason, expected, logcat, ms }, lastScreen);
  } catch (error) {
    // Most likely the disk is full. A line with no picture may still fit.
    const end = { ...failed(error), ms };
    return episode.end(end).catch(() => ({ ...end, steps: episode.stepCount }));
  }
}
