import { expect, test } from 'vitest';
import { attemptAt, SKILLS } from '../../datagen/phone/task.js';
import { TASKS } from './agent/phone-trials.js';

test('the scored tasks cover each skill', () => {
  expect(TASKS).toHaveLength(200);
  for (const skill of SKILLS)
    expect(TASKS.filter((task) => task.skill === skill).length).toBeGreaterThanOrEqual(15);
});

test('doing nothing fails every task that asks for a change', () => {
  const idle = TASKS.filter(({ expect: { noTaps } }) => !noTaps).filter(
    (task) => !attemptAt(task).shortfall(),
  );
  expect(idle).toEqual([]);
});
