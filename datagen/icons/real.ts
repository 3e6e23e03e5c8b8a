import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Box } from '../../src/actions/action.js';
import { decodeImage } from '../../src/screen/image.js';
import { Vision } from '../../src/vision/vision.js';
import type { Rendering } from './render.js';

interface RealScreen {
  readonly image: string;
  readonly elements: readonly { box: Box; text: string; desc: string }[];
}

/** A longer description tells of a whole card, not of its icon. */
const LONGEST_DESCRIPTION = 30;

export interface RealIcon extends Rendering {
  readonly description: string;
}

function holds([left, top, right, bottom]: Box, inner: Box): boolean {
  const [x, y] = [(inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2];
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** What the reader finds on real screens: the icons that their trees describe, and the pictures. */
export async function readRealScreens(folder: string): Promise<{ icons: RealIcon[]; pictures: Rendering[] }> {
  const vision = await Vision.open({ provider: 'cpu', threads: 1 });
  const icons: RealIcon[] = [];
  const pictures: Rendering[] = [];
  for (const line of readFileSync(join(folder, 'screens.jsonl'), 'utf8').trim().split('\n')) {
    const { image, elements } = JSON.parse(line) as RealScreen;
    const screen = await decodeImage(join(folder, image), image);
    const found = (await vision.read(screen)).elements.filter(({ covered }) => !covered);
    for (const { kind, box } of found) if (kind === 'image') pictures.push({ screen, box });
    for (const { box, text, desc } of elements) {
      const [only, ...others] = found.filter((element) => holds(box, element.box));
      if (only?.kind === 'icon' && others.length === 0 && !text && desc && desc.length <= LONGEST_DESCRIPTION)
        icons.push({ screen, box: only.box, description: desc.toLowerCase() });
    }
  }
  await vision.close();
  return { icons, pictures };
}
