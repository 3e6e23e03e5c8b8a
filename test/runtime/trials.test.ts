import { expect, test } from 'vitest';
import { attendsRightly, bestPrecision } from '../../src/runtime/trials.js';

// If the CPU failed these, so would every GPU, and none would ever be used.
test('a provider that computes rightly passes the trials, in fp16 too', async () => {
  expect(await bestPrecision('cpu')).toBe('fp16');
  expect(await attendsRightly('cpu', 'fp16')).toBe(true);
});
