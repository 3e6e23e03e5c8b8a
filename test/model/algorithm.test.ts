import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { pullBundle } from '../../src/model/bundle/pull.js';
import { Engine } from '../../src/model/inference/engine.js';
import { LoadedModel } from '../../src/model/loaded-model.js';
import type { PastAction, Observation } from '../../src/model/model.js';
import { mergeSettings, type Settings } from '../../src/model/settings.js';
import type { Screen } from '../../src/screen/screen.js';
import { writePaper, writeTinyMini } from './support/checkpoints.js';
import { patternedScreen, observationOf, useSharedCheckpoints } from './support/observations.js';

const tiny = useSharedCheckpoints({
  mini: writeTinyMini,
  home: (folder) => writeTinyMini(folder, { choice: 'press home' }),
  type: (folder) => writeTinyMini(folder, { choice: 'type' }),
  paper: writePaper,
});
afterEach(() => void vi.restoreAllMocks());

/** A model, and for each decision the graphs that really ran and all that the decoder was fed. */
async function watch(checkpoint: string, settings: Partial<Settings> = {}, reuseScreens = false) {
  const bundle = await pullBundle(checkpoint, 'fp32');
  const options = { bundle, settings: mergeSettings(bundle.settings, settings), reuseScreens };
  const model = await LoadedModel.load({ ...options, provider: 'cpu', threads: 1 });
  onTestFinished(() => model.close());
  const { mock } = vi.spyOn(Engine.prototype, 'run');
  return async (observation: Observation = observationOf(), prepared?: Screen) => {
    if (prepared) await model.prepare(prepared);
    const before = mock.calls.length;
    const prediction = await model.predict(observation);
    const calls = mock.calls.slice(before);
    const runsOf = (graph: string) => calls.filter(([name]) => name === graph).map(([, feeds]) => feeds);
    const fed = Buffer.concat(
      runsOf('decoder').map(({ embeddings }) => Buffer.from((embeddings.data as Float32Array).buffer)),
    );
    return { ...prediction, runsOf, fed };
  };
}

test("the model's own token picks the path, and DINOv2 runs only on the slow one", async () => {
  const fast = await (await watch(tiny.home))();
  expect(fast).toMatchObject({ path: 'fast', action: { kind: 'PRESS', key: 'home' } });
  expect(fast.runsOf('perception')).toHaveLength(0);
  expect(fast.stages).not.toHaveProperty('perception');

  const slow = await (await watch(tiny.mini))();
  expect(slow).toMatchObject({ path: 'slow', heatMap: { rows: 64, columns: 32 } });
  expect(slow.runsOf('perception')).toHaveLength(1);
});

test('a touch below the threshold is not made, and the model names what it came nearest to', async () => {
  const sure = await (await watch(tiny.mini))();
  const unsure = await (await watch(tiny.mini, { minConfidence: sure.confidence! + 1e-4 }))();
  expect(unsure).toMatchObject({ path: 'fast', action: { kind: 'STOP', status: 'unsure' } });
  expect(unsure.candidates![0].confidence).toBe(sure.confidence);
  expect(unsure.runsOf('perception')).toHaveLength(0);
});

test('flat patches are never computed, and a wide screen gets a wide grid', async () => {
  const blank = { width: 300, height: 135, rgba: new Uint8Array(4 * 300 * 135).fill(200) };
  const { runsOf, heatMap } = await (await watch(tiny.mini))(observationOf('open maps', blank));
  expect(runsOf('vision').map(({ weights }) => [...weights.data])).toEqual(
    [0, 1].map(() => Array(16).fill(64)),
  );
  expect(heatMap).toMatchObject({ rows: 32, columns: 64 });
});

test('a step has one KV cache: no token is fed twice, and the last thought shares a pass with <eot>', async () => {
  const passes = (await (await watch(tiny.mini))()).runsOf('decoder');
  const sizes = passes.map(({ embeddings }) => embeddings.dims[1]);
  expect(sizes.slice(1)).toEqual([1, 1, 1, 1, 1, 1, 1, 2, 3]);
  expect(passes.at(-1)!.length.data[0]).toBe(sizes.reduce((sum, size) => sum + size));
});

test("the 2.5B's opening words are fed once, and later decisions are the same", async () => {
  const decide = await watch(tiny.paper);
  const [first, second] = [await decide(), await decide()];
  expect(second.runsOf('decoder')).toHaveLength(first.runsOf('decoder').length - 1);
  expect(first.fed.subarray(-second.fed.length).equals(second.fed)).toBe(true);
});

test("TYPE gives the goal's own characters", async () => {
  const decide = await watch(tiny.type);
  expect((await decide(observationOf('ZoË-東京😀'))).action).toEqual({ kind: 'TYPE', text: 'ZoË-東京😀' });
});

test('only a changed tile is encoded again, and the decision is the same as without reuse', async () => {
  const [first, second] = [patternedScreen(512, 1024), patternedScreen(512, 1024)];
  second.rgba[second.rgba.length - 2] ^= 1;
  const reusing = await watch(tiny.mini, {}, true);
  expect((await reusing(observationOf('open maps', first))).runsOf('vision')).toHaveLength(2);
  expect((await reusing(observationOf('go back', first))).runsOf('vision')).toHaveLength(0);
  const reused = await reusing(observationOf('open maps', second));
  expect(reused.runsOf('vision')).toHaveLength(1);

  const fresh = await watch(tiny.mini);
  await fresh(observationOf('open maps', second));
  const again = await fresh(observationOf('open maps', second));
  expect(again.runsOf('vision')).toHaveLength(2);
  expect(again.heatMap).toEqual(reused.heatMap);
});

test('a screen that was prepared is not encoded again, and one that differs is', async () => {
  const decide = await watch(tiny.mini, {}, true);
  const observation = observationOf('open maps', patternedScreen(90, 160));
  const prepared = await decide(observation, observation.screen);
  expect([...prepared.runsOf('vision'), ...prepared.runsOf('reader')]).toHaveLength(0);
  expect(prepared.action).toEqual((await (await watch(tiny.mini))(observation)).action);
  const other = await decide(observationOf('open maps', patternedScreen(60, 200)), observation.screen);
  expect(other.runsOf('vision')).not.toHaveLength(0);
});

test('the 2.5B, whose tower cannot be stopped, encodes a screen only once it has to decide', async () => {
  const decide = await watch(tiny.paper, {}, true);
  const observation = observationOf('open maps', patternedScreen(90, 160));
  expect((await decide(observation, observation.screen)).runsOf('vision')).toHaveLength(1);
  expect((await decide(observation)).runsOf('vision')).toHaveLength(0);
});

describe.for(['mini', 'paper'] as const)('%s', (name) => {
  test('a third past action never reaches the model', async () => {
    const decide = await watch(tiny[name], { latents: 1 });
    const fedAfter = async (...keys: ('back' | 'home' | 'enter')[]) => {
      const history: PastAction[] = keys.map((key) => ({ action: { kind: 'PRESS', key }, changed: true }));
      return (await decide({ ...observationOf(), history })).fed;
    };
    await fedAfter();
    const two = await fedAfter('home', 'enter');
    expect((await fedAfter('back', 'home', 'enter')).equals(two)).toBe(true);
    expect((await fedAfter('back', 'enter')).equals(two)).toBe(false);
  });

  test.for([
    [{ path: 'fast' }, 'fast', 0],
    [{ path: 'slow' }, 'slow', 1],
    [{ path: 'slow', perception: false }, 'slow', 0],
  ] as const)('under %j the path is %s, and DINOv2 runs %i times', async ([settings, path, runs]) => {
    const decision = await (await watch(tiny[name], settings))();
    expect(decision.path).toBe(path);
    expect(decision.runsOf('perception')).toHaveLength(runs);
  });
});
