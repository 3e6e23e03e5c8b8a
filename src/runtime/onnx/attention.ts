import { ABSENT, type Graph, narrowed, type Value, widened } from './graph.js';

/** The most layers that a config may give a network. */
export const MAX_LAYERS = 256;

/** Attention nodes have names, by which a provider can be told to leave them to the CPU. */
export const attentionName = (layer: number): string => `attention.${layer}`;

/** Every token sees every other. `parts` are the queries, keys and values; `bias` is added to the scores. */
export function attendAll(
  graph: Graph,
  layer: number,
  parts: readonly Value[],
  heads: number,
  bias?: Value,
): Value {
  const attended = graph.newValue('attended');
  const inputs = [...parts.map((part) => narrowed(graph, part)), ...(bias ? [ABSENT, ABSENT, bias] : [])];
  graph.node(
    'com.microsoft.MultiHeadAttention',
    inputs,
    [attended],
    { num_heads: heads },
    attentionName(layer),
  );
  return widened(graph, attended);
}

export interface CausalAttention {
  readonly heads: number;
  readonly kvHeads: number;
  /** The keys and the values, before and after. */
  readonly past: readonly Value[];
  readonly present: readonly Value[];
  /** The last token's index, the number of tokens, and each token's cosines and sines. */
  readonly places: readonly Value[];
}

/** Rotates, extends the cache and attends to it, in one operator. `qkv` holds all three side by side. */
export function attendCausally(graph: Graph, layer: number, qkv: Value, options: CausalAttention): Value {
  const { heads, kvHeads, past, present, places } = options;
  const attended = graph.newValue('attended');
  graph.node(
    'com.microsoft.GroupQueryAttention',
    [narrowed(graph, qkv), ABSENT, ABSENT, ...past, ...places],
    [attended, ...present],
    { num_heads: heads, kv_num_heads: kvHeads, do_rotary: 1 },
    attentionName(layer),
  );
  return widened(graph, attended);
}
