import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeImage } from '../../src/screen/image.js';
import type { Element } from '../../src/vision/element.js';
import { Vision } from '../../src/vision/vision.js';

// `read-real.ts IMAGES OUT` writes what the reader finds on each screenshot, for `real-pages.ts`.

const [folder, out] = process.argv.slice(2) as [string, string];
const vision = await Vision.open({ provider: 'cpu', threads: 1 });
const screens: (readonly Element[])[] = [];
for (const name of readdirSync(folder).sort())
  screens.push((await vision.read(await decodeImage(join(folder, name), name))).elements);
await vision.close();
writeFileSync(out, JSON.stringify(screens));
