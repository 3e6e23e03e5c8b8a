import { appendFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { toFloat16 } from '../../../src/model/compiler/checkpoint/half.js';

export type Shapes = Record<string, number[]>;
export type StoredAs = 'F32' | 'F16' | 'BF16';

const countOf = (shape: number[]) => shape.reduce((count, size) => count * size, 1);

/** Larger tensors repeat this many values. It is a prime, so no two rows are alike. */
const PERIOD = 100_003;

/** Seeded by the tensor's name, and scaled so that a signal keeps its size from layer to layer. */
function randomValues(name: string, shape: number[]) {
  const isGain = /(norm\w*|ln_q)\.weight$|lambda1$/i.test(name);
  const isMatrix = shape.length > 1 && !/embed_tokens|_embeddings$|position_embedding|_token$/.test(name);
  const spread = isMatrix ? Math.sqrt(3 / countOf(shape.slice(1))) : 0.3;
  let state = crc32(name) | 1;
  return new Float32Array(Math.min(PERIOD, countOf(shape))).map(() => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (isGain ? 1 : 0) + (spread * state) / 2 ** 31;
  });
}

function bytesOf(values: Float32Array, shape: number[], type: StoredAs) {
  const words = new Uint32Array(values.buffer);
  const stored = {
    F32: () => values,
    F16: () => toFloat16(values),
    BF16: () => new Uint16Array(words.map((word) => word >>> 16)),
  }[type]();
  return Buffer.alloc(countOf(shape) * stored.BYTES_PER_ELEMENT, new Uint8Array(stored.buffer));
}

/** Writes random tensors of these shapes as a safetensors file. */
export function writeRandomTensors(
  file: string,
  shapes: Shapes,
  type: StoredAs = 'BF16',
  edit?: (name: string, bytes: Buffer) => void,
) {
  let end = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const offsets = [end, (end += countOf(shape) * (type === 'F32' ? 4 : 2))];
    return [name, { dtype: type, shape, data_offsets: offsets }];
  });
  const text = JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) });
  const header = Buffer.from(text.padEnd(8 * Math.ceil(text.length / 8)));
  writeFileSync(file, Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header]));
  for (const [name, shape] of Object.entries(shapes)) {
    const bytes = bytesOf(randomValues(name, shape), shape, type);
    edit?.(name, bytes);
    appendFileSync(file, bytes);
  }
}
