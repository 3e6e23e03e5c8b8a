import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Size } from '../../screen/screen.js';
import { HUES } from '../ui/theme.js';

export const DEFAULT_SEED = 0;

/** Everything that a seed decides. Apps are named by their labels. */
export interface Profile {
  readonly size: Size;
  /** The length of the screen's shorter side. */
  readonly widthDp: number;
  readonly hue: number;
  readonly dark: boolean;
  readonly columns: number;
  readonly iconRadius: number;
  readonly labelSize: number;
  readonly dock: readonly string[];
  readonly homePages: readonly (readonly string[])[];
  /** It lies on the last home page. */
  readonly folder: { readonly name: string; readonly apps: readonly string[] };
  /** What the clock reads when the phone starts, as UTC milliseconds. */
  readonly bootTime: number;
}

const DISPLAYS = [
  { width: 1080, height: 2400, dpi: 420 },
  { width: 1080, height: 2340, dpi: 440 },
  { width: 1080, height: 1920, dpi: 420 },
  { width: 720, height: 1600, dpi: 320 },
  { width: 1440, height: 3120, dpi: 560 },
  { width: 1080, height: 2280, dpi: 440 },
] as const;

const DOCK = ['Phone', 'Messages', 'Chrome', 'Camera', 'Music'];
const MINUTE_MS = 60_000;

export function profileOf(seed: number, labels: readonly string[]): Profile {
  const generator = mersenne(seed);
  const between = (low: number, high: number) => uniformInt(generator, low, high);
  // The default phone takes the first, most ordinary, of each choice.
  const pick = <T>(choices: readonly T[]) =>
    choices[seed === DEFAULT_SEED ? 0 : between(0, choices.length - 1)]!;
  const oneIn = (count: number) => pick([...Array(count).keys()]) === count - 1;
  const shuffled = (items: readonly string[]) =>
    items
      .map((item) => ({ item, rank: between(0, 1e9) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);

  const { width, height, dpi } = pick(DISPLAYS);
  const columns = pick([4, 4, 5]);
  const dock = DOCK.slice(0, columns);
  const fixed = oneIn(10) ? ['Settings', 'Contacts'] : ['Maps', 'Settings', 'Contacts'];
  const others = shuffled(labels.filter((label) => ![...dock, ...fixed, 'Maps'].includes(label)));
  const first = shuffled([...fixed, ...others.splice(0, columns * pick([3, 2, 4]) - fixed.length)]);
  return {
    size: { width, height },
    widthDp: (width * 160) / dpi,
    hue: pick(HUES),
    dark: oneIn(3),
    columns,
    iconRadius: pick([0.5, 0.5, 0.32, 0.22]),
    labelSize: columns === 5 ? 12 : pick([14, 13, 12]),
    dock,
    homePages: [first, others.slice(0, between(columns, 2 * columns))],
    folder: { name: 'Tools', apps: others.slice(-3) },
    bootTime: Date.UTC(2025, 0, 1) + between(0, 365 * 24 * 60) * MINUTE_MS,
  };
}
