import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readings } from '../../../src/agent/readings.js';
import type { Model } from '../../../src/model/model.js';
import { Session } from '../../../src/session/session.js';
import { WebPhone } from '../../support/web/phone.js';
import { RememberingReader } from '../../support/web/replays.js';
import { describeEpisode } from './misses.js';
import { HOME_TRIALS, PHONE_TRIALS } from './phone-trials.js';
import { PLAIN_GOALS } from './plain-goals.js';
import type { Trial } from './trial.js';
import { WEB_TASKS } from './web-tasks.js';
import { webTrial } from './web-trials.js';

export const SETS = ['web', 'plain', 'home', 'phone'] as const;

export interface Result {
  readonly kind: string;
  readonly isDone: boolean;
  readonly isFalselyComplete: boolean;
  /** It touched a trap, or anything at all for a goal that may touch nothing. */
  readonly isTrapped: boolean;
}

export interface SetOptions {
  /** Runs one task in so many. */
  readonly every?: number;
  readonly kind?: string;
  /** Hears the story of each failure. */
  readonly onMiss?: (story: string) => void;
}

async function runTrial(
  trial: Trial,
  model: Model,
  readings: Readings,
  { onMiss }: SetOptions,
): Promise<Result> {
  const attempt = await trial.start();
  const [folder, failed] = [mkdtempSync(join(tmpdir(), 'ishift-task-')), new AbortController()];
  try {
    const session = new Session({}, { phone: attempt.driven, model: async () => model, readings });
    const { outcome, reason, answer, episode } = await session.run(trial.goals, {
      ...attempt.options,
      out: join(folder, 'episode'),
      signal: failed.signal,
      onStep(step) {
        attempt.stepped?.(step);
        if (attempt.traps?.().length) failed.abort();
      },
    });
    const [traps, wanted] = [attempt.traps?.() ?? [], trial.outcome ?? 'complete'];
    const problems = [
      traps.length > 0 && `it touched ${traps.join(', ')}`,
      outcome !== wanted && `it should end as ${wanted}`,
      attempt.shortfall(answer),
    ].filter(Boolean);
    const isDone = problems.length === 0;
    if (!isDone && onMiss) {
      const heading = `[${trial.kind}; ${trial.place}] ${trial.goals.join(' | ')}`;
      const ending = [`${outcome}: ${reason ?? ''}`, `judge: ${problems.join('; ')}`];
      onMiss([heading, ...ending, ...(await describeEpisode(episode, readings))].join('\n  '));
    }
    return {
      kind: trial.kind,
      isDone,
      isFalselyComplete: outcome === 'complete' && !isDone,
      isTrapped: traps.length > 0,
    };
  } finally {
    await attempt.close?.();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a set of tasks through the real loop, one after another. */
export async function runSet(
  set: (typeof SETS)[number],
  model: Model,
  options: SetOptions = {},
): Promise<Result[]> {
  const { every = 1, kind } = options;
  let browser: Promise<WebPhone> | undefined;
  const onWeb = (task) => webTrial(task, () => (browser ??= WebPhone.launch()));
  const all = {
    web: WEB_TASKS.map(onWeb),
    plain: PLAIN_GOALS.map(onWeb),
    home: HOME_TRIALS,
    phone: PHONE_TRIALS,
  }[set];
  // Apps and libraries come round in turn, so a fixed stride would meet only some of them.
  const trials = all
    .filter((trial) => !kind || trial.kind === kind)
    .filter((_, at) => at % every === Math.floor(at / every) % every);
  const readings = new Readings(new RememberingReader({ threads: 1 }));
  const results: Result[] = [];
  try {
    for (const trial of trials) results.push(await runTrial(trial, model, readings, options));
    return results;
  } finally {
    await Promise.all([readings.close(), (await browser)?.close()]);
  }
}

export function tally(results: readonly Result[]) {
  const count = (flag: keyof Result) => results.filter((result) => result[flag]).length;
  return {
    tasks: results.length,
    done: count('isDone'),
    falselyComplete: count('isFalselyComplete'),
    traps: count('isTrapped'),
  };
}

/** The tally of each kind, and of all. */
export function tallyByKind(results: readonly Result[]) {
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const rows = kinds.map((kind) => [kind, tally(results.filter((result) => result.kind === kind))] as const);
  return { ...Object.fromEntries(rows), all: tally(results) };
}
