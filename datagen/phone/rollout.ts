import { isInside, isTouch, type Action } from '../../src/actions/action.js';
import { formatAction } from '../../src/actions/text.js';
import { STEPS_PER_GOAL } from '../../src/agent/loop.js';
import type { LabelledStep } from '../../src/model/examples.js';
import { HISTORY_LENGTH, type PastAction } from '../../src/model/model.js';
import { Android } from '../../src/phone/system/android.js';
import { profileOf } from '../../src/phone/system/profile.js';
import type { Size } from '../../src/screen/screen.js';
import type { Truth } from '../draw/scene.js';
import { rightStep } from '../teach/oracle.js';
import { Attempt, type Task } from './task.js';
import { LABELS } from './tasks.js';
import { truthOf } from './truth.js';

const WIDTH = 540;

/** A phone's own shape, with few more pixels than the model uses. */
export function sizeFor(seed: number): Size {
  const { width, height } = profileOf(seed, LABELS).size;
  return { width: WIDTH, height: Math.round((height * WIDTH) / width) };
}

export function attemptAt(task: Task): Attempt {
  return new Attempt(task, new Android({ seed: task.seed, size: sizeFor(task.seed), uptime: () => 0 }));
}

export function agrees(action: Action, { action: right, boxes = [] }: LabelledStep): boolean {
  if (!isTouch(action)) return formatAction(action) === formatAction(right);
  return action.kind === right.kind && boxes.some((box) => isInside(action, box));
}

/** Does a task as the oracle would, and gives each scene with its right step before taking it. */
export function* rollOut(attempt: Attempt): Generator<{ scene: Truth; step: LabelledStep }> {
  const picture = (): string => JSON.stringify(attempt.android.views());
  for (const { text, intent } of attempt.task.goals) {
    let history: PastAction[] = [];
    for (let steps = 0; steps < STEPS_PER_GOAL; steps++) {
      const scene = truthOf(attempt);
      const step = rightStep(scene, intent, text, history);
      yield { scene, step };
      if (step.action.kind === 'STOP') break;
      const before = picture();
      attempt.perform(step.action);
      attempt.stepped();
      history = [...history, { action: step.action, changed: picture() !== before }].slice(-HISTORY_LENGTH);
    }
  }
}
