import './no-telemetry.js';
import { availableParallelism } from 'node:os';
import { env, InferenceSession } from 'onnxruntime-node';
import { attentionName, MAX_LAYERS } from '../compiler/onnx/attention.js';
import type { Provider } from '../model.js';

export { type InferenceSession, listSupportedBackends, Tensor } from 'onnxruntime-node';

export type ActualProvider = Exclude<Provider, 'auto'>;

export interface Hardware {
  readonly provider: ActualProvider;
  readonly threads?: number;
  /** For a WebGPU adapter that gets attention wrong. */
  readonly attentionOnCpu?: boolean;
}

// Every failure reaches us as an exception, so the runtime's own log would only repeat it.
env.logLevel = 'fatal';
const FATAL = 4;

const ATTENTION_NODES = Array.from({ length: MAX_LAYERS }, (_, layer) => attentionName(layer));

/** Past four, half of the processors are likely to be second threads of a core, or slow cores. */
export function defaultThreads(): number {
  const processors = availableParallelism();
  return Math.max(Math.min(processors, 4), processors >> 1);
}

export function openSession(
  model: string | Uint8Array,
  { provider, threads, attentionOnCpu }: Hardware,
  /** Outputs that only come back as inputs. WebGPU alone can keep them on its device. */
  fedBack: readonly string[] = [],
): Promise<InferenceSession> {
  const kept = provider === 'webgpu' && !attentionOnCpu ? fedBack : [];
  return InferenceSession.create(model as string, {
    executionProviders: [{ name: provider, ...(attentionOnCpu && { forceCpuNodeNames: ATTENTION_NODES }) }],
    ...(kept.length > 0 && {
      preferredOutputLocation: Object.fromEntries(kept.map((name) => [name, 'gpu-buffer'])),
    }),
    intraOpNumThreads: threads ?? defaultThreads(),
    logSeverityLevel: FATAL,
    // Shapes change from one pass to the next, and DirectML forbids planning for them.
    enableMemPattern: false,
    // Each graph has its own threads, which would otherwise spin while the next graph runs.
    extra: { session: { force_spinning_stop: '1' } },
  });
}
