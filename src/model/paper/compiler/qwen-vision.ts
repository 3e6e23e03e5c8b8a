import { z } from 'zod';
import type { Graph, Value } from '../../../runtime/onnx/graph.js';
import type { Checkpoint } from '../../compiler/checkpoint/checkpoint.js';
import { linear } from '../../compiler/layers/linear.js';
import { countSchema, sizeSchema } from '../../compiler/networks/decoder.js';
import { eachLayer, encode, type EncoderBlock } from '../../compiler/networks/encoder.js';
import { type Affine, rowsOf, type Weight } from '../../compiler/weight.js';
import { MERGE, PATCH } from '../pixels.js';

const FRAMES = 2;
const EPSILON = 1e-6;

/** transformers leaves out of a saved config whatever has its default value. */
export const qwenVisionSchema = z.object({
  depth: countSchema.default(32),
  embed_dim: sizeSchema.default(1280),
  mlp_ratio: countSchema.default(4),
  num_heads: countSchema.default(16),
  hidden_act: z.literal('quick_gelu').optional(),
});

type Config = z.infer<typeof qwenVisionSchema>;

function blockOf(layer: Checkpoint, { embed_dim: width, mlp_ratio: ratio }: Config): EncoderBlock {
  const { weight, bias } = layer.affine('attn.qkv', [3 * width, width]);
  const third = (part: number): Affine => ({
    weight: rowsOf(weight, part * width, (part + 1) * width),
    bias: rowsOf(bias, part * width, (part + 1) * width),
  });
  return {
    attentionNorm: layer.affine('norm1', [width]),
    query: third(0),
    key: third(1),
    value: third(2),
    output: layer.affine('attn.proj', [width, width]),
    mlpNorm: layer.affine('norm2', [width]),
    up: layer.affine('mlp.fc1', [ratio * width, width]),
    down: layer.affine('mlp.fc2', [width, ratio * width]),
  };
}

/** A still image is fed as two equal frames, so the two frames' weights can be added. */
function stillPatchWeight(tower: Checkpoint, width: number): Weight {
  const frames = tower.weight('patch_embed.proj.weight', [width, 3, FRAMES, PATCH, PATCH]);
  const area = PATCH * PATCH;
  const read = (): Float32Array => {
    const both = frames.read();
    return Float32Array.from({ length: both.length / FRAMES }, (_, i) => {
      const first = i + Math.floor(i / area) * area;
      return both[first]! + both[first + area]!;
    });
  };
  return { shape: [width, 3 * area], read };
}

/** Qwen2-VL's tower and merger: `patches` and their rotation (`cos`, `sin`) in, image `tokens` out. */
export function buildQwenVision(graph: Graph, tower: Checkpoint, config: Config, textWidth: number): void {
  const { embed_dim: width, num_heads: heads } = config;
  const patches = graph.input('patches', [1, 'patches', 3 * PATCH * PATCH]);
  const rotation = ['cos', 'sin'].map((name) => graph.input(name, ['patches', width / heads / 2]));
  const firstRow = graph.integers([0]);
  const rotate = (x: Value): Value =>
    graph.op('com.microsoft.RotaryEmbedding', [x, firstRow, ...rotation], { num_heads: heads });

  const features = encode(graph, linear(graph, patches, { weight: stillPatchWeight(tower, width) }, 'none'), {
    blocks: eachLayer(config.depth, (index) => blockOf(tower.under(`blocks.${index}`), config)),
    finalNorm: tower.affine('merger.ln_q', [width]),
    heads,
    epsilon: EPSILON,
    activation: 'com.microsoft.QuickGelu',
    rounding: 'tokens',
    rotate,
  });

  const merged = MERGE * MERGE * width;
  const squares = graph.reshape(features, [1, -1, merged]);
  const inner = linear(graph, squares, tower.affine('merger.mlp.0', [merged, merged]), 'blocks');
  const activated = graph.op('com.microsoft.Gelu', [inner]);
  graph.output(
    'tokens',
    linear(graph, activated, tower.affine('merger.mlp.2', [textWidth, merged]), 'blocks'),
  );
}
