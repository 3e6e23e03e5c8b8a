import { Thread } from '../runtime/thread.js';
import type { ModelApi } from './worker.js';

let spare: Thread<ModelApi> | undefined;

/** A thread for one model. */
export function startThread(): Thread<ModelApi> {
  const thread = spare ?? new Thread('model/worker.js');
  spare = undefined;
  return thread;
}

/** For `work` that will probably open a model: a thread loads ONNX Runtime on another core, while it loads its own code. */
export async function withSpareThread<Result>(work: () => Promise<Result>): Promise<Result> {
  spare = startThread();
  try {
    return await work();
  } finally {
    if (spare) await startThread().close();
  }
}
