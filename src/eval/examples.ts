import { IshiftError } from '../errors.js';
import {
  writeExamples,
  type ExampleCounts,
  type ExampleMaker,
  type LabelledScreen,
} from '../model/examples.js';
import type { Progress } from '../model/model.js';
import type { Data } from './data.js';
import { decisionsOf } from './step.js';

/** One long goal among thousands is a step to skip, not a reason to stop. */
function skippingLongGoals(maker: ExampleMaker): ExampleMaker['step'] {
  return async (step, screen) => {
    try {
      return await maker.step(step, screen);
    } catch (error) {
      if (error instanceof IshiftError && error.code === 'usage/goal-too-long') return undefined;
      throw error;
    }
  };
}

/** Writes the data as a model's training examples. */
export async function exportExamples(
  data: Data,
  maker: ExampleMaker,
  folder: string,
  onProgress?: (progress: Progress) => void,
): Promise<ExampleCounts> {
  let [done, unlabelled] = [0, 0];
  async function* screens(): AsyncGenerator<LabelledScreen> {
    for await (const step of data.steps()) {
      onProgress?.({ message: 'Writing examples', ...data.progress(done++) });
      const { goal, thought } = step;
      const steps = decisionsOf(step).map(({ label, history }) => ({ goal, history, thought, ...label }));
      if (steps.length === 0) unlabelled += 1;
      else yield { screen: (await step.load()).screen, steps };
    }
  }
  const counts = await writeExamples(folder, { ...maker, step: skippingLongGoals(maker) }, screens());
  return { ...counts, skipped: counts.skipped + unlabelled };
}
