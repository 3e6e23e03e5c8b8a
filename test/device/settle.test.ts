import { afterEach, expect, test, vi } from 'vitest';
import { settle } from '../../src/device/settle.js';

afterEach(() => vi.restoreAllMocks());

/** A grey page, with a small square of another shade as its spinner. */
function frame(shade, spinner = shade) {
  const rgba = new Uint8Array(96 * 192 * 4).fill(shade);
  for (let y = 96; y < 104; y++) rgba.fill(spinner, (y * 96 + 40) * 4, (y * 96 + 48) * 4);
  return { width: 96, height: 192, rgba };
}

/** Each capture takes 100 ms of a clock that nothing else moves. */
function camera(frameAt) {
  let count = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => count * 100);
  return { capture: async () => frameAt(count++), count: () => count };
}
const playing = (...frames) => camera((index) => frames[index] ?? frames.at(-1));
const [A, B, C] = [frame(0), frame(100), frame(200)];

test('it returns as soon as a change has come to rest', async () => {
  const device = playing(B, C);
  expect(await settle(device, A)).toEqual({ screen: C, changed: true, still: true });
  expect(device.count()).toBe(4);
});

test.each([
  ['ends the wait after a lull', true, C, 1],
  ['proves nothing without a lull', false, C, 3],
  ['is not another frame', true, B, 3],
])('the awaited picture %s', async (_, followsLull, shown, looks) => {
  const device = playing(shown);
  async function* watch() {
    for (;;) {
      const askedAt = performance.now();
      yield { screen: await device.capture(), askedAt, answeredAt: performance.now(), followsLull };
    }
  }
  const settled = await settle({ ...device, watch }, A, { isAwaited: async (screen) => screen === C });
  expect([settled.screen, device.count()]).toEqual([shown, looks]);
});

test('a capture that stalled does not make a passing screen look still', async () => {
  let [now, count] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const capture = async () => {
    now += [500, 20][count] ?? 100;
    return count++ < 2 ? B : C;
  };
  expect((await settle({ capture }, A)).screen).toBe(C);
});

test('it waits for a late change, also after a ripple', async () => {
  const device = playing(A, frame(0, 90), ...Array(8).fill(A), C);
  expect(await settle(device, A)).toEqual({ screen: C, changed: true, still: true });
});

test('a gesture with no effect ends at the deadline', async () => {
  const device = playing(A);
  expect(await settle(device, A, { changeTimeoutMs: 500 })).toMatchObject({ changed: false, still: true });
  expect(device.count()).toBe(6);
});

test('a slow fade is followed to its end', async () => {
  const device = camera((index) => frame(Math.min(30 + index * 15, 180)));
  expect((await settle(device, A)).screen.rgba[0]).toBe(180);
});

test.each([
  ['a spinner on the same page', (on) => frame(0, on ? 250 : 120), false],
  ['a spinner on a new page', (on) => frame(60, on ? 250 : 120), true],
  ['a video', (on) => (on ? B : C), true],
])('%s does not block', async (_, frameAt, changed) => {
  const device = camera((index) => frameAt(index % 2));
  expect(await settle(device, A)).toMatchObject({ changed, still: false });
});

test('with no screen before, it waits for stillness alone', async () => {
  expect(await settle(playing(A, B), undefined)).toEqual({ screen: B, changed: false, still: true });
});

test('it stops when told to', async () => {
  await expect(settle(playing(A), A, { signal: AbortSignal.abort(new Error('stop')) })).rejects.toThrow(
    'stop',
  );
});

test('the frame that was called likely is the very one that is returned', async () => {
  const likely = [];
  const { screen } = await settle(
    camera((index) => frame(index === 0 ? 100 : 200)),
    A,
    {
      onLikely: (each) => likely.push(each),
    },
  );
  expect(likely).toHaveLength(1);
  expect(likely[0]).toBe(screen);
});

test('the faint end of a fade is in the frame that is returned', async () => {
  expect((await settle(playing(B, frame(110)), A)).screen.rgba[0]).toBe(110);
});

test('few frames of a video are called likely', async () => {
  const onLikely = vi.fn();
  await settle(
    camera((index) => frame(index % 2 ? 100 : 200)),
    A,
    { onLikely },
  );
  expect(onLikely).toHaveBeenCalledTimes(2);
});
