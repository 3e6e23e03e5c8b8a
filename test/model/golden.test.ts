import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/temp.js';
import { writePaper, writeTinyMini } from './support/checkpoints.js';
import { GOLDEN_CASES, GOLDEN_FILE, sampled } from './support/golden.js';
import { observationOf, useEmptyCache } from './support/observations.js';
import { type Case, expectAgreement, relativeError, traceBundle } from './support/parity.js';

useEmptyCache();

const golden = JSON.parse(readFileSync(GOLDEN_FILE, 'utf8'));

test.for(Object.entries(GOLDEN_CASES))('fp32 gives what PyTorch gave: %s', async ([name, make]) => {
  const [decision] = await traceBundle(make());
  expectAgreement(sampled(decision), golden[name]);
});

// Unrelated values would be 1.4 apart.
const TOLERANCES = { fp16: 0.01, int8: 0.08, int4: 0.6 };

const PRECISION_CASES = [
  // Random weights magnify an error with each thought, and int4's is too large to follow through all eight.
  {
    name: 'the 2.5B',
    write: writePaper,
    stages: ['image', 'thought.0', 'thought.1', 'perception'],
    late: ['thought.7'],
  },
  { name: 'ishift-mini', write: writeTinyMini, stages: ['meanings', 'perception'], late: ['thought.0'] },
];

test.for(PRECISION_CASES)(
  'each lower precision of $name stays near fp32',
  async ({ write, stages, late }) => {
    const example: Case = {
      checkpoint: write(tempFolder()),
      settings: { path: 'slow' },
      observations: [observationOf()],
    };
    const [exact] = await traceBundle(example);
    for (const [precision, tolerance] of Object.entries(TOLERANCES)) {
      const [rough] = await traceBundle(example, precision as keyof typeof TOLERANCES);
      for (const stage of precision === 'int4' ? stages : [...stages, ...late]) {
        const error = relativeError(rough.stages[stage], exact.stages[stage]);
        expect(error, `${precision} ${stage}`).toBeGreaterThan(0);
        expect(error, `${precision} ${stage}`).toBeLessThan(tolerance);
      }
    }
  },
);
