import { openPromise } from 'yauzl';
import { countOf } from '../../../runtime/vectors.js';
import { readStateDict, type TensorRecord } from './pickle.js';
import { badCheckpoint, BYTES_PER_VALUE, isFloat, readBytes, type StoredTensor } from './stored-tensor.js';

/** A 2.5B model's pickle is about 200 kB. */
const MAX_PICKLE_BYTES = 4_000_000;

interface Span {
  readonly offset: number;
  readonly length: number;
}

/** PyTorch compresses nothing, so each entry is a plain span of the file. Keys drop the top folder. */
async function spansOf(file: string): Promise<Map<string, Span>> {
  const spans = new Map<string, Span>();
  let zip;
  try {
    zip = await openPromise(file, { autoClose: false });
    for await (const entry of zip.eachEntry()) {
      if (entry.isCompressed()) continue;
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const name = entry.fileName.slice(entry.fileName.indexOf('/') + 1);
      spans.set(name, { offset: fileDataStart, length: entry.uncompressedSize });
    }
    return spans;
  } catch (cause) {
    throw badCheckpoint(file, 'is cut short, or is not a PyTorch zip file.', cause);
  } finally {
    zip?.close();
  }
}

function isContiguous({ shape, strides }: TensorRecord): boolean {
  return shape.every((size, axis) => size === 1 || strides[axis] === countOf(shape.slice(axis + 1)));
}

/** The tensors of a file that `torch.save` wrote. */
export async function indexTorchZip(file: string): Promise<Map<string, StoredTensor<string>>> {
  const spans = await spansOf(file);
  const pickle = spans.get('data.pkl');
  if (!pickle || pickle.length > MAX_PICKLE_BYTES) throw badCheckpoint(file, 'is not a table of tensors.');

  const tensors = new Map<string, StoredTensor<string>>();
  for (const [name, record] of readStateDict(file, readBytes(file, pickle.offset, pickle.length))) {
    const [, { type }, key] = record.storage;
    const span = spans.get(`data/${key}`);
    if (!span) throw badCheckpoint(file, `lacks the values of tensor ${name}.`);
    const tensor = { file, type, shape: record.shape, offset: span.offset };
    if (isFloat(tensor)) {
      const width = BYTES_PER_VALUE[tensor.type];
      if (!isContiguous(record)) throw badCheckpoint(file, `does not store tensor ${name} row after row.`);
      if ((record.start + countOf(record.shape)) * width > span.length) {
        throw badCheckpoint(file, `is cut short, inside tensor ${name}.`);
      }
      tensor.offset += record.start * width;
    }
    tensors.set(name, tensor);
  }
  return tensors;
}
