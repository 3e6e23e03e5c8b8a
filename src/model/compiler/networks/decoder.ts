import { z } from 'zod';
import { attendCausally, MAX_LAYERS } from '../../../runtime/onnx/attention.js';
import { type Graph, narrowed, type Value } from '../../../runtime/onnx/graph.js';
import type { Checkpoint } from '../checkpoint/checkpoint.js';
import { linear, type Rounding } from '../layers/linear.js';
import { ResidualStream } from '../layers/norms.js';
import { type Affine, stacked } from '../weight.js';

/** Sizes in a config.json. The limits stop a wrong file before it uses much memory. */
export const sizeSchema = z.int().min(1).max(1_000_000);
export const countSchema = z.int().min(1).max(MAX_LAYERS);

export const decoderSchema = z.object({
  hidden_size: sizeSchema,
  intermediate_size: sizeSchema,
  num_hidden_layers: countSchema,
  num_attention_heads: countSchema,
  num_key_value_heads: countSchema,
  vocab_size: sizeSchema,
  rms_norm_eps: z.number(),
  rope_theta: z.number().positive(),
  hidden_act: z.literal('silu'),
});

export type DecoderConfig = z.infer<typeof decoderSchema>;

/** What the runtime must know to feed a decoder graph. */
export interface DecoderLayout {
  readonly width: number;
  readonly layers: number;
  readonly kvHeads: number;
  readonly headSize: number;
  readonly cacheType: 'float32' | 'float16';
  readonly ropeTheta: number;
  /** For M-RoPE, which axis of a position rotates each pair of values. */
  readonly ropeAxes?: readonly number[];
}

function layerOf(layer: Checkpoint, config: DecoderConfig) {
  const { hidden_size: width, intermediate_size: inner } = config;
  const matrix = (module: string, [rows, columns]: [number, number]): Affine => ({
    weight: layer.weight(`${module}.weight`, [rows, columns]),
  });
  const kvWidth = (width / config.num_attention_heads) * config.num_key_value_heads;
  const parts = Object.entries({ q_proj: width, k_proj: kvWidth, v_proj: kvWidth });
  return {
    attentionNorm: { weight: layer.weight('input_layernorm.weight', [width]) },
    qkv: {
      weight: stacked(parts.map(([name, rows]) => matrix(`self_attn.${name}`, [rows, width]).weight)),
      bias: stacked(parts.map(([name, rows]) => layer.weight(`self_attn.${name}.bias`, [rows]))),
    },
    output: matrix('self_attn.o_proj', [width, width]),
    mlpNorm: { weight: layer.weight('post_attention_layernorm.weight', [width]) },
    gate: matrix('mlp.gate_proj', [inner, width]),
    up: matrix('mlp.up_proj', [inner, width]),
    down: matrix('mlp.down_proj', [width, inner]),
  };
}

/**
 * A Qwen2 decoder: `embeddings` in, `states` out after the final norm, with a KV cache.
 * `cos` and `sin` have a row for each place in the cache, so one graph serves any scheme of positions.
 */
export function buildDecoder(
  graph: Graph,
  model: Checkpoint,
  config: DecoderConfig,
  rounding: Rounding,
): DecoderLayout {
  const { hidden_size: width, num_hidden_layers: layers, num_key_value_heads: kvHeads } = config;
  const headSize = width / config.num_attention_heads;
  const cacheType = graph.precision === 'fp16' ? 'float16' : 'float32';
  const project = (x: Value, layer: Affine): Value => linear(graph, x, layer, rounding);

  const stream = new ResidualStream(graph, graph.input('embeddings', [1, 'new', width]), config.rms_norm_eps);
  const lengths = [graph.input('last', [1], 'int32'), graph.input('length', [], 'int32')];
  const rotation = ['cos', 'sin'].map((name) => narrowed(graph, graph.input(name, ['length', headSize / 2])));

  for (let index = 0; index < layers; index++) {
    const layer = layerOf(model.under(`layers.${index}`), config);
    const slots = [2 * index, 2 * index + 1];
    const past = slots.map((slot) => graph.input(`past.${slot}`, [1, kvHeads, 'past', headSize], cacheType));
    const present = slots.map((slot) => `present.${slot}`);
    const qkv = project(stream.normed(layer.attentionNorm), layer.qkv);
    const attention = {
      heads: config.num_attention_heads,
      kvHeads,
      past,
      present,
      places: [...lengths, ...rotation],
    };
    stream.add(project(attendCausally(graph, index, qkv, attention), layer.output));
    for (const name of present) graph.output(name, name, cacheType);

    const x = stream.normed(layer.mlpNorm);
    // With a factor of 1, QuickGelu is SiLU.
    const gate = graph.op('com.microsoft.QuickGelu', [project(x, layer.gate)], { alpha: { float: 1 } });
    stream.add(project(graph.op('Mul', [gate, project(x, layer.up)]), layer.down));
  }
  graph.output('states', stream.normed({ weight: model.weight('norm.weight', [width]) }));
  return { width, layers, kvHeads, headSize, cacheType, ropeTheta: config.rope_theta };
}
