import { IshiftError, messageOf, systemCodeOf } from '../errors.js';
import type { Provider } from './hardware.js';

// Why ONNX Runtime does not load or run, and what to do about it. Any thread may import this file.

const USE_CPU = 'use --provider cpu';

/** The runtime puts source paths and C++ signatures before what went wrong. */
export function summaryOf(error: unknown): string {
  const cause = error instanceof IshiftError && error.cause instanceof Error ? error.cause : error;
  const [line = ''] = messageOf(cause).trim().split('\n');
  return line.replace(/^.*(\[ONNXRuntimeError\] : \d+ : \w+ : | was false\. )/, '').trim();
}

/** Which CUDA is needed depends on the build that was downloaded, so the library that failed to load is named. */
function cudaRemedy(summary: string): string {
  const library = /(lib[\w+-]+\.so[.\d]*): cannot open/.exec(summary)?.[1];
  if (library?.startsWith('libonnxruntime')) return `Run "ishift add-cuda", or ${USE_CPU}.`;
  if (!library)
    return `CUDA needs Linux on x64, an NVIDIA GPU and a recent driver. Check those, or ${USE_CPU}.`;
  const kit = /^lib(cuda|nvidia-\w+)\./.test(library)
    ? "NVIDIA's driver"
    : library.startsWith('libcudnn')
      ? 'cuDNN'
      : 'the CUDA toolkit';
  return `Install the version of ${kit} that has ${library}, and put its folder in LD_LIBRARY_PATH; or ${USE_CPU}.`;
}

function remedyOf(provider: Provider, summary: string, work: Work): string {
  if (provider === 'cuda') return cudaRemedy(summary);
  if (provider === 'dml' && work === 'model')
    return "DirectML's attention takes neither packed inputs nor rotary positions, and the models use both. Use --provider webgpu, which reaches the same GPU.";
  if (provider !== 'cpu') return `Update the graphics driver, or ${USE_CPU}.`;
  return work === 'model'
    ? 'If memory is short, close other programs or use a lower --precision. "ishift model pull" repairs a bundle.'
    : 'If memory is short, close other programs. Otherwise install ishift again.';
}

type Work = 'model' | 'screen reader';

export const isProviderFault = (error: unknown): error is IshiftError =>
  error instanceof IshiftError && error.code === 'model/provider-failed';

/** `cause` is what the runtime threw. A provider's fault is worded again for this `work`, and any other is kept. */
export function providerFault(provider: Provider, cause: unknown, work: Work = 'model'): IshiftError {
  if (cause instanceof IshiftError && !isProviderFault(cause)) return cause;
  const summary = summaryOf(cause);
  return new IshiftError(
    'model/provider-failed',
    `The ${provider} provider cannot run the ${work}: ${summary}`,
    remedyOf(provider, summary, work),
    { cause: isProviderFault(cause) ? cause.cause : cause },
  );
}

function loadRemedy({ platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'>): string | undefined {
  if (platform === 'darwin' && arch === 'x64')
    return 'It has no build for Intel Macs. On Apple silicon, install the arm64 build of Node.';
  if (!['darwin', 'linux', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch))
    return 'It has builds only for Linux, macOS and Windows, with a 64-bit Node.';
  return undefined;
}

const NEEDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'It needs macOS 14 or later.',
  win32: "Install Microsoft's Visual C++ Redistributable.",
  linux: 'It needs a recent glibc and libstdc++, which Alpine and old distributions lack.',
};

/** Undefined unless `cause` is ONNX Runtime's own failure to load. */
export function loadFault(
  cause: unknown,
  host: Pick<NodeJS.Process, 'platform' | 'arch'> = process,
): IshiftError | undefined {
  const code = /DLOPEN|NOT_FOUND/.exec(systemCodeOf(cause) ?? '')?.[0];
  if (!code || !messageOf(cause).includes('onnxruntime')) return undefined;
  const remedy = loadRemedy(host) ?? (code === 'DLOPEN' ? NEEDS[host.platform] : 'Install ishift again.');
  return new IshiftError(
    'environment/no-runtime',
    `ONNX Runtime does not load on this computer (${host.platform} on ${host.arch}): ${summaryOf(cause)}`,
    `${remedy} Replay, and a model on a server, work without it.`,
    { cause },
  );
}
