import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, fsyncSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFault } from '../../errors.js';
import type { Settings, VariableSetting } from '../settings.js';
import type { BundleFile } from './bundle-file.js';

/** A bundle whose checkpoint has been checked, and whose weights are still to be worked out. */
export interface Plan {
  readonly files: readonly BundleFile[];
  /** Settings that the checkpoint's tensor names imply. */
  readonly settled: Partial<Settings>;
  /** The settings in which checkpoints of this architecture may differ. */
  readonly variable: readonly VariableSetting[];
}

export type WrittenFile = Record<'name' | 'sha256', string> & Record<'bytes' | 'modified', number>;

function writeFile(path: string, file: BundleFile, onWritten: (bytes: number) => void): WrittenFile {
  const hash = createHash('sha256');
  const descriptor = openSync(path, 'w');
  try {
    for (const piece of file.pieces()) {
      appendFileSync(descriptor, piece);
      hash.update(piece);
      onWritten(piece.length);
    }
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  return { name: file.name, bytes: file.bytes, sha256: hash.digest('hex'), modified: statSync(path).mtimeMs };
}

export function writePlan(
  folder: string,
  { files }: Plan,
  onProgress: (done: number, total: number) => void,
): WrittenFile[] {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  try {
    return files.map((file) =>
      writeFile(join(folder, file.name), file, (bytes) => bytes > 0 && onProgress((done += bytes), total)),
    );
  } catch (cause) {
    throw writeFault(folder, cause);
  }
}
