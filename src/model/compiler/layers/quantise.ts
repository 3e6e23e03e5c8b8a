import { transposeInto } from '../weight.js';

/**
 * Without VNNI, x86 adds two products of an activation (up to 255) and a weight in 16 bits.
 * Weights of at most 64 cannot overflow that, so one bundle is right on every processor.
 */
const SAFE_WEIGHT = 64;

/** The value with the largest magnitude, keeping its sign. */
function extremeOf(values: Float32Array, start: number, end: number): number {
  let extreme = 0;
  for (let i = start; i < end; i++) if (Math.abs(values[i]!) > Math.abs(extreme)) extreme = values[i]!;
  return extreme;
}

/** For `MatMulIntegerToFloat`: the transposed matrix in int8, and a scale for each output. */
export function quantiseByOutput(values: Float32Array, outputs: number): [Int8Array, Float32Array] {
  const inputs = values.length / outputs;
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(outputs);
  for (let row = 0; row < outputs; row++) {
    const [start, end] = [row * inputs, (row + 1) * inputs];
    scales[row] = Math.abs(extremeOf(values, start, end)) / SAFE_WEIGHT || 1;
    const inverse = 1 / scales[row]!;
    for (let i = start; i < end; i++) levels[i] = Math.floor(values[i]! * inverse + 0.5);
  }
  return [transposeInto<Int8Array>(new Int8Array(levels.length), levels, outputs), scales];
}

/** For `MatMulNBits`: each row as blocks of unsigned integers with zero in the middle, and a scale per block. */
export function quantiseByBlock(
  values: Float32Array,
  outputs: number,
  bits: 4 | 8,
  blockSize: number,
): [Uint8Array, Float32Array] {
  const inputs = values.length / outputs;
  const blocks = Math.ceil(inputs / blockSize);
  const [zero, top] = [1 << (bits - 1), (1 << bits) - 1];
  const levels = new Uint8Array(outputs * blocks * blockSize).fill(zero);
  const scales = new Float32Array(outputs * blocks);
  for (let block = 0; block < scales.length; block++) {
    const row = Math.floor(block / blocks);
    const start = row * inputs + (block % blocks) * blockSize;
    const end = Math.min(start + blockSize, (row + 1) * inputs);
    // There is one more negative level than positive, so the extreme value is mapped to the lowest level.
    scales[block] = extremeOf(values, start, end) / -zero || 1;
    const [inverse, shift] = [1 / scales[block]!, block * blockSize - start];
    for (let i = start; i < end; i++)
      levels[shift + i] = Math.min(top, (values[i]! * inverse + zero + 0.5) | 0);
  }
  return [bits === 8 ? levels : packNibbles(levels), scales];
}

function packNibbles(levels: Uint8Array): Uint8Array {
  const packed = new Uint8Array(levels.length / 2);
  for (let i = 0; i < packed.length; i++) packed[i] = levels[2 * i]! | (levels[2 * i + 1]! << 4);
  return packed;
}
