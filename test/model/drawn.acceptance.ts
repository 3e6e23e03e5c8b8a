import { expect, onTestFinished, test } from 'vitest';
import { answersOf, score, unseenScreens } from '../../datagen/unseen.js';
import { openModel } from '../../src/model/open.js';

test("ishift-mini takes Algorithm 2's path on 98% of unseen drawn steps", async () => {
  const model = await openModel({ model: 'ishift-mini', provider: 'cpu' });
  onTestFinished(() => model.close());
  const results = [];
  for (const screen of await unseenScreens()) results.push(...(await answersOf(model, screen)));
  const touches = results.filter(({ touch }) => touch);
  console.log(`Path ${score(results, 'onPath')}, action ${score(results)}, touches ${score(touches)}`);
  expect(results.filter(({ onPath }) => onPath).length / results.length).toBeGreaterThanOrEqual(0.98);
});
