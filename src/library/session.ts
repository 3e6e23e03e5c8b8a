import { join } from 'node:path';
import { z } from 'zod';
import { describeCheck, runChecks } from '../agent/checks.js';
import { checkGoal } from '../agent/goal.js';
import { KnownSecrets } from '../agent/known-secrets.js';
import { askAboutPhone, askModel } from '../agent/model-policy.js';
import { SecretGuard } from '../agent/secret-guard.js';
import { Secrets } from '../agent/secrets.js';
import { IshiftError } from '../errors.js';
import { decodeImage } from '../screen/image.js';
import type * as loop from '../session/episode.js';
import { expectationSchema, nonBlank } from '../session/expectation.js';
import type { KeptModel } from '../session/kept-model.js';
import type { Phone } from '../session/phone.js';
import { openRecording, replayEpisode } from '../session/replay.js';
import { planRun, runGoals } from '../session/run.js';
import { Turns } from '../session/turns.js';
import {
  checkOptions,
  goalList,
  predictOptions,
  readArgument,
  replayOptions,
  runOptions,
} from './arguments.js';
import type * as api from './types.js';

function resultOf(result: loop.RunResult): api.RunResult {
  const { outcome, fault, reason = fault?.message, answer, steps, checks = [], episode, screen } = result;
  return {
    outcome,
    reason,
    answer,
    steps,
    checks,
    fault,
    episode,
    screen: screen && join(episode, screen.file),
  };
}

export class PhoneSession implements api.Session {
  readonly device: string;
  private readonly turns = new Turns();
  private readonly knownSecrets = new KnownSecrets();
  private closing?: Promise<void>;
  /** A private field does not show when the object is logged. */
  readonly #env?: NodeJS.ProcessEnv;

  constructor(
    private readonly phone: Phone,
    private readonly model: KeptModel,
    env?: NodeJS.ProcessEnv,
  ) {
    this.device = phone.name;
    this.#env = env;
  }

  async run(goals: string | readonly string[], options: api.RunOptions = {}): Promise<api.RunResult> {
    const list = readArgument('goals', goalList, goals);
    return this.drive(readArgument('options', runOptions, options), async (own) => {
      await planRun(list, own);
      return resultOf(await runGoals(this.phone, await this.model.get(own.signal), list, own));
    });
  }

  async replay(episode: string, options: api.ReplayOptions = {}): Promise<api.ReplayResult> {
    const name = readArgument('episode', nonBlank, episode);
    const { heal, ...given } = readArgument('options', replayOptions, options);
    return this.drive(given, async (own) => {
      const repairs = { heal: heal ? () => this.model.get() : undefined };
      const result = await replayEpisode(this.phone, await openRecording(name), { ...own, ...repairs });
      return { ...resultOf(result), healed: result.healed, updated: result.updated };
    });
  }

  async predict(goal: string, options: api.PredictOptions = {}): Promise<api.Prediction> {
    const intent = checkGoal(readArgument('goal', z.string(), goal));
    const { image, signal: given } = readArgument('options', predictOptions, options);
    return this.inTurn(given, async (signal) => {
      const saved = image && (await decodeImage(image, typeof image === 'string' ? image : 'The image'));
      const model = await this.model.get(signal);
      const screen = saved || (await this.phone.device.capture(signal));
      const observation = { goal: intent, screen, history: [] };
      const { action, path, confidence, candidates } = await (saved
        ? askModel(model, observation, signal)
        : askAboutPhone(model, observation, new SecretGuard(this.phone.device, this.knownSecrets), signal));
      return { action, path, confidence, candidates };
    });
  }

  async check(expectation: api.Expectation, options: api.CheckOptions = {}): Promise<api.CheckResult> {
    const wanted = readArgument('expectation', expectationSchema, expectation);
    const { waitMs, signal: given } = readArgument('options', checkOptions, options);
    const texts = wanted.map(({ expected }) => expected);
    const secrets = new Secrets(texts, this.#env, this.knownSecrets);
    const checks = await this.inTurn(given, (signal) =>
      runChecks(this.phone.device, wanted, { secrets, signal, patienceMs: waitMs }),
    );
    const failures = checks.filter(({ passed }) => !passed).map(describeCheck);
    return { passed: failures.length === 0, reason: failures.join(' ') || undefined, checks };
  }

  close(): Promise<void> {
    return (this.closing ??= this.turns
      .close()
      .then(() => this.phone.close())
      .finally(() => this.model.close()));
  }

  private inTurn<Result>(
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    if (!this.closing) return this.turns.take(signal, work);
    throw new IshiftError('usage/session-closed', 'This session has been closed.', 'Call connect again.');
  }

  /** Gives `work` the loop's options. An error of the caller's listener stays the caller's, and is no fault. */
  private async drive<Result>(
    { expect, onStep, ...given }: z.infer<typeof runOptions>,
    work: (options: loop.EpisodeOptions) => Promise<Result>,
  ): Promise<Result> {
    const listener = new AbortController();
    const tell = (step: api.Step): void => {
      new Promise((resolve) => resolve(onStep?.(step))).catch((error: unknown) => listener.abort(error));
    };
    const result = await this.inTurn(given.signal, (turn) => {
      const signal = AbortSignal.any([turn, listener.signal]);
      return work({
        ...given,
        checks: expect,
        env: this.#env,
        knownSecrets: this.knownSecrets,
        onStep: tell,
        signal,
      });
    });
    listener.signal.throwIfAborted();
    return result;
  }
}
