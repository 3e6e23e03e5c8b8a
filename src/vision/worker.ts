import type { Box } from '../actions/action.js';
import { isProviderFault, providerFault } from '../runtime/faults.js';
import type { Provider } from '../runtime/hardware.js';
import { serve } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import type { Reading } from './element.js';
import { fastestProvider } from './provider.js';
import { reread } from './rereading.js';
import { Vision } from './vision.js';

export interface ReaderOptions {
  readonly provider?: Provider;
  readonly threads?: number;
}

let opened: { vision: Vision; provider: Provider } | undefined;

/** Only what the runtime threw is the provider's fault. Anything else is a bug, and is reported as one. */
const explained = (provider: Provider, error: unknown): unknown =>
  isProviderFault(error) ? providerFault(provider, error, 'screen reader') : error;

async function open({
  provider: asked = 'auto',
  threads,
}: ReaderOptions): Promise<NonNullable<typeof opened>> {
  const provider = asked === 'auto' ? await fastestProvider(threads) : asked;
  try {
    return { vision: await Vision.open({ provider, threads }), provider };
  } catch (cause) {
    if (asked === 'auto' && provider !== 'cpu') return await open({ provider: 'cpu', threads });
    throw explained(provider, cause);
  }
}

async function withVision<Result>(
  options: ReaderOptions,
  use: (vision: Vision) => Promise<Result>,
): Promise<Result> {
  const { vision, provider } = (opened ??= await open(options));
  return await use(vision).catch((cause: unknown) => {
    throw explained(provider, cause);
  });
}

const api = {
  async open(options: ReaderOptions): Promise<void> {
    opened ??= await open(options);
  },
  read: ({ screen, ...options }: ReaderOptions & { readonly screen: Screen }): Promise<Reading> =>
    withVision(options, (vision) => vision.read(screen)),
  reread: ({
    screen,
    boxes,
    ...options
  }: ReaderOptions & { screen: Screen; boxes: readonly Box[] }): Promise<string[][]> =>
    withVision(options, ({ lineReader }) => reread(lineReader, screen, boxes)),
  close: async (): Promise<void> => await opened?.vision.close(),
};

export type VisionApi = typeof api;

serve(api);
