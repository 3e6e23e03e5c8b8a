import { IshiftError } from '../errors.js';
import { isProviderFault } from '../runtime/faults.js';
import type { ProviderChoice, ProviderRequest } from '../runtime/providers.js';
import type { Thread } from '../runtime/thread.js';
import type { Bundle } from './bundle/manifest.js';
import { canonicalName } from './bundle/names.js';
import { pullBundle, type PullOptions } from './bundle/pull.js';
import { HISTORY_LENGTH, type Model, type ModelOptions } from './model.js';
import { mergeSettings } from './settings.js';
import { startThread } from './thread.js';
import type { ModelApi } from './worker.js';

function modelOn(thread: Thread<ModelApi>, { name, precision }: Bundle, { provider }: ProviderChoice): Model {
  // Any later call stops the screen that is being prepared. What was encoded by then is kept.
  let preparing = new AbortController();
  let prepared = Promise.resolve();
  return {
    info: { name, provider, precision },
    async predict({ goal, screen, elements, history }, signal) {
      if (goal.trim() === '') {
        throw new IshiftError(
          'usage/empty-goal',
          'The goal is empty.',
          'Say what to do, such as "open maps".',
        );
      }
      preparing.abort();
      const observation = {
        goal,
        screen,
        elements,
        history: history.slice(-HISTORY_LENGTH),
      };
      const start = performance.now();
      const [waitedMs, { stages, ...prediction }] = await Promise.all([
        prepared.then(() => performance.now() - start),
        thread.call('predict', observation, signal),
      ]);
      // The wait for a screen that was being prepared counts as vision.
      return { ...prediction, stages: { ...stages, vision: stages.vision! + waitedMs } };
    },
    prepare(screen) {
      preparing.abort();
      preparing = new AbortController();
      // A fault that matters will come again in the decision.
      thread.call('prepare', { screen }, preparing.signal).catch(() => undefined);
      prepared = thread.idle();
    },
    nameIcons: (screen, boxes, signal) => thread.call('nameIcons', { screen, boxes }, signal),
    close() {
      preparing.abort();
      return thread.close();
    },
  };
}

/** Opens a model that runs on this machine. */
export async function openLocalModel(model: string, options: ModelOptions): Promise<Model> {
  const { provider: asked = 'auto', threads, reuseScreens = true, signal, onProgress } = options;
  const name = canonicalName(model);
  const thread = startThread();

  const load = async (choosing: Promise<ProviderChoice>): Promise<Model> => {
    const precision = choosing.then((choice) => options.precision ?? choice.precision);
    const [choice, bundle] = await Promise.all([choosing, pullBundle(name, precision, options)]);
    const { provider, attentionOnCpu, reason } = choice;
    const settings = mergeSettings(bundle.settings, options.settings, {
      minConfidence: options.minConfidence,
    });
    await thread.call('load', { bundle, settings, provider, attentionOnCpu, threads, reuseScreens }, signal);
    onProgress?.({
      message: `Running ${name} in ${bundle.precision} on ${provider}${reason ? ` (${reason})` : ''}`,
    });
    return modelOn(thread, bundle, choice);
  };

  try {
    const choosing = thread.call('chooseProvider', {
      provider: asked,
      precision: options.precision,
      threads,
    });
    return await load(choosing).catch(async (error: unknown) => {
      if (!isProviderFault(error) || asked !== 'auto' || (await choosing).provider === 'cpu') throw error;
      return await load(
        thread.call('chooseProvider', { provider: 'cpu' }).then((cpu) => ({ ...cpu, reason: error.message })),
      );
    });
  } catch (error) {
    await thread.close();
    throw error;
  }
}

/** The provider that a model would run on. */
export function probeProvider({ provider, precision, threads }: ProviderRequest): Promise<ProviderChoice> {
  const thread = startThread();
  return thread.call('chooseProvider', { provider, precision, threads }).finally(() => thread.close());
}

/** The bundle that `openModel` would use with these options. */
export async function pullModel(model: string, options: ModelOptions & PullOptions): Promise<Bundle> {
  const name = canonicalName(model);
  const precision = options.precision ?? (await probeProvider(options)).precision;
  return await pullBundle(name, precision, options);
}
