import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelFolder } from '../../../src/model/bundle/cache.js';
import { cachedModels, removeModel } from '../../../src/model/bundle/inventory.js';
import { setDefaultModel } from '../../../src/model/bundle/names.js';
import { pullBundle } from '../../../src/model/bundle/pull.js';
import { exampleMakerFor } from '../../../src/model/example-maker.js';
import { openModel } from '../../../src/model/open.js';
import { DEFAULT_SETTINGS } from '../../../src/model/settings.js';
import { tempFolder } from '../../support/temp.js';
import { writeJson, writeTinyMini } from '../support/checkpoints.js';
import { cachedFiles } from '../support/hub.js';
import { useEmptyCache } from '../support/observations.js';

useEmptyCache();

const DOWNLOAD = `HuggingFaceTB--SmolVLM-256M-Instruct--${'d'.repeat(40)}`;

/** What ishift 0.1.0 left in the cache for a model. */
function writeOldCache(name: string) {
  const kept = { weights: 'old', settings: { latents: 2 } };
  writeJson(modelFolder(name), { 'model.json': { version: 1, downloads: [DOWNLOAD], kept } });
  const manifest = {
    version: 1,
    name,
    weights: 'old',
    dialect: 'mini',
    precision: 'int8',
    open: [],
    files: [],
  };
  writeJson(join(modelFolder(name), 'int8-0123456789abcdef'), {
    'manifest.json': { ...manifest, settings: DEFAULT_SETTINGS },
  });
  const download = join(process.env.ISHIFT_CACHE_DIR!, 'downloads', DOWNLOAD);
  mkdirSync(download, { recursive: true });
  writeFileSync(join(download, 'model.safetensors'), Buffer.alloc(5000));
}

test('a checkpoint that was tuned on 0.1.0 is left as it is, and the error says how to rebuild it', async () => {
  const base = { folder: 'base' };
  const old = writeJson(tempFolder(), {
    'ishift.json': { version: 1, dialect: 'mini', backbone: base, encoder: base },
  });
  writeFileSync(join(old, 'weights.safetensors'), 'tuned');
  const contents = () => readdirSync(old).map((name) => [name, readFileSync(join(old, name), 'utf8')]);
  const before = contents();
  writeOldCache(old);
  await setDefaultModel(old);

  for (const use of [
    () => openModel({ provider: 'cpu' }),
    () => pullBundle(old, 'int8', { refresh: true }),
    () => exampleMakerFor(old),
  ]) {
    await expect(use()).rejects.toMatchObject({
      code: 'input/retired-checkpoint',
      remedy: expect.stringContaining('npm run tune -- EPISODES NEW-FOLDER'),
    });
  }
  expect(await cachedModels()).toMatchObject([{ name: old }]);
  await removeModel(old, undefined, {});
  expect([cachedFiles(), contents()]).toEqual([[], before]);
});

test("0.1.0's bundle and settings are passed over, and its download is counted and can be removed", async () => {
  const name = writeTinyMini(tempFolder());
  writeOldCache(name);
  const { weights, settings, files } = await pullBundle(name, 'int8');
  expect([weights === 'old', settings.latents]).toEqual([false, 8]);
  const [{ bytes }] = await cachedModels();
  expect(bytes).toBeGreaterThan(files.reduce((sum, file) => sum + file.bytes, 5000));
  expect(await removeModel(name, undefined, {})).toBe(bytes);
  expect(cachedFiles()).toEqual([]);
});
