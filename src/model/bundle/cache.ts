import { mkdir, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { systemCodeOf, writeFault } from '../../errors.js';
import { cacheFolder } from '../../files.js';
import { keyOf } from '../hashes.js';
import { commitSchema, type Snapshot } from '../hub/listing.js';
import { readNote, writeNote } from '../json-file.js';
import type { Job } from '../model.js';
import { overridesSchema } from '../settings.js';

/** A killed process holds the cache for this long. */
const STALE_LOCK_MS = 20_000;
const LOCK_POLL_MS = 250;

/** Holds a model's record and its bundles. */
export function modelFolder(name: string): string {
  return cacheFolder(
    'models',
    `${basename(name)
      .replace(/[^\w-]/g, '_')
      .slice(0, 40)}-${keyOf(name)}`,
  );
}

/** Downloads are kept, so that other weights, precisions and versions compile without the network. */
export function snapshotFolder({ repo, commit }: Snapshot): string {
  return cacheFolder('downloads', `${repo.replace('/', '--')}--${commit}`);
}

/** The paths of the folders in `folder`, which need not exist. */
export async function foldersIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));
}

const recordSchema = z.object({
  version: z.literal(1).default(1),
  /** The commit that a hub model was last pulled at. */
  commit: commitSchema.optional(),
  /** The folders under `downloads` that it uses. */
  downloads: z.array(z.string()).default([]),
  /** What `model check` chose, and for which weights. */
  kept: z.object({ weights: z.string(), settings: overridesSchema }).optional(),
});

export type ModelRecord = z.infer<typeof recordSchema>;

export async function readRecord(folder: string): Promise<ModelRecord> {
  return (await readNote(join(folder, 'model.json'), recordSchema)) ?? recordSchema.parse({});
}

export async function updateRecord(folder: string, change: Partial<ModelRecord>): Promise<void> {
  await writeNote(join(folder, 'model.json'), { ...(await readRecord(folder)), ...change });
}

async function lockCache({ signal, onProgress }: Job): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  const folder = cacheFolder();
  // A lock is lost when its holder sleeps. Hashes and renames keep the cache right even then.
  const options = {
    lockfilePath: join(folder, 'lock'),
    stale: STALE_LOCK_MS,
    onCompromised: () => undefined,
  };
  for (let tries = 0; ; tries++) {
    try {
      await mkdir(folder, { recursive: true });
      return await lock(folder, options);
    } catch (cause) {
      if (systemCodeOf(cause) !== 'ELOCKED')
        throw writeFault(folder, cause, 'Point ISHIFT_CACHE_DIR at a folder that you may write to.');
    }
    if (tries === 0) onProgress?.({ message: 'Waiting for another ishift, which is pulling a model' });
    await setTimeout(LOCK_POLL_MS, undefined, { signal });
  }
}

/** One process at a time changes the cache. Readers take no lock, since a bundle appears by one rename. */
export async function changeCache<Result>(job: Job, change: () => Promise<Result>): Promise<Result> {
  const release = await lockCache(job);
  try {
    return await change();
  } finally {
    await release().catch(() => undefined);
  }
}
