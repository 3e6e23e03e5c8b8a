import { isTouch } from '../src/actions/action.js';
import { type LabelledScreen, pathLabel } from '../src/model/examples.js';
import type { Model } from '../src/model/model.js';
import { drawScene } from './draw/scene.js';
import { agrees } from './phone/rollout.js';
import { Random } from './random.js';
import { labelled } from './teach/sampler.js';

/** Past the development set's seeds, which start at 900,000. */
const FIRST_SEED = 950_000;
const [SCREENS, STEPS] = [60, 8];

/** Screens and steps for scoring only, in the styles that training never sees. */
export async function unseenScreens(): Promise<LabelledScreen[]> {
  const screens = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SCREENS; seed++) {
    const random = new Random(seed);
    const { screen, steps } = labelled(random, await drawScene(random, 'development'));
    screens.push({ screen, steps: steps.slice(0, STEPS) });
  }
  return screens;
}

export interface Answer {
  readonly right: boolean;
  readonly onPath: boolean;
  readonly touch: boolean;
  readonly newScreen: boolean;
  readonly ms: number;
}

export async function answersOf(model: Model, { screen, steps }: LabelledScreen): Promise<Answer[]> {
  const answers = [];
  for (const [at, step] of steps.entries()) {
    const start = performance.now();
    const { action, path } = await model.predict({ goal: step.goal, history: step.history, screen });
    const ms = performance.now() - start;
    answers.push({
      right: agrees(action, step),
      onPath: path === pathLabel(step.action),
      touch: isTouch(step.action),
      newScreen: at === 0,
      ms,
    });
  }
  return answers;
}

export function score(answers: readonly Answer[], key: 'right' | 'onPath' = 'right'): string {
  return `${answers.filter((answer) => answer[key]).length} of ${answers.length}`;
}
