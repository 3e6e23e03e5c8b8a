import { join } from 'node:path';
import escapeStringRegexp from 'escape-string-regexp';
import { z } from 'zod';
import { Graph } from '../../../runtime/onnx/graph.js';
import {
  copiedFile,
  jsonFile,
  LAYOUT_FILE,
  type Table,
  tableFile,
  TOKENIZER_FILE,
} from '../../compiler/bundle-file.js';
import { Checkpoint } from '../../compiler/checkpoint/checkpoint.js';
import { MINI_WEIGHTS } from '../../compiler/checkpoint/weight-files.js';
import { buildDecoder, type DecoderLayout, decoderSchema } from '../../compiler/networks/decoder.js';
import { buildDino, DINO_NEEDLESS, DINO_PATCH, dinoWidthOf } from '../../compiler/networks/dinov2.js';
import type { Plan } from '../../compiler/plan.js';
import { readJson } from '../../json-file.js';
import type { Precision } from '../../model.js';
import { readVocabulary } from '../../vocabulary-file.js';
import { PATCH, TILE_COUNT, TILE_PATCHES, TILE_SIDE } from '../pixels.js';
import { CONTROL_TOKENS } from '../vocabulary.js';
import { HeadParts } from './head-parts.js';
import { buildAim, buildChoice, buildSpan, projectDetail } from './heads.js';
import { buildPointer } from './pointer.js';
import { buildReader } from './reader.js';
import { buildSmolVision, smolVisionSchema } from './smolvlm-vision.js';

export interface MiniInputs {
  readonly checkpoint: string;
  readonly backbone: string;
  readonly encoder: string;
  readonly layers?: Partial<Record<'vision' | 'decoder' | 'encoder', number>>;
}

export interface MiniLayout {
  readonly decoder: DecoderLayout;
  readonly embeddings: Table;
  readonly controls: Table;
  readonly thoughtScale: Table;
}

const configSchema = z.object({
  model_type: z.literal('idefics3'),
  text_config: decoderSchema,
  vision_config: smolVisionSchema.extend({ image_size: z.literal(TILE_SIDE), patch_size: z.literal(PATCH) }),
});

const [SHORT, LONG] = [TILE_PATCHES * DINO_PATCH, TILE_COUNT * TILE_PATCHES * DINO_PATCH];
const DETAIL_SIZES = [
  { width: SHORT, height: LONG },
  { width: LONG, height: SHORT },
];

/** The model writes no text, and has a connector of its own. Layers past a cut are left out, as is the norm after them. */
const NEEDLESS = /^(lm_head|model\.(connector|text_model\.norm|vision_model\.post_layernorm))\./;

function needlessTensors(others: RegExp, cuts: Record<string, number | undefined>): RegExp {
  const cut = Object.entries(cuts).flatMap(([layers, kept]) => {
    const earlier = Array.from({ length: kept ?? 0 }, (_, index) => index).join('|');
    return kept === undefined ? [] : `^${escapeStringRegexp(layers)}\\.(?!(${earlier})\\.)`;
  });
  return new RegExp([others.source, ...cut].join('|'));
}

/** SmolVLM and DINOv2, with our trained weights merged in. */
export async function planMini(inputs: MiniInputs, precision: Precision): Promise<Plan> {
  const config = await readJson(join(inputs.backbone, 'config.json'), configSchema);
  const { hidden_size: width, vocab_size: vocabularySize, num_hidden_layers: depth } = config.text_config;
  await readVocabulary(inputs.backbone);
  const { layers = {} } = inputs;
  const { hidden_size: towerWidth, num_hidden_layers: towerDepth } = config.vision_config;
  const text = { ...config.text_config, num_hidden_layers: Math.min(layers.decoder ?? depth, depth) };
  const trained = await Checkpoint.ofFiles(inputs.checkpoint, [join(inputs.checkpoint, MINI_WEIGHTS)]);
  const checkpoint = (await Checkpoint.ofFolder(inputs.backbone)).overlaidWith(trained);
  const dino = await Checkpoint.ofFolder(inputs.encoder);
  const [language, heads] = [checkpoint.under('model.text_model'), checkpoint.under('heads')];

  const graphs: Graph[] = [];
  const graph = (name: string): Graph => graphs[graphs.push(new Graph(name, precision)) - 1]!;
  const head = (name: string): HeadParts => new HeadParts(graph(name), heads);
  const tower = checkpoint.under('model.vision_model');
  buildSmolVision(
    graph('vision'),
    tower,
    config.vision_config,
    Math.min(layers.vision ?? towerDepth, towerDepth),
  );
  buildReader(head('reader'), towerWidth, width);
  // A shortened decoder's states are normed as its next layer would have normed them.
  const finalNorm =
    text.num_hidden_layers < depth ? `layers.${text.num_hidden_layers}.input_layernorm` : undefined;
  const decoder = buildDecoder(graph('decoder'), language, text, {
    attentionBias: false,
    rounding: 'blocks',
    finalNorm,
  });
  buildSpan(head('span'), width);
  buildPointer(head('pointer'), width);
  buildChoice(head('choice'), width);
  const perception = head('perception');
  const features = buildDino(
    perception.graph,
    dino,
    { sizes: DETAIL_SIZES, sparse: true, depth: layers.encoder },
    'whole',
  );
  perception.graph.output('features', features);
  perception.graph.output('detail', projectDetail(perception, features, dinoWidthOf(dino)));
  buildAim(head('aim'), width);

  const files = graphs.flatMap((each) => each.files());
  const table = (module: Checkpoint, name: string, shape: number[]): Table => {
    const file = tableFile(`${name}.table`, module.stored(name, shape));
    files.push(file);
    return file.table;
  };
  const layout: MiniLayout = {
    decoder,
    embeddings: table(language, 'embed_tokens.weight', [vocabularySize, width]),
    controls: table(heads, 'control_embeddings', [CONTROL_TOKENS.length, width]),
    thoughtScale: table(heads, 'thought_scale', [width]),
  };
  checkpoint.refuseUnknown(
    needlessTensors(NEEDLESS, {
      'model.text_model.layers': layers.decoder,
      'model.vision_model.encoder.layers': layers.vision,
    }),
  );
  dino.refuseUnknown(needlessTensors(DINO_NEEDLESS, { 'encoder.layer': layers.encoder }));
  files.push(
    copiedFile(TOKENIZER_FILE, join(inputs.backbone, TOKENIZER_FILE)),
    jsonFile(LAYOUT_FILE, layout),
  );
  return { files, settled: {}, variable: [] };
}
