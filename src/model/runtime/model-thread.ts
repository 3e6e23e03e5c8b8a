import './no-telemetry.js';
// sharp's libraries must be held by the main thread, or they are unloaded with the first worker that ends.
import '../../screen/image.js';
import { addAbortListener } from 'node:events';
import type { Screen } from '../../screen/screen.js';
import type { Prediction, Provider, Situation } from '../model.js';
import { Thread } from '../thread.js';
import type { LoadOptions } from './loaded-model.js';
import type { ProviderChoice } from './providers.js';
import type { RuntimeApi } from './worker.js';

/** A flag that the thread can see while it is busy. */
const newFlag = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));
const raise = (flag: Int32Array): void => void Atomics.store(flag, 0, 1);

/**
 * ONNX Runtime blocks the thread that calls it, so it has one of its own.
 * Ending that thread while the runtime is in it would abort the process.
 */
export class ModelThread {
  private readonly thread = new Thread<RuntimeApi>('runtime/worker.js');
  private closing?: Promise<void>;
  private preparing = newFlag();
  private prepared: Promise<unknown> = Promise.resolve();

  constructor() {
    process.once('exit', this.thread.windDown);
  }

  chooseProvider(asked: Provider): Promise<ProviderChoice> {
    return this.thread.call('chooseProvider', asked);
  }

  load(options: LoadOptions, signal?: AbortSignal): Promise<void> {
    return cancellable(signal, (cancelled) => this.thread.call('load', { ...options, cancelled }));
  }

  /** The wait for a screen that is being prepared counts as vision. */
  async predict(
    { goal, history, screen: { width, height, rgba } }: Situation,
    signal?: AbortSignal,
  ): Promise<Prediction> {
    raise(this.preparing);
    const situation = { goal, history, screen: { width, height, rgba } };
    const start = performance.now();
    const [waitedMs, { stages, ...prediction }] = await Promise.all([
      this.prepared.then(() => performance.now() - start),
      cancellable(signal, (cancelled) => this.thread.call('predict', { ...situation, cancelled })),
    ]);
    return { ...prediction, stages: { ...stages, vision: stages.vision! + waitedMs } };
  }

  /** Any later call stops it before its next graph. What it has encoded by then is kept. */
  prepare({ width, height, rgba }: Screen): void {
    raise(this.preparing);
    this.preparing = newFlag();
    // A fault that matters comes again in the decision.
    this.prepared = this.thread
      .call('prepare', { width, height, rgba, cancelled: this.preparing })
      .catch(() => undefined);
  }

  /** Waits its turn, like the exit of the process. */
  close(): Promise<void> {
    raise(this.preparing);
    const stop = (): Promise<void> => {
      process.off('exit', this.thread.windDown);
      return this.thread.stop();
    };
    return (this.closing ??= this.thread.call('close', undefined).then(stop, stop));
  }
}

/** Rejects as soon as `signal` aborts. The thread gives the call up before its next graph. */
async function cancellable<Result>(
  signal: AbortSignal | undefined,
  call: (cancelled: Int32Array) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const cancelled = newFlag();
  let listener: Disposable | undefined;
  return await new Promise<Result>((resolve, reject) => {
    listener =
      signal &&
      addAbortListener(signal, () => {
        raise(cancelled);
        reject(signal.reason as Error);
      });
    call(cancelled).then(resolve, reject);
  }).finally(() => listener?.[Symbol.dispose]());
}
