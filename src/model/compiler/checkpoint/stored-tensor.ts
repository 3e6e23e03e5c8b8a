import { closeSync, openSync, readSync } from 'node:fs';
import { IshiftError } from '../../../errors.js';
import { countOf } from '../../../runtime/vectors.js';
import { fromBfloat16, fromFloat16 } from './half.js';

export const BYTES_PER_VALUE = { F32: 4, F16: 2, BF16: 2 } as const;
export type FloatType = keyof typeof BYTES_PER_VALUE;

/** Where a tensor lies in a file, row after row. */
export interface StoredTensor<Type extends string = FloatType> {
  readonly file: string;
  readonly type: Type;
  readonly shape: readonly number[];
  readonly offset: number;
}

export function isFloat(tensor: StoredTensor<string>): tensor is StoredTensor {
  return Object.hasOwn(BYTES_PER_VALUE, tensor.type);
}

export function badCheckpoint(file: string, problem: string, cause?: unknown): IshiftError {
  return new IshiftError(
    'input/bad-checkpoint',
    `${file} ${problem}`,
    'Give a whole iSHIFT checkpoint: download or save it again.',
    { cause },
  );
}

export function readBytes(file: string, offset: number, length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const descriptor = openSync(file, 'r');
  try {
    if (readSync(descriptor, bytes, 0, length, offset) < length) throw badCheckpoint(file, 'is cut short.');
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** Rows `start` to `end` of a tensor, without reading the rest. */
export function sliceRows(tensor: StoredTensor, start: number, end: number): StoredTensor {
  const row = tensor.shape.slice(1);
  const offset = tensor.offset + start * countOf(row) * BYTES_PER_VALUE[tensor.type];
  return { ...tensor, shape: [end - start, ...row], offset };
}

export function rawBytesOf({ file, type, shape, offset }: StoredTensor): Uint8Array<ArrayBuffer> {
  return readBytes(file, offset, countOf(shape) * BYTES_PER_VALUE[type]);
}

export function valuesOf(tensor: StoredTensor): Float32Array {
  const { buffer } = rawBytesOf(tensor);
  if (tensor.type === 'F32') return new Float32Array(buffer);
  return (tensor.type === 'F16' ? fromFloat16 : fromBfloat16)(new Uint16Array(buffer));
}

/** A long table in pieces that are cheap to hold in memory. */
export function piecesOf(tensor: StoredTensor, rows = 16_384): StoredTensor[] {
  const total = tensor.shape[0]!;
  return Array.from({ length: Math.ceil(total / rows) }, (_, piece) =>
    sliceRows(tensor, piece * rows, Math.min(total, (piece + 1) * rows)),
  );
}
