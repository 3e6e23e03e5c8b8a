import { join } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../json-file.js';
import { TOKENIZER_FILE } from '../bundle-file.js';
import { type Vocabulary, vocabularyOf } from '../../runtime/tokenizer.js';

const tokenizerSchema = z.looseObject({
  model: z.looseObject({}),
  added_tokens: z.array(z.looseObject({ id: z.int() })),
});

export async function readVocabulary(folder: string): Promise<Vocabulary> {
  return vocabularyOf(await readJson(join(folder, TOKENIZER_FILE), tokenizerSchema));
}
