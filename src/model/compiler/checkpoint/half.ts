// Node 20 has no Float16Array, and its polyfills convert billions of weights too slowly.

const SMALLEST_NORMAL = 2 ** -14;
const STEP_BELOW_NORMAL = 2 ** -24;
const LARGEST = 0x7bff;
const NOT_A_NUMBER = 0x7e00;

function valueOf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

let values: Float32Array | undefined;

export function fromFloat16(halves: Uint16Array): Float32Array {
  const table = (values ??= Float32Array.from({ length: 1 << 16 }, (_, bits) => valueOf(bits)));
  const floats = new Float32Array(halves.length);
  for (let i = 0; i < halves.length; i++) floats[i] = table[halves[i]!]!;
  return floats;
}

export function fromBfloat16(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) words[i] = halves[i]! << 16;
  return new Float32Array(words.buffer);
}

/** Rounds to the nearest half-precision number, and clamps numbers that are too large. */
export function toFloat16(floats: Float32Array): Uint16Array {
  const words = new Uint32Array(floats.buffer, floats.byteOffset, floats.length);
  const halves = new Uint16Array(floats.length);
  for (let i = 0; i < floats.length; i++) {
    const size = Math.abs(floats[i]!);
    let bits = NOT_A_NUMBER;
    if (size < SMALLEST_NORMAL) bits = Math.round(size / STEP_BELOW_NORMAL);
    // The exponent's bias falls from 127 to 15, and 13 bits of the fraction are rounded away.
    else if (size >= SMALLEST_NORMAL) bits = Math.min(LARGEST, ((words[i]! & 0x7fffffff) - 0x37fff000) >> 13);
    halves[i] = ((words[i]! >>> 16) & 0x8000) | bits;
  }
  return halves;
}
