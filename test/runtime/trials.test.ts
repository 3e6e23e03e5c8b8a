import { expect, test } from 'vitest';
import { openSession, Tensor } from '../../src/runtime/ort.js';
import { attendsRightly, bestPrecision, productGraph } from '../../src/runtime/trials.js';

// If the CPU failed these, so would every GPU, and none would ever be used.
test('a provider that computes rightly passes the trials, in fp16 too', async () => {
  expect(await bestPrecision('cpu')).toBe('fp16');
  expect(await attendsRightly('cpu', 'fp16')).toBe(true);
});

test('the CPU races with the int8 products that a model would give it', async () => {
  const graph = productGraph('int8').encode();
  expect(Buffer.from(graph).includes('DynamicQuantizeMatMul')).toBe(true);
  const session = await openSession(graph, { provider: 'cpu' });
  const { y } = await session.run({ x: new Tensor(new Float32Array(512), [1, 2, 256]) });
  expect(y.dims).toEqual([1, 2, 256]);
  await session.release();
});
