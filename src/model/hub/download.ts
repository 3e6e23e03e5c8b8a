import { createHash } from 'node:crypto';
import { open, rm, stat } from 'node:fs/promises';
import { IshiftError, writeFault } from '../../errors.js';
import { moveIntoPlace } from '../../files.js';
import type { Response } from '../../network.js';
import { hashFile } from '../hashes.js';
import type { Job } from '../model.js';
import type { HubFile, Snapshot } from './listing.js';
import { downloadFailed, get, hubUrl, withRetries } from './request.js';

const PARTIAL_CONTENT = 206;

async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}

async function isIntact(path: string, { size, hash }: HubFile, signal?: AbortSignal): Promise<boolean> {
  if ((await sizeOf(path)) !== size) return false;
  if ('sha256' in hash) return (await hashFile(path, signal)) === hash.sha256;
  return (await hashFile(path, signal, createHash('sha1').update(`blob ${size}\0`))) === hash.git;
}

/** Tells a failure of the network from one of the disk. */
async function* chunksOf(response: Response, url: URL): AsyncIterable<Uint8Array> {
  try {
    yield* (response.body ?? []) as AsyncIterable<Uint8Array>;
  } catch (cause) {
    throw downloadFailed(url, cause);
  }
}

/** Adds to `partial` what it lacks. */
async function resume({ repo, commit }: Snapshot, file: HubFile, partial: string, job: Job): Promise<void> {
  const url = hubUrl(`${repo}/resolve/${commit}/${file.path}`);
  const had = await sizeOf(partial);
  if (had !== undefined && had >= file.size) return;
  const response = await get(repo, url, job.signal, had);
  // A server may ignore the range and send it all.
  let done = response.status === PARTIAL_CONTENT ? (had ?? 0) : 0;
  const target = await open(partial, done > 0 ? 'a' : 'w');
  try {
    for await (const chunk of chunksOf(response, url)) {
      await target.appendFile(chunk);
      done += chunk.length;
      if (done > file.size) return;
      job.onProgress?.({
        message: `Downloading ${repo}/${file.path}`,
        done,
        total: file.size,
        unit: 'bytes',
      });
    }
  } finally {
    await target.close();
  }
  if (done < file.size) throw downloadFailed(url, `it ended after ${done} of ${file.size} bytes`);
}

/** Makes sure that `path` holds the file. It gets that name only once it matches the hub's hash. */
export async function download(snapshot: Snapshot, file: HubFile, path: string, job: Job): Promise<void> {
  if (await isIntact(path, file, job.signal)) return;
  const partial = `${path}.partial`;
  try {
    await withRetries(() => resume(snapshot, file, partial, job), job.signal);
    if (await isIntact(partial, file, job.signal)) return await moveIntoPlace(partial, path);
  } catch (cause) {
    // What has arrived is kept for the next try, unless it is what filled the disk.
    job.signal?.throwIfAborted();
    const fault = writeFault(path, cause);
    if (fault.code === 'environment/disk-full') await rm(partial, { force: true });
    throw fault;
  }
  await rm(partial, { force: true });
  throw new IshiftError(
    'environment/download-corrupt',
    `${snapshot.repo}/${file.path} does not match its hash, so it was discarded.`,
    'Try again. If this happens twice, a proxy or the mirror in HF_ENDPOINT is changing the file.',
  );
}
