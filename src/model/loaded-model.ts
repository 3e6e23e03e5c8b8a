import type { Box } from '../actions/action.js';
import { IshiftError } from '../errors.js';
import { providerFault } from '../runtime/faults.js';
import type { Hardware } from '../runtime/hardware.js';
import type { Screen } from '../screen/screen.js';
import { decide, type Adapter, type Tracer } from './algorithm.js';
import type { Bundle } from './bundle/manifest.js';
import { Engine } from './inference/engine.js';
import { openMini } from './mini/adapter.js';
import type { Prediction, Observation } from './model.js';
import type { Settings } from './settings.js';

/** The default model's code is loaded as the thread starts, and any other's when it is needed. */
const ADAPTERS: Record<Bundle['dialect'], typeof openMini> = {
  mini: openMini,
  paper: async (...args) => (await import('./paper/adapter.js')).openPaper(...args),
};

export interface LoadOptions extends Hardware {
  readonly bundle: Bundle;
  readonly settings: Settings;
  readonly reuseScreens: boolean;
}

/** One decision on a blank screen of a phone's shape. What the model makes of it does not matter. */
async function warmUp(adapter: Adapter, settings: Settings): Promise<void> {
  const screen = { width: 270, height: 600, rgba: new Uint8Array(4 * 270 * 600) };
  const elements = [{ kind: 'icon', text: '', box: [0.4, 0.4, 0.6, 0.5], confidence: 1 }] as const;
  try {
    await decide(
      adapter,
      { goal: 'open settings', history: [], screen, elements },
      { ...settings, path: 'slow' },
    );
  } catch (error) {
    if (!(error instanceof IshiftError && error.code === 'model/unreadable-reply')) throw error;
  }
}

/** A bundle in the runtime, on the calling thread. */
export class LoadedModel {
  private constructor(
    private readonly engine: Engine,
    private readonly adapter: Adapter,
    private readonly options: LoadOptions,
  ) {}

  static async load(options: LoadOptions): Promise<LoadedModel> {
    const { bundle, settings, reuseScreens, provider } = options;
    const engine = new Engine(bundle.folder, options);
    try {
      const adapter = await ADAPTERS[bundle.dialect](engine, settings, reuseScreens);
      for (const graph of adapter.graphs) await engine.load(graph);
      // A GPU compiles its kernels on first use, and only then shows whether it can run them. A CPU gains nothing.
      if (provider !== 'cpu') await warmUp(adapter, settings);
      return new LoadedModel(engine, adapter, options);
    } catch (cause) {
      await engine.close();
      throw providerFault(provider, cause);
    }
  }

  async predict(observation: Observation, trace?: Tracer): Promise<Prediction> {
    try {
      return await decide(this.adapter, observation, this.options.settings, trace);
    } catch (cause) {
      throw providerFault(this.options.provider, cause);
    }
  }

  async prepare(screen: Screen): Promise<void> {
    if (this.options.reuseScreens) await this.adapter.prepare?.(screen);
  }

  async nameIcons(screen: Screen, boxes: readonly Box[]): Promise<string[] | undefined> {
    return await this.adapter.nameIcons?.(screen, boxes);
  }

  async close(): Promise<void> {
    await this.adapter.close?.();
    await this.engine.close();
  }
}
