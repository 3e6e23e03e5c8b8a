import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { removeModel } from '../../../src/model/bundle/inventory.js';
import { pullBundle } from '../../../src/model/bundle/pull.js';
import { writePlan } from '../../../src/model/compiler/plan.js';
import { planPaper } from '../../../src/model/paper/compiler/plan.js';
import { tempFolder } from '../../support/temp.js';
import { writeJson, writePaper, writeTinyMini } from '../support/checkpoints.js';
import { cachedFiles, REPO, startHub } from '../support/hub.js';
import { useEmptyCache } from '../support/observations.js';

useEmptyCache();

test('a cached model needs no network, even for another precision; a refresh follows its branch', async () => {
  const hub = await startHub(writePaper(tempFolder(), { shards: 2 }));
  const first = await pullBundle(REPO, 'int8');
  hub.requests.length = 0;
  hub.commit = 'b'.repeat(40);
  expect(await pullBundle(REPO, 'int8')).toEqual(first);
  await pullBundle(REPO, 'int4');
  expect(hub.requests).toEqual([]);

  const second = await pullBundle(REPO, 'int8', { refresh: true });
  expect(second.folder).not.toBe(first.folder);
  expect(await pullBundle(REPO, 'int8')).toEqual(second);
});

test('a model that is no iSHIFT is refused before its weights are downloaded', async () => {
  const hub = await startHub(writeJson(writePaper(tempFolder()), { 'config.json': { model_type: 'gpt2' } }));
  await expect(pullBundle(REPO, 'int8')).rejects.toMatchObject({ code: 'input/not-a-checkpoint' });
  expect(hub.requestsFor('model.safetensors')).toEqual([]);
});

test('a pinned base is downloaded once, and goes with the last model that uses it', async () => {
  const one = writeTinyMini(tempFolder());
  const hub = await startHub(join(one, 'icon'));
  const content = readFileSync(join(one, 'icon/model.safetensors'));
  const files = {
    'model.safetensors': { size: content.length, sha256: createHash('sha256').update(content).digest('hex') },
  };
  const iconEncoder = { repo: REPO, commit: hub.commit, files };
  writeJson(one, {
    'ishift.json': {
      version: 2,
      dialect: 'mini',
      textEncoder: { folder: 'text' },
      iconEncoder,
      iconLayers: 1,
    },
  });
  const other = tempFolder();
  cpSync(one, other, { recursive: true });

  await pullBundle(one, 'int8');
  await pullBundle(other, 'int8');
  expect(hub.requests).toHaveLength(1);
  await removeModel(one, undefined, {});
  expect(cachedFiles(/model\.safetensors$/)).toHaveLength(1);
  await removeModel(other, undefined, {});
  expect(cachedFiles()).toEqual([]);
  expect(existsSync(join(one, 'decoder.onnx'))).toBe(true);
});

test('new weights make a new bundle, and the old one goes once it is a day old', async () => {
  const checkpoint = writeTinyMini(tempFolder());
  const first = await pullBundle(checkpoint, 'int8');
  const second = await pullBundle(writeTinyMini(checkpoint, { verb: 'wait' }), 'int8');
  expect(second.folder).not.toBe(first.folder);
  expect(existsSync(first.folder)).toBe(true);
  utimesSync(first.folder, 0, 0);
  await pullBundle(checkpoint, 'int8', { refresh: true });
  expect([first, second].map(({ folder }) => existsSync(folder))).toEqual([false, true]);
});

test('each kind of damage is named, and a refresh repairs it', async () => {
  const checkpoint = writeTinyMini(tempFolder());
  const { folder } = await pullBundle(checkpoint, 'int8');
  const damages = {
    'text.weights': (file: string) => writeFileSync(file, readFileSync(file).reverse()),
    'embed.onnx': (file: string) => truncateSync(file, 10),
    'tokenizer.json': rmSync,
    'manifest.json': (file: string) => writeFileSync(file, '{'),
  };
  for (const [name, damage] of Object.entries(damages)) {
    damage(join(folder, name));
    await expect(pullBundle(checkpoint, 'int8')).rejects.toMatchObject({
      code: 'model/damaged-bundle',
      message: expect.stringContaining(name),
      remedy: expect.stringContaining('ishift model pull'),
    });
    await pullBundle(checkpoint, 'int8', { refresh: true });
  }
  // Restoring a cache in CI changes every time, and no content.
  utimesSync(join(folder, 'text.weights'), 0, 0);
  await expect(pullBundle(checkpoint, 'int8')).resolves.toMatchObject({ folder });
});

test('an abort while compiling leaves nothing', async () => {
  const stop = new AbortController();
  const pulling = pullBundle(writePaper(tempFolder()), 'int8', {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(pulling).rejects.toMatchObject({ name: 'AbortError' });
  expect(cachedFiles()).toEqual([]);
});

test.runIf(process.platform === 'linux')('a disk that fills while compiling says so', async () => {
  const folder = tempFolder();
  symlinkSync('/dev/full', join(folder, 'decoder.weights'));
  const plan = await planPaper(writePaper(tempFolder()), 'int8');
  expect(() => writePlan(folder, plan, () => undefined)).toThrow(/The disk is full/);
});
