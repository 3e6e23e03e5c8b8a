import { readFileSync } from 'node:fs';
import { countOf } from '../../runtime/vectors.js';
import { BYTES_PER_VALUE, piecesOf, rawBytesOf, type StoredTensor } from './checkpoint/stored-tensor.js';

export const TOKENIZER_FILE = 'tokenizer.json';

/** Describes a bundle's graphs and tables to the model's adapter. */
export const LAYOUT_FILE = 'layout.json';

/** A file of a bundle, whose content is worked out a piece at a time as it is written. */
export interface BundleFile {
  readonly name: string;
  readonly bytes: number;
  pieces(): Iterable<Uint8Array>;
}

export function plainFile(name: string, content: Uint8Array): BundleFile {
  return { name, bytes: content.length, pieces: () => [content] };
}

export function jsonFile(name: string, value: unknown): BundleFile {
  return plainFile(name, Buffer.from(JSON.stringify(value)));
}

export function copiedFile(name: string, source: string): BundleFile {
  return plainFile(name, readFileSync(source));
}

/** A table of a bundle, whose rows are read from disk as they are needed. `file` is its name there. */
export type Table = StoredTensor;

/** Copies a table as it is stored, so that none of its precision is lost. */
export function tableFile(name: string, tensor: StoredTensor): BundleFile & { readonly table: Table } {
  return {
    name,
    table: { ...tensor, file: name, offset: 0 },
    bytes: countOf(tensor.shape) * BYTES_PER_VALUE[tensor.type],
    *pieces() {
      for (const piece of piecesOf(tensor)) yield rawBytesOf(piece);
    },
  };
}
