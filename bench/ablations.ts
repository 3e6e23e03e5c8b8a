// Compares the checkpoints that `npm run weights -- SEED ablations` leaves in the folder given.

import { resolve } from 'node:path';
import { type Answer, answersOf, score, unseenScreens } from '../datagen/unseen.js';
import type { Model } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';
import { takeTurns } from './race.js';

// A forced path changes training only in whether DINOv2 takes part, so it needs no checkpoint of its own.
const ARMS = [
  { name: '8 latents, adaptive, DINOv2', checkpoint: 'thinking', path: 'adaptive' },
  { name: '0 latents', checkpoint: 'no-latents', path: 'adaptive' },
  { name: 'No DINOv2', checkpoint: 'no-dino', path: 'adaptive' },
  { name: 'Always fast', checkpoint: 'no-dino', path: 'fast' },
  { name: 'Always slow', checkpoint: 'thinking', path: 'slow' },
] as const;

/** A median would hide the slow path, which few steps take. */
const meanMs = (answers: Answer[]): number =>
  Math.round(answers.reduce((sum, { ms }) => sum + ms, 0) / answers.length);

const folder = process.argv[2] ?? '.work/weights-0';
const models: Model[] = [];
try {
  for (const { checkpoint, path } of ARMS)
    models.push(await openModel({ model: resolve(folder, checkpoint), provider: 'cpu', settings: { path } }));
  const screens = await unseenScreens();
  const turns = await takeTurns(models, screens.length, (model, round) => answersOf(model, screens[round]!));
  const results = turns.map((answers) => answers.flat());
  console.table(
    results.map((answers, arm) => ({
      arm: ARMS[arm]!.name,
      actions: score(answers),
      touches: score(answers.filter(({ touch }) => touch)),
      'ms, new screen': meanMs(answers.filter(({ newScreen }) => newScreen)),
      'ms, same screen': meanMs(answers.filter(({ newScreen }) => !newScreen)),
    })),
  );
} finally {
  for (const model of models) await model.close();
}
