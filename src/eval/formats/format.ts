import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeImage } from '../../screen/image.js';
import type { Screen } from '../../screen/screen.js';
import type { DataFile } from '../files/records.js';
import type { RuleName } from '../names.js';
import type { LabelledStep } from '../step.js';

export interface Format {
  readonly rule: RuleName;
  /** Looks only at the first record's field names, so that a faulty record is an error and is not skipped. */
  recognises(fields: readonly string[], file: DataFile): boolean;
  read(file: DataFile): AsyncIterable<LabelledStep>;
}

/** Decodes the first of `places` that exists, each a path from the data file's folder. */
export function screenBeside(file: DataFile, ...places: [string, ...string[]]): Promise<Screen> {
  const paths = places.map((place) => resolve(dirname(file.path), place));
  const path = paths.find((candidate) => existsSync(candidate)) ?? paths[0]!;
  return decodeImage(path, `${path}, which ${file.path} names,`);
}
