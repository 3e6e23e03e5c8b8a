import { aborted } from 'node:util';
import type { Model, ModelOptions } from '../model/model.js';

/** Gives the model. The signal ends the wait, while the loading goes on for the next call. */
export type GetModel = (signal?: AbortSignal) => Promise<Model>;

/** Waits for work that others share, so the signal ends the wait and not the work. */
export async function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (signal) await Promise.race([work, aborted(signal, work)]);
  signal?.throwIfAborted();
  return work;
}

/** Loads a model when it is first needed, and again if that failed. Until then not even ONNX Runtime is loaded. */
export class LazyModel {
  private readonly closing = new AbortController();
  private opening?: Promise<Model>;

  constructor(private readonly options: ModelOptions) {}

  readonly get: GetModel = (signal) => {
    this.opening ??= import('../model/open.js')
      .then(({ openModel }) => openModel({ ...this.options, signal: this.closing.signal }))
      .catch((error: unknown) => {
        this.opening = undefined;
        throw error;
      });
    return unlessAborted(this.opening, signal);
  };

  async close(): Promise<void> {
    this.closing.abort();
    await (await this.opening?.catch(() => undefined))?.close();
  }
}
