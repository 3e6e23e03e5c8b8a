import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, formatScores, type Result, scoreOf } from '../../bench/agent/score.js';
import { SETS } from '../../bench/agent/sets.js';
import type { Model } from '../../src/model/model.js';
import { openModel } from '../../src/model/open.js';
import { isThorough, lacksProgram, lacksRealData } from '../support/needs.js';

// Rounding to int8 differs between processors, so CI allows a few more misses than the acceptance run.
const SLACK = isThorough ? 0 : 0.04;

let model: Model;
beforeAll(async () => {
  model = await openModel({ model: 'ishift-mini', provider: 'cpu', precision: 'int8' });
});
afterAll(() => model?.close());

async function answers(set: keyof typeof SETS) {
  const results = await ask(model, await SETS[set]());
  console.log(formatScores(set, results));
  return results;
}

function expectScore(results: Result[], least: number, total: number, ...kinds: string[]) {
  const score = scoreOf(results, ...kinds);
  expect.soft(score.total, kinds.join()).toBe(total);
  expect.soft(score.right, kinds.join()).toBeGreaterThanOrEqual(least - SLACK * total);
}

test.skipIf(lacksRealData())(
  'ishift-mini taps labels and icons in real apps, and not what is absent',
  async () => {
    const results = await answers('real');
    expectScore(results, 94, 100, 'label');
    expectScore(results, 46, 64, 'icon');
    expectScore(results, 98, 100, 'near-miss');
    expectScore(results, 98, 100, 'absent');
  },
);

test.skipIf(lacksRealData())('ishift-mini hits the targets on launchers and in Contacts', async () => {
  // The target is not reached yet, so CI holds what is.
  expectScore(await answers('targets'), isThorough ? 78 : 72, 83);
});

test.skipIf(lacksRealData())('ishift-mini takes steps that do not quote their label', async () => {
  expectScore(await answers('steps'), 140, 200);
});

test.skipIf(!isThorough || lacksProgram('chromium'))(
  'ishift-mini knows switches, rows, counts and other scripts',
  async () => {
    const results = await answers('rendered');
    expectScore(results, 93, 100, 'switch', 'switch-already');
    for (const kind of ['row', 'count', 'script']) expectScore(results, 93, 100, kind);
  },
);
