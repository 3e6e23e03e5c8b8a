import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectAdb } from '../../../src/device/adb/index.js';
import { discoveryFolders, findEndpoint } from '../../../src/device/emulator/discovery.js';
import { EMULATOR_CONTROLLER } from '../../../src/device/emulator/messages.js';
import { settle } from '../../../src/device/settle.js';
import { switchOn } from '../../../src/phone/index.js';
import { rect } from '../../../src/phone/ui/view.js';
import { openOverAdb } from '../../../src/session/phone.js';
import { serveAsEmulator } from '../../support/emulator.js';
import { samePixels, watchCalls } from '../../support/faults.js';
import { useDataFolder } from '../../support/loop.js';
import { MAPS, pointOf, startPhone, tapOn } from '../../support/phone.js';
import { tempFolder } from '../../support/temp.js';

const BRIEF = { quietMs: 20, changeTimeoutMs: 50 };
const PATIENT = { quietMs: 20, stillTimeoutMs: 60_000, changeTimeoutMs: 60_000 };
const DISAGREES = expect.stringContaining('does not show the picture that adb shows');

async function open(prepare?: (phone, server) => unknown) {
  const phone = await startPhone({ uptime: () => 0, size: { width: 300, height: 660 } });
  const { env, server } = await serveAsEmulator(phone);
  await prepare?.(phone, server);
  const notes: string[] = [];
  const device = await connectAdb({
    serial: phone.serial,
    server: phone.server,
    onNote: (text) => notes.push(text),
  });
  onTestFinished(() => device.close());
  await device.useEmulator(env);
  const calls = watchCalls(phone);
  const isExact = async (screen) => samePixels(screen, await phone.android.screen());
  return {
    ...{ phone, device, server, notes, isExact },
    /** The frames and touches that went through adb since the last time. */
    overAdb: () => calls.splice(0).filter((line) => /^(screencap|input)/.test(line)),
    tap: (name: string) => device.perform({ kind: 'CLICK', ...pointOf(phone, name) }, phone.android.size),
  };
}

describe('the discovery file', () => {
  function homeWith(files: Record<string, string>) {
    const home = tempFolder();
    const folder = join(home, '.android', 'avd', 'running');
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return { HOME: home };
  }
  const LIVE = `pid_${process.pid}.ini`;
  const entries = (port: string) =>
    `port.serial=24998\r\nport.adb=24999\r\ngrpc.port=${port}\r\ngrpc.token=a+b/c==\r\n`;

  test('is matched by either of its ports, and only while its emulator runs', async () => {
    const env = homeWith({ 'pid_999999999.ini': entries('24001'), [LIVE]: entries('24002') });
    for (const serial of ['emulator-24998', '127.0.0.1:24999', 'localhost:24999'])
      expect(await findEndpoint(serial, env)).toEqual({ port: 24002, token: 'a+b/c==' });
    for (const serial of ['emulator-24999', '192.0.2.1:24999', 'R58M24998'])
      expect(await findEndpoint(serial, env)).toBeUndefined();
    expect(
      await findEndpoint('emulator-24998', homeWith({ 'pid_999999999.ini': entries('24001') })),
    ).toBeUndefined();
  });

  test.each(['', '0', '65536', 'example.com:80'])('gives a port and never a host: %j', async (port) => {
    expect(await findEndpoint('emulator-24998', homeWith({ [LIVE]: entries(port) }))).toBeUndefined();
  });

  test.each([
    ['linux', '/run'],
    ['darwin', '/home/Library/Caches/TemporaryItems'],
    ['win32', '/local/Temp'],
  ] as const)('is looked for where the emulator puts it on %s', (platform, root) => {
    const folders = discoveryFolders(
      { HOME: '/home', XDG_RUNTIME_DIR: '/run', LOCALAPPDATA: '/local' },
      platform,
    );
    expect([folders[0], folders.at(-1)]).toEqual([`${root}/avd/running`, '/home/.android/avd/running']);
  });

  test.each([
    [undefined, 0],
    ['1', 1],
  ])('is found with no flag, with ISHIFT_NO_GRPC=%s', async (setting, adbFrames) => {
    useDataFolder();
    const phone = await startPhone();
    vi.stubEnv('HOME', (await serveAsEmulator(phone)).env.HOME);
    vi.stubEnv('ISHIFT_NO_GRPC', setting);
    const opened = await openOverAdb({ device: phone.serial, server: phone.server });
    onTestFinished(() => opened.close());
    const calls = watchCalls(phone);
    await opened.device.capture();
    expect(calls.filter((line) => line === 'screencap')).toHaveLength(adbFrames);
  });
});

test('a touch survives its encoding', () => {
  const { requestSerialize, requestDeserialize } = EMULATOR_CONTROLLER.sendTouch;
  const touch = fc.record({ x: fc.integer(), y: fc.integer(), pressure: fc.nat() });
  fc.assert(
    fc.property(fc.array(touch), (touches) => {
      expect(requestDeserialize(requestSerialize({ touches }))).toEqual({ touches });
    }),
    { seed: 1 },
  );
});

describe('a service that agrees with adb', () => {
  test('takes the taps and gives the frames, and no proxy is asked', async () => {
    const proxy = await startPhone();
    vi.stubEnv('https_proxy', `http://${proxy.serial}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { phone, device, notes, overAdb, isExact, tap } = await open();
    const before = await device.capture();
    await tap('Maps');
    const { screen, ...settled } = await settle(device, before, PATIENT);
    expect([phone.android.foregroundApp, settled]).toEqual([MAPS, { changed: true, still: true }]);
    expect([await isExact(screen), overAdb(), notes]).toEqual([true, [], []]);
  });

  test('is not polled while a gesture has yet to show its effect', async () => {
    const { phone, device, isExact } = await open();
    const before = await device.capture();
    const pictures = vi.spyOn(phone.emulator, 'picture');
    let draw: () => void;
    const drawn = new Promise<void>((resolve) => (draw = resolve));
    phone.emulator.pictures = async function* () {
      yield await phone.emulator.picture();
      await drawn;
      yield await phone.emulator.picture();
      await new Promise(() => undefined);
    };
    setTimeout(() => (tapOn(phone, 'Settings'), draw()), 700);
    expect(await isExact((await settle(device, before, PATIENT)).screen)).toBe(true);
    // For each of the two screens: the stream's thumbnail, a whole frame, and a thumbnail to confirm it.
    expect(pictures.mock.calls.length).toBeLessThanOrEqual(6);
  });

  test('is followed to the deadline on a screen that never rests', async () => {
    const { phone, device, overAdb } = await open();
    let frame = 0;
    phone.android.filters.push((window) => {
      const spinner = { box: rect(100, 100, 24, 24), fill: `rgb(${(frame++ * 97) % 256}, 0, 0)` };
      return { ...window, children: [window, spinner] };
    });
    expect((await settle(device, undefined, { quietMs: 60_000, stillTimeoutMs: 300 })).still).toBe(false);
    expect(overAdb()).toEqual([]);
  });

  test('proves itself again after a rotation, and leaves the taps to adb meanwhile', async () => {
    const { phone, device, overAdb, isExact, tap } = await open();
    switchOn(phone, 'rotated');
    for (let at = 0; at < 2; at++) expect(await isExact(await device.capture())).toBe(true);
    await tap('Maps');
    expect(overAdb()).toEqual(['screencap', expect.stringMatching(/^input tap/)]);
    expect(phone.android.foregroundApp).toBe(MAPS);
  });

  test('but for its cutouts, shows no change when adb takes over', async () => {
    const { phone, device, notes, isExact } = await open((each) => {
      each.android.filters.push(({ box }) => ({ box, fill: '#fff' }));
      switchOn(each, 'grpc-cutouts');
    });
    const before = await device.capture();
    expect([await isExact(before), notes, device.grpc]).toEqual([false, [], 'used']);
    vi.spyOn(phone.emulator, 'picture').mockRejectedValue(new Error('No display'));
    const { screen, changed } = await settle(device, before, BRIEF);
    expect([await isExact(screen), changed]).toEqual([true, false]);
  });

  test('gives no frame of a protected screen, although it shows one', async () => {
    const { phone, device } = await open();
    const shown = await phone.emulator.picture();
    phone.emulator.picture = async () => shown;
    switchOn(phone, 'secure-black');
    const fault = { code: 'device/protected-screen' };
    await expect(device.capture()).rejects.toMatchObject(fault);
    await expect(settle(device, undefined, PATIENT)).rejects.toMatchObject(fault);
  });

  test('is still trusted when its stream loses the frame after its first', async () => {
    const { phone, device, notes, overAdb, isExact } = await open();
    const before = await device.capture();
    vi.spyOn(phone.emulator, 'pictures').mockImplementationOnce(async function* () {
      yield await phone.emulator.picture().finally(() => tapOn(phone, 'Settings'));
      await new Promise(() => undefined);
    });
    expect([await isExact((await settle(device, before, PATIENT)).screen), notes, overAdb()]).toEqual([
      true,
      [],
      [],
    ]);
  });

  test('keeps the taps once one has had an effect', async () => {
    const { phone, device, overAdb, tap } = await open();
    const home = await device.capture();
    await tap('Settings');
    const { screen } = await settle(device, home, PATIENT);
    switchOn(phone, 'grpc-loses-touches');
    await tap('Battery');
    await settle(device, screen, BRIEF);
    await tap('Battery');
    expect([overAdb(), device.grpc]).toEqual([[], 'used']);
  });

  test('leaves a dark screen to adb, which wakes it', async () => {
    const { phone, device, notes } = await open();
    const awake = await device.capture();
    switchOn(phone, 'asleep', 'none');
    expect([samePixels(await device.capture(), awake), notes]).toEqual([true, []]);
  });
});

describe('adb takes over, with a note, from a service that', () => {
  test('gives its rows from the bottom up', async () => {
    const { phone, device, notes, overAdb, isExact, tap } = await open((each) =>
      switchOn(each, 'grpc-bottom-up'),
    );
    const pictures = vi.spyOn(phone.emulator, 'picture');
    await device.capture();
    expect(await isExact((await settle(device, undefined, PATIENT)).screen)).toBe(true);
    await tap('Maps');
    expect([notes, overAdb().at(-1)]).toEqual([[DISAGREES], expect.stringMatching(/^input tap/)]);
    expect([pictures.mock.calls, device.grpc]).toEqual([[], 'disagreed']);
  });

  test('loses its first tap, which is not sent again', async () => {
    const { phone, device, notes, tap } = await open((each) => switchOn(each, 'grpc-loses-touches'));
    const before = await device.capture();
    await tap('Settings');
    await settle(device, before, BRIEF);
    await tap('Maps');
    expect([phone.android.foregroundApp, phone.android.inputs.length]).toEqual([MAPS, 1]);
    expect([notes, device.grpc]).toEqual([[expect.stringContaining('changed nothing')], 'frames-only']);
  });

  test('stays upright when Android turns, until Android turns back', async () => {
    const { phone, device, notes, overAdb, isExact } = await open((each) =>
      switchOn(each, 'grpc-held-upright'),
    );
    const turnBack = switchOn(phone, 'rotated');
    expect([await isExact(await device.capture()), notes]).toEqual([true, [DISAGREES]]);
    turnBack();
    // The first frame shows that Android has turned, and the second proves the service.
    for (let at = 0; at < 2; at++) await device.capture();
    overAdb();
    expect([await isExact(await device.capture()), overAdb()]).toEqual([true, []]);
  });

  test('refuses the token, which the note does not repeat', async () => {
    const { device, notes, isExact } = await open((_, { file, token }) =>
      writeFileSync(file, readFileSync(file, 'utf8').replace(token, 'an-old-token')),
    );
    expect(await isExact(await device.capture())).toBe(true);
    expect(notes).toEqual([expect.stringContaining('refused')]);
    expect(notes[0]).not.toContain('an-old-token');
    expect(device.grpc).toBe('refused');
  });

  test.each(['grpc-stream-stalls', 'grpc-stream-drops'] as const)('has the fault %s', async (fault) => {
    const { phone, device, notes, isExact } = await open((each) => switchOn(each, fault));
    const before = await device.capture();
    const picture = phone.emulator.picture.bind(phone.emulator);
    let shade = 0;
    phone.android.filters.push(({ box }) => ({ box, fill: `rgb(255, ${shade * 40}, 0)` }));
    // The screen changes behind the stream's back, and behind that of the stream that replaces it.
    phone.emulator.picture = () => picture().finally(() => (shade = Math.min(shade + 1, 5)));
    const { screen } = await settle(device, before, PATIENT);
    expect([await isExact(screen), notes]).toEqual([true, [expect.stringContaining('failed')]]);
  });

  test('keeps failing, and is then left alone', async () => {
    const { phone, device, isExact } = await open();
    const pictures = vi.spyOn(phone.emulator, 'picture').mockRejectedValue(new Error('No display'));
    for (let at = 0; at < 5; at++) expect(await isExact(await device.capture())).toBe(true);
    expect(pictures).toHaveBeenCalledTimes(3);
  });

  test('takes no touches', async () => {
    const { phone, notes, tap } = await open();
    phone.emulator.touch = () => Promise.reject(Object.assign(new Error('Not allowed'), { code: 7 }));
    await tap('Maps');
    expect([phone.android.inputs.length, notes]).toEqual([1, [expect.stringContaining('refused')]]);
  });
});

test.each([1, 2])(
  'a tap whose answer %i is lost is a fault, is not sent again, and leaves no finger down',
  async (lost) => {
    const { phone, overAdb, tap } = await open();
    const touch = phone.emulator.touch.bind(phone.emulator);
    phone.emulator.touch = (each) =>
      touch(each).then(() => (--lost === 0 ? Promise.reject(new Error('Lost')) : undefined));
    await expect(tap('Settings')).rejects.toMatchObject({ code: 'device/disconnected' });
    expect([phone.android.inputs.length, overAdb()]).toEqual([1, []]);
  },
);
