import type { Box } from '../actions/action.js';
import type { Provider } from '../runtime/hardware.js';
import { chooseProvider, providerFault } from '../runtime/providers.js';
import { serve } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import type { Reading } from './element.js';
import { reread } from './rereading.js';
import { Vision } from './vision.js';

export interface ReaderOptions {
  readonly provider?: Provider;
  readonly threads?: number;
}

let opened: { vision: Vision; provider: Provider } | undefined;

async function open({
  provider: asked = 'auto',
  threads,
}: ReaderOptions): Promise<NonNullable<typeof opened>> {
  const { provider } = await chooseProvider(asked);
  try {
    return { vision: await Vision.open({ provider, threads }), provider };
  } catch (cause) {
    if (asked === 'auto' && provider !== 'cpu') return await open({ provider: 'cpu', threads });
    throw providerFault(provider, cause);
  }
}

const api = {
  async open(options: ReaderOptions): Promise<void> {
    opened ??= await open(options);
  },
  async read({ screen, ...options }: ReaderOptions & { readonly screen: Screen }): Promise<Reading> {
    const { vision, provider } = (opened ??= await open(options));
    return await vision
      .read(screen)
      .catch((cause: unknown) => Promise.reject(providerFault(provider, cause)));
  },
  async reread({
    screen,
    boxes,
    ...options
  }: ReaderOptions & { screen: Screen; boxes: readonly Box[] }): Promise<string[][]> {
    return reread((opened ??= await open(options)).vision.lineReader, screen, boxes);
  },
  close: async (): Promise<void> => await opened?.vision.close(),
};

export type VisionApi = typeof api;

serve(api);
