import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BARE_TYPES, formatAnswer } from '../../../src/model/action-string.js';
import { CHOICE_TOKENS, type ChoiceToken } from '../../../src/model/mini/vocabulary.js';
import { FIXED_TEXT, MARKERS, questionOf } from '../../../src/model/paper/prompt.js';
import { CASES } from '../../../src/model/screen-facts.js';
import {
  affines,
  decoderShapes,
  dinoShapes,
  layers,
  miniHeadShapes,
  qwenVisionShapes,
  siglipShapes,
  under,
} from './shapes.js';
import { type Shapes, type StoredAs, writeRandomTensors } from './tensors.js';
import { tinyTokenizer } from './tokenizer.js';

// Random checkpoints of both architectures. They are the same on every machine.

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

export function writeTinyDino(folder: string) {
  writeJson(folder, { 'config.json': TINY_DINO });
  writeRandomTensors(join(folder, 'model.safetensors'), dinoShapes(TINY_DINO), 'F32');
  return folder;
}

interface MiniOptions {
  /** What it answers, whatever it is asked. */
  choice?: ChoiceToken;
  given?: Record<string, Float32Array>;
  change?: (shapes: Shapes) => Shapes;
}

/** An ishift-mini checkpoint in `folder`, with its base models in `backbone` and `encoder` below it. */
export function writeTinyMini(
  folder: string,
  { choice = '<bop>', given, change = (shapes) => shapes }: MiniOptions = {},
) {
  const vision = {
    ...{ hidden_size: 16, intermediate_size: 32, num_hidden_layers: 4, num_attention_heads: 2 },
    ...{ image_size: 512, patch_size: 16, layer_norm_eps: 1e-6, hidden_act: 'gelu_pytorch_tanh' },
  };
  const text = { ...TINY_TEXT, model_type: 'llama', pad_token_id: 0, num_hidden_layers: 3 };
  const markers = ['<|im_start|>', '<fake_token_around_image>', '<row_1_col_1>', '<row_2_col_1>', '<image>'];
  const backbone = writeJson(join(folder, 'backbone'), {
    'config.json': {
      model_type: 'idefics3',
      scale_factor: 4,
      pad_token_id: 0,
      text_config: text,
      vision_config: vision,
    },
    'tokenizer.json': tinyTokenizer('User: Past: tap scroll press changed same open maps type', markers),
  });
  const base = {
    ...under('model.vision_model', siglipShapes(vision)),
    ...under('model.text_model', decoderShapes(text, false)),
    'model.connector.modality_projection.proj.weight': [64, 16 * 16],
    'lm_head.weight': [text.vocab_size, 64],
  };
  // In bf16 these few weights would all be exact in fp16 too, and no test could see them rounded.
  writeRandomTensors(join(backbone, 'model.safetensors'), base, 'F32');
  writeTinyDino(join(folder, 'encoder'));

  const adapters = Object.entries({ q_proj: 64, k_proj: 32, v_proj: 32, o_proj: 64 }).map(([name, rows]) =>
    under(`self_attn.${name}`, { lora_a: [16, 64], lora_b: [rows, 16] }),
  );
  const trained = {
    ...under('heads', miniHeadShapes(64, 16, 64)),
    ...layers('model.text_model.layers', 2, Object.assign({}, ...adapters)),
  };
  const bias = Float32Array.from(
    CASES.flatMap(() => CHOICE_TOKENS),
    (token) => (token === choice ? 15 : 0),
  );
  writeRandomTensors(join(folder, 'weights.safetensors'), change(trained), 'F16', {
    'heads.choice_head.down.bias': bias,
    ...given,
  });
  const description = {
    version: 1,
    dialect: 'mini',
    layers: { vision: 3, decoder: 2 },
    minConfidence: 0,
    backbone: { folder: 'backbone' },
    encoder: { folder: 'encoder' },
  };
  return writeJson(folder, { 'ishift.json': description });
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
    ...under('model', decoderShapes(text, true)),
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
    writeRandomTensors(join(folder, `${name}.safetensors`), Object.fromEntries(own), type, {}, neverType);
  }
  return folder;
}
