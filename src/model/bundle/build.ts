import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFault } from '../../errors.js';
import { cacheFolder, moveIntoPlace } from '../../files.js';
import { Thread } from '../../runtime/thread.js';
import type { Job, Precision } from '../model.js';
import { DEFAULT_SETTINGS, mergeSettings } from '../settings.js';
import { Fetcher } from './fetch.js';
import { type Bundle, type Manifest, writeManifest } from './manifest.js';
import type { Source } from './source.js';
import type { CompilerApi } from './worker.js';

type Order = Parameters<CompilerApi['compile']>[0];

/** The compiler has a thread of its own, so that Ctrl-C stops it at once and its memory goes when it ends. */
async function compile(order: Order, { signal, onProgress }: Job): ReturnType<CompilerApi['compile']> {
  const thread = new Thread<CompilerApi>('model/bundle/worker.js', onProgress);
  return await thread.call('compile', order, signal).finally(() => thread.terminate());
}

/** Downloads and compiles a bundle, which appears at `target` whole or not at all. The caller holds the cache's lock. */
export async function buildBundle(
  source: Source,
  precision: Precision,
  target: string,
  job: Job,
): Promise<Bundle> {
  const { name, weights } = source;
  const fetcher = new Fetcher(source, job);
  const description = await fetcher.description();
  const inputs = await fetcher.inputs(description);
  const staging = cacheFolder('staging');
  try {
    // A killed process may have left its work here.
    await rm(staging, { recursive: true, force: true });
    await mkdir(staging);
    const folder = await mkdtemp(join(staging, 'bundle-'));
    const message = `Compiling ${name} in ${precision}`;
    const { files, settled, variable } = await compile({ inputs, precision, folder, message }, job);
    const given = { ...settled, ...description };
    const manifest: Manifest = {
      version: 1,
      name,
      weights,
      dialect: description.dialect,
      precision,
      settings: mergeSettings(DEFAULT_SETTINGS, given),
      open: variable.filter((setting) => given[setting] === undefined),
      files,
    };
    await writeManifest(folder, manifest);
    await mkdir(join(target, '..'), { recursive: true });
    await rm(target, { recursive: true, force: true });
    await moveIntoPlace(folder, target);
    return { ...manifest, folder: target };
  } catch (cause) {
    job.signal?.throwIfAborted();
    throw writeFault(target, cause);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
