import type { Weight } from '../weight.js';

/** PyTorch's constant for bicubic resizing. */
const SHARPNESS = -0.75;

function cubic(distance: number): number {
  const x = Math.abs(distance);
  return x <= 1
    ? ((SHARPNESS + 2) * x - (SHARPNESS + 3)) * x * x + 1
    : (((x - 5) * x + 8) * x - 4) * SHARPNESS;
}

/** The four source indices and weights that give output `index`, when `from` values are resized to `to`. */
function tapsOf(index: number, from: number, to: number): [place: number, share: number][] {
  const centre = ((index + 0.5) * from) / to - 0.5;
  return [-1, 0, 1, 2].map((offset) => {
    const place = Math.floor(centre) + offset;
    return [Math.min(Math.max(place, 0), from - 1), cubic(centre - place)];
  });
}

/** Resizes position embeddings, [side * side, width]. Left to the graph, this would run at each start. */
export function resizedPositions(square: Weight, rows: number, columns: number): Weight {
  const [side, width] = [Math.sqrt(square.shape[0]!), square.shape[1]!];
  const read = (): Float32Array => {
    const [learnt, resized] = [square.read(), new Float32Array(rows * columns * width)];
    for (let place = 0; place < rows * columns; place++) {
      for (const [row, down] of tapsOf(Math.floor(place / columns), side, rows)) {
        for (const [column, across] of tapsOf(place % columns, side, columns)) {
          const start = (row * side + column) * width;
          for (let i = 0; i < width; i++) resized[place * width + i]! += down * across * learnt[start + i]!;
        }
      }
    }
    return resized;
  };
  return { shape: [rows * columns, width], read };
}
