import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { renderScreens } from '../../datagen/vision/screens.js';
import type { Display } from '../../datagen/web/renderer.js';
import { PYTHON, ROOT } from '../python.js';
import { type RenderedScreen, renderedScreens } from './rendered.js';

/** Renders screens of the development libraries into `folder`, unless they are there. */
export async function developmentScreens(
  folder: string,
  count: number,
  display?: Display,
): Promise<RenderedScreen[]> {
  const [out, phrases] = [join(folder, 'development'), join(folder, 'development.json')];
  const env = { ...process.env, PYTHONPATH: join(ROOT, 'training') };
  if (!existsSync(phrases))
    execFileSync(PYTHON, ['-m', 'ishift.vision', 'phrases', '--work', folder], { env });
  await renderScreens(count, { out, phrases, display, seed: 1, styles: 'development' });
  return await renderedScreens(out);
}
