import { expect, onTestFinished, test } from 'vitest';
import { SKILLS } from '../../datagen/phone/task.js';
import { openModel } from '../../src/model/open.js';
import { runTask, TASKS } from './support/tasks.js';

test('ishift-mini completes 95% of the tasks, and falsely claims under 1%', async () => {
  const model = await openModel({ model: 'ishift-mini', provider: 'cpu' });
  onTestFinished(() => model.close());
  const results = [];
  for (const task of TASKS) {
    const result = await runTask(model, task);
    if (result.problem) console.log(result.problem);
    results.push({ skill: task.skill, ...result });
  }
  const done = results.filter(({ problem }) => !problem);
  const falseClaims = results.filter(({ falselyComplete }) => falselyComplete).length;
  const count = (among, skill) => among.filter((result) => result.skill === skill).length;
  const bySkill = SKILLS.map((skill) => `${skill} ${count(done, skill)}/${count(results, skill)}`);
  console.log(`${done.length} of ${results.length}, ${falseClaims} falsely complete: ${bySkill.join(', ')}`);
  expect.soft(done.length).toBeGreaterThanOrEqual(190);
  expect(falseClaims).toBeLessThan(2);
});
