import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { IshiftError, systemCodeOf } from '../errors.js';
import { replaceFile } from '../files.js';
import { EPISODE_FILE } from './schema.js';

export const STORE_LIMIT_BYTES = 500_000_000;

/** Only folders named like this are ever pruned, so renaming one keeps it. */
const UNNAMED = /^\d{8}T\d{9}Z-[0-9a-f]{4}$/;

/** The names that ishift gives to screenshots. */
const SCREENSHOT = /^(goal\d+-)?(\d{3,}|end|expected)(-[0-9a-f]{6})*\.png$/;

export function dataFolder(): string {
  return resolve(process.env.ISHIFT_DATA_DIR || envPaths('ishift', { suffix: '' }).data);
}

const storeFolder = (): string => join(dataFolder(), 'episodes');
const lastPointer = (): string => join(dataFolder(), 'last-episode');

/** It has an empty file, named `EPISODE.PID`, for each episode that a process needs. */
const inUseFolder = (): string => join(envPaths('ishift', { suffix: '' }).cache, 'in-use');

export function newUnnamedFolder(): string {
  const time = new Date().toISOString().replace(/[-:.]/g, '');
  return join(storeFolder(), `${time}-${randomBytes(2).toString('hex')}`);
}

async function unnamedNewestFirst(): Promise<string[]> {
  const names = existsSync(storeFolder()) ? await readdir(storeFolder()) : [];
  return names
    .filter((name) => UNNAMED.test(name))
    .sort()
    .reverse()
    .map((name) => join(storeFolder(), name));
}

const usedHere = new Set<string>();

/** Keeps every ishift from pruning an episode, until this process ends or says that it is done with it. */
export async function markInUse(folder: string, isInUse = true): Promise<void> {
  const name = basename(await realpath(folder).catch(() => folder));
  if (!UNNAMED.test(name)) return;
  if (isInUse) usedHere.add(name);
  else usedHere.delete(name);
  const marker = join(inUseFolder(), `${name}.${process.pid}`);
  // A cache that cannot be written is no reason to refuse an episode.
  await mkdir(inUseFolder(), { recursive: true, mode: 0o700 })
    .then(() => (isInUse ? writeFile(marker, '') : rm(marker)))
    .catch(() => undefined);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}

async function namesInUse(): Promise<Set<string>> {
  const names = new Set(usedHere);
  for (const marker of await readdir(inUseFolder()).catch(() => [])) {
    const [name = '', pid] = marker.split('.');
    if (isRunning(Number(pid))) names.add(name);
    else await rm(join(inUseFolder(), marker), { force: true });
  }
  return names;
}

/** Undefined if the folder holds anything that ishift did not write. */
async function sizeOfOwn(folder: string): Promise<number | undefined> {
  const entries = await readdir(folder, { withFileTypes: true });
  const isOwn = entries.every(
    (each) => each.isFile() && (each.name === EPISODE_FILE || SCREENSHOT.test(each.name)),
  );
  if (!isOwn) return undefined;
  const files = await Promise.all(entries.map(({ name }) => stat(join(folder, name))));
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** Removes the oldest unnamed episodes that do not fit the limit, but for those in use or with a user's file. */
export async function pruneStore(limit = STORE_LIMIT_BYTES): Promise<void> {
  let total = 0;
  const inUse = await namesInUse();
  for (const folder of await unnamedNewestFirst()) {
    // Another process may be pruning it at this moment.
    const size = await sizeOfOwn(folder).catch(() => undefined);
    if (size === undefined || (total += size) <= limit) continue;
    if (!inUse.has(basename(folder))) await rm(folder, { recursive: true, force: true });
  }
}

export async function rememberAsLast(folder: string): Promise<void> {
  await mkdir(dataFolder(), { recursive: true, mode: 0o700 });
  await replaceFile(lastPointer(), folder, { mode: 0o600, flush: false });
}

/** The path that an EPISODE argument stands for: itself, or for `last` the newest episode. */
export async function locateEpisode(name: string): Promise<string> {
  if (name !== 'last') return name;
  const remembered = existsSync(lastPointer()) ? [await readFile(lastPointer(), 'utf8')] : [];
  const folders = [...remembered, ...(await unnamedNewestFirst())];
  const newest = folders.find((folder) => existsSync(join(folder, EPISODE_FILE)));
  if (newest) return newest;
  throw new IshiftError(
    'input/no-episode',
    'There is no last episode yet.',
    'Make one with "ishift run" or "ishift record", or give an episode\'s folder.',
  );
}
