import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GOLDEN_CASES, GOLDEN_FILE, sampled } from './support/golden.js';
import { useEmptyCache } from './support/observations.js';
import { expectAgreement, relativeError, traceBundle } from './support/parity.js';

useEmptyCache();

const golden = JSON.parse(readFileSync(GOLDEN_FILE, 'utf8'));

test.for(Object.entries(GOLDEN_CASES))('fp32 gives what PyTorch gave: %s', async ([name, make]) => {
  const [decision] = await traceBundle(make());
  expectAgreement(sampled(decision), golden[name]);
});

// Unrelated values would be 1.4 apart.
const TOLERANCES = { fp16: 0.01, int8: 0.08, int4: 0.6 };

describe.for(['mini touch', 'paper slow'] as const)('%s', (name) => {
  test('each lower precision stays near fp32', async () => {
    const example = GOLDEN_CASES[name]();
    const [exact] = await traceBundle(example);
    for (const [precision, tolerance] of Object.entries(TOLERANCES)) {
      const [rough] = await traceBundle(example, precision as keyof typeof TOLERANCES);
      // Random weights magnify an error with each thought, and int4's is too large to follow through all eight.
      const later = precision === 'int4' ? 'thought.1' : 'thought.7';
      for (const stage of ['image', 'thought.0', later, 'perception']) {
        const error = relativeError(rough.stages[stage], exact.stages[stage]);
        expect(error, `${precision} ${stage}`).toBeGreaterThan(0);
        expect(error, `${precision} ${stage}`).toBeLessThan(tolerance);
      }
    }
  });
});
