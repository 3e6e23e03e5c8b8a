import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Hardware } from '../../runtime/hardware.js';
import { type InferenceSession, openSession, Tensor } from '../../runtime/ort.js';
import { throwIfCancelled } from '../../runtime/thread.js';
import { joined } from '../../runtime/vectors.js';
import type { Table } from '../compiler/bundle-file.js';
import { sliceRows, valuesOf } from '../compiler/checkpoint/stored-tensor.js';

export type Tensors = Record<string, Tensor>;

/** A batch of one: rows of `width` values. */
export function rowsTensor(values: Float32Array, width: number): Tensor {
  return new Tensor(values, [1, values.length / width, width]);
}

/** The graphs and tables of one bundle, on one provider. */
export class Engine {
  private readonly sessions = new Map<string, InferenceSession>();

  constructor(
    readonly folder: string,
    readonly hardware: Hardware,
  ) {}

  async load(graph: string, fedBack?: readonly string[]): Promise<InferenceSession> {
    // Nothing can stop a graph that is running, so a call is given up between graphs.
    throwIfCancelled();
    const session =
      this.sessions.get(graph) ??
      (await openSession(join(this.folder, `${graph}.onnx`), this.hardware, fedBack));
    this.sessions.set(graph, session);
    return session;
  }

  async run(graph: string, feeds: Tensors): Promise<Tensors> {
    return await (await this.load(graph)).run(feeds);
  }

  /** The values of the named outputs, which are all in fp32. */
  async compute<Name extends string>(
    graph: string,
    feeds: Tensors,
    names: readonly Name[],
  ): Promise<Record<Name, Float32Array>> {
    const outputs = await this.run(graph, feeds);
    return Object.fromEntries(names.map((name) => [name, outputs[name]!.data])) as Record<Name, Float32Array>;
  }

  table(table: Table): Float32Array {
    return valuesOf({ ...table, file: join(this.folder, table.file) });
  }

  /** Rows of a table. A step needs a few dozen of an embedding table's rows, so it stays on disk. */
  rows(table: Table, indices: readonly number[]): Float32Array {
    return joined(indices.map((index) => this.table(sliceRows(table, index, index + 1))));
  }

  json<Value>(name: string): Value {
    return JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as Value;
  }

  async close(): Promise<void> {
    for (const session of this.sessions.values()) await session.release();
    this.sessions.clear();
  }
}
