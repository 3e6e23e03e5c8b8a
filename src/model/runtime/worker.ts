import type { Screen } from '../../screen/screen.js';
import type { Situation } from '../model.js';
import { isExiting, serve } from '../thread.js';
import { LoadedModel, type LoadOptions } from './loaded-model.js';
import { chooseProvider } from './providers.js';

/** Shared with the caller, who sets it to 1 to give up a call. A busy thread would not see a message. */
interface Cancellable {
  readonly cancelled: Int32Array;
}

const watching = (cancelled: Int32Array) => (): boolean => Atomics.load(cancelled, 0) !== 0 || isExiting();

let model: LoadedModel | undefined;

const api = {
  chooseProvider,
  async load({ cancelled, ...options }: LoadOptions & Cancellable): Promise<void> {
    model = await LoadedModel.load(options, watching(cancelled));
  },
  predict: ({ cancelled, ...situation }: Situation & Cancellable) =>
    model!.predict(situation, watching(cancelled)),
  prepare: ({ cancelled, ...screen }: Screen & Cancellable) => model!.prepare(screen, watching(cancelled)),
  close: async (): Promise<void> => await model?.close(),
};

export type RuntimeApi = typeof api;

serve(api);
