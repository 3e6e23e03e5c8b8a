import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planMini } from '../../../src/model/mini/compiler/plan.js';
import { planPaper } from '../../../src/model/paper/compiler/plan.js';
import { tempFolder } from '../../support/temp.js';
import { paperTokenizer, writeJson, writePaper, writeTinyMini } from '../support/checkpoints.js';

// A plan reads no weights, so all of these are refused before the slow work starts.

const LAST = 'model.layers.1.mlp.down_proj.weight';
const SHARD = 'model-00002-of-00003.safetensors';

async function expectRefusal(plan: Promise<unknown>, ...named: string[]) {
  const error = await plan.then(() => undefined).catch((fault) => fault);
  expect(error).toMatchObject({ code: 'input/bad-checkpoint' });
  for (const name of named) expect(error.message).toContain(name);
}

const planWith = (change) => planPaper(writePaper(tempFolder(), { change }), 'int8');
const without = (name: string) => (shapes) =>
  Object.fromEntries(Object.entries(shapes).filter(([key]) => key !== name));

test('a missing, unknown or misshapen tensor is named', async () => {
  await expectRefusal(planWith(without(LAST)), `lacks tensor ${LAST}`);
  await expectRefusal(
    planWith((shapes) => ({ ...shapes, 'latent_gate.weight': [4] })),
    'model.safetensors',
    'unknown tensor latent_gate.weight',
  );
  await expectRefusal(
    planWith((shapes) => ({ ...shapes, [LAST]: [128, 64] })),
    'model.safetensors',
    LAST,
    '[128, 64], not [64, 128]',
  );
});

test("so is one of ishift-mini's encoder, and a missing graph", async () => {
  const plan = (checkpoint: string) =>
    planMini(
      {
        checkpoint,
        textEncoder: join(checkpoint, 'text'),
        iconEncoder: join(checkpoint, 'icon'),
        iconLayers: 1,
      },
      'int8',
    );
  const name = 'encoder.layer.0.output.dense.bias';
  const checkpoint = writeTinyMini(tempFolder(), { change: without(name) });
  await expectRefusal(plan(checkpoint), `lacks tensor ${name}`);
  rmSync(join(checkpoint, 'closer.onnx'));
  await expectRefusal(plan(checkpoint), 'closer.onnx is missing');
});

test('a cut, empty, foreign or missing shard is named', async () => {
  const folder = writePaper(tempFolder(), { shards: 3 });
  const shard = join(folder, SHARD);
  for (const size of [statSync(shard).size - 1, 100, 0]) {
    truncateSync(shard, size);
    await expectRefusal(planPaper(folder, 'int8'), SHARD, 'cut short');
  }
  writeFileSync(shard, 'version https://git-lfs.github.com/spec/v1\n');
  await expectRefusal(planPaper(folder, 'int8'), SHARD, 'not a safetensors file');
  rmSync(shard);
  await expectRefusal(planPaper(folder, 'int8'), SHARD, 'is missing');
});

test('a wrong config names its field, and a plain tokenizer its missing token', async () => {
  const folder = writePaper(tempFolder());
  const config = JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8'));
  await expectRefusal(
    planPaper(writeJson(folder, { 'config.json': { ...config, hidden_act: 'relu' } }), 'int8'),
    'config.json',
    'hidden_act',
  );
  writeFileSync(join(folder, 'config.json'), `\uFEFF${JSON.stringify(config)}`);
  await expectRefusal(
    planPaper(writeJson(folder, { 'tokenizer.json': paperTokenizer(true) }), 'int8'),
    '<|start-latent|>',
  );
});

test('the names of newer transformers, and an untied head, are read too', async () => {
  const renamed = (name: string) =>
    name.replace(/^model\./, 'model.language_model.').replace(/^visual\./, 'model.visual.');
  const { files } = await planWith((shapes) => ({
    ...Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [renamed(name), shape])),
    'lm_head.weight': [384, 64],
  }));
  expect(files.map(({ name }) => name)).toContain('head.table');
});
