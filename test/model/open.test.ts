import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { ModelOptions } from '../../src/model/model.js';
import { openModel } from '../../src/model/open.js';
import { openVariants } from '../../src/model/variants.js';
import { ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';
import { writeJson, writePaper, writeTinyMini } from './support/checkpoints.js';
import { patternedScreen, observationOf, useEmptyCache } from './support/observations.js';

useEmptyCache();

const ENTRY = pathToFileURL(join(ROOT, 'dist/model/open.js')).href;

async function open(options: ModelOptions) {
  const model = await openModel({ provider: 'cpu', threads: 1, ...options });
  onTestFinished(() => model.close());
  return model;
}

test('it compiles on first use, says what it runs on, and answers overlapping calls in turn', async () => {
  const name = writeTinyMini(tempFolder(), { verb: 'type' });
  const messages = new Set<string>();
  const model = await open({ model: name, onProgress: ({ message }) => messages.add(message) });
  expect([...messages]).toEqual([`Compiling ${name} in int8`, `Running ${name} in int8 on cpu`]);
  expect(model.info).toEqual({ name, provider: 'cpu', precision: 'int8' });
  const answers = await Promise.all(
    ['one', 'two', 'three'].map((goal) => model.predict(observationOf(goal))),
  );
  expect(answers.map(({ action }) => action)).toMatchObject([
    { text: 'one' },
    { text: 'two' },
    { text: 'three' },
  ]);
});

test.for([writeTinyMini, writePaper])('a bad goal or an abort fails that call alone (%#)', async (write) => {
  const model = await open({ model: write(tempFolder()) });
  await expect(model.predict(observationOf(' \n'))).rejects.toMatchObject({ code: 'usage/empty-goal' });
  for (const goal of ['word '.repeat(600), 'x'.repeat(5_000_000)]) {
    await expect(model.predict(observationOf(goal))).rejects.toMatchObject({ code: 'usage/goal-too-long' });
  }
  const stop = new AbortController();
  const stopped = model.predict(observationOf(), stop.signal);
  stop.abort();
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
  await expect(model.predict(observationOf())).resolves.toHaveProperty('action');
  await model.close();
  await expect(model.predict(observationOf())).rejects.toMatchObject({ code: 'model/stopped' });
});

test("a checkpoint's ishift.json sets its ablations, and options override it", async () => {
  const model = writeJson(writePaper(tempFolder()), {
    'ishift.json': { version: 1, dialect: 'paper', path: 'slow' },
  });
  expect((await (await open({ model })).predict(observationOf())).path).toBe('slow');
  expect((await (await open({ model, settings: { path: 'fast' } })).predict(observationOf())).path).toBe(
    'fast',
  );
});

test('a provider that was asked for and fails is an error, before anything is compiled', async () => {
  const provider = process.platform === 'darwin' ? 'dml' : 'coreml';
  await expect(open({ model: writeTinyMini(tempFolder()), provider })).rejects.toMatchObject({
    code: 'model/provider-failed',
    message: expect.stringContaining(provider),
  });
  expect(readdirSync(process.env.ISHIFT_CACHE_DIR!)).toEqual([]);
});

test('auto takes a GPU or says why not', async () => {
  let said = '';
  const { info } = await open({
    model: writeTinyMini(tempFolder()),
    provider: 'auto',
    onProgress: ({ message }) => (said = message),
  });
  expect(said).toMatch(info.provider === 'cpu' ? /in int8 on cpu \(.+\)$/ : /in fp(16|32) on (cuda|webgpu)$/);
});

test('a model that is never closed lets its process end, and the runtime leaves no telemetry', () => {
  const home = tempFolder();
  const script = `const { openModel } = await import(process.argv[1]);
    await openModel({ model: process.argv[2], provider: 'cpu' });
    console.log(process.env.ORT_DISABLE_TELEMETRY);`;
  const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, ORT_DISABLE_TELEMETRY: undefined };
  const args = ['--input-type=module', '-e', script, ENTRY, writeTinyMini(tempFolder())];
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8', timeout: 200_000 })).toMatchObject({
    status: 0,
    stdout: '1\n',
  });
  expect(existsSync(join(home, 'Microsoft'))).toBe(false);
});

test('a decision overtakes the screens that were still to be prepared, and is not changed by them', async () => {
  const [model, observation] = [await open({ model: writeTinyMini(tempFolder()) }), observationOf()];
  const alone = await model.predict(observation);
  for (const width of [40, 50, 60]) model.prepare!(patternedScreen(width, 90));
  expect(await model.predict(observation)).toEqual({ ...alone, stages: expect.anything() });
});

test('a process may exit in the middle of a decision', () => {
  const script = `const { openModel } = await import(process.argv[1]);
    const model = await openModel({ model: process.argv[2], provider: 'cpu', reuseScreens: false });
    const screen = { width: 8, height: 8, rgba: new Uint8Array(256) };
    const decide = () => model.predict({ goal: 'open maps', history: [], screen });
    const start = performance.now();
    await decide();
    setTimeout(() => process.exit(7), (performance.now() - start) / 3);
    for (;;) await decide();`;
  const args = ['--input-type=module', '-e', script, ENTRY, writeTinyMini(tempFolder())];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ status: 7, stderr: '' });
});

test('the variants are what tensor names and ishift.json leave open, and a kept one comes first from then on', async () => {
  const namesOf = async (model: string, precision: 'int8' | 'fp32' = 'int8') =>
    (await openVariants({ model, precision })).map(({ name }) => name);
  const model = writePaper(tempFolder());
  const variants = await openVariants({ model, precision: 'int8' });
  expect(new Set(variants.map(({ name }) => name)).size).toBe(8);
  expect(variants[0].name).toBe('projector=vpt positions=mrope feedback=true');
  await variants[7].keep();
  expect((await namesOf(model, 'fp32'))[0]).toBe('projector=paper positions=sequential feedback=false');

  const change = (shapes) =>
    JSON.parse(JSON.stringify(shapes).replaceAll('linear_condition', 'linear_value'));
  const named = writeJson(writePaper(tempFolder(), { change }), {
    'ishift.json': { version: 1, dialect: 'paper', feedback: true },
  });
  expect(await namesOf(named)).toEqual(['positions=mrope', 'positions=sequential']);
  expect(await namesOf(writeTinyMini(tempFolder()))).toHaveLength(1);
});
