import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, formatScores, type Result, scoreOf } from '../../bench/agent/score.js';
import { SETS } from '../../bench/agent/sets.js';
import type { Model } from '../../src/model/model.js';
import { openModel } from '../../src/model/open.js';
import { isThorough, lacksProgram, lacksRealData } from '../support/needs.js';

// Rounding to int8 differs between processors, so CI allows a few more misses than the acceptance run.
const SLACK = isThorough ? 0 : 0.02;

let model: Model;
beforeAll(async () => {
  model = await openModel({ model: 'ishift-mini', provider: 'cpu', precision: 'int8', threads: 1 });
});
afterAll(() => model?.close());

/** Sets that are asked together share the reading of each screen. */
async function answers(...sets: (keyof typeof SETS)[]) {
  const questions = [];
  for (const set of sets) questions.push(...(await SETS[set]()).map((question) => ({ ...question, set })));
  const results = await ask(model, questions);
  return sets.map((name) => {
    const own = results.filter(({ set }) => set === name);
    console.log(formatScores(name, own));
    return own;
  });
}

function expectScore(results: Result[], least: number, total: number, ...kinds: string[]) {
  const score = scoreOf(results, ...kinds);
  expect.soft(score.total, kinds.join()).toBe(total);
  expect.soft(score.right, kinds.join()).toBeGreaterThanOrEqual(least - SLACK * total);
}

test.skipIf(lacksRealData())(
  'ishift-mini taps labels and icons in real apps, quoted or not, and not what is absent',
  async () => {
    const [results, steps] = await answers('real', 'steps');
    expectScore(steps, 140, 200);
    expectScore(results, 94, 100, 'label');
    expectScore(results, 46, 64, 'icon');
    expectScore(results, 98, 100, 'near-miss');
    expectScore(results, 98, 100, 'absent');
  },
);

test.skipIf(lacksRealData())('ishift-mini hits the targets on launchers and in Contacts', async () => {
  // The target is not reached yet, so CI holds what is.
  expectScore((await answers('targets'))[0], isThorough ? 78 : 69, 83);
});

test.skipIf(lacksProgram('chromium'))(
  'ishift-mini knows switches, rows, counts and other scripts',
  async () => {
    const [results] = await answers('rendered');
    expectScore(results, 93, 100, 'switch', 'switch-already');
    for (const kind of ['row', 'count', 'script']) expectScore(results, 93, 100, kind);
  },
);
