import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NAMED_MODELS } from '../../src/model/bundle/names.js';
import { decodeImage } from '../../src/screen/image.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';
import { type Case, expectAgreement, relativeError, traceBundle, tracePyTorch } from './support/parity.js';

const STAGES = [
  'meanings',
  'thought.0',
  'thought.7',
  'fast.logits',
  'perception',
  'slow.logits',
  'slow.pointers',
];

test.skipIf(lacksRealData())(
  'on the shipped weights and real screens, fp32 agrees with PyTorch at each stage',
  async () => {
    const targets = readFileSync(join(REAL_DATA, 'targets.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const observations = [];
    for (const { image, goal } of [targets[0], targets.at(-1), { ...targets[40], goal: 'go home' }]) {
      observations.push({ goal, history: [], screen: await decodeImage(join(REAL_DATA, image), image) });
    }
    const shipped: Case = { checkpoint: 'ishift-mini', settings: {}, observations };
    const ours = await traceBundle(shipped);
    const [theirs] = await tracePyTorch(
      [{ ...shipped, checkpoint: NAMED_MODELS.get('ishift-mini')! }],
      [ours],
    );
    const errors = ours.map((decision, index) => expectAgreement(decision, theirs[index]));
    console.log(
      `Paths ${ours.map(({ path }) => path)}; largest relative error ${Math.max(...errors).toExponential(1)}`,
    );
    const slow = ours.findIndex(({ path }) => path === 'slow');
    expect(Object.keys(ours[slow].stages)).toEqual(expect.arrayContaining(STAGES));

    const [quantised] = await traceBundle(
      { ...shipped, settings: { path: 'slow' }, observations: [observations[slow]] },
      'int8',
    );
    const drift = STAGES.map(
      (stage) => `${stage} ${relativeError(quantised.stages[stage], theirs[slow].stages[stage]).toFixed(3)}`,
    );
    console.log(`int8 against PyTorch: ${drift.join(', ')}`);
  },
);
