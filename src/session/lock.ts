import { createHash } from 'node:crypto';
import { access, constants, mkdir } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import pRetry from 'p-retry';
import { lock } from 'proper-lockfile';
import { IshiftError, systemCodeOf, writeFault } from '../errors.js';

/** The holder touches its lock each second, so one that is this old belongs to a dead run. */
const STALE_MS = 5000;
const POLL_MS = 250;

/** A little more than it takes for a dead run's lock to go stale. */
const RETRIES = (STALE_MS + 1500) / POLL_MS;

export interface PhoneLock {
  /** Aborted, with a fault, if this run was held up for so long that another may have taken over. */
  readonly lost: AbortSignal;
  release(): Promise<void>;
}

export interface LockOptions {
  readonly onNote?: (text: string) => void;
  readonly signal?: AbortSignal;
}

/** The temporary folder is only for a read-only home, since it differs between a shell and a server that an MCP client starts. */
function lockFolder(): Promise<string> {
  const usual = join(envPaths('ishift', { suffix: '' }).cache, 'locks');
  return mkdir(usual, { recursive: true, mode: 0o700 })
    .then(() => access(usual, constants.W_OK))
    .then(
      () => usual,
      () => join(tmpdir(), `ishift-locks-${process.getuid?.() ?? 'user'}`),
    );
}

/** Keeps this user's other runs off a phone. */
export async function lockPhone(serial: string, { onNote, signal }: LockOptions = {}): Promise<PhoneLock> {
  const folder = await lockFolder();
  const path = join(
    folder,
    createHash('sha256').update(`${hostname()}/${serial}`).digest('hex').slice(0, 16),
  );
  const busy = (message: string): IshiftError =>
    new IshiftError(
      'device/busy',
      message,
      'Wait for that run to end, or choose another phone with --device.',
    );
  const lost = new AbortController();
  const onCompromised = (): void =>
    lost.abort(busy(`This run lost its lock on ${serial}, perhaps to another.`));
  const isHeld = (error: unknown): boolean => systemCodeOf(error) === 'ELOCKED';

  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const acquire = () => lock(path, { realpath: false, stale: STALE_MS, update: 1000, onCompromised });
    const release = await pRetry(acquire, {
      retries: RETRIES,
      factor: 1,
      minTimeout: POLL_MS,
      shouldRetry: isHeld,
      onFailedAttempt: (error) => {
        if (error.attemptNumber === 1 && isHeld(error))
          onNote?.(`Waiting for another run to leave ${serial}.`);
      },
      signal,
    });
    return { lost: lost.signal, release: () => (lost.signal.aborted ? Promise.resolve() : release()) };
  } catch (error) {
    signal?.throwIfAborted();
    throw isHeld(error) ? busy(`Another run of ishift is using ${serial}.`) : writeFault(path, error);
  }
}
