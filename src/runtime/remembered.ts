import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, readFile, rm, stat } from 'node:fs/promises';
import { cpus, hostname, release } from 'node:os';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { cacheFolder, replaceFile } from '../files.js';
import { runtimeFolder } from './cuda.js';

/** A new driver leaves no trace that is cheap to look for, so a race is run again after a week. */
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;

const GPU_VARIABLES = ['CUDA_VISIBLE_DEVICES', 'LD_LIBRARY_PATH', 'VK_DRIVER_FILES', 'VK_ICD_FILENAMES'];

/** The folder of the runtime's libraries changes when it is upgraded, and when CUDA is added. */
function describeComputer(): unknown[] {
  const libraries = join(runtimeFolder(), 'bin/napi-v6', process.platform, process.arch);
  const installedAt = statSync(libraries, { throwIfNoEntry: false })?.mtimeMs;
  return [
    hostname(),
    release(),
    cpus()[0]?.model,
    installedAt,
    GPU_VARIABLES.map((name) => process.env[name]),
  ];
}

/** The result of a race between providers, which is run only if this computer has no recent one. */
export async function remembered<Result>(
  question: unknown,
  schema: z.ZodType<Result>,
  race: () => Promise<Result>,
): Promise<Result> {
  const key = createHash('sha256').update(JSON.stringify([question, describeComputer()]));
  const file = cacheFolder('providers', `${key.digest('hex').slice(0, 16)}.json`);
  const recall = async (): Promise<Result | undefined> =>
    Date.now() - (await stat(file)).mtimeMs < MAX_AGE_MS
      ? schema.parse(JSON.parse(await readFile(file, 'utf8')))
      : undefined;
  const known = await recall().catch(() => undefined);
  if (known !== undefined) return known;
  const result = await race();
  // A cache that cannot be written costs only time.
  await mkdir(dirname(file), { recursive: true })
    .then(() => replaceFile(file, JSON.stringify(result), { flush: false }))
    .catch(() => undefined);
  return result;
}

/** Has every race run again when it is next needed. */
export async function forgetRaces(): Promise<void> {
  await rm(cacheFolder('providers'), { recursive: true, force: true }).catch(() => undefined);
}
