import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BARE_TYPES, formatAnswer } from '../../../src/model/action-string.js';
import { NAMED_MODELS } from '../../../src/model/bundle/names.js';
import { ICON_NAMES_FILE, MINI_GRAPHS } from '../../../src/model/compiler/checkpoint/weight-files.js';
import { MEANING, WIDTH } from '../../../src/model/mini/sizes.js';
import { POINTERS, ROLES, type Verb, VERBS } from '../../../src/model/mini/vocabulary.js';
import { FIXED_TEXT, MARKERS, questionOf } from '../../../src/model/paper/prompt.js';
import { Graph } from '../../../src/runtime/onnx/graph.js';
import { affines, decoderShapes, dinoShapes, bertShapes, qwenVisionShapes, under } from './shapes.js';
import { type Shapes, type StoredAs, writeRandomTensors } from './tensors.js';
import { tinyTokenizer, tinyWordPieces } from './tokenizer.js';

// Small checkpoints of both architectures. They are the same on every machine.

const TINY_TEXT = {
  hidden_size: 64,
  intermediate_size: 128,
  num_hidden_layers: 2,
  num_attention_heads: 4,
  num_key_value_heads: 2,
  vocab_size: 384,
  hidden_act: 'silu',
  rms_norm_eps: 1e-6,
  rope_theta: 10_000,
  bos_token_id: 0,
  eos_token_id: 0,
};
const TINY_DINO = {
  model_type: 'dinov2',
  hidden_size: 64,
  num_hidden_layers: 1,
  num_attention_heads: 1,
  image_size: 70,
};

export const TINY_PAPER = {
  text: { ...TINY_TEXT, rope_scaling: { type: 'mrope', mrope_section: [2, 3, 3] } },
  vision: { embed_dim: 32, depth: 2, num_heads: 2, hidden_size: 64 },
  dino: TINY_DINO,
};

/** Qwen2-VL-2B and DINOv2-large. */
export const FULL_PAPER: typeof TINY_PAPER = {
  text: {
    ...TINY_TEXT,
    ...{ hidden_size: 1536, intermediate_size: 8960, num_hidden_layers: 28, num_attention_heads: 12 },
    ...{ vocab_size: 151_936, rope_theta: 1e6, rope_scaling: { type: 'mrope', mrope_section: [16, 24, 24] } },
  },
  vision: { embed_dim: 1280, depth: 32, num_heads: 16, hidden_size: 1536 },
  dino: { ...TINY_DINO, hidden_size: 1024, num_hidden_layers: 24, num_attention_heads: 16, image_size: 518 },
};

export function writeJson(folder: string, files: Record<string, unknown>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, value] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(value));
  return folder;
}

export function writeTinyDino(folder: string, config: typeof TINY_DINO & { mlp_ratio?: number } = TINY_DINO) {
  writeJson(folder, { 'config.json': config });
  writeRandomTensors(join(folder, 'model.safetensors'), dinoShapes(config), 'F32');
  return folder;
}

const TINY_BERT = {
  ...{
    model_type: 'bert',
    hidden_act: 'gelu',
    hidden_size: MEANING,
    intermediate_size: 64,
    num_hidden_layers: 1,
  },
  ...{ num_attention_heads: 12, max_position_embeddings: 128, type_vocab_size: 2, vocab_size: 128 },
  layer_norm_eps: 1e-12,
};

/** An `answer` graph that always gives one verb, on one path. Its pointers and roles are all even. */
function fixedAnswer(verb: Verb, path: 'fast' | 'slow') {
  const graph = new Graph('answer', 'fp32');
  const times = (input: string, row: number[]) =>
    graph.op('Add', [
      graph.op('MatMul', [
        input,
        graph.constant({ type: 'float32', shape: [WIDTH, row.length] }, new Float32Array(WIDTH * row.length)),
      ]),
      graph.constant({ type: 'float32', shape: [row.length] }, Float32Array.from(row)),
    ]);
  const [last, states] = [graph.input('last', [1, 1, WIDTH]), graph.input('states', [1, 'tokens', WIDTH])];
  graph.output(
    'logits',
    times(last, [...VERBS.map((each) => (each === verb ? 9 : 0)), path === 'slow' ? 1 : -1]),
  );
  graph.output(
    'pointers',
    times(
      states,
      POINTERS.map(() => 0),
    ),
  );
  graph.output(
    'roles',
    times(
      states,
      ROLES.map(() => 0),
    ),
  );
  return graph.encode();
}

interface MiniOptions {
  /** What it answers, whatever it is asked. */
  verb?: Verb;
  path?: 'fast' | 'slow';
  change?: (shapes: Shapes) => Shapes;
}

/** ishift-mini's own graphs in `folder`, on small random encoders in `text` and `icon` below it. */
export function writeTinyMini(
  folder: string,
  { verb, path = 'fast', change = (shapes) => shapes }: MiniOptions = {},
) {
  const text = writeJson(join(folder, 'text'), {
    'config.json': TINY_BERT,
    'tokenizer.json': tinyWordPieces(),
  });
  writeRandomTensors(join(text, 'model.safetensors'), change(bertShapes(TINY_BERT)), 'F32');
  writeTinyDino(join(folder, 'icon'), {
    ...TINY_DINO,
    hidden_size: MEANING,
    num_attention_heads: 6,
    mlp_ratio: 1,
  });
  for (const name of [...MINI_GRAPHS, ICON_NAMES_FILE])
    copyFileSync(join(NAMED_MODELS.get('ishift-mini')!, name), join(folder, name));
  if (verb) writeFileSync(join(folder, 'answer.onnx'), fixedAnswer(verb, path));
  const encoders = { textEncoder: { folder: 'text' }, iconEncoder: { folder: 'icon' }, iconLayers: 1 };
  return writeJson(folder, { 'ishift.json': { version: 2, dialect: 'mini', ...encoders } });
}

/** It has a token for each word of the prompt and the answer, as Qwen2's has for most. */
export function paperTokenizer(plain = false) {
  const answers = ['DUAL_POINT', 'TYPE', ...BARE_TYPES.keys()].map((type) => formatAnswer({ type }));
  const tap = formatAnswer({ type: 'DUAL_POINT', from: { x: 0, y: 0 } });
  const sample = [...Object.values(FIXED_TEXT), questionOf('open maps', []), ...answers, tap].join('\n');
  const qwen = ['<|im_start|>', MARKERS.end, '<|vision_start|>', '<|vision_end|>', MARKERS.image];
  return tinyTokenizer(
    sample.replace(/<\|.*?\|>/g, '\n'),
    plain ? qwen : [...new Set([...qwen, ...Object.values(MARKERS)])],
  );
}

interface PaperOptions {
  sizes?: typeof TINY_PAPER;
  type?: StoredAs;
  shards?: number;
  /** A plain Qwen2-VL, with no perception module and none of iSHIFT's tokens. */
  plain?: boolean;
  /** Every answer is a tap with four decimals, which takes the most passes to write. */
  alwaysTaps?: boolean;
  change?: (shapes: Shapes) => Shapes;
}

/** A checkpoint laid out as the authors' is, with no ishift.json. */
export function writePaper(folder: string, options: PaperOptions = {}) {
  const {
    sizes: { text, vision, dino } = TINY_PAPER,
    type,
    shards = 1,
    plain,
    change = (shapes) => shapes,
  } = options;
  const [width, dinoWidth] = [text.hidden_size, dino.hidden_size];
  const features = { layernorm_feature: [dinoWidth], linear_feature: [width, dinoWidth] };
  const projector = affines({ ...features, layernorm_condition: [width], linear_condition: [width, width] });
  const shapes = change({
    ...under('visual', qwenVisionShapes(vision)),
    ...under('model', decoderShapes(text)),
    ...(!plain && {
      ...under('detection_model', dinoShapes(dino)),
      ...under('detection_projector', projector),
    }),
  });
  writeJson(folder, {
    'config.json': { model_type: 'qwen2_vl', ...text, tie_word_embeddings: true, vision_config: vision },
    'tokenizer.json': paperTokenizer(plain),
  });
  // Random weights would type without end. So TYPE ties with the choice before it, and never wins.
  const neverType = (name: string, bytes: Buffer) => {
    if (plain || !name.endsWith('embed_tokens.weight')) return;
    const [{ vocab }, row] = [paperTokenizer().model, bytes.length / text.vocab_size];
    const losers = options.alwaysTaps
      ? { DUAL: ['TYPE', 'PRESS', 'STATUS'], 0: ['1', ',', ']",'] }
      : { DUAL: ['TYPE'] };
    for (const [winner, words] of Object.entries(losers)) {
      for (const word of words)
        bytes.copyWithin(vocab[word]! * row, vocab[winner]! * row, (vocab[winner]! + 1) * row);
    }
  };
  const pad = (number: number) => String(number).padStart(5, '0');
  for (let shard = 0; shard < shards; shard++) {
    const name = shards > 1 ? `model-${pad(shard + 1)}-of-${pad(shards)}` : 'model';
    const own = Object.entries(shapes).filter((_, index) => index % shards === shard);
    writeRandomTensors(join(folder, `${name}.safetensors`), Object.fromEntries(own), type, neverType);
  }
  return folder;
}
