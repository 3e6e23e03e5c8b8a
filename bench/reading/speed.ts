import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerPath } from '../../src/actions/geometry.js';
import { decodeImage, encodePng } from '../../src/screen/image.js';
import type { Screen } from '../../src/screen/screen.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { runForPeakMemory } from '../../test/support/peak-memory.js';
import { ROOT } from '../python.js';
import { type Conditions, type Contender, median, race } from '../race.js';
import { developmentScreens } from './development.js';
import { PEER_NAME, startPeer } from './peer.js';

const [WIDTH, HEIGHT] = [1080, 2400];
const PAGE = { width: 360, height: 1200, deviceScaleFactor: 3 };
/** The bars at the top, which stay where they are in a scroll. */
const FIXED_ROWS = 270;

const { from, to } = fingerPath({ kind: 'SCROLL', direction: 'down' });
/** In screens: a short scroll, and ishift's own. */
const SCROLLS = [0.2, from.y - to.y];

function scrolled({ rgba }: Screen, screens: number): Screen {
  const rows = (start: number, end: number): Uint8Array => rgba.subarray(start * WIDTH * 4, end * WIDTH * 4);
  const shift = Math.round(screens * HEIGHT);
  return {
    width: WIDTH,
    height: HEIGHT,
    rgba: Buffer.concat([rows(0, FIXED_ROWS), rows(FIXED_ROWS + shift, HEIGHT + shift)]),
  };
}

/** Pages that are long enough to scroll, with no dialog. */
async function longPages(folder: string, count: number): Promise<Screen[]> {
  const all = await developmentScreens(folder, 6 * count, PAGE);
  const long = all.filter(
    ({ panel, keyboard, lines }) =>
      !panel && !keyboard && lines.some(({ box }) => box[1] > 0.8 && box[1] < 0.88),
  );
  const chosen = Array.from(
    { length: count },
    (_, index) => long[Math.floor((index * long.length) / count)]!,
  );
  return await Promise.all(chosen.map(({ image }) => decodeImage(image, image)));
}

export async function benchReading({ rounds, threads, provider, folder }: Conditions): Promise<void> {
  const pages = await longPages(folder, 2 * rounds + 1);
  const files = pages.map((_, round) => join(folder, `page-${round}.png`));
  for (const [round, page] of pages.entries())
    await writeFile(files[round]!, await encodePng(scrolled(page, 0)));

  /** Each has a reader of its own, which has seen the top of the page only if it is to time a scroll. */
  const ours = (screens: number): Contender => {
    const reader = new ScreenReader({ provider, threads });
    return {
      name: screens ? `ishift, after a scroll of ${screens.toFixed(2)} screens` : 'ishift, a new screen',
      async time(round) {
        if (screens) await reader.read(scrolled(pages[round]!, 0));
        const [screen, start] = [scrolled(pages[round]!, screens), performance.now()];
        const { linesRead } = await reader.read(screen);
        const total = performance.now() - start;
        (counts[screens] ??= []).push(linesRead);
        return { total };
      },
      close: () => reader.close(),
    };
  };
  const counts: Record<number, number[]> = {};
  const peer = startPeer(threads);
  let peerMB = 0;
  const theirs: Contender = {
    name: PEER_NAME,
    async time(round) {
      const { milliseconds, peakMB } = await peer.read(files[round]!);
      peerMB = peakMB;
      return { total: milliseconds };
    },
    close: peer.close,
  };
  await race(
    `Reading a screen of ${WIDTH} by ${HEIGHT}`,
    [ours(0), ...SCROLLS.map(ours), theirs],
    2 * rounds,
  );
  console.log(`Median lines read: ${[0, ...SCROLLS].map((screens) => median(counts[screens]!)).join(', ')}`);
  const { peakMB } = await runForPeakMemory([
    join(ROOT, 'bin/ishift.js'),
    'read',
    files[1]!,
    '--provider',
    provider,
  ]);
  console.log(`Peak memory: ${peakMB} MB for "ishift read", and ${Math.round(peerMB)} MB for the peer.`);
}
