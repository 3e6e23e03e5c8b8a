import { expect, onTestFinished, test, vi } from 'vitest';
import { poll } from '../../src/device/watch.js';
import { switchOn } from '../../src/phone/index.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { didTenSteps, recordFlow, TEN_STEPS } from '../support/flows.js';
import { loopRig } from '../support/loop.js';
import { SMALL, tapOn } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';

const CAPTURE_MS = 200;

/** A phone on a clock that only captures, and the test, move. `log` has a "c" for each capture, and a "G" for each gesture. */
async function pacedRig(size = SMALL) {
  const rig = await loopRig({ size });
  const { device } = rig;
  const state = { now: 0, log: '' };
  vi.spyOn(performance, 'now').mockImplementation(() => state.now);
  onTestFinished(() => void vi.restoreAllMocks());
  const [capture, perform] = [device.capture.bind(device), device.perform.bind(device)];
  // As over Appium, every look is a capture.
  device.watch = undefined;
  device.capture = (signal) => ((state.now += CAPTURE_MS), (state.log += 'c'), capture(signal));
  device.perform = (...args) => ((state.log += 'G'), perform(...args));
  return { ...rig, state };
}

test.each([
  ['as it was recorded', SMALL],
  ['at another resolution', { width: 450, height: 1000 }],
])('a replayed step on a still screen costs two captures, %s', async (_, size) => {
  const episode = await recordFlow(TEN_STEPS);
  const { android, driven, state } = await pacedRig(size);
  expect((await replayEpisode(driven, episode)).outcome).toBe('complete');
  expect(didTenSteps(android)).toBe(true);
  expect(state.log).toBe(`${'ccG'.repeat(10)}cc`);
});

test('after a lull, the recorded picture needs no second look, unless it is the last', async () => {
  const episode = await recordFlow(['Settings', 'Connected devices', 'NFC']);
  const { device, driven, state } = await pacedRig();
  device.watch = async function* (pace) {
    for await (const look of poll(device, pace)) yield { ...look, followsLull: true };
  };
  expect((await replayEpisode(driven, episode)).outcome).toBe('complete');
  expect(state.log).toBe('ccGcGcGcc');
});

test('an unchanged app does not start the reader', async () => {
  const episode = await recordFlow(TEN_STEPS, { uptime: () => 2e7 });
  const { driven } = await pacedRig();
  const start = vi.spyOn(ScreenReader.prototype, 'start');
  expect((await replayEpisode(driven, episode)).outcome).toBe('complete');
  expect(start).not.toHaveBeenCalled();
});

test('any other screen is read once, beginning before its second capture has ended', async () => {
  const episode = await recordFlow(['Maps']);
  const { device, driven } = await pacedRig({ width: 450, height: 800 });
  const read = vi.spyOn(ScreenReader.prototype, 'read');
  const readingsOf = (frame) => read.mock.calls.filter(([screen]) => screen === frame).length;
  const capture = device.capture;
  const frames = [];
  device.capture = async (signal) => {
    if (frames.length === 1) await expect.poll(() => readingsOf(frames[0]), { timeout: 60_000 }).toBe(1);
    frames.push(await capture(signal));
    return frames.at(-1);
  };
  expect((await replayEpisode(driven, episode)).outcome).toBe('complete');
  expect(frames.slice(0, 2).map(readingsOf)).toEqual([1, 0]);
});

test('no gesture is sent until a list has stopped gliding', async () => {
  const episode = await recordFlow(['Settings', TEN_STEPS[7], 'Accessibility', 'Bold text']);
  const { phone, android, driven, state } = await pacedRig();
  switchOn(phone, 'fling');
  await replayEpisode(driven, episode);
  expect(android.storage.switchedOn.has('Bold text')).toBe(true);
  expect(state.log).toMatch(/^ccGccGc{3,}GccGcc$/);
});

test('a screen that is as recorded for one frame only is not tapped', async () => {
  const episode = await recordFlow(['Maps']);
  const { phone, android, device, driven } = await pacedRig();
  const capture = device.capture;
  device.capture = async (signal) => {
    const frame = await capture(signal);
    device.capture = capture;
    tapOn(phone, 'Settings');
    return frame;
  };
  expect((await replayEpisode(driven, episode, { waitMs: 0 })).outcome).toBe('diverged');
  expect(android.inputs).toHaveLength(1);
});

test('a replayed step that was held up looks again before its gesture', async () => {
  const episode = await recordFlow(['Maps']);
  const { phone, android, driven, state } = await pacedRig();
  const confirm = async () => ((state.now += 500), tapOn(phone, 'Settings'), true);
  expect((await replayEpisode(driven, episode, { waitMs: 0, confirm })).outcome).toBe('diverged');
  expect(android.inputs).toHaveLength(1);
});

test('the screens round a text are read from the recording before the step that types it', async () => {
  const episode = await recordFlow(TEN_STEPS.slice(0, 4));
  const { android, device, driven } = await loopRig();
  Object.assign(device, { readsTyping: true });
  const read = vi.spyOn(ScreenReader.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  const gesturesAtRead: number[] = [];
  read.mockImplementation(() => (gesturesAtRead.push(android.inputs.length), Promise.reject(new Error())));
  expect((await replayEpisode(driven, episode)).outcome).toBe('complete');
  expect(gesturesAtRead.filter((count) => count <= 3).length).toBeGreaterThanOrEqual(3);
});
