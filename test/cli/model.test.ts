import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeJson, writePaper, writeTinyMini } from '../model/support/checkpoints.js';
import { cachedFiles, REPO, startHub } from '../model/support/hub.js';
import { useEmptyCache } from '../model/support/observations.js';
import { BIN, runCli, startCli } from '../support/cli.js';
import { tempFolder } from '../support/temp.js';

useEmptyCache();

const PULL = ['model', 'pull', REPO, '--precision', 'int8'];
const WEIGHTS = 'model.safetensors';

test('pull, use, list and remove', async () => {
  const name = writeTinyMini(tempFolder());
  const linesOf = async (...args: string[]) =>
    (await runCli(['model', ...args, '--json'], { cwd: name })).jsonLines();
  expect(await linesOf('pull', '.', '--precision', 'fp32')).toMatchObject([
    { type: 'pulled', name, precision: 'fp32' },
  ]);
  expect(await linesOf('use', '.', '--provider', 'cpu')).toEqual([{ type: 'default-model', name }]);
  expect(await linesOf('list')).toMatchObject([
    { name: 'ishift-mini', default: false, precisions: [] },
    { name: 'ishift', default: false, precisions: [] },
    { name, default: true, precisions: ['fp32', 'int8'] },
  ]);
  await linesOf('remove', '.', '--precision', 'fp32');
  expect(cachedFiles(/manifest/)).toEqual([expect.stringContaining('int8-')]);
  await linesOf('remove', name);
  expect(cachedFiles()).toEqual([]);
  expect(await linesOf('remove', name)).toMatchObject([{ type: 'error', code: 'usage/model-not-cached' }]);
});

test('what is no model gets one message, and does not become the default', async () => {
  await startHub(tempFolder());
  const newer = writeJson(tempFolder(), { 'ishift.json': { version: 2, dialect: 'paper' } });
  for (const [model, code, message] of [
    ['nonsense', 2, /not the name of a model/],
    [tempFolder(), 2, /not an iSHIFT checkpoint/],
    [newer, 2, /only a newer ishift/],
    ['owner/other', 3, /does not serve owner\/other/],
  ] as const) {
    const result = await runCli(['model', 'use', model, '--provider', 'cpu']);
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
    expect(result.stderr.trim().split('\n')).toHaveLength(2);
  }
  expect((await runCli(['model', 'list'])).stdout).toMatch(/^\* ishift-mini/);
});

test('two processes that pull at once download and compile once', async () => {
  const hub = await startHub(writePaper(tempFolder()));
  const pulls = [startCli(PULL), startCli(PULL)];
  const waiting = Promise.any(pulls.map(({ printed }) => printed(/Waiting for another ishift/)));
  hub.faults[WEIGHTS] = (response, body) => waiting.then(() => response.end(body));
  const results = await Promise.all(pulls.map(({ finished }) => finished));
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  expect(results.filter(({ stderr }) => stderr.includes('Compiling'))).toHaveLength(1);
  expect(hub.requestsFor(WEIGHTS)).toHaveLength(1);
});

test('Ctrl-C in a download exits 130 and frees the cache, and the next pull resumes', async () => {
  const hub = await startHub(writePaper(tempFolder()));
  hub.faults[WEIGHTS] = (response, body) => [response.write(body.subarray(0, 1000))];
  const { child, printed, finished } = startCli(PULL);
  await printed(/Downloading owner\/model\/model\.safetensors/);
  child.kill('SIGINT');
  expect(await finished).toMatchObject({ code: 130, stderr: expect.stringMatching(/Interrupted\.\n$/) });
  expect(cachedFiles(/safetensors$|manifest/)).toEqual([]);

  delete hub.faults[WEIGHTS];
  expect(await runCli(PULL)).toMatchObject({ code: 0, stderr: expect.not.stringContaining('Waiting') });
  expect(hub.requestsFor(WEIGHTS).at(-1)!.headers.range).toBe('bytes=1000-');
});

test.skipIf(process.platform === 'win32')('a write that fails while compiling leaves nothing', () => {
  const pull = [process.execPath, BIN, 'model', 'pull', writePaper(tempFolder()), '--precision', 'fp32'];
  const result = spawnSync('sh', ['-c', 'ulimit -f 100 && exec "$@"', 'sh', ...pull], { encoding: 'utf8' });
  expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining('could not be written') });
  expect(cachedFiles()).toEqual([]);
});
