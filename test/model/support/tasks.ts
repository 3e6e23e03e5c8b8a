import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Attempt, sizeFor, type Task } from '../../../datagen/phone/task.js';
import type { Model } from '../../../src/model/model.js';
import { loopRig } from '../../support/loop.js';

/** They were fixed before the model was trained, on phones whose seeds and colours training never uses. */
export const TASKS: Task[] = readFileSync(join(import.meta.dirname, '..', 'tasks.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Runs a task through the real loop, and judges it by the phone's state. */
export async function runTask(model: Model, task: Task) {
  const { phone, android, run } = await loopRig({ seed: task.seed, size: sizeFor(task.seed) });
  const attempt = new Attempt(task, android);
  const goals = task.goals.map(({ text }) => text);
  const { outcome, reason } = await run(model, goals, { onStep: () => attempt.stepped() });
  const shortfall =
    outcome === (task.expect.outcome ?? 'complete') ? attempt.shortfall() : (reason ?? outcome);
  await phone.close();
  return {
    problem: shortfall && `Phone ${task.seed}, ${goals.join(' then ')}: ${outcome}; ${shortfall}`,
    falselyComplete: outcome === 'complete' && shortfall !== undefined,
  };
}
