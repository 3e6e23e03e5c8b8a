import { report, serve, throwIfCancelled } from '../../runtime/thread.js';
import { writePlan } from '../compiler/plan.js';
import { type MiniInputs, planMini } from '../mini/compiler/plan.js';
import type { Precision } from '../model.js';
import { planPaper } from '../paper/compiler/plan.js';

export type Inputs =
  ({ readonly dialect: 'mini' } & MiniInputs) | { readonly dialect: 'paper'; readonly checkpoint: string };

interface Order {
  readonly inputs: Inputs;
  readonly precision: Precision;
  readonly folder: string;
  /** For the progress bar. */
  readonly message: string;
}

const api = {
  async compile({ inputs, precision, folder, message }: Order) {
    const plan = await (inputs.dialect === 'mini'
      ? planMini(inputs, precision)
      : planPaper(inputs.checkpoint, precision));
    const files = writePlan(folder, plan, (done, total) => {
      throwIfCancelled();
      report({ message, done, total, unit: 'bytes' });
    });
    return { ...plan, files };
  },
};

export type CompilerApi = typeof api;

serve(api);
