import { Float16Array } from '@petamoriken/float16';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromFloat16, toFloat16 } from '../../../src/model/compiler/checkpoint/half.js';
import { linear, type Rounding } from '../../../src/model/compiler/layers/linear.js';
import { quantiseByBlock, quantiseByOutput } from '../../../src/model/compiler/layers/quantise.js';
import { writePlan } from '../../../src/model/compiler/plan.js';
import { Engine, rowsTensor } from '../../../src/model/inference/engine.js';
import { Graph } from '../../../src/runtime/onnx/graph.js';
import { rowsIn } from '../../../src/runtime/vectors.js';
import { tempFolder } from '../../support/temp.js';
import { relativeError } from '../support/parity.js';

const SEEDED = { seed: 1, numRuns: 100 };
const weights = (count: number) =>
  fc.float32Array({ minLength: count, maxLength: count, min: -8, max: 8, noNaN: true });

test('every half is read exactly, and each finite one is written back', () => {
  const halves = Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits);
  const floats = fromFloat16(halves);
  const expected = new Float16Array(halves.buffer);
  const written = toFloat16(floats);
  expect(halves.filter((bits) => !Object.is(floats[bits], expected[bits]))).toHaveLength(0);
  expect(halves.filter((bits) => Number.isFinite(floats[bits]) && written[bits] !== bits)).toHaveLength(0);
});

test('a float goes to a nearest half, and one too large to the largest', () => {
  const property = fc.property(fc.float32Array({ min: -65504, max: 65504, noNaN: true }), (floats) => {
    const errorsOf = (rounded: ArrayLike<number>) =>
      Array.from(floats, (value, i) => Math.abs(rounded[i] - value));
    expect(errorsOf(fromFloat16(toFloat16(floats)))).toEqual(errorsOf(new Float16Array(floats)));
  });
  fc.assert(property, SEEDED);
  expect([...fromFloat16(toFloat16(Float32Array.of(1e9, -Infinity, NaN)))]).toEqual([65504, -65504, NaN]);
});

test('weights for DynamicQuantizeMatMul are within half a step, and cannot saturate without VNNI', () => {
  const property = fc.property(weights(3 * 20), (values) => {
    const [levels, scales] = quantiseByOutput(values, 3);
    expect(2 * 255 * Math.max(...Array.from(levels, Math.abs))).toBeLessThan(2 ** 15);
    values.forEach((value, i) => {
      const [row, column] = [Math.floor(i / 20), i % 20];
      expect(Math.abs(levels[column * 3 + row] * scales[row] - value)).toBeLessThanOrEqual(
        0.501 * scales[row] + 1e-30,
      );
    });
  });
  fc.assert(property, SEEDED);
});

test.for([4, 8] as const)('%i-bit blocks are within a step, also where a row ends inside a block', (bits) => {
  const property = fc.property(weights(2 * 24), (values) => {
    const [levels, scales] = quantiseByBlock(values, 2, bits, 16);
    values.forEach((value, i) => {
      const place = Math.floor(i / 24) * 32 + (i % 24);
      const level = bits === 8 ? levels[place] - 128 : ((levels[place >> 1] >> (4 * (place & 1))) & 15) - 8;
      const scale = scales[place >> 4];
      expect(Math.abs(level * scale - value)).toBeLessThanOrEqual(1.001 * Math.abs(scale) + 1e-30);
    });
  });
  fc.assert(property, SEEDED);
});

test('rounding by tokens keeps each token right beside an outlier, and a token of zeros', async () => {
  const varied = (count: number) => new Float32Array(count).map((_, i) => Math.sin(i * i));
  const [inputs, outputs] = [192, 40];
  const layer = {
    weight: { shape: [outputs, inputs], read: () => varied(outputs * inputs) },
    bias: { shape: [outputs], read: () => varied(outputs) },
  };
  const graph = new Graph('layer', 'int8');
  const x = graph.input('x', [1, 'tokens', inputs]);
  const roundings: Rounding[] = ['none', 'tokens'];
  for (const rounding of roundings) graph.output(rounding, linear(graph, x, layer, rounding));
  const folder = tempFolder();
  writePlan(folder, { files: graph.files(), settled: {}, variable: [] }, () => undefined);

  const tokens = varied(4 * inputs)
    .fill(1000, 5, 6)
    .fill(0, 3 * inputs);
  const engine = new Engine(folder, { provider: 'cpu' });
  const results = await engine.compute('layer', { x: rowsTensor(tokens, inputs) }, roundings);
  const alone = await engine.compute('layer', { x: rowsTensor(tokens.slice(0, inputs), inputs) }, roundings);
  await engine.close();
  const worstOf = (rounding: Rounding) =>
    Math.max(
      ...rowsIn(results[rounding], outputs).map((row, at) =>
        relativeError(row, rowsIn(results.none, outputs)[at]),
      ),
    );
  expect(worstOf('tokens')).toBeLessThan(0.03);
  // What is cached of a token does not depend on the others in its pass.
  expect(relativeError(alone.tokens, results.tokens.subarray(0, outputs))).toBeLessThan(1e-6);
});
