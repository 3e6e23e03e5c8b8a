import type { Graph, Value } from '../../../runtime/onnx/graph.js';
import type { Weight } from '../weight.js';

// Mixing each block of a layer's inputs, and the same columns of its weights, leaves the product as it was.
// It also spreads an outlier over its block, so that one scale suits a whole row.

const LARGEST_BLOCK = 64;

const blockOf = (inputs: number): number => Math.min(inputs & -inputs, LARGEST_BLOCK);

/** The Walsh-Hadamard transform of each block, in place. Applying it twice multiplies by the block's size. */
function mix(values: Float32Array, block: number): Float32Array {
  for (let start = 0; start < values.length; start += block) {
    for (let step = 1; step < block; step *= 2) {
      for (let pair = start; pair < start + block; pair += 2 * step) {
        for (let i = pair; i < pair + step; i++) {
          const first = values[i]!;
          const second = values[i + step]!;
          values[i] = first + second;
          values[i + step] = first - second;
        }
      }
    }
  }
  return values;
}

export function mixedWeight(weight: Weight): Weight {
  return { shape: weight.shape, read: () => mix(weight.read(), blockOf(weight.shape[1]!)) };
}

/** [batch, tokens, inputs] in and out. */
export function mixedInput(graph: Graph, x: Value, inputs: number): Value {
  const block = blockOf(inputs);
  const diagonal = new Float32Array(block * block).map((_, i) => (i % (block + 1) === 0 ? 1 / block : 0));
  const matrix = graph.constant({ type: 'float32', shape: [block, block] }, mix(diagonal, block));
  const mixed = graph.op('MatMul', [graph.reshape(x, [-1, block]), matrix]);
  return graph.op('Reshape', [mixed, graph.op('Shape', [x])]);
}
