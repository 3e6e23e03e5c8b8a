import { checkGoal } from '../agent/goal.js';
import { askModel } from '../agent/model-policy.js';
import type { StepEvent } from '../agent/options.js';
import { Stopwatch } from '../agent/stopwatch.js';
import type { ModelOptions } from '../model/model.js';
import { openModel } from '../model/open.js';
import { decodeImage } from '../screen/image.js';

export interface PredictedStep extends StepEvent {
  readonly model: string;
  readonly provider: string;
  readonly precision: string;
}

/** One decision on a saved screenshot. A bad goal or image is refused before the model is loaded. */
export async function predictOnImage(
  image: string,
  goal: string,
  options: ModelOptions,
): Promise<PredictedStep> {
  const intent = checkGoal(goal);
  const clock = new Stopwatch();
  const screen = await clock.time('capture', () => decodeImage(image, image));
  const model = await openModel(options);
  try {
    const { action, path, confidence, candidates, stages } = await clock.time('decide', () =>
      askModel(model, { goal: intent, screen, history: [] }, options.signal),
    );
    const { name, provider, precision } = model.info;
    const step = { index: 1, action, path, source: 'model', ms: clock.ms, confidence, candidates } as const;
    return {
      type: 'step',
      ...step,
      stages: Stopwatch.rounded(stages),
      goal: 1,
      intent,
      model: name,
      provider,
      precision,
    };
  } finally {
    await model.close();
  }
}
