import { countOf } from '../../runtime/vectors.js';
import { type StoredTensor, valuesOf } from './checkpoint/stored-tensor.js';

/**
 * Values that are read only when they are written out. So a whole checkpoint is checked before the slow
 * work starts, and one matrix at a time is in memory. Each `read` returns an array that the caller may change.
 */
export interface Weight {
  readonly shape: readonly number[];
  read(): Float32Array;
}

/** As PyTorch holds it: the weight's first axis is the output. */
export interface Affine {
  readonly weight: Weight;
  readonly bias?: Weight;
}

export function weightOf(tensor: StoredTensor): Weight {
  return { shape: tensor.shape, read: () => valuesOf(tensor) };
}

export function reshaped(weight: Weight, shape: readonly number[]): Weight {
  return { shape, read: () => weight.read() };
}

export function rowsOf(weight: Weight, start: number, end: number): Weight {
  const row = weight.shape.slice(1);
  return {
    shape: [end - start, ...row],
    read: () => weight.read().slice(start * countOf(row), end * countOf(row)),
  };
}

/** The rows of each, one after another. */
export function stacked(weights: readonly Weight[]): Weight {
  const shape = [weights.reduce((rows, { shape }) => rows + shape[0]!, 0), ...weights[0]!.shape.slice(1)];
  const read = (): Float32Array => {
    const values = new Float32Array(countOf(shape));
    let offset = 0;
    for (const weight of weights) {
      values.set(weight.read(), offset);
      offset += countOf(weight.shape);
    }
    return values;
  };
  return { shape, read };
}

/** Each row times its own factor. */
export function scaledRows(weight: Weight, factors: Weight): Weight {
  const columns = countOf(weight.shape.slice(1));
  const read = (): Float32Array => {
    const values = weight.read();
    factors.read().forEach((factor, row) => {
      for (let i = row * columns; i < (row + 1) * columns; i++) values[i]! *= factor;
    });
    return values;
  };
  return { shape: weight.shape, read };
}

/** Writes the transpose of `values` into `target`, in strips that stay in the processor's cache. */
export function transposeInto<Values extends Float32Array | Int8Array>(
  target: Values,
  values: Values,
  rows: number,
): Values {
  const columns = values.length / rows;
  for (let top = 0; top < rows; top += 16) {
    const bottom = Math.min(rows, top + 16);
    for (let column = 0; column < columns; column++) {
      for (let row = top; row < bottom; row++) target[column * rows + row] = values[row * columns + column]!;
    }
  }
  return target;
}

export function transposed(weight: Weight): Weight {
  const [rows, columns] = weight.shape as [number, number];
  return {
    shape: [columns, rows],
    read: () => transposeInto<Float32Array>(new Float32Array(rows * columns), weight.read(), rows),
  };
}
