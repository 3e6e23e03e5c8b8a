import { createRequire } from 'node:module';
import type Sharp from 'sharp';

/** Its CommonJS build loads in under half the time of its ES one, and each thread pays that at its start. */
export const sharp = createRequire(import.meta.url)('sharp') as typeof Sharp;
