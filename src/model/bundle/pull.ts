import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashFile, keyOf } from '../hashes.js';
import type { Job, Precision } from '../model.js';
import { buildBundle } from './build.js';
import { changeCache, foldersIn, modelFolder, readRecord, updateRecord } from './cache.js';
import { type Bundle, damageIn, readBundle, readManifest } from './manifest.js';
import { canonicalName } from './names.js';
import { findSource } from './source.js';

/** A replaced bundle stays for this long, since a running process or another install may be using it. */
const GRACE_MS = 24 * 60 * 60 * 1000;

const COMPILER_CODE = /\b(compiler|onnx)[/\\].*\.js$/;

/** The compiler's version is the hash of its own code, so no change to it can meet a stale bundle. */
async function compilerVersion(): Promise<string> {
  const folder = fileURLToPath(new URL('../../../dist', import.meta.url));
  const names = (await readdir(folder, { recursive: true }))
    .filter((name) => COMPILER_CODE.test(name))
    .sort();
  return keyOf(await Promise.all(names.map((name) => hashFile(join(folder, name)))));
}

async function removeReplaced({ folder, precision }: Bundle): Promise<void> {
  for (const other of await foldersIn(dirname(folder))) {
    if (other === folder || !basename(other).startsWith(`${precision}-`)) continue;
    if (Date.now() - (await stat(other)).mtimeMs > GRACE_MS)
      await rm(other, { recursive: true, force: true });
  }
}

async function withKeptSettings(bundle: Bundle): Promise<Bundle> {
  const { kept } = await readRecord(dirname(bundle.folder));
  return kept?.weights === bundle.weights
    ? { ...bundle, settings: { ...bundle.settings, ...kept.settings } }
    : bundle;
}

export interface PullOptions extends Job {
  /** Asks the hub for a newer commit, checks every byte of the bundle, and builds it again if it is damaged. */
  readonly refresh?: boolean;
}

/** The bundle of a model. One that is in the cache needs no network. Files are hashed while `wanted` is worked out. */
export async function pullBundle(
  model: string,
  wanted: Precision | Promise<Precision>,
  options: PullOptions = {},
): Promise<Bundle> {
  const { refresh, signal } = options;
  const name = canonicalName(model);
  const [precision, source, compiler] = await Promise.all([
    wanted,
    findSource(name, refresh, signal),
    compilerVersion(),
  ]);
  const folder = join(modelFolder(name), `${precision}-${keyOf(source.weights, compiler)}`);
  if (!refresh && existsSync(folder))
    return await withKeptSettings(await readBundle(folder, { name, precision }, signal));

  return await changeCache(options, async () => {
    // Another process may have built it while we waited.
    let bundle = await readManifest(folder);
    if (!bundle || (await damageIn(bundle, { thorough: refresh, signal }))) {
      bundle = await buildBundle(source, precision, folder, options);
    }
    if (typeof source.place !== 'string')
      await updateRecord(dirname(folder), { commit: source.place.commit });
    await removeReplaced(bundle);
    return await withKeptSettings(bundle);
  });
}
