import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { IshiftError } from '../../errors.js';
import { commitSchema, sha256Schema } from '../hub/listing.js';
import { readJson, readNote } from '../json-file.js';
import { overridesSchema } from '../settings.js';
import { REPO } from './names.js';

export const DESCRIPTION_FILE = 'ishift.json';
export const CONFIG_FILE = 'config.json';

/** A base model: a folder, relative to the checkpoint's, or files on the hub that are pinned by their hashes. */
const baseSchema = z.union([
  z.object({ folder: z.string() }),
  z.object({
    repo: z.string().regex(REPO),
    commit: commitSchema,
    files: z.record(
      z.string().regex(/^\w[\w.-]*$/),
      z.object({ size: z.int().min(0), sha256: sha256Schema }),
    ),
  }),
]);

const NEWER = 'only a newer ishift reads this version';

const descriptionSchema = z.discriminatedUnion('dialect', [
  overridesSchema.extend({
    version: z.literal(2, NEWER),
    dialect: z.literal('mini'),
    textEncoder: baseSchema,
    iconEncoder: baseSchema,
    /** How many of the icon encoder's first layers are kept. */
    iconLayers: z.int().min(1),
  }),
  overridesSchema.extend({ version: z.literal(1, NEWER), dialect: z.literal('paper') }),
]);

/** A checkpoint that was tuned on the ishift-mini of 0.1.0. */
const retiredSchema = z.object({ version: z.literal(1), dialect: z.literal('mini') });

export type Base = z.infer<typeof baseSchema>;
export type Description = z.infer<typeof descriptionSchema>;

/** What kind of checkpoint a folder holds. The authors' has no ishift.json, and is known by its config. */
export async function readDescription(folder: string, name: string): Promise<Description> {
  const [description, config] = [join(folder, DESCRIPTION_FILE), join(folder, CONFIG_FILE)];
  if (await readNote(description, retiredSchema)) {
    throw new IshiftError(
      'input/retired-checkpoint',
      `${name} was tuned on the ishift-mini of ishift 0.1.0, which this version does not run. It is left as it is.`,
      'Rebuild it from its episodes, in a clone of ishift: npm run tune -- EPISODES NEW-FOLDER',
    );
  }
  if (existsSync(description)) return await readJson(description, descriptionSchema);
  if (existsSync(config)) {
    const { model_type: type } = await readJson(config, z.object({ model_type: z.string().default('') }));
    if (type.startsWith('qwen2_vl')) return { version: 1, dialect: 'paper' };
  }
  throw new IshiftError(
    'input/not-a-checkpoint',
    `${name} is not an iSHIFT checkpoint: it has no ${DESCRIPTION_FILE}, and no ${CONFIG_FILE} of Qwen2-VL.`,
    'Give a folder that training wrote. Serve any other model with llama.cpp, Ollama or vLLM, and give its URL.',
  );
}
