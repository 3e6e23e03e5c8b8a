import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FormatChooser, type CaptureFormat, type Timing } from '../../../src/device/adb/capture-format.js';
import { connectAdb } from '../../../src/device/adb/index.js';
import { switchOn } from '../../../src/phone/index.js';
import { startAdbServer } from '../../support/adb.js';
import { samePixels, watchCalls } from '../../support/faults.js';
import { startPhone } from '../../support/phone.js';

describe('the choice of a format', () => {
  type Link = Record<CaptureFormat, Timing>;
  const link = (transferMs: number, gzipMs = 450, pngMs = 700): Link => ({
    raw: { ms: 200 + transferMs, transferMs },
    gzip: { ms: gzipMs, transferMs: 5 },
    png: { ms: pngMs, transferMs: 5 },
  });
  const take = (chooser: FormatChooser, timings: Link, count: number) =>
    Array.from({ length: count }, () => {
      const format = chooser.next();
      chooser.record(format, timings[format]);
      return format;
    });

  test.each([
    ['a quick link needs no trials', link(90), 'raw raw raw raw raw raw'],
    ['raw stays if the phone compresses slowly', link(200), 'raw raw gzip png raw raw'],
    ['gzip wins on a slow link', link(400), 'raw raw gzip png gzip gzip'],
    ['PNG wins where it is quickest', link(400, 450, 300), 'raw raw gzip png png png'],
    ['a very slow link is measured once', link(5000), 'raw gzip png gzip gzip gzip'],
  ])('%s', (_, timings, formats) => {
    expect(take(new FormatChooser(), timings, 6).join(' ')).toBe(formats);
  });

  test('one stall changes nothing', () => {
    const chooser = new FormatChooser();
    const formats = [link(400), link(90), link(5000), link(90)].flatMap((each) => take(chooser, each, 1));
    expect(new Set(formats)).toEqual(new Set(['raw']));
  });

  test('one timeout outweighs a quick past', () => {
    const chooser = new FormatChooser();
    take(chooser, link(90), 3);
    chooser.timedOut('raw', { ms: 30_000, transferMs: 29_800 });
    expect(chooser.next()).toBe('gzip');
  });

  test('a format that failed once gives way, and later comes back', () => {
    const chooser = new FormatChooser();
    take(chooser, link(2000), 5);
    chooser.failed('gzip');
    const formats = take(chooser, link(2000), 400);
    expect([formats[0], formats.at(-1)]).toEqual(['png', 'gzip']);
  });

  test('follows a link that gets slower and then quicker, with few trials', () => {
    const chooser = new FormatChooser();
    take(chooser, link(90), 10);
    const slow = take(chooser, link(2000), 400);
    expect(slow.filter((format) => format !== 'gzip').length).toBeLessThan(20);
    expect(take(chooser, link(90), 400).at(-1)).toBe('raw');
  });
});

describe('through real adb', () => {
  const [RAW, GZIP, PNG] = ['screencap', 'screencap 2>&1 | gzip -1', 'screencap -p'];
  /** A small phone's raw frame takes almost three seconds on this link. */
  const SLOW_LINK = {
    rawCapture: 0,
    pngCapture: 0,
    gzip: 0,
    input: 0,
    uiDump: 0,
    transition: 0,
    megabytesPerSecond: 0.4,
  };
  let server: Awaited<ReturnType<typeof startAdbServer>>;
  beforeAll(async () => void (server = await startAdbServer()));
  afterAll(() => server.stop());

  async function open(delays: Partial<typeof SLOW_LINK>, timeoutMs?: number) {
    const phone = await startPhone({ uptime: () => 0 });
    const screen = await phone.android.screen();
    switchOn(phone, 'real-delays', { ...SLOW_LINK, ...delays });
    await server.adb('connect', phone.serial);
    const device = await connectAdb({ serial: phone.serial, server: server.server, timeoutMs });
    const calls = watchCalls(phone);
    /** The captures that the phone is asked for, given that every frame is exact. */
    async function capture(count: number) {
      for (let at = 0; at < count; at++) expect(samePixels(await device.capture(), screen)).toBe(true);
      return calls.filter((line) => line.startsWith('screencap'));
    }
    return { phone, device, screen, capture };
  }

  test.each([
    [GZIP, { pngCapture: 2000 }],
    [PNG, { gzip: 2000 }],
  ])('a slow link settles on "%s" if that is quickest, and every frame is exact', async (best, delays) => {
    const { capture } = await open(delays);
    expect(await capture(5)).toEqual([RAW, GZIP, PNG, best, best]);
  });

  test('a phone with no gzip is asked for it once', async () => {
    const { phone, capture } = await open({});
    phone.shell.commands.delete('gzip');
    expect(await capture(3)).toEqual([RAW, GZIP, PNG, PNG]);
  });

  test('a gzip whose output is damaged gives way', async () => {
    const { phone, capture } = await open({});
    phone.shell.commands.set('gzip', (_, { out }) => out(Buffer.from('1f8b0800', 'hex')));
    expect(await capture(3)).toEqual([RAW, GZIP, PNG, PNG]);
  });

  test.each([
    ['is cut off', Buffer.from('89504e470d0a1a0a0000', 'hex')],
    ['is empty', Buffer.alloc(0)],
  ])('a PNG that %s gives way to the formats that work', async (_, bytes) => {
    const { phone, capture } = await open({});
    const screencap = phone.shell.commands.get('screencap')!;
    phone.shell.commands.set('screencap', (args, io) =>
      args.includes('-p') ? io.out(bytes) : screencap(args, io),
    );
    const formats = (await capture(4)).map((line) => line.replace(/ -d \d+/, ''));
    expect(formats).toEqual([RAW, GZIP, PNG, GZIP, GZIP]);
  });

  test("a compressed frame is of a foldable's lit panel, with no warning in it", async () => {
    const { phone, capture } = await open({});
    switchOn(phone, 'foldable');
    switchOn(phone, 'text-before-image', 'Failed to create //.cache for shader cache\n');
    expect((await capture(2)).at(-1)).toMatch(/^screencap -d \d+ 2>&1 \| gzip -1$/);
  });

  test('a raw frame that cannot arrive in time is followed by a compressed one', async () => {
    const { capture } = await open({ megabytesPerSecond: 0.2 }, 4000);
    expect(await capture(1)).toEqual([RAW, GZIP]);
  });

  test("a wide-gamut phone's PNG keeps the numbers of its raw frame", async () => {
    const { phone, device, screen } = await open({ megabytesPerSecond: 1000 });
    const { width, height, rgba } = screen;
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
