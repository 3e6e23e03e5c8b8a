import { IshiftError } from '../errors.js';
import type { Bundle } from './bundle/manifest.js';
import { canonicalName } from './bundle/names.js';
import { pullBundle, type PullOptions } from './bundle/pull.js';
import { HISTORY_LENGTH, type Model, type ModelOptions } from './model.js';
import { ModelThread } from './runtime/model-thread.js';
import type { ProviderChoice } from './runtime/providers.js';
import { mergeSettings } from './settings.js';

function modelOn(thread: ModelThread, { name, precision }: Bundle, { provider }: ProviderChoice): Model {
  return {
    info: { name, provider, precision },
    async predict({ goal, screen, history }, signal) {
      if (goal.trim() === '') {
        throw new IshiftError(
          'usage/empty-goal',
          'The goal is empty.',
          'Say what to do, such as "open maps".',
        );
      }
      return await thread.predict({ goal, screen, history: history.slice(-HISTORY_LENGTH) }, signal);
    },
    prepare: (screen) => thread.prepare(screen),
    close: () => thread.close(),
  };
}

/** Opens a model that runs on this machine. */
export async function openLocalModel(model: string, options: ModelOptions): Promise<Model> {
  const { provider: asked = 'auto', threads, reuseScreens = true, signal, onProgress } = options;
  const name = canonicalName(model);
  const thread = new ModelThread();

  const load = async (choosing: Promise<ProviderChoice>): Promise<Model> => {
    const precision = choosing.then((choice) => options.precision ?? choice.precision);
    const [choice, bundle] = await Promise.all([choosing, pullBundle(name, precision, options)]);
    const { provider, attentionOnCpu, reason } = choice;
    const settings = mergeSettings(bundle.settings, options.settings, {
      minConfidence: options.minConfidence,
    });
    await thread.load({ bundle, settings, provider, attentionOnCpu, threads, reuseScreens }, signal);
    onProgress?.({
      message: `Running ${name} in ${bundle.precision} on ${provider}${reason ? ` (${reason})` : ''}`,
    });
    return modelOn(thread, bundle, choice);
  };

  try {
    const choosing = thread.chooseProvider(asked);
    return await load(choosing).catch(async (error: unknown) => {
      const failed = error instanceof IshiftError && error.code === 'model/provider-failed';
      if (!failed || asked !== 'auto' || (await choosing).provider === 'cpu') throw error;
      return await load(thread.chooseProvider('cpu').then((cpu) => ({ ...cpu, reason: error.message })));
    });
  } catch (error) {
    await thread.close();
    throw error;
  }
}

/** The bundle that `openModel` would use with these options. */
export async function pullModel(model: string, options: ModelOptions & PullOptions): Promise<Bundle> {
  const name = canonicalName(model);
  if (options.precision) return await pullBundle(name, options.precision, options);
  const thread = new ModelThread();
  const { precision } = await thread.chooseProvider(options.provider ?? 'auto').finally(() => thread.close());
  return await pullBundle(name, precision, options);
}
