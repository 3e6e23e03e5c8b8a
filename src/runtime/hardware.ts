import { availableParallelism } from 'node:os';

// What a graph runs on. Any thread may import this file, since it does not load ONNX Runtime.

export const PROVIDERS = ['auto', 'cuda', 'webgpu', 'dml', 'coreml', 'cpu'] as const;
export type Provider = (typeof PROVIDERS)[number];
export type ActualProvider = Exclude<Provider, 'auto'>;

export const PRECISIONS = ['fp32', 'fp16', 'int8', 'int4'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface Hardware {
  readonly provider: ActualProvider;
  readonly threads?: number;
  /** For a WebGPU adapter that gets attention wrong. */
  readonly attentionOnCpu?: boolean;
}

/** Beyond four processors, half of them are likely to be hyperthreads or slow cores. */
export function defaultThreads(): number {
  const processors = availableParallelism();
  return Math.max(Math.min(processors, 4), processors >> 1);
}
