import { join } from 'node:path';
import { z } from 'zod';
import { TOKENIZER_FILE } from './compiler/bundle-file.js';
import { readJson } from './json-file.js';
import { vocabularyOf, type Vocabulary } from './tokenizer.js';

const tokenizerSchema = z.looseObject({
  model: z.looseObject({}),
  added_tokens: z.array(z.looseObject({ id: z.int() })),
});

/** A checkpoint's tokenizer, checked. A bundle's was checked when it was compiled, so the model's thread needs no zod. */
export async function readVocabulary(folder: string): Promise<Vocabulary> {
  return vocabularyOf(await readJson(join(folder, TOKENIZER_FILE), tokenizerSchema));
}
