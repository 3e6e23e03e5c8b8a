import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { TOKENIZER_FILE } from '../compiler/bundle-file.js';
import { ICON_NAMES_FILE, MINI_GRAPHS, weightFilesAmong } from '../compiler/checkpoint/weight-files.js';
import { hashFile, keyOf } from '../hashes.js';
import { commitOf, commitSchema, type Snapshot } from '../hub/listing.js';
import { modelFolder, readRecord } from './cache.js';
import { CONFIG_FILE, DESCRIPTION_FILE, readDescription } from './description.js';
import { NAMED_MODELS, parseHubId } from './names.js';

/** Larger files are known by their size and time, since hashing gigabytes at each start would be slow. */
const MAX_HASHED_BYTES = 64_000_000;

export const TEXT_FILES = [DESCRIPTION_FILE, CONFIG_FILE, TOKENIZER_FILE];

/** Where a model's checkpoint is. */
export interface Source {
  readonly name: string;
  readonly place: string | Snapshot;
  /** Differs whenever the checkpoint does. */
  readonly weights: string;
}

export function checkpointFilesAmong(names: readonly string[]): string[] {
  return [
    ...[...TEXT_FILES, ICON_NAMES_FILE, ...MINI_GRAPHS].filter((name) => names.includes(name)),
    ...weightFilesAmong(names),
  ];
}

async function fingerprintOf(folder: string): Promise<unknown[]> {
  const names = checkpointFilesAmong(await readdir(folder).catch(() => []));
  return await Promise.all(
    names.map(async (name) => {
      const file = join(folder, name);
      // The compiler says what is wrong with a file that cannot be read.
      const found = await stat(file).catch(() => undefined);
      if (found && found.size > MAX_HASHED_BYTES) return [name, found.size, found.mtimeMs];
      return [name, await hashFile(file).catch(() => undefined)];
    }),
  );
}

async function folderSource(name: string, folder: string): Promise<Source> {
  const description = await readDescription(folder, name);
  const bases = description.dialect === 'mini' ? [description.textEncoder, description.iconEncoder] : [];
  const folders = [
    folder,
    ...bases.flatMap((base) => ('folder' in base ? resolve(folder, base.folder) : [])),
  ];
  return { name, place: folder, weights: keyOf(await Promise.all(folders.map(fingerprintOf))) };
}

/** `name` is canonical. A branch on the hub is looked up only on its first pull, or with `update`. */
export async function findSource(name: string, update = false, signal?: AbortSignal): Promise<Source> {
  const origin = NAMED_MODELS.get(name) ?? name;
  const id = parseHubId(origin);
  if (!id) return await folderSource(name, origin);
  const pinned = commitSchema.safeParse(id.revision).data;
  const known = update ? undefined : (await readRecord(modelFolder(name))).commit;
  const commit = pinned ?? known ?? (await commitOf(id.repo, id.revision, signal));
  return { name, place: { repo: id.repo, commit }, weights: keyOf(id.repo, commit) };
}
