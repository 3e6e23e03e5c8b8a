import { existsSync } from 'node:fs';
import { z } from 'zod';
import { providerFault, summaryOf } from './faults.js';
import {
  type ActualProvider,
  type Hardware,
  type Precision,
  PRECISIONS,
  type Provider,
  PROVIDERS,
} from './hardware.js';
import { listSupportedBackends } from './ort.js';
import { remembered } from './remembered.js';
import { attendsRightly, bestPrecision, outrunsCpu } from './trials.js';

export interface ProviderChoice extends Hardware {
  /** The precision that suits it. */
  readonly precision: Precision;
  /** Why some or all of the work is left to the CPU. */
  readonly reason?: string;
}

/** What is going to run, since that decides which provider is the fastest. */
export interface ProviderRequest {
  readonly provider?: Provider;
  /** Without it, each provider has the one that suits it. */
  readonly precision?: Precision;
  readonly threads?: number;
}

const CPU = { provider: 'cpu', precision: 'int8' } as const;
const WRONG_ATTENTION = 'its attention gives wrong results on this device';
const INT8_ON_CPU = 'only the CPU has the products that int8 uses';

/** The device files of NVIDIA's driver, of every other Linux driver, and of WSL. */
const LINUX_GPUS = ['/dev/nvidiactl', '/dev/dri', '/dev/dxg'];

const choiceSchema = z.object({
  provider: z.enum(PROVIDERS).exclude(['auto']),
  precision: z.enum(PRECISIONS),
  reason: z.string().optional(),
});

/** The GPU providers that `auto` considers. DirectML and CoreML lack fused operators, so WebGPU reaches their GPUs. */
export function candidateGpus(): ActualProvider[] {
  const namesVulkanDriver = process.env.VK_DRIVER_FILES || process.env.VK_ICD_FILENAMES;
  if (process.platform === 'linux' && !namesVulkanDriver && !LINUX_GPUS.some((file) => existsSync(file)))
    return [];
  const supported = listSupportedBackends().map(({ name }) => name);
  return (['cuda', 'webgpu'] as const).filter((name) => supported.includes(name));
}

/** What ONNX Runtime hands to the CPU without a word, for lack of a kernel. */
export function workLeftToCpu(provider: ActualProvider, precision: Precision): string | undefined {
  if (provider === 'cpu') return undefined;
  if (precision === 'int8') return `${INT8_ON_CPU}, so those run there`;
  if (provider === 'coreml') return 'it has no attention, so that runs on the CPU';
  if (provider === 'cuda' && precision !== 'fp16')
    return "its decoder's attention needs fp16, so that runs on the CPU";
  return undefined;
}

/** Throws if the provider cannot be used. */
async function tryGpu(provider: ActualProvider, precision: Precision): Promise<ProviderChoice> {
  // Quantised graphs attend in fp32.
  if (await attendsRightly(provider, precision === 'fp16' ? precision : 'fp32'))
    return { provider, precision, reason: workLeftToCpu(provider, precision) };
  if (provider !== 'webgpu') throw new Error(WRONG_ATTENTION);
  return { provider, precision, attentionOnCpu: true, reason: `${WRONG_ATTENTION}, so that runs on the CPU` };
}

async function race(
  gpus: ActualProvider[],
  { precision: asked, threads }: ProviderRequest,
): Promise<ProviderChoice> {
  const objections = [];
  for (const provider of gpus) {
    try {
      const precision = asked ?? (await bestPrecision(provider));
      const isFaster = await outrunsCpu(provider, { gpu: precision, cpu: asked ?? CPU.precision }, threads);
      const choice = isFaster ? await tryGpu(provider, precision) : undefined;
      if (choice && !choice.attentionOnCpu) return choice;
      objections.push(
        `${provider}: ${choice ? WRONG_ATTENTION : 'its device is a software one, or slower than the CPU'}`,
      );
    } catch (error) {
      objections.push(`${provider}: ${summaryOf(error)}`);
    }
  }
  return { ...CPU, reason: objections.join('; ') };
}

export async function chooseProvider(request: ProviderRequest): Promise<ProviderChoice> {
  const { provider = 'auto', precision, threads } = request;
  if (provider === 'cpu') return CPU;
  if (provider !== 'auto') {
    try {
      return await tryGpu(provider, precision ?? (await bestPrecision(provider)));
    } catch (cause) {
      throw providerFault(provider, cause);
    }
  }
  const gpus = candidateGpus();
  if (gpus.length === 0) return { ...CPU, reason: 'this machine has no GPU' };
  if (precision === 'int8') return { ...CPU, reason: INT8_ON_CPU };
  return await remembered(['model', gpus, precision, threads], choiceSchema, () => race(gpus, request));
}
