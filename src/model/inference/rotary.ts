/** A token's M-RoPE position: time, row and column. For text all three are the same. */
export type Position = readonly [number, number, number];

export interface Rotation {
  readonly cos: Float32Array;
  readonly sin: Float32Array;
}

/** The angles that rotate `pairs` pairs of values, for a position of 1. They are rounded as PyTorch's are. */
export function frequenciesOf(pairs: number, theta: number): Float32Array {
  return Float32Array.from({ length: pairs }, (_, pair) => 1 / Math.fround(theta ** (pair / pairs)));
}

/** A row for each position. `axes` says which axis of a position rotates each pair. */
export function rotationOf(
  positions: readonly Position[],
  frequencies: Float32Array,
  axes?: readonly number[],
): Rotation {
  const pairs = frequencies.length;
  const [cos, sin] = [new Float32Array(positions.length * pairs), new Float32Array(positions.length * pairs)];
  positions.forEach((position, row) => {
    for (let pair = 0; pair < pairs; pair++) {
      const angle = Math.fround(position[axes?.[pair] ?? 0]! * frequencies[pair]!);
      cos[row * pairs + pair] = Math.cos(angle);
      sin[row * pairs + pair] = Math.sin(angle);
    }
  });
  return { cos, sin };
}
