import { createRequire } from 'node:module';
import type { Sharp, SharpInput, SharpOptions } from 'sharp';

let loaded: typeof sharp | undefined;

/**
 * It loads when it is first needed, which in a run is while the first screen settles. Its CommonJS build loads in under
 * half the time of its ES one. No worker may use it, since its libraries are unloaded when that worker ends.
 */
export function sharp(input: SharpInput, options?: SharpOptions): Sharp {
  loaded ??= createRequire(import.meta.url)('sharp') as typeof sharp;
  return loaded(input, options);
}
