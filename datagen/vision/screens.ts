import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '../../src/files.js';
import { encodePng } from '../../src/screen/image.js';
import { drawScene } from '../draw/scene.js';
import type { Styles } from '../draw/theme.js';
import { Random } from '../random.js';
import { launchChromium } from '../web/chromium.js';
import { openMaterials } from '../web/materials.js';
import { type Display, LIBRARIES, Renderer } from '../web/renderer.js';
import type { Labels } from './labels.js';

// Each screen is a PNG and a JSON file of its labels. One that is already in the folder is not made again.

export interface ScreenOptions {
  readonly out: string;
  readonly seed: number;
  readonly styles: Styles;
  /** The file of `python -m ishift.vision phrases`. */
  readonly phrases: string;
  /** Without it, each screen has a size of its own. */
  readonly display?: Display;
}

/** Training screens are small, since the detector scales them down anyway. Development ones have real sizes. */
function randomDisplay(random: Random, styles: Styles): Display {
  const tablet = random.chance(0.08);
  const short = random.pick(tablet ? [600, 720, 800] : [320, 360, 360, 384, 400, 412, 412, 432, 480]);
  const long = Math.round(short * (tablet ? 1.6 : random.pick([1.78, 2, 2.11, 2.22, 2.22])));
  const [width, height] = random.chance(tablet ? 0.5 : 0.05) ? [long, short] : [short, long];
  const pixels =
    styles === 'training'
      ? random.between(560, 740) * (tablet ? 1.3 : 1)
      : random.pick(tablet ? [1200, 1600] : [720, 1080, 1080, 1440]);
  return { width, height, deviceScaleFactor: pixels / short };
}

/** The labels come last and whole, so a screen that has them is done. */
async function save(path: string, png: Buffer, labels: Labels & { script: string }): Promise<void> {
  await writeFile(`${path}.png`, png);
  await replaceFile(`${path}.json`, JSON.stringify(labels));
}

export async function drawScreens(count: number, { out, seed, styles }: ScreenOptions): Promise<void> {
  await mkdir(out, { recursive: true });
  for (let index = 0; index < count; index++) {
    const path = join(out, `drawn-${index}`);
    if (existsSync(`${path}.json`)) continue;
    const { screen, labels } = await drawScene(new Random(seed * 1_000_000 + 900_000 + index), styles);
    await save(path, await encodePng(screen), { script: 'Latin', ...labels });
  }
}

export async function renderScreens(
  count: number,
  { out, seed, styles, phrases, display }: ScreenOptions,
): Promise<void> {
  const pages = join(out, 'pages');
  const materialFor = await openMaterials(pages, phrases, styles);
  const shares = Object.entries(LIBRARIES[styles]);
  const total = shares.reduce((sum, [, share]) => sum + share, 0);
  const browser = await launchChromium();
  try {
    for (const [place, [library, share]] of shares.entries()) {
      const renderer = await Renderer.open(browser, library, pages);
      for (let index = 0; index < Math.round((count * share) / total); index++) {
        const path = join(out, `${library}-${index}`);
        if (existsSync(`${path}.json`)) continue;
        const random = new Random(seed * 1_000_000 + place * 50_000 + index);
        const material = materialFor(random);
        const { png, labels } = await renderer.render(material, display ?? randomDisplay(random, styles));
        await save(path, png, { script: material.script, ...labels });
      }
      await renderer.close();
    }
  } finally {
    await browser.close();
  }
}
