import sharp from 'sharp';
import { decodeImage } from '../../src/screen/image.js';
import type { Screen } from '../../src/screen/screen.js';
import type { Random } from '../random.js';
import type { Labels } from '../vision/labels.js';
import { drawAppPage, drawEmptyPage, drawMapPage } from './app-page.js';
import { drawDrawer, drawHome, drawOpenFolder } from './launcher.js';
import { drawLoadingPage } from './loading.js';
import { Sketch } from './sketch.js';
import type { Styles } from './theme.js';
import { drawWebPage } from './web-page.js';

const PAGES: readonly (readonly [weight: number, draw: (sketch: Sketch) => void])[] = [
  [14, drawHome],
  [7, drawDrawer],
  [4, drawOpenFolder],
  [57, drawAppPage],
  [5, drawEmptyPage],
  [4, drawWebPage],
  [2, drawMapPage],
  [7, drawLoadingPage],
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

export async function drawScene(random: Random, styles: Styles): Promise<{ screen: Screen; labels: Labels }> {
  const sketch = new Sketch(random, styles);
  random.weighted(PAGES)(sketch);
  const { width, height } = sketch;
  return {
    screen: await degraded(random, await sketch.finish(), width),
    labels: sketch.labeller.finish(width, height),
  };
}
