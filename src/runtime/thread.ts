import './no-telemetry.js';
import { addAbortListener } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { asFault, type FaultCode, IshiftError, messageOf } from '../errors.js';
import type { Screen } from '../screen/screen.js';
import { loadFault } from './faults.js';
import { SharedFrame } from './shared-frame.js';

// ONNX Runtime blocks the thread that calls it, so it runs in a worker thread.
// Ending a worker while the runtime is in it aborts the process, so closing and exiting wait for it.

/** News from a long job. With `total`, it is a progress bar's state. */
export interface Progress {
  readonly message: string;
  readonly done?: number;
  readonly total?: number;
  readonly unit?: 'bytes';
}

type Method = (argument: never) => Promise<unknown>;

interface Call {
  readonly method: string;
  readonly argument: unknown;
  /** Set to 1 to give the call up. It is shared memory, because a busy worker sees no messages. */
  readonly cancelled: Int32Array;
}

type Reply =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly fault: { code: FaultCode; message: string; remedy: string; cause?: string } };

/** Indices into the memory that a worker shares with its owner. */
const [BUSY, EXITING] = [0, 1];
const EXIT_WAIT_MS = 60_000;

/** Set by scripts/bundle.js, which joins each worker's code as it does the CLI's. */
declare const IS_BUNDLED: true | undefined;

const fileOf = (entry: string): string =>
  typeof IS_BUNDLED === 'undefined' ? entry : `bundle/${entry.replaceAll('/', '-').replace(/js$/, 'cjs')}`;

/** A worker thread that answers calls in turn. While it has none, it does not keep the process alive. */
export class Thread<Api extends Record<keyof Api, Method>> {
  private readonly worker: Worker;
  private readonly shared = new Int32Array(new SharedArrayBuffer(8));
  private readonly frame = new SharedFrame();
  private queue: Promise<unknown> = Promise.resolve();
  private current?: { resolve: (result: unknown) => void; reject: (error: unknown) => void };
  private ended?: IshiftError;
  private closing?: Promise<void>;

  /** `entry` is a path under dist, of a file that calls `serve`. Workers run only JavaScript, even in tests. */
  constructor(entry: string, onProgress?: (progress: Progress) => void) {
    this.worker = new Worker(new URL(`../../dist/${fileOf(entry)}`, import.meta.url), {
      execArgv: [],
      workerData: this.shared,
    });
    this.worker.on('message', (reply: Reply) => {
      if ('progress' in reply) return onProgress?.(reply.progress);
      if ('result' in reply) return this.current?.resolve(reply.result);
      const { code, message, remedy, cause } = reply.fault;
      this.current?.reject(new IshiftError(code, message, remedy, { cause }));
    });
    this.worker.on('error', (error) => this.end(error));
    this.worker.on('exit', () => this.end('it was closed'));
    process.once('exit', this.waitForIdle);
  }

  /** Why the worker has ended, if it has. */
  get fault(): IshiftError | undefined {
    return this.ended;
  }

  /**
   * Rejects as soon as `signal` aborts. The worker gives the call up at its next `throwIfCancelled`.
   * An argument's `screen` goes in a `SharedFrame`.
   */
  async call<Name extends keyof Api & string>(
    method: Name,
    argument: Parameters<Api[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    signal?.throwIfAborted();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const answer = this.queue.then(() => this.send({ method, argument, cancelled }));
    this.queue = answer.catch(() => undefined);
    let listener: Disposable | undefined;
    return (await new Promise((resolve, reject) => {
      answer.then(resolve, reject);
      listener =
        signal &&
        addAbortListener(signal, () => {
          Atomics.store(cancelled, 0, 1);
          reject(signal.reason as Error);
        });
    }).finally(() => listener?.[Symbol.dispose]())) as Awaited<ReturnType<Api[Name]>>;
  }

  /** Resolves when the worker has left every call made so far, cancelled ones too. */
  async idle(): Promise<void> {
    await this.queue;
  }

  /** After the calls made so far, runs the worker's `close` method, if it has one, and ends the thread. */
  close(): Promise<void> {
    const terminate = (): Promise<void> => this.terminate();
    return (this.closing ??= this.call('close' as never, undefined as never).then(terminate, terminate));
  }

  /** Ends the thread at once. Only for a worker that runs no native code. */
  async terminate(): Promise<void> {
    process.off('exit', this.waitForIdle);
    await this.worker.terminate();
  }

  /** The process's `exit` event cannot await, so this blocks. */
  private readonly waitForIdle = (): void => {
    Atomics.store(this.shared, EXITING, 1);
    Atomics.wait(this.shared, BUSY, 1, EXIT_WAIT_MS);
  };

  private send(call: Call): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    this.worker.ref();
    return new Promise((resolve, reject) => {
      this.current = { resolve, reject };
      const { screen } = (call.argument ?? {}) as { screen?: Screen };
      const argument = screen
        ? { ...(call.argument as object), screen: this.frame.of(screen) }
        : call.argument;
      this.worker.postMessage({ ...call, argument });
    }).finally(() => this.worker.unref());
  }

  private end(cause: unknown): void {
    process.off('exit', this.waitForIdle);
    const message = `A worker thread has stopped: ${messageOf(cause)}`;
    this.ended ??=
      loadFault(cause) ??
      new IshiftError('model/stopped', message, 'Try again. A model must be opened again first.', { cause });
    this.current?.reject(this.ended);
  }
}

// The rest runs in the worker.

const shared = workerData as Int32Array;
let currentCall: Call | undefined;

const reply = (message: Reply): void => parentPort!.postMessage(message);

/** Tells the `Thread` how the current call is going. */
export function report(progress: Progress): void {
  reply({ progress });
}

/** Throws if the current call was given up, or the process is exiting. Outside a worker it does nothing. */
export function throwIfCancelled(): void {
  if (currentCall && (Atomics.load(currentCall.cancelled, 0) || Atomics.load(shared, EXITING)))
    throw new IshiftError('model/cancelled', 'The model was interrupted.', 'Ask again.');
}

async function answer(method: Method | undefined, call: Call): Promise<void> {
  currentCall = call;
  Atomics.store(shared, BUSY, 1);
  try {
    throwIfCancelled();
    reply({ result: await method?.(call.argument as never) });
  } catch (error) {
    // An error loses its own fields between threads.
    const { code, message, remedy, cause } = asFault(error);
    reply({ fault: { code, message, remedy, cause: cause instanceof Error ? cause.stack : undefined } });
  } finally {
    Atomics.store(shared, BUSY, 0);
    Atomics.notify(shared, BUSY);
  }
}

/** Answers the `Thread`'s calls. A method named `close` should release the worker's sessions. */
export function serve(api: Record<string, Method>): void {
  parentPort!.on('message', (call: Call) => void answer(api[call.method], call));
}
