import { cpSync, existsSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { pruneStore, STORE_LIMIT_BYTES } from '../../src/episode/store.js';
import { runCli, startCli } from '../support/cli.js';
import { recordFlow } from '../support/flows.js';
import { envFor, useDataFolder } from '../support/loop.js';
import { MAPS, startPhone } from '../support/phone.js';
import { suiteFile } from '../support/suite.js';

/** Three old episodes in the data folder, behind a newer one that takes up all of the limit. */
async function fullStore() {
  const { folder } = await recordFlow(['Maps']);
  const data = useDataFolder();
  const folders = [1, 2, 3, 4].map((day) => join(data, 'episodes', `2026010${day}T000000000Z-abcd`));
  for (const each of folders) cpSync(folder, each, { recursive: true });
  truncateSync(join(folders[3], 'end.png'), STORE_LIMIT_BYTES);
  const phone = await startPhone();
  return { folder, old: folders.slice(0, 3), phone, env: { ...envFor(phone), ISHIFT_DATA_DIR: data } };
}

test("a suite prunes neither an episode that a later test names, nor a user's file", async () => {
  const { folder, old, env } = await fullStore();
  writeFileSync(join(old[1], 'notes.txt'), 'mine');
  const tests = [folder, old[0]].map(
    (path, at) => `{ name: t${at}, episode: ${path}, expect: { app: ${MAPS} } }`,
  );
  const cwd = dirname(suiteFile(`tests: [${tests.join()}]`));
  expect((await runCli(['test', '.', '--wait', '60'], { cwd, env })).code).toBe(0);
  expect(old.map(existsSync)).toEqual([true, true, false]);
});

test('an episode that another process is replaying is pruned only after it has ended', async () => {
  const { old, env } = await fullStore();
  mkdirSync(join(old[1], 'my-own-folder'));
  const cli = startCli(['replay', old[0], '--confirm', '--wait', '60'], { env });
  await cli.printed(/Send CLICK/);
  await Promise.all([pruneStore(), pruneStore()]);
  await expect.poll(() => old.map(existsSync), { timeout: 60_000 }).toEqual([true, true, false]);
  cli.child.kill('SIGKILL');
  await cli.finished;
  await pruneStore(0);
  expect(old.map(existsSync)).toEqual([false, true, false]);
});
