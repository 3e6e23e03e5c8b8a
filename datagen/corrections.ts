import { formatAction } from '../src/actions/text.js';
import type { Output } from '../src/cli/output.js';
import type { LabelledScreen } from '../src/model/examples.js';
import type { Model } from '../src/model/model.js';
import { agrees, attemptAt, rollOut } from './phone/rollout.js';
import { tasksFrom } from './phone/tasks.js';
import { Random } from './random.js';
import { labelled } from './teach/sampler.js';

/** A touch that is right, but less sure than this, is taught again too. */
const SURE = 0.8;

/** Training takes only some of a screen's steps at a time, so the correction is there several times. */
const COPIES = 6;

/** Runs the model on the virtual phone, and gives each screen where it went wrong, with what was right. */
export async function* corrections(
  model: Model,
  tasks: number,
  seed: number,
  output: Output,
): AsyncGenerator<LabelledScreen> {
  const random = new Random(seed);
  let done = 0;
  for (const task of tasksFrom(random, seed, 'training')) {
    if (done === tasks) return;
    const attempt = attemptAt(task);
    for (const { scene, step } of rollOut(attempt)) {
      const screen = await attempt.android.screen();
      const { action, confidence = 1 } = await model.predict({
        goal: step.goal,
        history: step.history,
        screen,
      });
      const isRight = agrees(action, step);
      if (!isRight)
        output.note(
          `Phone ${task.seed}, ${step.goal}: ${formatAction(action)}, not ${formatAction(step.action)}`,
        );
      if (!isRight || confidence < SURE)
        yield labelled(random, { ...scene, screen }, Array<typeof step>(COPIES).fill(step));
    }
    output.progress({ message: 'Running tasks', done: ++done, total: tasks });
  }
}
