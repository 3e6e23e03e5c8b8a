import { expect, onTestFinished, test } from 'vitest';
import { agrees } from '../../datagen/phone/coach.js';
import { unseenScreens } from '../../datagen/unseen.js';
import { pathLabel } from '../../src/model/examples.js';
import { openModel } from '../../src/model/open.js';

test("ishift-mini takes Algorithm 2's path on 98% of unseen drawn steps", async () => {
  const model = await openModel({ model: 'ishift-mini', provider: 'cpu' });
  onTestFinished(() => model.close());
  const results = [];
  for (const { screen, steps } of await unseenScreens()) {
    for (const step of steps) {
      const { action, path } = await model.predict({ goal: step.goal, history: step.history, screen });
      const label = pathLabel(step.action);
      results.push({ isTouch: label === 'slow', right: agrees(action, step), onPath: path === label });
    }
  }
  const share = (among, key) => `${among.filter((result) => result[key]).length}/${among.length}`;
  const touches = results.filter(({ isTouch }) => isTouch);
  console.log(
    `Path ${share(results, 'onPath')}, action ${share(results, 'right')}, touches ${share(touches, 'right')}`,
  );
  expect(results.filter(({ onPath }) => onPath).length / results.length).toBeGreaterThanOrEqual(0.98);
});
