import type { Model, ModelOptions } from '../model/model.js';
import { openModel } from '../model/open.js';
import type { Phone, PhoneOptions } from './phone.js';

/** Loads the model while the phone connects. If either fails the other is called off, and both are closed. */
export async function withPhoneAndModel<Result>(
  options: PhoneOptions & ModelOptions,
  use: (phone: Phone, model: Model) => Promise<Result>,
): Promise<Result> {
  const failure = new AbortController();
  const signal = AbortSignal.any(options.signal ? [failure.signal, options.signal] : [failure.signal]);
  // The model's thread starts first, and has a core of its own while the phone's code loads.
  const model = openModel({ ...options, signal });
  const phone = import('./phone.js').then(({ openPhone }) => openPhone({ ...options, signal }));
  const opening = [phone, model] as const;
  try {
    return await use(...(await Promise.all(opening)));
  } catch (error) {
    failure.abort();
    throw error;
  } finally {
    await Promise.allSettled(opening.map(async (part) => (await part).close()));
  }
}
