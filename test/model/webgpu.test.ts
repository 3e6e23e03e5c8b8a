import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { pullBundle } from '../../src/model/bundle/pull.js';
import { LAYOUT_FILE } from '../../src/model/compiler/bundle-file.js';
import { Engine } from '../../src/model/inference/engine.js';
import { openDecoder, Sequence } from '../../src/model/inference/sequence.js';
import type { Precision } from '../../src/model/model.js';
import type { PaperLayout } from '../../src/model/paper/compiler/plan.js';
import { chooseProvider } from '../../src/runtime/providers.js';
import { outrunsCpu } from '../../src/runtime/trials.js';
import { fastestProvider } from '../../src/vision/provider.js';
import { lacks, VULKAN_DRIVER } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';
import { writePaper, writeTinyMini } from './support/checkpoints.js';
import { patternedScreen, observationOf, useEmptyCache } from './support/observations.js';
import { type Case, expectAgreement, relativeError, traceBundle } from './support/parity.js';

const ARCHITECTURES = [
  ['paper', writePaper],
  ['mini', writeTinyMini],
] as const;

/** The graphs that cannot be opened once the CPU is barred. */
async function graphsNeedingCpu(checkpoint: string, precision: Precision) {
  const { folder } = await pullBundle(checkpoint, precision);
  const options = { executionProviders: ['webgpu'], extra: { session: { disable_cpu_ep_fallback: '1' } } };
  const refused = [];
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.onnx'))) {
    const session = await InferenceSession.create(join(folder, name), options).catch(
      () => void refused.push(name),
    );
    await session?.release();
  }
  return refused;
}

describe.skipIf(lacks('lavapipe', existsSync(VULKAN_DRIVER)))('on a software GPU', () => {
  useEmptyCache();
  beforeEach(() => void vi.stubEnv('VK_ICD_FILENAMES', VULKAN_DRIVER));

  test('WebGPU can be asked for, but fails the trial that auto sets', async () => {
    expect(await chooseProvider({ provider: 'webgpu' })).toMatchObject({
      provider: 'webgpu',
      precision: 'fp16',
    });
    expect(await outrunsCpu('webgpu', { gpu: 'fp16', cpu: 'int8' })).toBe(false);
  });

  test('auto leaves the model and the reader on the CPU, and remembers that', async () => {
    const slower = expect.stringContaining('webgpu: its device is a software one');
    expect(await chooseProvider({})).toEqual({ provider: 'cpu', precision: 'int8', reason: slower });
    const folder = join(process.env.ISHIFT_CACHE_DIR!, 'providers');
    const file = join(folder, readdirSync(folder)[0]);
    writeFileSync(file, readFileSync(file, 'utf8').replace('software one', 'remembered one'));
    expect((await chooseProvider({})).reason).toContain('remembered one');
    expect((await chooseProvider({ threads: 1 })).reason).toEqual(slower);
    writeFileSync(file, '{"provider":');
    expect((await chooseProvider({})).reason).toEqual(slower);
    expect((await chooseProvider({ precision: 'int8' })).reason).toContain('only the CPU');
    expect(await fastestProvider()).toBe('cpu');
  });

  test.for(ARCHITECTURES)('the %s graphs agree with the CPU, in fp32 and fp16', async ([, write]) => {
    const observations = [observationOf('open maps', patternedScreen(56, 84))];
    const example: Case = {
      checkpoint: write(tempFolder()),
      settings: { path: 'slow', latents: 2 },
      observations,
    };
    const [cpu] = await traceBundle(example);
    const gpu = await chooseProvider({ provider: 'webgpu' });
    expectAgreement((await traceBundle(example, 'fp32', gpu))[0], cpu, 1e-3);
    const [half] = await traceBundle(example, 'fp16', gpu);
    // Random weights leave near ties between answers, which rounding may turn.
    for (const { stages } of [half, cpu]) delete stages.answer;
    expectAgreement(half, cpu, 2e-2);
  });

  test("no node of the 2.5B's graphs in fp16 is left to the CPU", async () => {
    const checkpoint = writePaper(tempFolder());
    expect(await graphsNeedingCpu(checkpoint, 'fp16')).toEqual([]);
    expect(await graphsNeedingCpu(checkpoint, 'int8')).toContain('vision.onnx');
  });

  test('a cache that stays on the GPU gives the states of one that does not', async () => {
    const bundle = await pullBundle(writePaper(tempFolder()), 'fp32');
    const statesOn = async (provider: 'cpu' | 'webgpu') => {
      const engine = new Engine(bundle.folder, { provider });
      const { decoder, embeddings } = engine.json<PaperLayout>(LAYOUT_FILE);
      await openDecoder(engine, decoder);
      const opening = new Sequence(engine, decoder);
      opening.append(engine.rows(embeddings, [1, 2, 3]));
      const states = [];
      for (const first of [10, 20]) {
        const sequence = new Sequence(engine, decoder);
        await sequence.startFrom(opening);
        // This adapter's attention is right for a few tokens at a time.
        for (const ids of [[first], [5, 6], [7]]) {
          sequence.append(engine.rows(embeddings, ids));
          states.push(...(await sequence.state()));
        }
        expect(sequence['past']['past.0'].location).toBe(provider === 'cpu' ? 'cpu' : 'gpu-buffer');
        sequence.release();
      }
      await engine.close();
      return states;
    };
    expect(relativeError(await statesOn('webgpu'), await statesOn('cpu'))).toBeLessThan(1e-3);
  });
});
