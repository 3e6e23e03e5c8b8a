import sharp from 'sharp';
import type { Box } from '../../src/actions/action.js';
import type { Page, ScreenFacts } from '../../src/model/screen-facts.js';
import { decodeImage } from '../../src/screen/image.js';
import type { Screen } from '../../src/screen/screen.js';
import type { Random } from '../random.js';
import type { Labels } from '../vision/labels.js';
import { drawAppPage, drawEmptyPage, drawMapPage } from './app-page.js';
import { drawDrawer, drawHome, drawOpenFolder } from './launcher.js';
import { drawLoadingPage } from './loading.js';
import { type Rect, type Role, Sketch } from './sketch.js';
import type { Styles } from './theme.js';
import { drawWebPage } from './web-page.js';

export interface Target {
  readonly role: Role;
  readonly names: readonly string[];
  readonly box: Box;
  /** Where to touch it. */
  readonly aim: Box;
  readonly toggle?: { readonly box: Box; readonly on: boolean };
}

/** What is on a screen. */
export interface Truth extends Omit<ScreenFacts, 'searches'> {
  readonly targets: readonly Target[];
  /** In lower case, including those that no goal may aim at. */
  readonly drawnNames: ReadonlySet<string>;
  /** Labels that show through a scrim. */
  readonly dimmedNames: readonly string[];
}

export interface Scene extends Truth {
  readonly screen: Screen;
}

const PAGES: readonly (readonly [weight: number, [draw: (sketch: Sketch) => void, page: Page]])[] = [
  [14, [drawHome, 'home']],
  [7, [drawDrawer, 'drawer']],
  [4, [drawOpenFolder, 'folder']],
  [57, [drawAppPage, 'app']],
  [5, [drawEmptyPage, 'app']],
  [4, [drawWebPage, 'app']],
  [2, [drawMapPage, 'app']],
  [7, [drawLoadingPage, 'loading']],
];

/** Real screenshots are often scaled down or saved as JPEG before a model sees them. */
async function degraded(random: Random, screen: Screen, widthInDp: number): Promise<Screen> {
  if (random.chance(0.6)) return screen;
  const { width, height, rgba } = screen;
  const image = sharp(rgba, { raw: { width, height, channels: 4 } }).resize(
    Math.round(widthInDp * random.between(0.68, 1.3)),
  );
  const encoded = random.chance(0.5)
    ? image.jpeg({ quality: random.integer(65, 92) })
    : image.png({ compressionLevel: 0 });
  return decodeImage(await encoded.toBuffer(), 'A drawn screen');
}

export async function drawScene(random: Random, styles: Styles): Promise<Scene & { labels: Labels }> {
  const sketch = new Sketch(random, styles);
  const [draw, page] = random.weighted(PAGES);
  draw(sketch);
  const { width, height } = sketch;
  const boxOf = (rect: Rect): Box => [
    rect.x / width,
    rect.y / height,
    (rect.x + rect.width) / width,
    (rect.y + rect.height) / height,
  ];
  return {
    screen: await degraded(random, await sketch.finish(), width),
    labels: sketch.labeller.finish(width, height),
    page,
    targets: sketch.things.map(({ role, names, rect, aim = rect, toggle }) => ({
      role,
      names,
      box: boxOf(rect),
      aim: boxOf(aim),
      toggle: toggle && { box: boxOf(toggle.rect), on: toggle.on },
    })),
    lines: sketch.writings.flatMap(({ text, boxes }) => {
      const shown = boxes.find((box) => box !== undefined);
      const extents = boxes.map((box) => box && ([box.x / width, (box.x + box.width) / width] as const));
      return shown ? { text, extents, middle: (shown.y + shown.height / 2) / height } : [];
    }),
    marks: sketch.marks.map(({ mark, rect }) => ({ mark, box: boxOf(rect) })),
    drawnNames: sketch.drawnNames,
    dimmedNames: sketch.dimmedNames,
  };
}
