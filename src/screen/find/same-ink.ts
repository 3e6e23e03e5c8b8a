import { holds, type Ink } from './ink.js';
import { blurred, type Plane, sample } from './plane.js';

/** Ink is compared at this many points over its size. That shows a tone mark, and hides how it was smoothed. */
const DETAIL = 20;

/** The least blur, in pixels. It hides where the pixel grid fell. */
const LEAST_SIGMA = 0.8;

/** How far two inks' proportions may differ, as a share and in pixels. */
const [PROPORTION, ROUNDING] = [0.08, 1.5];

/** Fitting takes no more than this off a difference. */
const MOST_MENDED = 0.55;

const widthOf = ({ extent }: Ink): number => extent[2] - extent[0];
const heightOf = ({ extent }: Ink): number => extent[3] - extent[1];

/** The scales at which `b` could be `a`. A badge may hide the end of one side or the other. */
function scalesOf(a: Ink, b: Ink): number[] {
  const [across, down] = [widthOf(b) / widthOf(a), heightOf(b) / heightOf(a)];
  const scale = widthOf(a) >= heightOf(a) ? across : down;
  if (a.badge ?? b.badge) return Math.abs(Math.log(across / down)) < 0.4 ? [across, down] : [];
  const fits = (sideOf: (ink: Ink) => number): boolean =>
    Math.abs(sideOf(a) * scale - sideOf(b)) <= PROPORTION * sideOf(b) + ROUNDING * Math.max(1, scale);
  return fits(widthOf) && fits(heightOf) ? [scale] : [];
}

interface Blur extends Plane {
  readonly total: number;
  readonly peak: number;
}

const blurs = new WeakMap<Ink, Map<number, Blur>>();

/** An ink is held against many others, at nearly the same blur. */
function blurOf(ink: Ink, sigma: number): Blur {
  const [known, step] = [
    blurs.get(ink) ?? new Map<number, Blur>(),
    Math.round(Math.log(sigma) / Math.log(1.06)),
  ];
  blurs.set(ink, known);
  if (!known.has(step)) {
    const plane = blurred(ink, 1.06 ** step);
    let [total, peak] = [0, 0];
    for (let at = 0; at < plane.values.length; at++) {
      total += plane.values[at]!;
      peak = Math.max(peak, plane.values[at]!);
    }
    known.set(step, { ...plane, total, peak });
  }
  return known.get(step)!;
}

function differenceAt(a: Ink, b: Ink, scale: number, detail: number, limit: number): number {
  const size = Math.max(heightOf(a), Math.min(widthOf(a), a.height / 2));
  const sigma = Math.max(size / detail, LEAST_SIGMA, LEAST_SIGMA / scale);
  const [from, to] = [blurOf(a, sigma), blurOf(b, sigma * scale)];
  // Light letters on a dark ground come out a little bolder or thinner than dark ones.
  const gain = (a.badge ?? b.badge) ? 1 : Math.min(Math.max((from.total * scale ** 2) / to.total, 0.8), 1.25);
  const [left, top, right, bottom] = a.extent;
  const tiles = Math.max(1, Math.round(widthOf(a) / size));

  const compare = (tile: number, dx: number, dy: number): { sum: number; worst: number } => {
    const length = (right - left + 2 * sigma) / tiles;
    const start = left - sigma + tile * length;
    let sum = 0;
    let worst = 0;
    for (let y = top - 2 * sigma; y < bottom + 2 * sigma; y += sigma) {
      for (let x = start; x < start + length; x += sigma) {
        const u = b.extent[0] + (x - left + dx) * scale;
        const v = b.extent[3] + (y - bottom + dy) * scale;
        if ((a.badge && holds(a.badge, x, y)) || (b.badge && holds(b.badge, u, v))) continue;
        const error = Math.abs(sample(from, x - 0.5, y - 0.5) - gain * sample(to, u - 0.5, v - 0.5));
        sum += error * error;
        worst = Math.max(worst, error);
      }
    }
    return { sum, worst };
  };

  // Each tile is fitted by itself, since letters are placed on whole pixels.
  let [dx, dy, worst] = [0, 0, 0];
  for (let tile = 0; tile < tiles && worst <= limit; tile++) {
    let best = compare(tile, dx, dy);
    if (best.worst / from.peak > limit + MOST_MENDED) return 1;
    for (const step of [0.6, 0.6, 0.3, 0.15].map((share) => share * sigma)) {
      for (const [x, y] of [
        [step, 0],
        [-step, 0],
        [0, step],
        [0, -step],
      ] as const) {
        const tried = compare(tile, dx + x, dy + y);
        if (tried.sum < best.sum) [best, dx, dy] = [tried, dx + x, dy + y];
      }
    }
    worst = Math.max(worst, best.worst / from.peak);
  }
  return worst;
}

/**
 * The largest difference between two inks at any point, once they have the same size. 0 is none, and 1 is full ink
 * against bare ground. It stops looking once it is past `limit`.
 */
export function inkDifference(a: Ink, b: Ink, { limit = 1, detail = DETAIL } = {}): number {
  return Math.min(1, ...scalesOf(a, b).map((scale) => differenceAt(a, b, scale, detail, limit)));
}
