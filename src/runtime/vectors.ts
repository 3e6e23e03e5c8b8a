/** How many values a tensor of this shape holds. */
export function countOf(shape: readonly number[]): number {
  return shape.reduce((count, size) => count * size, 1);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** The index of the largest value that `allowed` accepts. The first wins a tie. */
export function argmax(values: ArrayLike<number>, allowed: (index: number) => boolean = () => true): number {
  let best = -1;
  for (let i = 0; i < values.length; i++)
    if ((best < 0 || values[i]! > values[best]!) && allowed(i)) best = i;
  return best;
}

export function joined(parts: readonly Float32Array[]): Float32Array {
  const values = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    values.set(part, offset);
    offset += part.length;
  }
  return values;
}

/** Views of each row of `width` values. */
export function rowsIn(values: Float32Array, width: number): Float32Array[] {
  return Array.from({ length: values.length / width }, (_, row) =>
    values.subarray(row * width, (row + 1) * width),
  );
}

export function softmax(logits: Float32Array): Float32Array {
  const peak = logits[argmax(logits)]!;
  const weights = logits.map((logit) => Math.exp(logit - peak));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
