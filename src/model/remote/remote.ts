import { z } from 'zod';
import { IshiftError } from '../../errors.js';
import { encodeScaled } from '../../screen/scaled.js';
import type { Model, ModelOptions, Prediction, Observation } from '../model.js';
import { addressOf, type Address } from './address.js';
import { questionOf, SYSTEM_PROMPT } from './prompt.js';
import { excerpt, readReply } from './reply.js';
import { request } from './request.js';

/** A 1080x2400 screen becomes about 1,100 tokens for Qwen3-VL, and its small text can still be read. */
const LONGEST_SIDE = 1600;
const MAX_TOKENS = 1024;
/** At temperature 0, asking again after an unreadable reply would only bring the same reply. */
const SECOND_TRY_TEMPERATURE = 0.7;

const modelsSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

async function onlyModelOf(address: Address, signal?: AbortSignal): Promise<string> {
  const body = await request(address, '/models', undefined, signal);
  let names;
  try {
    names = modelsSchema.parse(JSON.parse(body)).data.map(({ id }) => id);
  } catch (cause) {
    throw new IshiftError(
      'model/server-refused',
      `${address.base}/models is not a list of models: ${excerpt(body)}`,
      `Check the URL, or name the model: --model "${address.base}#NAME".`,
      { cause },
    );
  }
  if (names.length === 1) return names[0]!;
  throw new IshiftError(
    'usage/which-model',
    `${address.base} serves ${names.length} models: ${excerpt(names.join(', '))}`,
    `Name one: --model "${address.base}#NAME".`,
  );
}

/** A `mobile_use` model behind an OpenAI-compatible server. */
export async function openRemoteModel(url: string, options: ModelOptions = {}): Promise<Model> {
  if (Object.keys(options.settings ?? {}).length > 0) {
    throw new IshiftError(
      'usage/not-an-ishift-model',
      "A server's model has no latent thoughts, paths or perception to set.",
      'Leave out --path, --latents and --no-perception.',
    );
  }
  const address = addressOf(url);
  const model = address.model ?? (await onlyModelOf(address, options.signal));
  /** The last request, if its reply could not be read. */
  let unanswered: string | undefined;

  async function predict({ goal, screen, history }: Observation, signal?: AbortSignal): Promise<Prediction> {
    const start = performance.now();
    const question = questionOf(goal, history);
    const image = await encodeScaled(screen, LONGEST_SIDE, 'png');
    const encoded = performance.now();
    const content = [
      { type: 'text', text: question },
      { type: 'image_url', image_url: { url: image.url } },
    ];
    const messages = [
      { role: 'system', content: SYSTEM_PROMPT },
      { role: 'user', content },
    ];
    const temperature = unanswered === question + image.url ? SECOND_TRY_TEMPERATURE : 0;
    const body = await request(
      address,
      '/chat/completions',
      { model, messages, temperature, max_tokens: MAX_TOKENS },
      signal,
    );
    unanswered = question + image.url;
    const action = readReply(body, screen);
    unanswered = undefined;
    return { action, path: 'fast', stages: { image: encoded - start, server: performance.now() - encoded } };
  }

  return {
    info: { name: `${address.base}#${model}`, provider: 'server', precision: 'unknown' },
    predict,
    close: () => Promise.resolve(),
  };
}
