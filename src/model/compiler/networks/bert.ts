import { z } from 'zod';
import { attendAll } from '../../../runtime/onnx/attention.js';
import { type Graph, narrowed, type Value } from '../../../runtime/onnx/graph.js';
import type { Checkpoint } from '../checkpoint/checkpoint.js';
import { linear, type Rounding } from '../layers/linear.js';
import { norm } from '../layers/norms.js';
import { rowsOf } from '../weight.js';
import { countSchema, sizeSchema } from './decoder.js';

export const bertSchema = z.object({
  model_type: z.literal('bert'),
  hidden_act: z.literal('gelu'),
  hidden_size: sizeSchema,
  intermediate_size: sizeSchema,
  num_attention_heads: countSchema,
  num_hidden_layers: countSchema,
  max_position_embeddings: sizeSchema,
  type_vocab_size: sizeSchema,
  vocab_size: sizeSchema,
  layer_norm_eps: z.number(),
});

/** A classifier's input, and a list of the numbers from 0. */
export const BERT_NEEDLESS = /^(pooler\.|embeddings\.position_ids$)/;

/**
 * BERT's last states for several texts that are packed end to end. The inputs are each token's `embeddings` and its
 * place in its own text, and a `mask` that is added to the attention scores to keep the texts apart.
 */
export function buildBert(
  graph: Graph,
  bert: Checkpoint,
  config: z.infer<typeof bertSchema>,
  rounding: Rounding,
): Value {
  const { hidden_size: width, intermediate_size: inner, num_attention_heads: heads } = config;
  const addAndNorm = (x: Value, update: Value, module: Checkpoint): Value =>
    norm(graph, graph.op('Add', [x, update]), module.affine('LayerNorm', [width]), config.layer_norm_eps);

  const embeddings = bert.under('embeddings');
  const positions = embeddings.weight('position_embeddings.weight', [config.max_position_embeddings, width]);
  const types = embeddings.weight('token_type_embeddings.weight', [config.type_vocab_size, width]);
  const placed = graph.op('Add', [
    graph.op('Gather', [graph.weight(positions), graph.input('places', ['tokens'], 'int32')]),
    graph.weight(rowsOf(types, 0, 1)),
  ]);
  let x = addAndNorm(graph.input('embeddings', [1, 'tokens', width]), placed, embeddings);
  const mask = narrowed(graph, graph.input('mask', [1, 1, 'tokens', 'tokens']));

  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = bert.under(`encoder.layer.${index}`);
    const project = (input: Value, name: string, shape = [width, width]): Value =>
      linear(graph, input, layer.affine(name, shape), rounding);
    const parts = ['query', 'key', 'value'].map((part) => project(x, `attention.self.${part}`));
    const attended = project(attendAll(graph, index, parts, heads, mask), 'attention.output.dense');
    x = addAndNorm(x, attended, layer.under('attention.output'));
    const hidden = graph.op('com.microsoft.Gelu', [project(x, 'intermediate.dense', [inner, width])]);
    x = addAndNorm(x, project(hidden, 'output.dense', [width, inner]), layer.under('output'));
  }
  return x;
}
