import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Graph } from '../../../runtime/onnx/graph.js';
import {
  type BundleFile,
  copiedFile,
  jsonFile,
  LAYOUT_FILE,
  plainFile,
  type Table,
  tableFile,
  TOKENIZER_FILE,
} from '../../compiler/bundle-file.js';
import { Checkpoint } from '../../compiler/checkpoint/checkpoint.js';
import { badCheckpoint } from '../../compiler/checkpoint/stored-tensor.js';
import { ICON_NAMES_FILE, MINI_GRAPHS } from '../../compiler/checkpoint/weight-files.js';
import { BERT_NEEDLESS, bertSchema, buildBert } from '../../compiler/networks/bert.js';
import { buildIconDino } from '../../compiler/networks/dinov2.js';
import type { Plan } from '../../compiler/plan.js';
import { readJson } from '../../json-file.js';
import type { Precision } from '../../model.js';
import { readVocabulary } from '../../vocabulary-file.js';
import { ICON_SIDE } from '../icon-patches.js';
import { MEANING } from '../sizes.js';

export interface MiniInputs {
  readonly checkpoint: string;
  readonly textEncoder: string;
  readonly iconEncoder: string;
  readonly iconLayers: number;
}

export interface MiniLayout {
  readonly embeddings: Table;
  /** The most tokens that MiniLM reads as one text. */
  readonly longestText: number;
  readonly iconNames: readonly string[];
}

/** Each token has a scale of its own, so a remembered meaning does not depend on what it was encoded with. */
const ROUNDING = 'tokens';

/** The attribute of `MatMulNBits` that says what it multiplies in, as ONNX encodes it. */
const [IN_INT8, IN_FP32] = ['accuracy_level\x18\x04', 'accuracy_level\x18\x01'];

/** An exported graph has the same weights in every precision. Only a quantised bundle rounds its activations. */
function exportedFile(name: string, checkpoint: string, precision: Precision): BundleFile {
  const bytes = readFileSync(join(checkpoint, name), 'latin1');
  const isQuantised = precision === 'int8' || precision === 'int4';
  return plainFile(name, Buffer.from(isQuantised ? bytes : bytes.replaceAll(IN_INT8, IN_FP32), 'latin1'));
}

/** MiniLM and DINOv2 are compiled. Our own networks were exported as graphs. */
export async function planMini(inputs: MiniInputs, precision: Precision): Promise<Plan> {
  const { checkpoint, textEncoder, iconEncoder, iconLayers } = inputs;
  const missing = MINI_GRAPHS.map((name) => join(checkpoint, name)).find((file) => !existsSync(file));
  if (missing) throw badCheckpoint(missing, 'is missing.');
  const iconNames = await readJson(join(checkpoint, ICON_NAMES_FILE), z.array(z.string()));
  const config = await readJson(
    join(textEncoder, 'config.json'),
    bertSchema.extend({ hidden_size: z.literal(MEANING) }),
  );
  await readVocabulary(textEncoder);

  const [text, icon] = [new Graph('text', precision), new Graph('icon', precision)];
  const bert = await Checkpoint.ofFolder(textEncoder);
  text.output('states', buildBert(text, bert, config, ROUNDING));
  const embeddings = tableFile(
    'embeddings.table',
    bert.stored('embeddings.word_embeddings.weight', [config.vocab_size, MEANING]),
  );
  bert.refuseUnknown(BERT_NEEDLESS);
  const dino = await Checkpoint.ofFolder(iconEncoder);
  icon.output('features', buildIconDino(icon, dino, { side: ICON_SIDE, depth: iconLayers }, ROUNDING));

  const layout: MiniLayout = {
    embeddings: embeddings.table,
    longestText: config.max_position_embeddings,
    iconNames,
  };
  return {
    files: [
      ...text.files(),
      ...icon.files(),
      ...MINI_GRAPHS.map((name) => exportedFile(name, checkpoint, precision)),
      embeddings,
      copiedFile(TOKENIZER_FILE, join(textEncoder, TOKENIZER_FILE)),
      jsonFile(LAYOUT_FILE, layout),
    ],
    settled: {},
    variable: [],
  };
}
