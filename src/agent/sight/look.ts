import type { Device, Inspector } from '../../device/device.js';
import { visibleNodesOf } from '../../device/visible-text.js';
import type { Screen } from '../../screen/screen.js';
import type { Readings } from '../readings.js';
import { plain } from '../words.js';
import { sightOfReading } from './from-reading.js';
import { sightOfTree, tellsAll } from './from-tree.js';
import type { Sight, Thing } from './thing.js';
import { unlistedTexts } from './unlisted.js';

export interface LookOptions {
  /** Without it, only the UI tree is asked. */
  readonly readings?: Readings;
  /** What the phone is showing. With it, boxes are shares of the screen, and can be touched. */
  readonly screen?: Screen;
  readonly signal?: AbortSignal;
}

const keyOf = ({ kind, names }: Thing): string =>
  `${kind === 'button' ? 'text' : kind} ${plain(names[0] ?? '')}`;

/** What a person can see: by the UI tree, and by the reader where that cannot say. Undefined if neither can. */
export async function look(
  device: Device & Inspector,
  { readings, screen: given, signal }: LookOptions,
): Promise<Sight | undefined> {
  // A toast may be gone by the time that the tree has come. Some screens forbid capture, and still have a tree.
  const first = given ?? (readings && (await device.capture(signal).catch(() => undefined)));
  const windows = await device.windows(signal);
  const nodes = windows ? visibleNodesOf(windows) : [];
  if (windows && tellsAll(nodes)) {
    const unlisted = async (): Promise<string[]> => {
      const reading = first && (await readings?.of(first, signal));
      return reading ? unlistedTexts(reading, first, windows) : [];
    };
    return { ...sightOfTree(nodes, first ?? { width: 1, height: 1 }), unlisted };
  }
  if (!readings) return undefined;

  readings.start();
  const screen = given ?? (await device.capture(signal));
  const reading = await readings.of(screen, signal);
  if (!reading) return undefined;
  const [listed, drawn] = [sightOfTree(nodes, screen), sightOfReading(reading, screen)];
  const known = new Set(listed.things.map(keyOf));
  return {
    texts: [...listed.texts, ...drawn.texts],
    things: [...listed.things, ...drawn.things.filter((thing) => !known.has(keyOf(thing)))],
    read: drawn.read,
  };
}
