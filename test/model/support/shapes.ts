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
): Shapes {
  const { hidden_size: width, intermediate_size: inner } = config;
  const kv = (width / config.num_attention_heads) * config.num_key_value_heads;
  const qkv = affines({ q_proj: [width, width], k_proj: [kv, width], v_proj: [kv, width] });
  return {
    'embed_tokens.weight': [config.vocab_size, width],
    ...layers('layers', config.num_hidden_layers, {
      ...under('self_attn', { ...qkv, 'o_proj.weight': [width, width] }),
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
  mlp_ratio: ratio = 4,
}: Stack & Sizes<'image_size'> & { mlp_ratio?: number }): Shapes {
  const square = [width, width];
  return {
    'embeddings.cls_token': [1, 1, width],
    'embeddings.mask_token': [1, width],
    'embeddings.position_embeddings': [1, 1 + (side / 14) ** 2, width],
    ...affines({ 'embeddings.patch_embeddings.projection': [width, 3, 14, 14], layernorm: [width] }),
    ...layers('encoder.layer', depth, {
      ...under('attention.attention', affines({ query: square, key: square, value: square })),
      ...affines({ norm1: [width], norm2: [width], 'attention.output.dense': square }),
      ...affines({ 'mlp.fc1': [ratio * width, width], 'mlp.fc2': [width, ratio * width] }),
      'layer_scale1.lambda1': [width],
      'layer_scale2.lambda1': [width],
    }),
  };
}

export function bertShapes(
  config: Stack & Sizes<'intermediate_size' | 'max_position_embeddings' | 'type_vocab_size' | 'vocab_size'>,
): Shapes {
  const { hidden_size: width, intermediate_size: inner } = config;
  const square = [width, width];
  return {
    ...under('embeddings', {
      'word_embeddings.weight': [config.vocab_size, width],
      'position_embeddings.weight': [config.max_position_embeddings, width],
      'token_type_embeddings.weight': [config.type_vocab_size, width],
      ...affines({ LayerNorm: [width] }),
    }),
    ...layers('encoder.layer', config.num_hidden_layers, {
      ...under('attention.self', affines({ query: square, key: square, value: square })),
      ...under('attention.output', affines({ dense: square, LayerNorm: [width] })),
      ...affines({ 'intermediate.dense': [inner, width] }),
      ...under('output', affines({ dense: [width, inner], LayerNorm: [width] })),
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
