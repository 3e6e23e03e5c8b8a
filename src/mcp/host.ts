import { formatAction } from '../actions/text.js';
import type { Step } from '../agent/options.js';
import type { Progress } from '../model/model.js';
import type { RunOptions } from '../session/options.js';
import { Session, type RunResult, type SessionOptions } from '../session/session.js';

export interface HostOptions extends SessionOptions {
  /** The packages that the client may see and touch. Without it, any. */
  readonly apps?: readonly string[];
}

/** One call of a tool. */
export interface Call {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

export interface Reply {
  readonly data: object;
  readonly failed?: boolean;
  readonly image?: { readonly mimeType: string; readonly data: string };
}

/** The session that a client's calls share. */
export class Host {
  readonly session: Session;
  private current?: Call;

  constructor(readonly options: HostOptions) {
    const onProgress = (progress: Progress): void => {
      options.onProgress?.(progress);
      this.current?.onProgress(progress);
    };
    const onNote = (message: string): void => onProgress({ message });
    // The client can name no variable but those that the user listed.
    const env = Object.fromEntries((options.secrets ?? []).map((name) => [name, process.env[name]]));
    this.session = new Session({ ...options, env, joinsRuns: true, onProgress, onNote });
  }

  /** Clients send calls side by side, but the phone takes one at a time. */
  inTurn(call: Call, work: (call: Call) => Promise<Reply>): Promise<Reply> {
    return this.session.inTurn(call.signal, (signal) => {
      this.current = { ...call, signal };
      return work(this.current).finally(() => (this.current = undefined));
    });
  }

  async foregroundApp(options: Pick<RunOptions, 'device' | 'signal'>): Promise<string | undefined> {
    const { device } = await this.session.phone.get(options);
    return device.foregroundApp(options.signal).catch(() => undefined);
  }

  /** What the client hears of a run. The phone's log and its screens stay on this computer. */
  async report(
    { expect, ...input }: RunOptions & { readonly expect?: RunOptions['checks'] },
    { signal, onProgress }: Call,
    run: (options: RunOptions) => Promise<RunResult>,
  ): Promise<Reply> {
    const steps: Partial<Step>[] = [];
    const onStep = ({ action, source, confidence, changed, checks, values, skipped }: Step): void => {
      onProgress({
        message: `Step ${steps.push({ action, source, confidence, changed, checks, values, skipped })}: ${formatAction(action)}`,
      });
    };
    const result = await run({ ...input, checks: expect, apps: this.options.apps, onStep, signal });
    const { outcome, reason, answer, checks, fault, episode } = result;
    const app = fault ? undefined : await this.foregroundApp({ signal });
    return {
      data: { outcome, reason, answer, checks, fault, steps, app, episode },
      failed: outcome !== 'complete',
    };
  }
}
