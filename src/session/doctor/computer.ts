import { access, constants, mkdir, statfs } from 'node:fs/promises';
import { createRequire } from 'node:module';
import prettyBytes from 'pretty-bytes';
import { IshiftError, writeFault } from '../../errors.js';
import { problem, type Result } from './finding.js';

/** Too little for a long episode, and too little to pull the default model. */
const FULL_BYTES = 100_000_000;
const LOW_BYTES = 2_000_000_000;

export function checkNode(version = process.versions.node): string {
  const { engines } = createRequire(import.meta.url)('../../../package.json') as {
    engines: { node: string };
  };
  const oldest = /[\d.]+/.exec(engines.node)?.[0] ?? '0';
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return `Node ${version}.`;
  throw new IshiftError(
    'environment/old-node',
    `Node ${version} is too old.`,
    `Install Node ${oldest} or later.`,
  );
}

export async function checkDisk(folder: string): Promise<string | Result> {
  const { bavail, bsize } = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => access(folder, constants.W_OK))
    .then(() => statfs(folder))
    .catch((cause: unknown) => Promise.reject(writeFault(folder, cause)));
  const free = bavail * bsize;
  const message = `${prettyBytes(free)} is free for ${folder}.`;
  if (free >= LOW_BYTES) return message;
  const remedy = 'Free some space, or point ISHIFT_DATA_DIR and ISHIFT_CACHE_DIR at another disk.';
  return problem(
    new IshiftError('environment/disk-full', `Only ${message}`, remedy),
    free < FULL_BYTES ? 'failed' : 'warning',
  );
}
