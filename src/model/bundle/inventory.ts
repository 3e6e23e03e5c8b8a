import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { IshiftError, writeFault } from '../../errors.js';
import { cacheFolder } from '../../files.js';
import type { Job, Precision } from '../model.js';
import { changeCache, foldersIn, modelFolder, readRecord } from './cache.js';
import { readManifest } from './manifest.js';

export interface CachedModel {
  readonly name: string;
  readonly precisions: readonly Precision[];
  /** Of its bundles and its downloads. Models on the same base share the download. */
  readonly bytes: number;
}

async function bytesIn(...folders: string[]): Promise<number> {
  let bytes = 0;
  for (const folder of folders) {
    for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
      const found = await stat(join(folder, name)).catch(() => undefined);
      if (found?.isFile()) bytes += found.size;
    }
  }
  return bytes;
}

export async function cachedModels(): Promise<CachedModel[]> {
  const models = [];
  for (const folder of await foldersIn(cacheFolder('models'))) {
    const bundles = (await Promise.all((await foldersIn(folder)).map(readManifest))).filter(
      (found) => !!found,
    );
    if (!bundles[0]) continue;
    const downloads = (await readRecord(folder)).downloads.map((name) => cacheFolder('downloads', name));
    const precisions = [...new Set(bundles.map(({ precision }) => precision))];
    models.push({ name: bundles[0].name, precisions, bytes: await bytesIn(folder, ...downloads) });
  }
  return models;
}

async function unusedDownloads(leaving: string): Promise<string[]> {
  const others = (await foldersIn(cacheFolder('models'))).filter((folder) => folder !== leaving);
  const used = (await Promise.all(others.map(readRecord))).flatMap(({ downloads }) => downloads);
  return (await foldersIn(cacheFolder('downloads'))).filter((folder) => !used.includes(basename(folder)));
}

/**
 * Removes a model's bundles in one precision, or all of them and the downloads that no other model uses.
 * A checkpoint's own folder is never touched, and need not exist any more. Gives the bytes freed.
 */
export function removeModel(model: string, precision: Precision | undefined, job: Job): Promise<number> {
  return changeCache(job, async () => {
    const folder = [model, model.toLowerCase(), resolve(model)]
      .map(modelFolder)
      .find((each) => existsSync(each));
    const bundles = (folder ? await foldersIn(folder) : []).filter((each) =>
      basename(each).startsWith(`${precision}-`),
    );
    const doomed = folder && !precision ? [folder, ...(await unusedDownloads(folder))] : bundles;
    if (doomed.length === 0) {
      const message = `${model} is not in the cache${precision ? ` in ${precision}` : ''}.`;
      throw new IshiftError('usage/model-not-cached', message, '"ishift model list" shows what is.');
    }
    const bytes = await bytesIn(...doomed);
    for (const each of doomed) {
      await rm(each, { recursive: true, force: true }).catch((cause: unknown) =>
        Promise.reject(writeFault(each, cause)),
      );
    }
    return bytes;
  });
}
