import { lstat, readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import prettyBytes from 'pretty-bytes';
import { IshiftError, messageOf, systemCodeOf } from '../errors.js';
import { utf8Decoder } from '../files.js';
import { decodeImage } from '../screen/image.js';
import type { Screen } from '../screen/screen.js';
import { damaged, parseEpisode } from './parse.js';
import { EPISODE_FILE, type Episode, type Screenshot } from './schema.js';
import { markInUse } from './store.js';

const MAX_FILE_BYTES = 64_000_000;

/** An episode may come from anyone, so a link, which could lead out of its folder, is refused. */
async function readOwnFile(folder: string, name: string): Promise<Buffer> {
  const file = join(folder, name);
  try {
    const stats = await lstat(file);
    if (!stats.isFile()) throw damaged(file, 'it must be a plain file, not a link or a folder.');
    if (stats.size > MAX_FILE_BYTES) throw damaged(file, `it is over ${prettyBytes(MAX_FILE_BYTES)}.`);
    return await readFile(file);
  } catch (cause) {
    if (cause instanceof IshiftError) throw cause;
    const missing = ['ENOENT', 'ENOTDIR'].includes(systemCodeOf(cause) ?? '');
    if (!missing) throw damaged(file, messageOf(cause), cause);
    if (name !== EPISODE_FILE) throw damaged(file, 'this screenshot is missing.', cause);
    throw new IshiftError(
      'input/no-episode',
      `There is no episode at ${folder}.`,
      `Give a folder that holds an ${EPISODE_FILE}, or "last" for the newest.`,
      { cause },
    );
  }
}

/** Reads an episode, given its folder or its `episode.jsonl`. It is not pruned while this process runs. */
export async function readEpisode(path: string): Promise<Episode> {
  const folder = resolve(basename(path) === EPISODE_FILE ? dirname(path) : path);
  const file = join(folder, EPISODE_FILE);
  await markInUse(folder);
  // A kill may have cut the last line in the middle of a character.
  const text = utf8Decoder(file, 'input/bad-episode')(await readOwnFile(folder, EPISODE_FILE), true);
  return { folder, ...parseEpisode(text, file) };
}

/** The bytes of a screenshot's file. */
export function readScreenshot({ folder }: Episode, { file }: Screenshot): Promise<Buffer> {
  return readOwnFile(folder, file);
}

export async function loadScreen(episode: Episode, screenshot: Screenshot): Promise<Screen> {
  return decodeImage(await readScreenshot(episode, screenshot), join(episode.folder, screenshot.file));
}

/** Every screenshot that an episode names, once each. */
export function screenshotsOf({ steps, end }: Episode): Screenshot[] {
  const named = [...steps.map(({ screen }) => screen), end?.screen, end?.expected?.screen];
  return [...new Map(named.flatMap((shot) => (shot ? [[shot.file, shot] as const] : []))).values()];
}
