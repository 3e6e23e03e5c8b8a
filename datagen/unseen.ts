import type { LabelledScreen } from '../src/model/examples.js';
import { drawScene } from './draw/scene.js';
import { Random } from './random.js';
import { labelled } from './teach/syllabus.js';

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
