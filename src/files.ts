import { randomBytes } from 'node:crypto';
import { chmod, chown, open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import pRetry from 'p-retry';
import { IshiftError, systemCodeOf, writeFault, type FaultCode } from './errors.js';

// Node's writeFile and appendFile go on after a short write, and so report a full disk. One fs.write does not.

export function cacheFolder(...parts: string[]): string {
  return resolve(process.env.ISHIFT_CACHE_DIR || envPaths('ishift', { suffix: '' }).cache, ...parts);
}

/** Renames what has just been written. On Windows that fails while a virus scanner reads it, so it is tried for a minute. */
export function moveIntoPlace(from: string, to: string): Promise<void> {
  const shouldRetry = (error: unknown): boolean =>
    process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCodeOf(error) ?? '');
  return pRetry(() => rename(from, to), { retries: 64, minTimeout: 20, maxTimeout: 1000, shouldRetry });
}

export interface ReplaceOptions {
  /** For a new file. One that is replaced keeps its mode. */
  readonly mode?: number;
  /** False does not wait for the disk, for a file that can be made again. */
  readonly flush?: boolean;
}

/** Writes a file whole, or leaves it as it was. */
export async function replaceFile(
  path: string,
  data: string | Uint8Array,
  { mode, flush = true }: ReplaceOptions = {},
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const staged = join(dirname(target), `.${basename(target)}-${randomBytes(4).toString('hex')}`);
  try {
    // A rename would put a plain file in place of a pipe or a device.
    if (old && !old.isFile()) return await writeFile(path, data);
    await writeFile(staged, data, { flag: 'wx', mode: old?.mode ?? mode, flush });
    if (old) {
      await chmod(staged, old.mode);
      // Only root may give a file away, and only root would otherwise take it from its owner.
      await chown(staged, old.uid, old.gid).catch(() => undefined);
    }
    await moveIntoPlace(staged, target);
  } catch (cause) {
    await rm(staged, { force: true }).catch(() => undefined);
    throw writeFault(path, cause);
  }
}

/** Adds all of `text` to the end of a file, or none of it. */
export async function appendWhole(path: string, text: string): Promise<void> {
  try {
    const file = await open(path, 'a');
    try {
      const { size } = await file.stat();
      await file.appendFile(text).catch(async (cause: unknown) => {
        await file.truncate(size).catch(() => undefined);
        throw cause;
      });
    } finally {
      await file.close();
    }
  } catch (cause) {
    throw writeFault(path, cause);
  }
}

/**
 * Decodes one file as UTF-8, dropping a byte order mark. Any other encoding is a fault with this `code`.
 * With `isPart`, the bytes may stop in the middle of a character.
 */
export function utf8Decoder(file: string, code: FaultCode): (bytes: Uint8Array, isPart?: boolean) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const refusal = (cause?: unknown): IshiftError =>
    new IshiftError(code, `${file}: it is not UTF-8 text.`, 'Save it again with the UTF-8 encoding.', {
      cause,
    });
  return (bytes, isPart = false) => {
    // UTF-16 with no byte order mark can be valid UTF-8, with a NUL after each letter.
    if (bytes.subarray(0, 2).includes(0)) throw refusal();
    try {
      return decoder.decode(bytes, { stream: isPart });
    } catch (cause) {
      throw refusal(cause);
    }
  };
}

export async function readText(file: string, code: FaultCode): Promise<string> {
  return utf8Decoder(file, code)(await readFile(file));
}
