import { z } from 'zod';
import { type Graph, narrowed, type Value } from '../../../runtime/onnx/graph.js';
import type { Checkpoint } from '../../compiler/checkpoint/checkpoint.js';
import { linear } from '../../compiler/layers/linear.js';
import { countSchema, sizeSchema } from '../../compiler/networks/decoder.js';
import { eachLayer, encode, type EncoderBlock } from '../../compiler/networks/encoder.js';
import { reshaped } from '../../compiler/weight.js';

export const smolVisionSchema = z.object({
  hidden_size: sizeSchema,
  intermediate_size: sizeSchema,
  num_hidden_layers: countSchema,
  num_attention_heads: countSchema,
  image_size: sizeSchema,
  patch_size: sizeSchema,
  layer_norm_eps: z.number(),
  hidden_act: z.literal('gelu_pytorch_tanh'),
});

/** Features are taken at two depths. This many layers before the last, a patch's own letter is clearest. */
const EARLY_TAP = 2;

type Config = z.infer<typeof smolVisionSchema>;

function blockOf(layer: Checkpoint, { hidden_size: width, intermediate_size: inner }: Config): EncoderBlock {
  return {
    attentionNorm: layer.affine('layer_norm1', [width]),
    query: layer.affine('self_attn.q_proj', [width, width]),
    key: layer.affine('self_attn.k_proj', [width, width]),
    value: layer.affine('self_attn.v_proj', [width, width]),
    output: layer.affine('self_attn.out_proj', [width, width]),
    mlpNorm: layer.affine('layer_norm2', [width]),
    up: layer.affine('mlp.fc1', [inner, width]),
    down: layer.affine('mlp.fc2', [width, inner]),
  };
}

function embed(graph: Graph, embeddings: Checkpoint, config: Config): Value {
  const { hidden_size: width, patch_size: patch } = config;
  const [count, values] = [(config.image_size / patch) ** 2, 3 * patch * patch];
  const { weight, bias } = embeddings.affine('patch_embedding', [width, 3, patch, patch]);
  const patches = graph.input('patches', [1, 'patches', values]);
  const projected = linear(graph, patches, { weight: reshaped(weight, [width, values]), bias }, 'none');
  const positions = graph.weight(embeddings.weight('position_embedding.weight', [count, width]));
  return graph.op('Add', [
    projected,
    graph.op('Gather', [positions, graph.input('places', ['patches'], 'int32')]),
  ]);
}

/** An attention bias that lets one patch count for the flat patches it replaces, repeated for each query. */
function attentionBias(graph: Graph): Value {
  const logs = graph.op('Log', [graph.input('weights', [1, 1, 1, 'patches'])]);
  const column = graph.reshape(logs, [1, 1, -1, 1]);
  return narrowed(graph, graph.op('Add', [logs, graph.op('Sub', [column, column])]));
}

/** The first `depth` layers of SmolVLM's tower: some `patches` of a tile in, their `features` at two depths out. */
export function buildSmolVision(graph: Graph, tower: Checkpoint, config: Config, depth: number): void {
  const lastNorm =
    depth < config.num_hidden_layers ? `encoder.layers.${depth}.layer_norm1` : 'post_layernorm';
  const inputs: Value[] = [];
  const late = encode(graph, embed(graph, tower.under('embeddings'), config), {
    blocks: eachLayer(depth, (index) => blockOf(tower.under(`encoder.layers.${index}`), config)),
    finalNorm: tower.affine(lastNorm, [config.hidden_size]),
    heads: config.num_attention_heads,
    epsilon: config.layer_norm_eps,
    activation: 'com.microsoft.FastGelu',
    rounding: 'whole',
    bias: attentionBias(graph),
    tap: (x) => inputs.push(x),
  });
  graph.output('features', graph.op('Concat', [inputs.at(-EARLY_TAP) ?? inputs[0]!, late], { axis: 2 }));
}
