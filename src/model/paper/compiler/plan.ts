import { join } from 'node:path';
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
import { badCheckpoint, piecesOf, type StoredTensor } from '../../compiler/checkpoint/stored-tensor.js';
import { linear } from '../../compiler/layers/linear.js';
import { norm } from '../../compiler/layers/norms.js';
import { buildDecoder, type DecoderLayout } from '../../compiler/networks/decoder.js';
import { buildDino, DINO_NEEDLESS, dinoWidthOf } from '../../compiler/networks/dinov2.js';
import type { Plan } from '../../compiler/plan.js';
import { weightOf } from '../../compiler/weight.js';
import { readJson } from '../../json-file.js';
import type { Precision } from '../../model.js';
import { variableSettingSchema } from '../../settings.js';
import { readVocabulary } from '../../vocabulary-file.js';
import { DETAIL_SIZE } from '../pixels.js';
import { tokensOf } from '../prompt.js';
import { qwenConfigSchema } from './qwen-config.js';
import { buildQwenVision } from './qwen-vision.js';

export interface PaperLayout {
  readonly decoder: DecoderLayout;
  readonly visionHeadSize: number;
  readonly embeddings: Table;
  readonly head: Table;
}

/** DINOv2's `features` at the decoder's width: the half of the projector that needs no control state. */
function buildPerception(graph: Graph, checkpoint: Checkpoint, width: number): void {
  const [dino, projector] = [checkpoint.under('detection_model'), checkpoint.under('detection_projector')];
  const dinoWidth = dinoWidthOf(dino);
  const patches = buildDino(graph, dino, DETAIL_SIZE, 'tokens');
  const normed = norm(graph, patches, projector.affine('layernorm_feature', [dinoWidth]));
  graph.output(
    'features',
    linear(graph, normed, projector.affine('linear_feature', [width, dinoWidth]), 'none'),
  );
}

/** The other half: `control` in, the attention's one `value` out. */
function buildProjector(graph: Graph, projector: Checkpoint, module: string, width: number): void {
  const normed = norm(
    graph,
    graph.input('control', [1, 1, width]),
    projector.affine('layernorm_condition', [width]),
  );
  graph.output('value', linear(graph, normed, projector.affine(module, [width, width]), 'none'));
}

function buildHead(graph: Graph, head: StoredTensor): void {
  const state = graph.input('state', [1, 1, head.shape[1]!]);
  const pieces = piecesOf(head).map((piece) => linear(graph, state, { weight: weightOf(piece) }, 'blocks'));
  graph.output('logits', graph.op('Concat', pieces, { axis: -1 }));
}

async function checkTokenizer(folder: string, rows: number): Promise<void> {
  const { markers } = tokensOf(await readVocabulary(folder), folder);
  if (Object.values(markers).some((id) => id >= rows)) {
    throw badCheckpoint(join(folder, TOKENIZER_FILE), `has more tokens than the model's ${rows} embeddings.`);
  }
}

/** Qwen2-VL, DINOv2 and the projector, under the authors' names. */
export async function planPaper(folder: string, precision: Precision): Promise<Plan> {
  const config = await readJson(join(folder, 'config.json'), qwenConfigSchema);
  const { hidden_size: width, vocab_size: rows, vision_config: visionConfig } = config;
  const checkpoint = await Checkpoint.ofFolder(folder);
  await checkTokenizer(folder, rows);
  // transformers 4.52 moved both towers under `model`.
  const nested = checkpoint.has('model.language_model.norm.weight');
  const language = checkpoint.under(nested ? 'model.language_model' : 'model');
  const tower = checkpoint.under(nested ? 'model.visual' : 'visual');
  const projector = checkpoint.under('detection_projector');
  const literal = projector.has('linear_value.weight');

  const graphs: Graph[] = [];
  const graph = (name: string): Graph => graphs[graphs.push(new Graph(name, precision)) - 1]!;
  buildQwenVision(graph('vision'), tower, visionConfig, width);
  const decoder = buildDecoder(graph('decoder'), language, config, 'tokens');
  buildPerception(graph('perception'), checkpoint, width);
  buildProjector(graph('projector'), projector, literal ? 'linear_value' : 'linear_condition', width);

  const inputs = language.stored('embed_tokens.weight', [rows, width]);
  const tied = config.tie_word_embeddings && !checkpoint.has('lm_head.weight');
  const outputs = tied ? inputs : checkpoint.stored('lm_head.weight', [rows, width]);
  buildHead(graph('head'), outputs);
  checkpoint.refuseUnknown(DINO_NEEDLESS);

  const embeddings = tableFile('embeddings.table', inputs);
  // PyTorch's files name tied weights twice, but store them once.
  const shared = outputs.file === inputs.file && outputs.offset === inputs.offset;
  const head = shared ? embeddings : tableFile('head.table', outputs);
  const layout: PaperLayout = {
    decoder: { ...decoder, ropeAxes: config.ropeAxes },
    visionHeadSize: visionConfig.embed_dim / visionConfig.num_heads,
    embeddings: embeddings.table,
    head: head.table,
  };
  return {
    files: [
      ...graphs.flatMap((each) => each.files()),
      ...new Set([embeddings, head]),
      copiedFile(TOKENIZER_FILE, join(folder, TOKENIZER_FILE)),
      jsonFile(LAYOUT_FILE, layout),
    ],
    settled: literal ? { projector: 'paper' } : {},
    variable: variableSettingSchema.options,
  };
}
