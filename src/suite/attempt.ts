import { join } from 'node:path';
import { faultOutcome } from '../errors.js';
import type { Attempt } from '../report/suite.js';
import type { RunOptions } from '../session/options.js';
import type { RunResult, Session } from '../session/session.js';
import { secretsOf, type PlannedTest } from './plan.js';
import { storeRecording } from './recordings.js';

async function runOrReplay(
  session: Session,
  test: PlannedTest,
  options: RunOptions,
): Promise<RunResult & { stored?: string }> {
  if (test.recorded === 'current') {
    const result = await session.replay(test.recording, options);
    return { ...result, stored: result.updated };
  }
  const result = await session.run(test.goals ?? [], options);
  if (result.outcome !== 'complete') return result;
  return storeRecording(test, result.episode).then(
    () => ({ ...result, stored: test.recording }),
    (error: unknown) => ({ ...result, ...faultOutcome(error) }),
  );
}

/** Sets the phone up and runs a test once. It does not throw: a fault is an outcome. */
export async function attemptTest(
  session: Session,
  test: PlannedTest,
  options: RunOptions,
): Promise<Attempt> {
  const startedAt = performance.now();
  const mode = test.recorded === 'current' ? 'replay' : 'model';
  const steps: Attempt['steps'][number][] = [];
  const ending = await runOrReplay(session, test, {
    ...options,
    ...test,
    dismiss: [...(options.dismiss ?? []), ...(test.dismiss ?? [])],
    env: secretsOf(test, options.env),
    onStep: ({ index, intent, action, source, changed, checks, values, skipped }) =>
      steps.push({ index, intent, action, source, changed, checks, values, skipped }),
  }).then(
    ({ outcome, reason, fault, logcat, episode, stored, screen, expected }) => ({
      outcome,
      reason,
      fault,
      logcat,
      episode,
      stored,
      screens:
        outcome === 'complete'
          ? undefined
          : [expected?.screen, screen].flatMap((shot) => (shot ? join(episode, shot.file) : [])),
    }),
    (error: unknown) => (options.signal?.aborted ? { outcome: 'interrupted' as const } : faultOutcome(error)),
  );
  const unrestored = await session.putBack().then(() => undefined, faultOutcome);
  return {
    mode,
    ...ending,
    ...(ending.outcome === 'complete' && unrestored),
    steps,
    ms: Math.round(performance.now() - startedAt),
  };
}
