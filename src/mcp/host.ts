import type { Check } from '../agent/checks.js';
import type { Policy } from '../agent/policy.js';
import { Secrets } from '../agent/secrets.js';
import { formatAction } from '../actions/text.js';
import type { StepEvent } from '../agent/options.js';
import type { Model, ModelOptions, Progress } from '../model/model.js';
import { runPolicy, type EpisodeOptions, type RunResult } from '../session/episode.js';
import { KeptModel } from '../session/kept-model.js';
import type { PhoneOptions } from '../session/phone.js';
import { openRecording, replayEpisode } from '../session/replay.js';
import { planRun } from '../session/run.js';
import { Turns } from '../session/turns.js';
import { HeldPhone } from './held-phone.js';
import { OpenEpisode } from './open-episode.js';

export interface HostOptions extends PhoneOptions, ModelOptions {
  /** The packages that the client may see and touch. Without it, any. */
  readonly apps?: readonly string[];
  /** The environment variables that the client may name. It can name no other. */
  readonly secrets?: readonly string[];
}

/** One call of a tool. */
export interface Call {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

export interface Task {
  readonly device?: string;
  readonly checks?: readonly Check[];
  readonly maxSteps?: number;
}

/** What the client hears of a run. The phone's log and its screens stay on this computer. */
export interface Report extends Pick<
  RunResult,
  'outcome' | 'reason' | 'answer' | 'checks' | 'fault' | 'episode'
> {
  readonly steps: readonly Pick<StepEvent, 'action' | 'source' | 'confidence' | 'changed'>[];
  /** The package in front at the end. */
  readonly app?: string;
}

/** What lasts from one call to the next: the phone, the model and the episode. */
export class Host {
  readonly episode = new OpenEpisode();
  readonly phone: HeldPhone;
  readonly secrets: Secrets;
  readonly apps: readonly string[];
  private readonly model: KeptModel;
  private readonly turns = new Turns();
  private current?: Call;
  readonly #env: NodeJS.ProcessEnv;

  constructor({ apps = [], secrets = [], ...options }: HostOptions) {
    this.apps = apps;
    this.secrets = new Secrets(secrets.map((name) => `\${${name}}`));
    this.#env = Object.fromEntries(this.secrets.names.map((name) => [name, process.env[name]]));
    const onProgress = (progress: Progress): void => {
      options.onProgress?.(progress);
      this.current?.onProgress(progress);
    };
    const onNote = (message: string): void => onProgress({ message });
    this.model = new KeptModel({ ...options, onProgress });
    this.phone = new HeldPhone({ ...options, onNote }, () => this.episode.end());
  }

  /** Clients send calls side by side, but the phone takes one at a time. */
  inTurn<Result>(call: Call, work: (call: Call) => Promise<Result>): Promise<Result> {
    return this.turns.take(call.signal, (signal) => {
      this.current = { ...call, signal };
      return work(this.current).finally(() => (this.current = undefined));
    });
  }

  /** Runs a policy, or the one that a function makes of the model, and adds its steps to the open episode. */
  async run(
    goals: readonly string[],
    decider: Policy | ((model: Model) => Policy),
    task: Task,
    call: Call,
  ): Promise<Report> {
    const plan = await planRun(goals, { checks: task.checks, env: this.#env });
    return this.report(task, call, async (options) => {
      const phone = await this.phone.get(task.device, call.signal);
      // Every secret is redacted, since an earlier call may have left one on the screen or in the log.
      const parts = { goals: plan.goals, secrets: this.secrets, ...(await this.policyOf(decider, call)) };
      const result = await runPolicy(phone, parts, { ...options, maxSteps: task.maxSteps });
      return { ...result, episode: await this.episode.add(result.episode) };
    });
  }

  async replay(name: string, heal: boolean, task: Task, call: Call): Promise<Report> {
    const stored = await openRecording(name);
    return this.report(task, call, async (options) => {
      const phone = await this.phone.get(task.device, call.signal);
      const repairs = { heal: heal ? () => this.model.get() : undefined };
      const result = await replayEpisode(phone, stored, {
        ...options,
        ...repairs,
        env: this.#env,
        knownSecrets: this.secrets.known,
      });
      if (result.steps > 0) this.episode.end();
      return result;
    });
  }

  /** Refuses a text that names a secret which the client may not use. */
  checkSecretsIn(text: string): void {
    new Secrets([text], this.#env);
  }

  async close(): Promise<void> {
    await this.turns.close();
    await this.phone.close().finally(() => this.model.close());
  }

  private async policyOf(decider: Policy | ((model: Model) => Policy), { signal }: Call) {
    if (typeof decider !== 'function') return { policy: decider };
    const model = await this.model.get(signal);
    const { name, provider, precision } = model.info;
    return { policy: decider(model), model: name, provider, precision };
  }

  private async report(
    { checks }: Task,
    { signal, onProgress }: Call,
    work: (options: EpisodeOptions) => Promise<RunResult>,
  ): Promise<Report> {
    const steps: Report['steps'][number][] = [];
    const onStep = ({ index, action, source, confidence, changed }: StepEvent): void => {
      steps.push({ action, source, confidence, changed });
      onProgress({ message: `Step ${index}: ${formatAction(action)}` });
    };
    const result = await work({ checks, apps: this.apps, onStep, signal });
    const { outcome, reason, answer, fault, episode } = result;
    const app = fault ? undefined : await this.phone.foregroundApp(signal);
    return { outcome, reason, answer, checks: result.checks, fault, steps, app, episode };
  }
}
