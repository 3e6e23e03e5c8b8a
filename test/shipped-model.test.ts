import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { SKILLS } from '../datagen/phone/task.js';
import { readEpisode } from '../src/episode/read.js';
import { openModel } from '../src/model/open.js';
import { TASKS } from './model/agent/phone-trials.js';
import { runSet } from './model/agent/run.js';
import { startAppium } from './support/appium.js';
import { runCli } from './support/cli.js';
import { pages, shownCommands } from './support/docs.js';
import { watchLibraries } from './support/libraries.js';
import { startMcp } from './support/mcp.js';
import { lacksProgram, ROOT } from './support/needs.js';
import { MAPS, startPhone } from './support/phone.js';
import { tempFolder } from './support/temp.js';

// These use the real ishift-mini, so the first of them downloads its base models into the user's cache.

const runNode = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ISHIFT_DATA_DIR: tempFolder(), ANDROID_SERIAL: undefined, NO_COLOR: '1', ...env },
  });

test(
  'opens Maps with a slow tap and a fast stop, with no program but Node',
  { timeout: 1_800_000 },
  async () => {
    const libraries = watchLibraries();
    const env = { ...libraries.env, PATH: '', ANDROID_HOME: undefined, ANDROID_SDK_ROOT: undefined };
    const args = ['run', 'open maps', '--device', 'virtual', '--expect-app', MAPS, '--json'];
    const { code, stderr, jsonLines } = await runCli(args, { env });
    expect(jsonLines(), stderr).toMatchObject([
      { type: 'step', action: { kind: 'CLICK' }, path: 'slow', source: 'model' },
      { type: 'step', action: { kind: 'STOP', status: 'complete' }, path: 'fast' },
      { type: 'end', outcome: 'complete', checks: [{ passed: true }] },
    ]);
    expect(code).toBe(0);
    // The tests that look for its absence would be worthless if this could not see it.
    expect(libraries.loaded()).toMatch(/onnxruntime/);
  },
);

test('does a task of each skill', async () => {
  const model = await openModel({ model: 'ishift-mini', provider: 'cpu' });
  onTestFinished(() => model.close());
  const misses: string[] = [];
  for (const kind of SKILLS) {
    const options = { kind, every: TASKS.length, onMiss: (story: string) => misses.push(story) };
    expect(await runSet('phone', model, options)).toHaveLength(1);
  }
  expect(misses).toEqual([]);
});

test("the manual's commands for the virtual phone succeed", async () => {
  const cwd = tempFolder();
  cpSync(join(ROOT, 'episodes'), join(cwd, 'episodes'), { recursive: true });
  // The test above has opened Maps, and the long example suite is an acceptance test.
  const covered = ['open maps', 'examples/suite.yaml'];
  const shown = pages
    .flatMap(shownCommands)
    .filter((args) => args.includes('virtual') && !covered.includes(args[1]));
  expect(shown.length).toBeGreaterThan(3);
  for (const args of shown) expect(await runCli(args, { cwd }), args.join(' ')).toMatchObject({ code: 0 });
});

test('an MCP client opens Maps, and cancels a run midway', async () => {
  const { call } = await startMcp(['--device', 'virtual']);
  expect(await call('run', { goals: ['open maps'] })).toMatchObject({ outcome: 'complete', app: MAPS });
  await call('end_episode');

  const stop = new AbortController();
  const onprogress = ({ message }) => message.startsWith('Step 1') && stop.abort();
  const goals = ['go home', 'open settings', 'go home', 'open maps'];
  await expect(call('run', { goals }, { signal: stop.signal, onprogress })).rejects.toThrow();
  const { end } = await readEpisode((await call('end_episode')).episode);
  expect(end.outcome).toBe('interrupted');
});

test('the vitest example passes', async () => {
  const { stdout } = await runNode(['node_modules/vitest/vitest.mjs', 'run', '--root', 'examples/vitest']);
  expect(stdout).toMatch(/Tests +1 passed/);
});

test.skipIf(lacksProgram('adb'))('the webdriverio example opens Maps, and keeps its browser', async () => {
  const appium = await startAppium();
  onTestFinished(appium.stop);
  const phone = await startPhone({ size: undefined });
  const capabilities = JSON.stringify(await appium.capabilitiesFor(phone));
  const env = { APPIUM_URL: String(appium.url), APPIUM_CAPABILITIES: capabilities };
  const { stdout } = await runNode(['--import', 'tsx', join('examples', 'webdriverio', 'maps.ts')], env);
  expect([stdout, phone.android.foregroundApp]).toEqual([expect.stringContaining('Maps is open.'), MAPS]);
});
