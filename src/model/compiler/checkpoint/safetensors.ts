import { statSync } from 'node:fs';
import { z } from 'zod';
import { countOf } from '../../../runtime/vectors.js';
import { badCheckpoint, BYTES_PER_VALUE, isFloat, readBytes, type StoredTensor } from './stored-tensor.js';

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const size = z.int().min(0);
const headerSchema = z
  .looseObject({})
  .transform(
    (header) => new Map<unknown, unknown>(Object.entries(header).filter(([name]) => name !== '__metadata__')),
  )
  .pipe(
    z.map(
      z.string(),
      z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) }),
    ),
  );

function readHeader(file: string, length: number): z.infer<typeof headerSchema> {
  const text = new TextDecoder().decode(readBytes(file, 8, length));
  try {
    return headerSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw badCheckpoint(file, 'is not a safetensors file.', cause);
  }
}

/** The tensors of a safetensors file, from its header alone. */
export function indexSafetensors(file: string): Map<string, StoredTensor<string>> {
  const headerBytes = Number(new DataView(readBytes(file, 0, 8).buffer).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw badCheckpoint(file, 'is not a safetensors file.');
  const header = readHeader(file, headerBytes);
  const dataStart = 8 + headerBytes;
  const fileBytes = statSync(file).size;

  const tensors = new Map<string, StoredTensor<string>>();
  for (const [name, { dtype, shape, data_offsets: range }] of header) {
    const tensor = { file, type: dtype, shape, offset: dataStart + range[0] };
    if (dataStart + range[1] > fileBytes) throw badCheckpoint(file, `is cut short, inside tensor ${name}.`);
    if (isFloat(tensor) && range[1] - range[0] !== countOf(shape) * BYTES_PER_VALUE[tensor.type]) {
      throw badCheckpoint(file, `gives tensor ${name} a size that does not fit its shape.`);
    }
    tensors.set(name, tensor);
  }
  return tensors;
}
