import { attendAll } from '../../../runtime/onnx/attention.js';
import type { Graph, Value } from '../../../runtime/onnx/graph.js';
import { linear, type Rounding } from '../layers/linear.js';
import { ResidualStream } from '../layers/norms.js';
import type { Affine } from '../weight.js';

export type EncoderBlock = Readonly<
  Record<'attentionNorm' | 'query' | 'key' | 'value' | 'output' | 'mlpNorm' | 'up' | 'down', Affine>
>;

/** A vision transformer. DINOv2 and Qwen2-VL's tower differ only in these. */
export interface Encoder {
  readonly blocks: readonly EncoderBlock[];
  readonly finalNorm: Affine;
  readonly heads: number;
  readonly epsilon: number;
  /** The operator between the two products of each MLP. */
  readonly activation: string;
  readonly rounding: Rounding;
  /** Applies rotary positions to queries and keys. */
  readonly rotate?: (x: Value) => Value;
}

/** [1, tokens, width] in and out. */
export function encode(graph: Graph, tokens: Value, encoder: Encoder): Value {
  const { rotate = (x) => x } = encoder;
  const project = (x: Value, layer: Affine): Value => linear(graph, x, layer, encoder.rounding);
  const stream = new ResidualStream(graph, tokens, encoder.epsilon);
  for (const [index, block] of encoder.blocks.entries()) {
    const x = stream.normed(block.attentionNorm);
    const parts = [rotate(project(x, block.query)), rotate(project(x, block.key)), project(x, block.value)];
    stream.add(project(attendAll(graph, index, parts, encoder.heads), block.output));
    const inner = project(stream.normed(block.mlpNorm), block.up);
    stream.add(project(graph.op(encoder.activation, [inner]), block.down));
  }
  return stream.normed(encoder.finalNorm);
}

export function eachLayer<Layer>(count: number, build: (index: number) => Layer): Layer[] {
  return Array.from({ length: count }, (_, index) => build(index));
}
