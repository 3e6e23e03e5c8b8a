import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { settle } from '../../../src/device/settle.js';
import { EMULATOR_DELAYS } from '../../../src/phone/faults/delays.js';
import { switchOn } from '../../../src/phone/index.js';
import { looksSame } from '../../../src/screen/compare.js';
import { beforeCommand, samePixels, watchCalls } from '../../support/faults.js';
import { openPhone, tapOn } from '../../support/phone.js';

const [RAW, PNG, DIGEST] = ['screencap', 'screencap -p', 'screencap | md5sum'];
const PATIENT = { quietMs: 20, stillTimeoutMs: 60_000, changeTimeoutMs: 60_000 };
const NO_DELAYS = Object.fromEntries(Object.keys(EMULATOR_DELAYS).map((name) => [name, 0]));

async function open(options: Parameters<typeof openPhone>[0] = {}) {
  const { phone, device } = await openPhone({
    uptime: () => 0,
    size: { width: 180, height: 400 },
    ...options,
  });
  const calls = watchCalls(phone);
  const frames = () => calls.filter((line) => line.startsWith(RAW) && !line.endsWith('md5sum'));
  const isExact = async (screen) => samePixels(screen, await phone.android.screen());
  const slowTo = (megabytesPerSecond: number) =>
    switchOn(phone, 'real-delays', { ...NO_DELAYS, megabytesPerSecond } as typeof EMULATOR_DELAYS);
  return { phone, device, calls, frames, isExact, slowTo };
}

describe('a digest on the phone', () => {
  test('proves a screen still, and then unchanged, with one frame in all', async () => {
    const { phone, device, calls, frames, isExact } = await open();
    const before = await phone.android.screen();
    tapOn(phone, 'Settings');
    const { screen, ...settled } = await settle(device, before, PATIENT);
    expect([settled, await isExact(screen)]).toEqual([{ changed: true, still: true }, true]);
    expect(await device.capture(undefined, screen)).toBe(screen);
    expect([frames(), calls.at(-1)]).toEqual([[RAW], DIGEST]);
  });

  test('does not hide a change, however small, or a rotation', async () => {
    const { phone, device, isExact } = await open();
    tapOn(phone, 'Settings', 'Search settings');
    for (const change of [() => phone.android.keyboard.type('.'), () => switchOn(phone, 'rotated')]) {
      const { screen } = await settle(device, undefined, PATIENT);
      change();
      expect([await isExact(screen), await isExact(await device.capture(undefined, screen))]).toEqual([
        false,
        true,
      ]);
    }
  });

  test('does not call a passing screen still', async () => {
    const { phone, device, calls, isExact } = await open();
    const moves = [undefined, 'Settings', undefined, 'Battery'];
    beforeCommand(phone, 'screencap', () => tapOn(phone, ...[moves.shift() ?? []].flat()));
    expect(await isExact((await settle(device, undefined, PATIENT)).screen)).toBe(true);
    expect(calls.slice(0, 6)).toEqual([RAW, DIGEST, RAW, DIGEST, RAW, DIGEST]);
  });

  test.each([
    ['a clock', 60_000],
    ['a cursor', 500],
  ])('that %s changes each time leaves it to the frames', async (_, tickMs) => {
    let uptime = 0;
    const { phone, device, frames } = await open({ uptime: () => uptime, size: { width: 360, height: 800 } });
    tapOn(phone, 'Settings', 'Search settings');
    // A frame and the digest that follows it always differ.
    beforeCommand(phone, 'screencap', () => (uptime += tickMs));
    const { screen, still } = await settle(device, undefined, PATIENT);
    expect([still, looksSame(screen, await phone.android.screen())]).toEqual([true, true]);
    expect(frames().length).toBeGreaterThan(1);
  });

  test('is asked for once on a phone that has no md5sum', async () => {
    const { phone, device, calls } = await open();
    phone.shell.commands.delete('md5sum');
    for (let round = 0; round < 2; round++)
      expect((await settle(device, undefined, PATIENT)).still).toBe(true);
    expect(calls.filter((line) => line === DIGEST)).toHaveLength(1);
  });

  test("is of a foldable's lit panel, whatever it warns of", async () => {
    const { phone, device, frames } = await open();
    switchOn(phone, 'foldable');
    switchOn(phone, 'text-before-image', 'Failed to create //.cache for shader cache\n');
    await device.capture();
    const taken = frames().length;
    await settle(device, undefined, PATIENT);
    expect(frames()).toHaveLength(taken + 1);
  });

  test('is asked for again if its frame was long on the way', async () => {
    const { phone, device, isExact } = await open();
    const screencap = phone.shell.commands.get('screencap')!;
    const sound = switchOn(phone, 'slow-capture', 500);
    const slow = phone.shell.commands.get('screencap')!;
    sound();
    phone.shell.commands.set('screencap', async (args, process) => {
      phone.shell.commands.set('screencap', screencap);
      await slow(args, process);
      tapOn(phone, 'Settings');
    });
    expect(await isExact((await settle(device, undefined, PATIENT)).screen)).toBe(true);
  });
});

test('a frame does not pass through a terminal', async () => {
  const { phone, device, isExact } = await open();
  switchOn(phone, 'slow-terminal', 0.01);
  await expect(device.link.exec(RAW, { timeoutMs: 200 })).rejects.toMatchObject({ code: 'device/timeout' });
  const timeout = AbortSignal.timeout(20_000);
  expect(await isExact(await device.capture(timeout))).toBe(true);
});

describe('PNGs', () => {
  test('take over on a link that was slow twice, with the same pixels', async () => {
    const { device, frames, isExact, slowTo } = await open();
    slowTo(0.3);
    for (let at = 0; at < 3; at++) expect(await isExact(await device.capture())).toBe(true);
    expect(frames()).toEqual([RAW, RAW, PNG]);
  });

  test('follow a raw frame that cannot arrive in time', async () => {
    const { device, frames, isExact, slowTo } = await open({ timeoutMs: 2000 });
    slowTo(0.1);
    expect(await isExact(await device.capture())).toBe(true);
    expect(frames()).toEqual([RAW, PNG]);
  });

  test('of a wide-gamut phone keep the numbers of its raw frames', async () => {
    const { phone, device } = await open();
    const { width, height, rgba } = await phone.android.screen();
    const png = await sharp(rgba, { raw: { width, height, channels: 4 } })
      .withIccProfile('p3')
      .png()
      .toBuffer();
    const stored = await sharp(png, { ignoreIcc: true }).raw().toBuffer();
    expect(stored.equals(await sharp(png).raw().toBuffer())).toBe(false);
    phone.shell.commands.set('screencap', (_, { out }) => out(png));
    switchOn(phone, 'png-only');
    expect(samePixels(await device.capture(), { rgba: stored })).toBe(true);
  });
});
