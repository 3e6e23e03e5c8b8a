import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isTouch } from '../../src/actions/action.js';
import { pullBundle } from '../../src/model/bundle/pull.js';
import { Engine } from '../../src/model/inference/engine.js';
import { LoadedModel } from '../../src/model/loaded-model.js';
import { promptFor } from '../../src/model/mini/shortlist.js';
import type { PastAction, Observation } from '../../src/model/model.js';
import { mergeSettings, type Settings } from '../../src/model/settings.js';
import { Android } from '../../src/phone/system/android.js';
import { joined } from '../../src/runtime/vectors.js';
import type { Screen } from '../../src/screen/screen.js';
import { Vision } from '../../src/vision/vision.js';
import { writePaper, writeTinyMini } from './support/checkpoints.js';
import { ELEMENTS, patternedScreen, observationOf, useSharedCheckpoints } from './support/observations.js';
import { relativeError } from './support/parity.js';

const tiny = useSharedCheckpoints({
  mini: writeTinyMini,
  tap: (folder) => writeTinyMini(folder, { verb: 'tap', path: 'slow' }),
  home: (folder) => writeTinyMini(folder, { verb: 'home' }),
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
    const fed = joined(runsOf('decoder').map(({ embeddings }) => embeddings.data as Float32Array));
    return { ...prediction, runsOf, fed };
  };
}

test("the model's own token picks the path, and DINOv2 runs only on the slow one", async () => {
  const fast = await (await watch(tiny.home))();
  expect(fast).toMatchObject({ path: 'fast', action: { kind: 'PRESS', key: 'home' } });
  expect(fast.runsOf('icon')).toHaveLength(0);
  expect(fast.stages).not.toHaveProperty('perception');

  const slow = await (await watch(tiny.tap))();
  expect(slow).toMatchObject({ path: 'slow', action: { kind: 'CLICK', x: 0.1, y: 0.08 } });
  expect(slow.runsOf('icon').map(({ patches }) => patches.dims[0])).toEqual([2]);
});

test('an icon that is touched on the fast path is looked at alone, for its name', async () => {
  const slow = await (await watch(tiny.tap))();
  const fast = await (await watch(tiny.tap, { path: 'fast' }))();
  expect(fast.runsOf('icon').map(({ patches }) => patches.dims[0])).toEqual([1]);
  expect(fast.touched).toEqual({ kind: 'icon', text: expect.stringMatching(/\w/) });
  expect(fast.touched).toEqual(slow.touched);
});

test('a step has one KV cache, and no token is fed twice', async () => {
  const passes = (await (await watch(tiny.tap))()).runsOf('decoder');
  const sizes = passes.map(({ embeddings }) => embeddings.dims[1]);
  expect(sizes).toEqual([2 + 2 + ELEMENTS.length + 1, ...Array(9).fill(1), 3, 4]);
  expect(passes.at(-1)!['past.0'].dims[2]).toBe(1 + sizes.slice(0, -1).reduce((sum, size) => sum + size));
});

test('a screen with nothing on it is not touched, and a crowded one or a long goal is cut down to size', async () => {
  const decide = await watch(tiny.tap, { minConfidence: 0 });
  expect(isTouch((await decide({ ...observationOf(), elements: [] })).action)).toBe(false);
  const elements = Array.from({ length: 500 }, (_, at) => ({ ...ELEMENTS[1], text: `${at}` }));
  for (const goal of ['tap 499', 'open the door, '.repeat(66)]) {
    const { action, runsOf } = await decide({ ...observationOf(goal), elements });
    expect(action.kind).toBe('CLICK');
    expect(runsOf('embed')[0].facts.dims[1]).toBeLessThan(370);
  }
  expect(promptFor('tap 499', [], elements).elements.at(-1)).toBe(elements[499]);
});

test("the 2.5B's opening words are fed once, and later decisions are the same", async () => {
  const decide = await watch(tiny.paper);
  const [first, second] = [await decide(), await decide()];
  expect(second.runsOf('decoder')).toHaveLength(first.runsOf('decoder').length - 1);
  expect(first.fed.subarray(-second.fed.length)).toEqual(second.fed);
});

test('only new texts and icons are encoded, and the decision is the same as without reuse', async () => {
  const elements = [
    ...ELEMENTS,
    { ...ELEMENTS[1], text: 'a' },
    { ...ELEMENTS[0], box: [0.5, 0.9, 0.6, 0.95] as const },
  ];
  const reusing = await watch(tiny.mini, { path: 'slow' }, true);
  await reusing();
  const reused = await reusing({ ...observationOf(), elements });
  expect(reused.runsOf('text').map(({ places }) => places.size)).toEqual([3]);
  expect(reused.runsOf('icon').map(({ patches }) => patches.dims[0])).toEqual([1]);

  const fresh = await watch(tiny.mini, { path: 'slow' });
  await fresh();
  const again = await fresh({ ...observationOf(), elements });
  expect(again.runsOf('icon').map(({ patches }) => patches.dims[0])).toEqual([3]);
  expect(again.action).toEqual(reused.action);
  expect(relativeError(again.fed, reused.fed)).toBeLessThan(1e-4);
});

test('a screen is read once, and not at all if its elements are given', async () => {
  const read = vi.spyOn(Vision.prototype, 'read');
  const decide = await watch(tiny.tap, {}, true);
  await decide();
  expect(read).toHaveBeenCalledTimes(0);

  const screen = await new Android({ size: { width: 540, height: 1200 } }).screen();
  const prepared = await decide({ goal: 'tap maps', history: [], screen }, screen);
  expect(read).toHaveBeenCalledTimes(1);
  // Only the goal was left to encode.
  expect(prepared.runsOf('text').map(({ places }) => places.size)).toEqual([7]);
  expect(prepared.runsOf('embed')[0].facts.dims[1]).toBeGreaterThan(10);
  await decide({ goal: 'open maps', history: [], screen: patternedScreen(90, 160) }, screen);
  expect(read).toHaveBeenCalledTimes(2);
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
    expect(await fedAfter('back', 'home', 'enter')).toEqual(two);
    expect(await fedAfter('back', 'enter')).not.toEqual(two);
  });

  test.for([
    [{ path: 'fast' }, 'fast', 0],
    [{ path: 'slow' }, 'slow', 1],
    [{ path: 'slow', perception: false }, 'slow', 0],
  ] as const)('under %j the path is %s, and DINOv2 runs %i times', async ([settings, path, runs]) => {
    const decision = await (await watch(name === 'mini' ? tiny.home : tiny.paper, settings))();
    expect(decision.path).toBe(path);
    expect(decision.runsOf(name === 'mini' ? 'icon' : 'perception')).toHaveLength(runs);
  });
});
