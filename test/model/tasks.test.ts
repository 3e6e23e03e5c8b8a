import { expect, test } from 'vitest';
import { attemptAt, rollOut } from '../../datagen/phone/rollout.js';
import { SKILLS } from '../../datagen/phone/task.js';
import { tasksFrom } from '../../datagen/phone/tasks.js';
import { Random } from '../../datagen/random.js';
import { TASKS } from './support/tasks.js';

test('the scored tasks cover each skill, can all be done, and half need three steps or more', () => {
  expect(TASKS).toHaveLength(200);
  for (const skill of SKILLS)
    expect(TASKS.filter((task) => task.skill === skill).length).toBeGreaterThanOrEqual(15);
  const lengths = TASKS.map((task) => {
    const attempt = attemptAt(task);
    const steps = [...rollOut(attempt)].map(({ step }) => step.action);
    expect([steps.at(-1), attempt.shortfall()]).toEqual([
      { kind: 'STOP', status: task.expect.outcome ?? 'complete' },
      undefined,
    ]);
    return steps.length;
  });
  expect(lengths.filter((length) => length >= 3).length).toBeGreaterThanOrEqual(100);
});

test('doing nothing fails every task that asks for a change', () => {
  const idle = TASKS.filter(({ expect: { noTaps } }) => !noTaps).filter(
    (task) => !attemptAt(task).shortfall(),
  );
  expect(idle).toEqual([]);
});

test('no correction comes from a scored phone, whatever the seed', () => {
  const scored = new Set(TASKS.map(({ seed }) => seed));
  const tasks = tasksFrom(new Random(0), TASKS[0].seed, 'training');
  expect(
    Array.from({ length: 100 }, () => tasks.next().value.seed).filter((seed) => scored.has(seed)),
  ).toEqual([]);
});
