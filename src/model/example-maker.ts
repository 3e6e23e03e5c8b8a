import { IshiftError } from '../errors.js';
import { changeCache } from './bundle/cache.js';
import { Fetcher } from './bundle/fetch.js';
import { canonicalName, defaultModel, isUrl } from './bundle/names.js';
import { findSource } from './bundle/source.js';
import type { ExampleMaker } from './examples.js';
import { miniExampleMaker } from './mini/examples.js';
import type { Job } from './model.js';
import { paperExampleMaker } from './paper/examples.js';
import { tokensOf } from './paper/prompt.js';
import { readVocabulary } from './vocabulary-file.js';

/** Makes training examples in a model's own format. It needs the tokenizer alone, so nothing is compiled. */
export async function exampleMakerFor(model?: string, job: Job = {}): Promise<ExampleMaker> {
  model ??= await defaultModel();
  if (isUrl(model)) {
    const remedy = 'Give the name, folder or hub id of an iSHIFT model.';
    throw new IshiftError('usage/cannot-train', 'A model behind a URL cannot be trained here.', remedy);
  }
  const fetcher = new Fetcher(await findSource(canonicalName(model), false, job.signal), job);
  return await changeCache(job, async () => {
    const description = await fetcher.description();
    const folder = await fetcher.tokenizerFolder(description);
    const vocabulary = await readVocabulary(folder);
    if (description.dialect === 'mini') return miniExampleMaker(vocabulary);
    return paperExampleMaker(vocabulary, tokensOf(vocabulary, folder));
  });
}
