import { expect, onTestFinished, test } from 'vitest';
import { drawScene } from '../../datagen/draw/scene.js';
import { agrees } from '../../datagen/phone/coach.js';
import { Random } from '../../datagen/random.js';
import { labelled } from '../../datagen/teach/syllabus.js';
import { pathLabel } from '../../src/model/examples.js';
import { openModel } from '../../src/model/open.js';

// Other seeds than the development set's, in the styles that training never sees.
const [FIRST_SEED, SCREENS, STEPS] = [950_000, 60, 8];

/** `[{ "model": DIR, "settings": {...} }]` scores ablations in place of the shipped model. */
const CONTENDERS = JSON.parse(process.env.ISHIFT_ABLATIONS ?? '[{ "model": "ishift-mini" }]');

test.each<object>(CONTENDERS)("%j takes Algorithm 2's path on 98% of unseen drawn steps", async (options) => {
  const model = await openModel({ ...options, provider: 'cpu' });
  onTestFinished(() => model.close());
  const results = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SCREENS; seed++) {
    const random = new Random(seed);
    const { screen, steps } = labelled(random, await drawScene(random, 'development'));
    for (const [at, step] of steps.slice(0, STEPS).entries()) {
      const { action, path, stages } = await model.predict({
        goal: step.goal,
        history: step.history,
        screen,
      });
      const ms = Object.values(stages).reduce((sum, time) => sum + time);
      const isTouch = pathLabel(step.action) === 'slow';
      results.push({
        isNew: at === 0,
        ms,
        isTouch,
        right: agrees(action, step),
        onPath: path === pathLabel(step.action),
      });
    }
  }
  const share = (among, key) => `${among.filter((result) => result[key]).length}/${among.length}`;
  const meanMs = (among) => Math.round(among.reduce((sum, { ms }) => sum + ms, 0) / among.length);
  const touches = results.filter(({ isTouch }) => isTouch);
  const [fresh, known] = [true, false].map((wanted) =>
    meanMs(results.filter(({ isNew }) => isNew === wanted)),
  );
  console.log(
    `${JSON.stringify(options)}: path ${share(results, 'onPath')}, action ${share(results, 'right')}, ` +
      `touches ${share(touches, 'right')}; ${fresh} ms on a new screen, ${known} ms on a known one`,
  );
  expect(results.filter(({ onPath }) => onPath).length / results.length).toBeGreaterThanOrEqual(0.98);
});
