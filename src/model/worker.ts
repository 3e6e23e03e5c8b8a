import type { Box } from '../actions/action.js';
import { chooseProvider } from '../runtime/providers.js';
import { serve } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import { LoadedModel, type LoadOptions } from './loaded-model.js';
import type { Observation } from './model.js';

// The worker thread of a local model.

let model: LoadedModel | undefined;

const api = {
  chooseProvider,
  load: async (options: LoadOptions) => void (model = await LoadedModel.load(options)),
  predict: (observation: Observation) => model!.predict(observation),
  prepare: ({ screen }: { screen: Screen }) => model!.prepare(screen),
  nameIcons: ({ screen, boxes }: { screen: Screen; boxes: readonly Box[] }) =>
    model!.nameIcons(screen, boxes),
  close: async () => await model?.close(),
};

export type ModelApi = typeof api;

serve(api);
