import type { LoopOptions } from '../agent/options.js';
import { asFault } from '../errors.js';
import type { Model } from '../model/model.js';
import type { Attempt } from '../report/suite.js';
import type { EpisodeOptions, RunResult } from '../session/episode.js';
import { openRecording, replayEpisode } from '../session/replay.js';
import { runGoals } from '../session/run.js';
import type { Bench } from './bench.js';
import { secretsOf, type PlannedTest } from './plan.js';
import { storeRecording } from './recordings.js';

export interface AttemptOptions extends Pick<
  EpisodeOptions,
  'apps' | 'env' | 'knownSecrets' | 'out' | 'settling' | 'checkPatienceMs' | 'signal'
> {
  /** Called only by a test that needs the model. Every phone gets the same one. */
  readonly model: () => Promise<Model>;
  readonly heal?: boolean;
  readonly update?: boolean;
  readonly waitMs?: number;
}

type Ran = RunResult & { readonly stored?: string };

async function replay(bench: Bench, test: PlannedTest, options: AttemptOptions & LoopOptions): Promise<Ran> {
  const recording = await openRecording(test.recording);
  await bench.setUp(test.setup, options);
  const heal = options.heal ? options.model : undefined;
  const result = await replayEpisode(bench.phone, recording, { ...options, heal });
  return { ...result, stored: result.updated };
}

async function workOut(bench: Bench, test: PlannedTest, options: AttemptOptions & LoopOptions): Promise<Ran> {
  const model = await options.model();
  await bench.setUp(test.setup, options);
  const result = await runGoals(bench.phone, model, test.goals ?? [], {
    ...options,
    maxSteps: test.maxSteps,
  });
  if (result.outcome !== 'complete') return result;
  return storeRecording(test, result.episode).then(
    () => ({ ...result, stored: test.recording }),
    (error: unknown) => ({ ...result, ...faultOutcome(error) }),
  );
}

export function faultOutcome(error: unknown): { outcome: 'fault' } & Pick<Attempt, 'fault'> {
  const { code, message, remedy } = asFault(error);
  return { outcome: 'fault', fault: { code, message, remedy } };
}

/** Sets the phone up and runs a test once. It does not throw: a fault is an outcome. */
export async function attemptTest(
  bench: Bench,
  test: PlannedTest,
  options: AttemptOptions,
): Promise<Attempt> {
  const startedAt = performance.now();
  const mode = test.recorded === 'current' ? 'replay' : 'model';
  const steps: Attempt['steps'][number][] = [];
  const loop: EpisodeOptions = {
    logMark: await bench.phone.device.setUp.markLog(options.signal).catch(() => undefined),
    checks: test.checks,
    timeoutMs: test.timeoutMs,
    env: secretsOf(test, options.env),
    onStep: ({ index, intent, action, source, changed }) =>
      steps.push({ index, intent, action, source, changed }),
  };
  const ending = await (mode === 'replay' ? replay : workOut)(bench, test, { ...options, ...loop }).then(
    ({ outcome, reason, fault, logcat, episode, stored }) => ({
      outcome,
      reason,
      fault,
      logcat,
      episode,
      stored,
    }),
    (error: unknown) => (options.signal?.aborted ? { outcome: 'interrupted' as const } : faultOutcome(error)),
  );
  return { device: bench.phone.name, mode, ...ending, steps, ms: Math.round(performance.now() - startedAt) };
}
