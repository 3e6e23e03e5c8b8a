import { systemCodeOf, writeFault } from '../errors.js';
import { EXIT } from './exit-codes.js';

/** Under `npx` or `npm run`, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 500;

/**
 * A signal that is aborted when the command should wind down. Its reason is an `IshiftError` if the
 * cause is a fault. A second Ctrl-C exits at once.
 */
export function watchInterrupts(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
      controller.abort();
    });
  }
  // Node ignores this, so that a file past its size limit is a failed write, but proper-lockfile's exit hook makes it fatal.
  process.on('SIGXFSZ', () => undefined);
  process.stdout.on('error', (error) => {
    controller.abort(systemCodeOf(error) === 'EPIPE' ? undefined : writeFault('standard output', error));
  });
  // Progress that nobody reads is no reason to stop.
  process.stderr.on('error', () => undefined);
  return controller.signal;
}
