import { IshiftError } from '../errors.js';
import type { Hardware } from '../runtime/hardware.js';
import { providerFault } from '../runtime/providers.js';
import type { Screen } from '../screen/screen.js';
import { decide, type Adapter, type Observer } from './algorithm.js';
import type { Bundle } from './bundle/manifest.js';
import { Engine } from './inference/engine.js';
import { openMini } from './mini/adapter.js';
import type { Prediction, Situation } from './model.js';
import { openPaper } from './paper/adapter.js';
import type { Settings } from './settings.js';

const ADAPTERS = { mini: openMini, paper: openPaper };

export interface LoadOptions extends Hardware {
  readonly bundle: Bundle;
  readonly settings: Settings;
  readonly reuseScreens: boolean;
}

/** One decision on a blank screen of a phone's shape. What the model makes of it does not matter. */
async function warmUp(dialect: Adapter, settings: Settings): Promise<void> {
  const screen = { width: 270, height: 600, rgba: new Uint8Array(4 * 270 * 600) };
  try {
    await decide(dialect, { goal: 'open settings', history: [], screen }, { ...settings, path: 'slow' });
  } catch (error) {
    if (!(error instanceof IshiftError && error.code === 'model/unreadable-reply')) throw error;
  }
}

/** A bundle in the runtime, on the calling thread. */
export class LoadedModel {
  private constructor(
    private readonly engine: Engine,
    private readonly dialect: Adapter,
    private readonly options: LoadOptions,
  ) {}

  static async load(options: LoadOptions): Promise<LoadedModel> {
    const { bundle, settings, reuseScreens, provider } = options;
    const engine = new Engine(bundle.folder, options);
    try {
      const dialect = await ADAPTERS[bundle.dialect](engine, settings, reuseScreens);
      for (const graph of dialect.graphs) await engine.load(graph);
      // A GPU compiles its kernels on first use, and only then shows whether it can run them. A CPU gains nothing.
      if (provider !== 'cpu') await warmUp(dialect, settings);
      return new LoadedModel(engine, dialect, options);
    } catch (cause) {
      await engine.close();
      throw providerFault(provider, cause);
    }
  }

  async predict(situation: Situation, observe?: Observer): Promise<Prediction> {
    try {
      return await decide(this.dialect, situation, this.options.settings, observe);
    } catch (cause) {
      throw providerFault(this.options.provider, cause);
    }
  }

  async prepare(screen: Screen): Promise<void> {
    if (this.options.reuseScreens) await this.dialect.prepare?.(screen);
  }

  close(): Promise<void> {
    return this.engine.close();
  }
}
