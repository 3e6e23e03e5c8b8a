import type { Precision } from '../hardware.js';
import { countOf } from '../vectors.js';
import {
  type Attributes,
  ELEMENT_TYPES,
  type ElementType,
  encodeModel,
  encodeNode,
  encodePort,
  encodeTensor,
  type GraphParts,
  type Shape,
  type TensorType,
} from './proto.js';

/** The name of a tensor in a graph. */
export type Value = string;

/** Stands for an optional input or output that is left out. */
export const ABSENT = '';

/** Weights start on a cache line, since the runtime maps their file and computes on it in place. */
const ALIGNMENT = 64;

const paddingAfter = (bytes: number): number => (ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Builds one ONNX graph, whose weights go into a file beside it. */
export class Graph {
  private readonly parts: GraphParts = { nodes: [], tensors: [], inputs: [], outputs: [] };
  private readonly producers: (() => readonly ArrayBufferView[])[] = [];
  private readonly built = new Map<string, Value[]>();
  private weightBytes = 0;
  private valueCount = 0;

  constructor(
    readonly name: string,
    readonly precision: Precision,
  ) {}

  input(name: string, shape: Shape, type: ElementType = 'float32'): Value {
    this.parts.inputs.push(encodePort(name, type, shape));
    return name;
  }

  output(name: string, value: Value, type: ElementType = 'float32'): void {
    if (value !== name) this.node('Identity', [value], [name]);
    this.parts.outputs.push(encodePort(name, type));
  }

  newValue(hint: string): Value {
    return `${hint}_${this.valueCount++}`;
  }

  node(
    operator: string,
    inputs: readonly Value[],
    outputs: readonly Value[],
    attributes: Attributes = {},
    name = '',
  ): void {
    this.parts.nodes.push(encodeNode(operator, inputs, outputs, attributes, name));
  }

  /** A node with one output. */
  op(operator: string, inputs: readonly Value[], attributes: Attributes = {}): Value {
    const output = this.newValue(operator.slice(operator.lastIndexOf('.') + 1));
    this.node(operator, inputs, [output], attributes);
    return output;
  }

  /** Builds some nodes the first time that `key` is asked for. */
  once(key: string, build: () => Value[]): Value[] {
    if (!this.built.has(key)) this.built.set(key, build());
    return this.built.get(key)!;
  }

  reshape(value: Value, shape: readonly number[]): Value {
    return this.op('Reshape', [value, this.integers(shape)]);
  }

  integers(values: readonly number[]): Value {
    return this.constant({ type: 'int64', shape: [values.length] }, BigInt64Array.from(values, BigInt));
  }

  /** A small tensor, kept in the graph's own file. */
  constant(type: TensorType, values: ArrayBufferView): Value {
    const name = this.newValue('constant');
    this.parts.tensors.push(encodeTensor(name, type, bytesOf(values)));
    return name;
  }

  weight(weight: { readonly shape: readonly number[]; read(): Float32Array }): Value {
    return this.weights([{ type: 'float32', shape: weight.shape }], () => [weight.read()])[0]!;
  }

  /** Tensors that `produce` works out together when the weights are written. */
  weights(types: readonly TensorType[], produce: () => readonly ArrayBufferView[]): Value[] {
    this.producers.push(produce);
    return types.map((type) => {
      const name = this.newValue('weight');
      const length = countOf(type.shape) * ELEMENT_TYPES[type.type].bytes;
      const span = { location: `${this.name}.weights`, offset: this.weightBytes, length };
      this.parts.tensors.push(encodeTensor(name, type, span));
      this.weightBytes += length + paddingAfter(length);
      return name;
    });
  }

  encode(): Uint8Array {
    return encodeModel(this.name, this.parts);
  }

  /** The graph's file and its weights' file. The weights are computed as their pieces are read. */
  files(): { name: string; bytes: number; pieces(): Iterable<Uint8Array> }[] {
    const graph = this.encode();
    return [
      { name: `${this.name}.onnx`, bytes: graph.length, pieces: () => [graph] },
      { name: `${this.name}.weights`, bytes: this.weightBytes, pieces: () => this.pieces() },
    ];
  }

  private *pieces(): Iterable<Uint8Array> {
    for (const produce of this.producers) {
      for (const values of produce()) {
        yield bytesOf(values);
        yield new Uint8Array(paddingAfter(values.byteLength));
      }
    }
  }
}

/**
 * An fp16 graph narrows only the inputs of its products and of attention. The residual stream stays in fp32,
 * as these decoders' largest activations come close to the limit of fp16.
 */
export function narrowed(graph: Graph, x: Value): Value {
  return graph.precision === 'fp16' ? graph.op('Cast', [x], { to: ELEMENT_TYPES.float16.code }) : x;
}

export function widened(graph: Graph, x: Value): Value {
  return graph.precision === 'fp16' ? graph.op('Cast', [x], { to: ELEMENT_TYPES.float32.code }) : x;
}
