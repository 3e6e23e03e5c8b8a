import { defaultModel, isUrl } from './bundle/names.js';
import { openLocalModel } from './local.js';
import type { Model, ModelOptions } from './model.js';
import { openRemoteModel } from './remote/remote.js';

/** Opens a model, pulling and compiling it first if it is not in the cache. */
export async function openModel(options: ModelOptions = {}): Promise<Model> {
  const model = options.model ?? (await defaultModel());
  return await (isUrl(model) ? openRemoteModel(model, options) : openLocalModel(model, options));
}
