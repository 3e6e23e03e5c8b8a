import { existsSync } from 'node:fs';
import { IshiftError, messageOf } from '../errors.js';
import type { Hardware, Precision, Provider } from './hardware.js';
import { listSupportedBackends } from './ort.js';
import { attendsRightly, bestPrecision, outrunsCpu } from './trials.js';

export interface ProviderChoice extends Hardware {
  /** The precision that suits it. */
  readonly precision: Precision;
  /** Why some or all of the work is left to the CPU. */
  readonly reason?: string;
}

const CPU: ProviderChoice = { provider: 'cpu', precision: 'int8' };
const WRONG_ATTENTION = 'its attention gives wrong results on this device';

/** The device files of NVIDIA's driver, of every other Linux driver, and of WSL. */
const LINUX_GPUS = ['/dev/nvidiactl', '/dev/dri', '/dev/dxg'];

const REMEDIES: Partial<Record<Provider, string>> = {
  cuda: 'Install CUDA 12 and cuDNN, and run "npm rebuild onnxruntime-node --onnxruntime-node-install=cuda12" in your project (or with -g); or use --provider auto.',
  cpu: 'If memory is short, close other programs or use a lower --precision. "ishift model pull" repairs a bundle.',
};

export function providerFault(provider: Provider, cause: unknown): IshiftError {
  if (cause instanceof IshiftError) return cause;
  return new IshiftError(
    'model/provider-failed',
    `The ${provider} provider cannot run the model: ${summaryOf(cause)}`,
    REMEDIES[provider] ?? 'Update the graphics driver, or use --provider cpu.',
    { cause },
  );
}

/** The runtime puts source paths and C++ signatures before what went wrong. */
function summaryOf(error: unknown): string {
  const [line = ''] = messageOf(error).trim().split('\n');
  return line.replace(/^.*(\[ONNXRuntimeError\] : \d+ : \w+ : | was false\. )/, '').trim();
}

/** Throws if the provider cannot be used. */
async function tryGpu(provider: Hardware['provider']): Promise<ProviderChoice> {
  const precision = await bestPrecision(provider);
  if (await attendsRightly(provider, precision)) return { provider, precision };
  if (provider !== 'webgpu') throw new Error(WRONG_ATTENTION);
  return { provider, precision, attentionOnCpu: true, reason: `${WRONG_ATTENTION}, so that runs on the CPU` };
}

/** DirectML and CoreML lack some of the fused operators, so `auto` reaches those GPUs through WebGPU. */
async function chooseAutomatically(): Promise<ProviderChoice> {
  if (process.platform === 'linux' && !LINUX_GPUS.some((file) => existsSync(file))) {
    return { ...CPU, reason: 'this machine has no GPU' };
  }
  const supported = listSupportedBackends().map(({ name }) => name);
  const objections = [];
  for (const provider of (['cuda', 'webgpu'] as const).filter((name) => supported.includes(name))) {
    try {
      const choice = (await outrunsCpu(provider)) ? await tryGpu(provider) : undefined;
      if (choice && !choice.attentionOnCpu) return choice;
      objections.push(
        `${provider}: ${choice ? WRONG_ATTENTION : 'its device is a software one, or slower than the CPU'}`,
      );
    } catch (error) {
      objections.push(`${provider}: ${summaryOf(error)}`);
    }
  }
  return { ...CPU, reason: objections.join('; ') || 'ONNX Runtime has no GPU provider for this system' };
}

export async function chooseProvider(asked: Provider): Promise<ProviderChoice> {
  if (asked === 'auto') return await chooseAutomatically();
  if (asked === 'cpu') return CPU;
  return await tryGpu(asked).catch((cause: unknown) => Promise.reject(providerFault(asked, cause)));
}
