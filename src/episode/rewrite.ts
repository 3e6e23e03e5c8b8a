import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFault } from '../errors.js';
import { replaceFile } from '../files.js';
import { formatEpisode } from './parse.js';
import { readScreenshot, screenshotsOf } from './read.js';
import { EPISODE_FILE, EPISODE_VERSION, type Episode, type Screenshot } from './schema.js';
import { createFolder, OWNER_ONLY } from './writer.js';

/**
 * Gives `stored` the content of `source`, atomically. The new screenshots arrive under fresh names,
 * one rename then swaps the `episode.jsonl`, and only after that do the old screenshots go.
 * A step that `source` has taken over from `stored` keeps its screenshot.
 */
export async function rewriteEpisode(stored: Episode, source: Episode): Promise<void> {
  const tag = randomBytes(3).toString('hex');
  const own = new Set(stored.steps.map(({ screen }) => screen));
  const arriving = screenshotsOf({ ...source, steps: source.steps.filter(({ screen }) => !own.has(screen)) });
  const staying = new Set(source.steps.map(({ screen }) => own.has(screen) && screen?.file));
  const renamed = (shot: Screenshot): Screenshot =>
    own.has(shot) ? shot : { ...shot, file: shot.file.replace(/\.\w+$/, `-${tag}$&`) };
  const pathOf = ({ file }: Screenshot): string => join(stored.folder, file);
  const remove = (shots: Screenshot[]): Promise<unknown> =>
    Promise.allSettled(shots.map((shot) => rm(pathOf(shot))));

  const { header, steps, end } = source;
  const text = formatEpisode({
    header: { ...header, version: EPISODE_VERSION },
    steps: steps.map((step) => ({ ...step, screen: step.screen && renamed(step.screen) })),
    end: end && { ...end, screen: end.screen && renamed(end.screen), expected: undefined },
  });
  try {
    for (const shot of arriving) {
      await writeFile(pathOf(renamed(shot)), await readScreenshot(source, shot), {
        ...OWNER_ONLY,
        flush: true,
      });
    }
    await replaceFile(join(stored.folder, EPISODE_FILE), text, OWNER_ONLY);
  } catch (cause) {
    await remove(arriving.map(renamed));
    throw writeFault(stored.folder, cause);
  }
  await remove(screenshotsOf(stored).filter(({ file }) => !staying.has(file)));
}

/** Copies an episode into a folder that holds none, whole or not at all. Other files there stay. */
export async function copyEpisode(source: Episode, folder: string): Promise<void> {
  if (existsSync(folder)) return rewriteEpisode({ folder, header: source.header, steps: [] }, source);
  try {
    await mkdir(dirname(folder), { recursive: true });
    await createFolder(folder, (staged) => cp(source.folder, staged, { recursive: true }));
  } catch (cause) {
    throw writeFault(folder, cause);
  }
}
