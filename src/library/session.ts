import { join } from 'node:path';
import { z } from 'zod';
import { describeCheck } from '../agent/checks.js';
import { IshiftError } from '../errors.js';
import { expectationSchema, nonBlank, type RunOptions } from '../session/options.js';
import type { RunResult, Session } from '../session/session.js';
import * as schemas from './arguments.js';
import { readArgument } from './arguments.js';
import type * as api from './types.js';

function resultOf(result: RunResult): api.RunResult {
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

/** The public face of a `Session`. It checks each argument, and has calls take turns. */
export class PublicSession implements api.Session {
  private closing?: Promise<void>;

  constructor(
    readonly device: string,
    private readonly session: Session,
  ) {}

  async run(goals: api.Goal | readonly api.Goal[], options: api.RunOptions = {}): Promise<api.RunResult> {
    const list = readArgument('goals', schemas.goalList, goals);
    const given = readArgument('options', schemas.runOptions, options);
    return resultOf(await this.drive(given, (own) => this.session.run(list, own)));
  }

  async replay(episode: string, options: api.ReplayOptions = {}): Promise<api.ReplayResult> {
    const name = readArgument('episode', nonBlank, episode);
    const given = readArgument('options', schemas.replayOptions, options);
    const result = await this.drive(given, (own) => this.session.replay(name, own));
    return { ...resultOf(result), healed: result.healed, updated: result.updated };
  }

  async predict(goal: string, options: api.PredictOptions = {}): Promise<api.Prediction> {
    const text = readArgument('goal', z.string(), goal);
    const given = readArgument('options', schemas.imageOptions, options);
    const { action, path, confidence, candidates } = await this.inTurn(given, (own) =>
      this.session.predict(text, own),
    );
    return { action, path, confidence, candidates };
  }

  async read(options: api.ReadOptions = {}): Promise<api.Element[]> {
    const given = readArgument('options', schemas.readOptions, options);
    return (await this.inTurn(given, (own) => this.session.read(own))).elements;
  }

  async check(expectation: api.Expectation, options: api.CheckOptions = {}): Promise<api.CheckResult> {
    const wanted = readArgument('expectation', expectationSchema, expectation);
    const given = readArgument('options', schemas.checkOptions, options);
    const checks = await this.inTurn(given, (own) => this.session.check(wanted, own));
    const failures = checks.filter(({ passed }) => !passed).map(describeCheck);
    return { passed: failures.length === 0, reason: failures.join(' ') || undefined, checks };
  }

  close(): Promise<void> {
    return (this.closing ??= this.session.close());
  }

  private inTurn<Options extends { signal?: AbortSignal }, Result>(
    options: Options,
    work: (options: Options & { signal: AbortSignal }) => Promise<Result>,
  ): Promise<Result> {
    if (!this.closing) return this.session.inTurn(options.signal, (signal) => work({ ...options, signal }));
    throw new IshiftError('usage/session-closed', 'This session has been closed.', 'Call connect again.');
  }

  /** An error of the caller's listener stays the caller's, and is no fault. */
  private async drive<Result>(
    { expect, onStep, ...given }: z.infer<typeof schemas.runOptions>,
    work: (options: RunOptions) => Promise<Result>,
  ): Promise<Result> {
    const listener = new AbortController();
    const tell = (step: api.Step): void => {
      new Promise((resolve) => resolve(onStep?.(step))).catch((error: unknown) => listener.abort(error));
    };
    const result = await this.inTurn(given, (own) =>
      work({ ...own, checks: expect, onStep: tell, signal: AbortSignal.any([own.signal, listener.signal]) }),
    );
    listener.signal.throwIfAborted();
    return result;
  }
}
