import './no-telemetry.js';
import { env, InferenceSession } from 'onnxruntime-node';
import { providerFault } from './faults.js';
import { defaultThreads, type Hardware } from './hardware.js';
import { attentionName, MAX_LAYERS } from './onnx/attention.js';

export { type InferenceSession, listSupportedBackends, Tensor } from 'onnxruntime-node';

// Every failure reaches us as an exception, so the runtime's own log would only repeat it.
env.logLevel = 'fatal';
const FATAL = 4;

const ATTENTION_NODES = Array.from({ length: MAX_LAYERS }, (_, layer) => attentionName(layer));

/** `model` is the path of an .onnx file, or its bytes. What the runtime throws, here or in a run, is the provider's fault. */
export async function openSession(
  model: string | Uint8Array,
  { provider, threads, attentionOnCpu }: Hardware,
  /** Outputs that are only fed back as inputs, such as a KV cache. WebGPU can keep them on the GPU. */
  fedBack: readonly string[] = [],
): Promise<InferenceSession> {
  const kept = provider === 'webgpu' && !attentionOnCpu ? fedBack : [];
  const fail = (cause: unknown): Promise<never> => Promise.reject(providerFault(provider, cause));
  const session = await InferenceSession.create(model as string, {
    executionProviders: [{ name: provider, ...(attentionOnCpu && { forceCpuNodeNames: ATTENTION_NODES }) }],
    ...(kept.length > 0 && {
      preferredOutputLocation: Object.fromEntries(kept.map((name) => [name, 'gpu-buffer'])),
    }),
    intraOpNumThreads: threads ?? defaultThreads(),
    logSeverityLevel: FATAL,
    // Shapes change from one pass to the next, and DirectML forbids planning for them.
    enableMemPattern: false,
    // A thread that spins while it waits for work takes a core from an emulator, or from the next graph.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  }).catch(fail);
  const run = session.run.bind(session);
  return Object.assign(session, { run: (...args: Parameters<typeof run>) => run(...args).catch(fail) });
}
