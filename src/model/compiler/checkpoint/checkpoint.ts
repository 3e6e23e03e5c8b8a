import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Affine, type Weight, weightOf } from '../weight.js';
import { indexSafetensors } from './safetensors.js';
import { badCheckpoint, isFloat, type StoredTensor } from './stored-tensor.js';
import { indexTorchZip } from './torch-zip.js';
import { missingShardOf, weightFilesAmong } from './weight-files.js';

/** Named tensors on disk. Asking for one checks its shape, and reads none of its values. */
export class Checkpoint {
  private constructor(
    readonly path: string,
    private readonly tensors: ReadonlyMap<string, StoredTensor<string>>,
    private readonly unused = new Set(tensors.keys()),
    private readonly prefix = '',
  ) {}

  static async ofFiles(path: string, files: readonly string[]): Promise<Checkpoint> {
    const tensors = new Map<string, StoredTensor<string>>();
    for (const file of files) {
      const index = file.endsWith('.safetensors') ? indexSafetensors(file) : await indexTorchZip(file);
      for (const [name, tensor] of index) {
        const first = tensors.get(name);
        if (first) throw badCheckpoint(file, `repeats tensor ${name} of ${first.file}.`);
        tensors.set(name, tensor);
      }
    }
    return new Checkpoint(path, tensors);
  }

  /** A folder in the Hugging Face layout, sharded or not. */
  static async ofFolder(folder: string): Promise<Checkpoint> {
    const names = weightFilesAmong(readdirSync(folder));
    if (names.length === 0) throw badCheckpoint(folder, 'has no model.safetensors or pytorch_model.bin.');
    const missing = missingShardOf(names);
    if (missing) throw badCheckpoint(join(folder, missing), 'is missing.');
    const files = names.map((name) => join(folder, name));
    return await Checkpoint.ofFiles(folder, files);
  }

  /** The tensors of one module, by their names inside it. */
  under(module: string): Checkpoint {
    return new Checkpoint(this.path, this.tensors, this.unused, `${this.prefix}${module}.`);
  }

  has(name: string): boolean {
    return this.tensors.has(this.prefix + name);
  }

  shapeOf(name: string): readonly number[] {
    return this.find(name).shape;
  }

  stored(name: string, shape: readonly number[]): StoredTensor {
    const tensor = this.find(name);
    const fullName = this.prefix + name;
    if (!isFloat(tensor)) {
      throw badCheckpoint(
        tensor.file,
        `stores tensor ${fullName} as ${tensor.type}, not fp32, fp16 or bf16.`,
      );
    }
    if (tensor.shape.join() !== shape.join()) {
      const [found, expected] = [tensor.shape.join(', '), shape.join(', ')];
      throw badCheckpoint(tensor.file, `gives tensor ${fullName} the shape [${found}], not [${expected}].`);
    }
    this.unused.delete(fullName);
    return tensor;
  }

  weight(name: string, shape: readonly number[]): Weight {
    return weightOf(this.stored(name, shape));
  }

  /** The weight and bias of a linear layer, a convolution or a layer norm. */
  affine(module: string, shape: readonly number[]): Required<Affine> {
    return {
      weight: this.weight(`${module}.weight`, shape),
      bias: this.weight(`${module}.bias`, [shape[0]!]),
    };
  }

  /** A tensor that no graph took would be silently left out of the model, so it is an error. */
  refuseUnknown(needless?: RegExp): void {
    const [name, ...others] = [...this.unused].filter((name) => !needless?.test(name));
    if (name === undefined) return;
    const more = others.length > 0 ? `, and ${others.length} more` : '';
    throw badCheckpoint(this.tensors.get(name)!.file, `holds the unknown tensor ${name}${more}.`);
  }

  private find(name: string): StoredTensor<string> {
    const tensor = this.tensors.get(this.prefix + name);
    if (!tensor) throw badCheckpoint(this.path, `lacks tensor ${this.prefix}${name}.`);
    return tensor;
  }
}
