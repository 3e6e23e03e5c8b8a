import { ABSENT, type Graph, narrowed, type Value, widened } from '../../../runtime/onnx/graph.js';
import { toFloat16 } from '../checkpoint/half.js';
import { type Affine, transposed } from '../weight.js';
import { mixedInput, mixedWeight } from './hadamard.js';
import { quantiseByBlock, quantiseByOutput } from './quantise.js';

/**
 * How a quantised graph rounds the activations that enter a product.
 * - `tokens`: each token's outliers are spread out, and it has a scale of its own.
 * - `blocks`: a scale for each block of each token. The most exact, but half as fast on long inputs.
 * - `none`: the layer is not quantised.
 */
export type Rounding = 'tokens' | 'blocks' | 'none';

const BLOCK_SIZES = { 8: 128, 4: 64 };

/** `MatMulNBits` multiplies in int8 at this level. */
const INT8_COMPUTE = 4;

/** A token's values, from -1 to 1, are stored as this many steps on either side of `ZERO`. */
const [STEPS, ZERO] = [127, 128];

/** Keeps a token of zeros from being divided by zero. */
const LEAST_SCALE = 1e-20;

function floatProduct(graph: Graph, x: Value, { weight, bias }: Affine, half: boolean): Value {
  const matrix = transposed(weight);
  let product;
  if (half) {
    const halves = graph.weights([{ type: 'float16', shape: matrix.shape }], () => [
      toFloat16(matrix.read()),
    ]);
    product = widened(graph, graph.op('MatMul', [narrowed(graph, x), ...halves]));
  } else {
    product = graph.op('MatMul', [x, graph.weight(matrix)]);
  }
  return bias ? graph.op('Add', [product, graph.weight(bias)]) : product;
}

function tokenProduct(graph: Graph, x: Value, { weight, bias }: Affine): Value {
  const [outputs, inputs] = weight.shape as [number, number];
  // Queries, keys and values share an input, as do an MLP's gate and its first product.
  const [levels, step, zero, scales] = graph.once(`levels ${x}`, () => {
    const mixed = mixedInput(graph, x, inputs);
    const largest = graph.op('ReduceMax', [graph.op('Abs', [mixed]), graph.integers([2])]);
    const least = graph.constant({ type: 'float32', shape: [1] }, Float32Array.of(LEAST_SCALE));
    const scales = graph.op('Add', [largest, least]);
    // With a fixed step, no token's rounding depends on the others in its pass.
    const step = graph.constant({ type: 'float32', shape: [] }, Float32Array.of(1 / STEPS));
    const zero = graph.constant({ type: 'uint8', shape: [] }, Uint8Array.of(ZERO));
    return [graph.op('QuantizeLinear', [graph.op('Div', [mixed, scales]), step, zero]), step, zero, scales];
  }) as [Value, Value, Value, Value];
  const [matrix, columnScales] = graph.weights(
    [
      { type: 'int8', shape: [inputs, outputs] },
      { type: 'float32', shape: [outputs] },
    ],
    () => quantiseByOutput(mixedWeight(weight).read(), outputs),
  ) as [Value, Value];
  const levelled = graph.op('com.microsoft.MatMulIntegerToFloat', [levels, matrix, step, columnScales, zero]);
  const product = graph.op('Mul', [levelled, scales]);
  return bias ? graph.op('Add', [product, graph.weight(bias)]) : product;
}

function blockProduct(graph: Graph, x: Value, { weight, bias }: Affine, bits: 4 | 8): Value {
  const [outputs, inputs] = weight.shape as [number, number];
  const blockSize = BLOCK_SIZES[bits];
  const blocks = Math.ceil(inputs / blockSize);
  const quantised = graph.weights(
    [
      { type: 'uint8', shape: [outputs, blocks, (blockSize * bits) / 8] },
      { type: 'float32', shape: [outputs, blocks] },
    ],
    () => quantiseByBlock(weight.read(), outputs, bits, blockSize),
  );
  const rest = bias ? [ABSENT, ABSENT, graph.weight(bias)] : [];
  const attributes = { K: inputs, N: outputs, bits, block_size: blockSize, accuracy_level: INT8_COMPUTE };
  return graph.op('com.microsoft.MatMulNBits', [x, ...quantised, ...rest], attributes);
}

/** `x @ weight.T + bias`, in the graph's precision. */
export function linear(graph: Graph, x: Value, layer: Affine, rounding: Rounding): Value {
  if (rounding === 'none' || graph.precision === 'fp32') return floatProduct(graph, x, layer, false);
  if (graph.precision === 'fp16') return floatProduct(graph, x, layer, true);
  if (graph.precision === 'int4') return blockProduct(graph, x, layer, 4);
  return rounding === 'blocks' ? blockProduct(graph, x, layer, 8) : tokenProduct(graph, x, layer);
}
