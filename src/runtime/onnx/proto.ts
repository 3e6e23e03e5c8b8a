import { PbfWriter } from 'pbf';

// The few messages of onnx.proto that a graph needs. The numbers are that file's field numbers.

export const ELEMENT_TYPES = {
  float32: { code: 1, bytes: 4 },
  uint8: { code: 2, bytes: 1 },
  int8: { code: 3, bytes: 1 },
  int32: { code: 6, bytes: 4 },
  int64: { code: 7, bytes: 8 },
  float16: { code: 10, bytes: 2 },
} as const;

export type ElementType = keyof typeof ELEMENT_TYPES;

/** A plain number is an integer. */
export type Attribute = number | string | readonly number[] | { readonly float: number };
export type Attributes = Readonly<Record<string, Attribute>>;

/** A name stands for a size that differs from run to run. */
export type Shape = readonly (number | string)[];

export interface TensorType {
  readonly type: ElementType;
  readonly shape: readonly number[];
}

export interface FileSpan {
  readonly location: string;
  readonly offset: number;
  readonly length: number;
}

const IR_VERSION = 10;
const OPSETS = { '': 21, 'com.microsoft': 1 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, string: 3, ints: 7 };
const EXTERNAL = 1;

type Value = number | string | Uint8Array | { readonly float: number };

/** Encodes a message from its fields by number. An array is a repeated field. */
function message(fields: Readonly<Record<number, Value | readonly Value[]>>): Uint8Array {
  const writer = new PbfWriter();
  for (const [key, values] of Object.entries(fields)) {
    const field = Number(key);
    for (const value of [values].flat()) {
      if (typeof value === 'number') writer.writeVarintField(field, value);
      else if (typeof value === 'string') writer.writeStringField(field, value);
      else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
      else writer.writeFloatField(field, value.float);
    }
  }
  return writer.finish();
}

function encodeAttribute([name, value]: [string, Attribute]): Uint8Array {
  if (typeof value === 'number') return message({ 1: name, 3: value, 20: ATTRIBUTE_TYPES.int });
  if (typeof value === 'string') return message({ 1: name, 4: value, 20: ATTRIBUTE_TYPES.string });
  if ('float' in value) return message({ 1: name, 2: value, 20: ATTRIBUTE_TYPES.float });
  return message({ 1: name, 8: value, 20: ATTRIBUTE_TYPES.ints });
}

/** `operator` may start with a domain, as in `com.microsoft.Gelu`. */
export function encodeNode(
  operator: string,
  inputs: readonly string[],
  outputs: readonly string[],
  attributes: Attributes,
  name: string,
): Uint8Array {
  const dot = operator.lastIndexOf('.');
  return message({
    1: inputs,
    2: outputs,
    3: name,
    4: operator.slice(dot + 1),
    5: Object.entries(attributes).map(encodeAttribute),
    7: operator.slice(0, Math.max(0, dot)),
  });
}

export function encodeTensor(
  name: string,
  { type, shape }: TensorType,
  data: Uint8Array | FileSpan,
): Uint8Array {
  const head = { 1: shape, 2: ELEMENT_TYPES[type].code, 8: name };
  if (data instanceof Uint8Array) return message({ ...head, 9: data });
  const entries = Object.entries(data).map(([key, value]) => message({ 1: key, 2: String(value) }));
  return message({ ...head, 13: entries, 14: EXTERNAL });
}

/** Without a shape, the runtime infers it. */
export function encodePort(name: string, type: ElementType, shape?: Shape): Uint8Array {
  const sizes = shape?.map((size) => message(typeof size === 'number' ? { 1: size } : { 2: size }));
  const tensor = message({ 1: ELEMENT_TYPES[type].code, 2: sizes ? message({ 1: sizes }) : [] });
  return message({ 1: name, 2: message({ 1: tensor }) });
}

export type GraphParts = Record<'nodes' | 'tensors' | 'inputs' | 'outputs', Uint8Array[]>;

export function encodeModel(name: string, { nodes, tensors, inputs, outputs }: GraphParts): Uint8Array {
  return message({
    1: IR_VERSION,
    2: 'ishift',
    7: message({ 1: nodes, 2: name, 5: tensors, 11: inputs, 12: outputs }),
    8: Object.entries(OPSETS).map(([domain, version]) => message({ 1: domain, 2: version })),
  });
}
