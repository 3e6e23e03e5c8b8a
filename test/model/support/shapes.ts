import type { Shapes } from './tensors.js';

// The names and shapes of each network's tensors. PyTorch loads the same files, which keeps these true.

type Sizes<Name extends string> = Record<Name, number>;
type Stack = Sizes<'hidden_size' | 'num_hidden_layers'>;

export const under = (module: string, shapes: Shapes): Shapes =>
  Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [`${module}.${name}`, shape]));

/** A weight of each shape, and its bias. */
export const affines = (shapes: Shapes): Shapes =>
  Object.assign(
    {},
    ...Object.entries(shapes).map(([name, shape]) => under(name, { weight: shape, bias: shape.slice(0, 1) })),
  );

export const layers = (module: string, count: number, shapes: Shapes): Shapes =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => under(`${module}.${index}`, shapes)));

export function decoderShapes(
  config: Stack & Sizes<'intermediate_size' | 'num_attention_heads' | 'num_key_value_heads' | 'vocab_size'>,
  attentionBias: boolean,
): Shapes {
  const { hidden_size: width, intermediate_size: inner } = config;
  const kv = (width / config.num_attention_heads) * config.num_key_value_heads;
  const qkv = affines({ q_proj: [width, width], k_proj: [kv, width], v_proj: [kv, width] });
  const kept = Object.entries(qkv).filter(([name]) => attentionBias || name.endsWith('weight'));
  return {
    'embed_tokens.weight': [config.vocab_size, width],
    ...layers('layers', config.num_hidden_layers, {
      ...under('self_attn', { ...Object.fromEntries(kept), 'o_proj.weight': [width, width] }),
      'mlp.gate_proj.weight': [inner, width],
      'mlp.up_proj.weight': [inner, width],
      'mlp.down_proj.weight': [width, inner],
      'input_layernorm.weight': [width],
      'post_attention_layernorm.weight': [width],
    }),
    'norm.weight': [width],
  };
}

export function dinoShapes({
  hidden_size: width,
  num_hidden_layers: depth,
  image_size: side,
}: Stack & Sizes<'image_size'>): Shapes {
  const square = [width, width];
  return {
    'embeddings.cls_token': [1, 1, width],
    'embeddings.mask_token': [1, width],
    'embeddings.position_embeddings': [1, 1 + (side / 14) ** 2, width],
    ...affines({ 'embeddings.patch_embeddings.projection': [width, 3, 14, 14], layernorm: [width] }),
    ...layers('encoder.layer', depth, {
      ...under('attention.attention', affines({ query: square, key: square, value: square })),
      ...affines({ norm1: [width], norm2: [width], 'attention.output.dense': square }),
      ...affines({ 'mlp.fc1': [4 * width, width], 'mlp.fc2': [width, 4 * width] }),
      'layer_scale1.lambda1': [width],
      'layer_scale2.lambda1': [width],
    }),
  };
}

export function siglipShapes({
  hidden_size: width,
  intermediate_size: inner,
  num_hidden_layers: depth,
}: Stack & Sizes<'intermediate_size'>): Shapes {
  const square = [width, width];
  return {
    'embeddings.position_embedding.weight': [1024, width],
    ...affines({ 'embeddings.patch_embedding': [width, 3, 16, 16], post_layernorm: [width] }),
    ...layers('encoder.layers', depth, {
      ...under('self_attn', affines({ q_proj: square, k_proj: square, v_proj: square, out_proj: square })),
      ...affines({
        layer_norm1: [width],
        layer_norm2: [width],
        'mlp.fc1': [inner, width],
        'mlp.fc2': [width, inner],
      }),
    }),
  };
}

export function qwenVisionShapes({
  embed_dim: width,
  depth,
  hidden_size: out,
}: Sizes<'embed_dim' | 'depth' | 'hidden_size'>): Shapes {
  return {
    'patch_embed.proj.weight': [width, 3, 2, 14, 14],
    ...layers('blocks', depth, {
      ...affines({
        norm1: [width],
        norm2: [width],
        'attn.qkv': [3 * width, width],
        'attn.proj': [width, width],
      }),
      ...affines({ 'mlp.fc1': [4 * width, width], 'mlp.fc2': [width, 4 * width] }),
    }),
    ...under(
      'merger',
      affines({ ln_q: [width], 'mlp.0': [4 * width, 4 * width], 'mlp.2': [out, 4 * width] }),
    ),
  };
}

const mlp = (name: string, inputs: number, inner: number, outputs: number): Shapes =>
  under(name, affines({ up: [inner, inputs], down: [outputs, inner] }));

export function miniHeadShapes(width: number, towerWidth: number, dinoWidth: number): Shapes {
  return {
    ...under('reader', {
      ...affines({ intake: [320, 2 * towerWidth], narrow: [96, 320], context: [320, 9 * 96] }),
      ...mlp('mlp', 320, 512, 320),
      ...affines({ letters: [4 * 3 * 50, 320], marks: [3, 320], page: [5, 640] }),
    }),
    ...under('pointer', {
      ...affines({ clues: [32, 13], key: [129, 320] }),
      ...{ 'traits.weight': [32, 320], 'word_gate.weight': [1, width], 'intent.weight': [128, width] },
      ...mlp('spelling', 32, 32, 1),
      ...mlp('meaning', 2 * width, 256, 128),
    }),
    control_embeddings: [5, width],
    thought_scale: [width],
    ...mlp('span_head', width, 128, 4),
    ...mlp('choice_head', 256, 256, 25 * 14),
    ...mlp('aim_query', width + 320, 128, 64),
    'aim_hints.weight': [64, 4],
    ...affines({ connector: [width, 320], choice_states: [256, 3 * width], touch_head: [2, width] }),
    ...affines({ detail_projection: [64, dinoWidth], aim_key: [64, 320], aim_offsets: [81, 64] }),
  };
}
