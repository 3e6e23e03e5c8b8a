import type { Graph, Value } from '../../../runtime/onnx/graph.js';
import type { Size } from '../../../screen/screen.js';
import type { Checkpoint } from '../checkpoint/checkpoint.js';
import { linear, type Rounding } from '../layers/linear.js';
import { type Affine, reshaped, rowsOf, scaledRows } from '../weight.js';
import { encode, type Encoder, type EncoderBlock } from './encoder.js';
import { resizedPositions } from './positions.js';

export const DINO_PATCH = 14;

/** Used only in DINOv2's own pretraining. */
export const DINO_NEEDLESS = /(^|\.)embeddings\.mask_token$/;

// The same at every size of DINOv2. The rest is read from the tensors, as the authors' checkpoint has no config for it.
const HEAD_SIZE = 64;
const EPSILON = 1e-6;

export function dinoWidthOf(dino: Checkpoint): number {
  return dino.shapeOf('embeddings.cls_token').at(-1) ?? 0;
}

function blockOf(layer: Checkpoint, width: number): EncoderBlock {
  const inner = layer.shapeOf('mlp.fc1.bias')[0] ?? 0;
  const scaled = ({ weight, bias }: Required<Affine>, scale: string): Affine => {
    const factors = layer.weight(`${scale}.lambda1`, [width]);
    return { weight: scaledRows(weight, factors), bias: scaledRows(bias, factors) };
  };
  return {
    attentionNorm: layer.affine('norm1', [width]),
    query: layer.affine('attention.attention.query', [width, width]),
    key: layer.affine('attention.attention.key', [width, width]),
    value: layer.affine('attention.attention.value', [width, width]),
    output: scaled(layer.affine('attention.output.dense', [width, width]), 'layer_scale1'),
    mlpNorm: layer.affine('norm2', [width]),
    up: layer.affine('mlp.fc1', [inner, width]),
    down: scaled(layer.affine('mlp.fc2', [width, inner]), 'layer_scale2'),
  };
}

/** The class token, and the patches with the learnt position embeddings resized to their grid. */
function embed(graph: Graph, dino: Checkpoint, images: 1 | 'images', size: Size): [Value, Value] {
  const [embeddings, width] = [dino.under('embeddings'), dinoWidthOf(dino)];
  const values = 3 * DINO_PATCH ** 2;
  const { weight, bias } = embeddings.affine('patch_embeddings.projection', [
    width,
    3,
    DINO_PATCH,
    DINO_PATCH,
  ]);
  const patches = graph.input('patches', [images, 'patches', values]);
  const projected = linear(graph, patches, { weight: reshaped(weight, [width, values]), bias }, 'none');

  const side = Math.round(Math.sqrt((embeddings.shapeOf('position_embeddings')[1] ?? 1) - 1));
  const count = 1 + side * side;
  const learnt = reshaped(embeddings.weight('position_embeddings', [1, count, width]), [count, width]);
  const positions = graph.weight(
    resizedPositions(rowsOf(learnt, 1, count), size.height / DINO_PATCH, size.width / DINO_PATCH),
  );
  const first = [embeddings.weight('cls_token', [1, 1, width]), rowsOf(learnt, 0, 1)].map((part) =>
    graph.weight(part),
  );
  return [graph.op('Add', first), graph.op('Add', [projected, positions])];
}

function encoderOf(dino: Checkpoint, depth: number | undefined, rounding: Rounding): Encoder {
  const width = dinoWidthOf(dino);
  const blocks: EncoderBlock[] = [];
  do blocks.push(blockOf(dino.under(`encoder.layer.${blocks.length}`), width));
  while (blocks.length !== depth && dino.has(`encoder.layer.${blocks.length}.norm1.weight`));
  return {
    blocks,
    finalNorm: dino.affine('layernorm', [width]),
    heads: width / HEAD_SIZE,
    epsilon: EPSILON,
    activation: 'com.microsoft.Gelu',
    rounding,
  };
}

/** DINOv2 on the `patches` of an image. Returns [1, patches, width], without the class token. */
export function buildDino(graph: Graph, dino: Checkpoint, size: Size, rounding: Rounding): Value {
  const tokens = graph.op('Concat', embed(graph, dino, 1, size), { axis: 1 });
  const features = encode(graph, tokens, encoderOf(dino, undefined, rounding));
  const [start, end, axis] = [1, 2 ** 31 - 1, 1].map((value) => graph.integers([value]));
  return graph.op('Slice', [features, start!, end!, axis!]);
}

/**
 * DINOv2's first `depth` layers on square icons, from `patches` [icons, patches, 588] to [icons, 1 + patches, width].
 */
export function buildIconDino(
  graph: Graph,
  dino: Checkpoint,
  { side, depth }: { readonly side: number; readonly depth: number },
  rounding: Rounding,
): Value {
  const [first, patches] = embed(graph, dino, 'images', { width: side, height: side });
  const icons = graph.op('Shape', [patches], { end: 1 });
  const firsts = graph.op('Expand', [
    first,
    graph.op('Concat', [icons, graph.integers([1, 1])], { axis: 0 }),
  ]);
  return encode(graph, graph.op('Concat', [firsts, patches], { axis: 1 }), encoderOf(dino, depth, rounding));
}
