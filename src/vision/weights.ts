import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SHIPPED_WEIGHTS = fileURLToPath(new URL('../../models/vision', import.meta.url));

/** `vision.json`, which training writes beside the graphs. */
export interface Description {
  readonly detector: { readonly area: number };
  readonly reader: { readonly height: number; readonly margin: readonly [across: number, down: number] };
  /** The reader's classes, after the four that stand for no one character. */
  readonly symbols: string;
  /** Its second head's classes, after the one for any other ideograph. */
  readonly ideographs: string;
  /** For Cyrillic and Greek: letters, and the symbols that stand for them because they are drawn alike. */
  readonly lookAlikes: Readonly<Record<string, readonly [letters: string, symbols: string]>>;
}

export function readDescription(folder: string): Description {
  return JSON.parse(readFileSync(join(folder, 'vision.json'), 'utf8')) as Description;
}
