import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { asFault } from '../../errors.js';
import type { Test } from '../../suite/test.js';
import type { Context } from '../command.js';

const POLL_MS = 300;

/** Editors save by renaming a new file over the old, which a file system's own watcher loses track of. */
async function stampOf(paths: readonly string[]): Promise<string> {
  const inside = await Promise.all(
    paths.map(async (path) =>
      (await readdir(path).catch(() => []))
        .filter((name) => /\.ya?ml$/i.test(name))
        .map((name) => join(path, name)),
    ),
  );
  const files = paths.flatMap((path, at) => (inside[at]!.length > 0 ? inside[at]! : [path]));
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return JSON.stringify(files.map((file, at) => [file, stats[at]?.mtimeMs, stats[at]?.size]));
}

/**
 * Runs every test, and then each that is new or has changed whenever a suite or a flow is saved, until Ctrl-C.
 * A mistake is printed, and waits to be corrected. `load` adds each flow's file to `flows`.
 */
export async function watchTests(
  suites: readonly string[],
  load: (flows: Set<string>) => Promise<Test[]>,
  run: (tests: Test[]) => Promise<unknown>,
  { output, signal }: Context,
): Promise<void> {
  const flows = new Set<string>();
  const keyOf = (test: Test): string => JSON.stringify({ ...test, line: undefined });
  let known = new Set<string>();
  while (!signal.aborted) {
    let stamp = await stampOf([...suites, ...flows]);
    try {
      const count = flows.size;
      const tests = await load(flows).finally(async () => {
        if (flows.size > count) stamp = await stampOf([...suites, ...flows]);
      });
      const changed = tests.filter((test) => !known.has(keyOf(test)));
      if (changed.length > 0) await run(changed);
      known = new Set(tests.map(keyOf));
    } catch (error) {
      if (signal.aborted) return;
      const { code, message, remedy } = asFault(error);
      output.data({ type: 'error', code, message, remedy });
      output.fault({ code, message, remedy });
    }
    output.note('Waiting for a change. Press Ctrl-C to stop.');
    output.data({ type: 'ready' });
    while (!signal.aborted && (await stampOf([...suites, ...flows])) === stamp) await delay(POLL_MS);
  }
}
