import { Parser } from 'pickleparser';
import { z } from 'zod';
import { IshiftError } from '../../../errors.js';
import { badCheckpoint } from './stored-tensor.js';

const STORAGE_TYPES = new Map([
  ['torch.FloatStorage', 'F32'],
  ['torch.HalfStorage', 'F16'],
  ['torch.BFloat16Storage', 'BF16'],
  ['torch.LongStorage', 'I64'],
  ['torch.IntStorage', 'I32'],
  ['torch.BoolStorage', 'BOOL'],
]);

const size = z.int().min(0);
const sizes = z.array(size).max(8);
const storageSchema = z.tuple(
  [z.literal('storage'), z.object({ type: z.string() }), z.string()],
  z.unknown(),
);
const recordSchema = z.object({ storage: storageSchema, start: size, shape: sizes, strides: sizes });

/** A tensor as PyTorch describes it: a view of a storage that lies in another entry of the zip file. */
export type TensorRecord = z.infer<typeof recordSchema>;

/** Stand-ins for the only Python names that a state dict needs. Each builds plain data. */
const BUILDERS = new Map<string, (...parts: unknown[]) => unknown>([
  ['collections.OrderedDict', () => new Map()],
  [
    'torch._utils._rebuild_tensor_v2',
    (storage, start, shape, strides) => ({ storage, start, shape, strides }),
  ],
  ['torch._utils._rebuild_parameter', (tensor) => tensor],
]);

function resolveName(file: string, name: string): unknown {
  const type = STORAGE_TYPES.get(name);
  const builder = BUILDERS.get(name);
  if (type) return { type };
  // Each use gets a new function, so that a pickle cannot change a shared one.
  if (builder) return (...parts: unknown[]) => builder(...parts);
  throw new IshiftError(
    'input/unsafe-checkpoint',
    `${file} names ${JSON.stringify(name.slice(0, 100))}, which is not a tensor. Nothing in the file was run.`,
    'Give a checkpoint that holds weights alone, such as a safetensors file.',
  );
}

/** Reads a pickled state dict. Any name but those of tensors is refused, and no Python is run. */
export function readStateDict(file: string, pickle: Uint8Array): Map<string, TensorRecord> {
  const parser = new Parser({
    unpicklingTypeOfDictionary: 'Map',
    nameResolver: { resolve: (module, name) => resolveName(file, `${module}.${name}`) as () => unknown },
    persistentResolver: { resolve: (storage) => storage },
  });
  try {
    return z.map(z.string(), recordSchema).parse(parser.parse(pickle));
  } catch (cause) {
    throw cause instanceof IshiftError ? cause : badCheckpoint(file, 'is not a table of tensors.', cause);
  }
}
