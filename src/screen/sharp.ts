import { createRequire } from 'node:module';
import type { default as Library, Sharp, SharpInput, SharpOptions } from 'sharp';

let loaded: typeof Library | undefined;

function load(): typeof Library {
  const library = createRequire(import.meta.url)('sharp') as typeof Library;
  // No image is worked on twice, so its cache would only keep old frames alive.
  library.cache(false);
  return library;
}

/**
 * It loads when it is first needed, which in a run is while the first screen settles. Its CommonJS build loads in under
 * half the time of its ES one. No worker may use it, since its libraries are unloaded when that worker ends.
 */
export function sharp(input: SharpInput, options?: SharpOptions): Sharp {
  loaded ??= load();
  return loaded(input, options);
}
