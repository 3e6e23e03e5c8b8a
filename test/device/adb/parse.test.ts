import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseActivities, parseLabels } from '../../../src/device/adb/parse/activities.js';
import { parseDevices } from '../../../src/device/adb/parse/devices.js';
import { parseDisplaySizes, parseLitPanel } from '../../../src/device/adb/parse/displays.js';
import { extractPng, parseRawFrame } from '../../../src/device/adb/parse/screencap.js';
import { ShellStreamReader } from '../../../src/device/adb/parse/shell.js';
import {
  focusedWindow,
  isLocked,
  parseErrorDialog,
  parseForegroundApp,
  showsSecureWindow,
} from '../../../src/device/adb/parse/windows.js';
import { parseUiTree, textsOf } from '../../../src/device/ui-tree.js';
import { encodePng } from '../../../src/screen/image.js';
import { lacksRealData, REAL_DATA } from '../../support/needs.js';

const RUNS = { seed: 1, numRuns: 200 };

test('a device list keeps odd serials and every state', () => {
  const text = [
    '* daemon started successfully',
    'List of devices attached',
    'adb-4c75 (2)._adb-tls-connect._tcp device product:a model:Pixel_8 device:b transport_id:1',
    '984e71340418728d       unauthorized transport_id:2',
    'emulator-5562\toffline',
    '0123 no permissions (user in plugdev group; are your udev rules wrong?); see [x] usb:1-1',
    '',
  ].join('\r\n');
  expect(parseDevices(text)).toEqual([
    { serial: 'adb-4c75 (2)._adb-tls-connect._tcp', state: 'device', model: 'Pixel_8' },
    { serial: '984e71340418728d', state: 'unauthorized' },
    { serial: 'emulator-5562', state: 'offline' },
    { serial: '0123', state: 'no permissions' },
  ]);
});

test('a raw frame is found behind any warning, with either header, and never when cut', () => {
  const side = fc.integer({ min: 1, max: 300 });
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.string({ maxLength: 400 }), (width, height, isNew, warning) => {
      const rgba = Buffer.alloc(width * height * 4, 'pixels');
      const header = new Uint32Array([width, height, 1, ...(isNew ? [1] : [])]);
      const bytes = Buffer.concat([Buffer.from(warning && `${warning}\n`), Buffer.from(header.buffer), rgba]);
      const frame = parseRawFrame(bytes);
      expect(frame).toMatchObject({ width, height });
      expect(rgba.equals(frame.rgba)).toBe(true);
      expect(parseRawFrame(bytes.subarray(0, -1))).toBe('broken');
    }),
    RUNS,
  );
});

test('a PNG is cut out of the noise around it, and refused without its end', async () => {
  const png = await encodePng({ width: 2, height: 2, rgba: new Uint8Array(16) });
  expect(extractPng(Buffer.concat([Buffer.from('[Warning]\n'), png, Buffer.from('\n')]))).toEqual(png);
  expect(extractPng(png.subarray(0, -1))).toBeUndefined();
});

function parseShellStream(stream: Buffer, cuts: number[] = []) {
  const output: Uint8Array[] = [];
  const reader = new ShellStreamReader((bytes) => output.push(bytes));
  const ends = [0, ...cuts.toSorted((a, b) => a - b), stream.length];
  for (let at = 1; at < ends.length; at++) reader.add(stream.subarray(ends[at - 1], ends[at]));
  const { stderr, exitCode } = reader;
  return exitCode === undefined ? undefined : { stdout: String(Buffer.concat(output)), stderr, exitCode };
}

test('a shell stream joins a character split over packets, and needs its exit code', () => {
  const packet = (id, ...data) => [id, data.length, 0, 0, 0, ...data];
  const stream = Buffer.from([
    ...packet(1, 0xc3),
    ...packet(2, 33),
    ...packet(1),
    ...packet(1, 0xa9),
    ...packet(3, 7),
  ]);
  fc.assert(
    fc.property(fc.array(fc.nat(stream.length)), (cuts) => {
      expect(parseShellStream(stream, cuts)).toEqual({ stdout: 'é', stderr: '!', exitCode: 7 });
    }),
    { seed: 1 },
  );
  for (let end = 0; end < stream.length; end++)
    expect(parseShellStream(stream.subarray(0, end))).toBeUndefined();
});

test('no parser throws on rubbish', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (array) => {
      const bytes = Buffer.from(array);
      for (const parse of [parseRawFrame, parseShellStream, extractPng]) parse(bytes);
      for (const parse of [parseDevices, parseActivities, parseForegroundApp]) parse(String(bytes));
      for (const parse of [parseLabels, parseLitPanel, parseDisplaySizes, isLocked, showsSecureWindow])
        parse(String(bytes));
      parseUiTree(`<hierarchy>${bytes}</hierarchy>`);
    }),
    RUNS,
  );
});

test('a UI dump keeps its text exactly, at any depth, and a failed one is unknown', () => {
  const node = '<node text=" 007 &amp;lt; &#10;&#128512;" bounds="[0,1][2,3]">';
  const nodes = parseUiTree(`<hierarchy>${node.repeat(300)}${'</node>'.repeat(300)}</hierarchy>`);
  expect(textsOf(nodes)).toEqual(Array(300).fill(' 007 &lt; \n😀'));
  expect(parseUiTree('ERROR: could not get idle state.')).toBeUndefined();
  expect(parseUiTree(`<hierarchy>${node}`)).toBeUndefined();
});

test('the lit panel keeps its id as text, and a virtual display is never it', () => {
  const viewport = (type, active, id, unique) =>
    `DisplayViewport{type=${type}, valid=true, isActive=${active}, displayId=${id}, uniqueId='${unique}', logicalFrame=Rect(0, 0 - 1080, 600)}`;
  const viewports = [
    viewport('VIRTUAL', true, 7, 'virtual:scrcpy'),
    viewport('INTERNAL', false, 3, 'local:4630946219955703955'),
    viewport('INTERNAL', true, 0, 'local:4630946219955703956'),
  ];
  const lit = { physicalId: '4630946219955703956', logicalId: '0' };
  expect(parseLitPanel(`  mViewports=[${viewports.join(', ')}]`)).toEqual(lit);
  expect(parseLitPanel(`  mViewports=[${viewports.slice(0, 2).join(', ')}]`)).toBeUndefined();
});

test('a lock screen counts unless an app lies over it', () => {
  const policy = (occluded) =>
    `  KeyguardServiceDelegate\r\n    showing=true\r\n    inputRestricted=true\r\n    occluded=${occluded}\r\n`;
  expect([policy(false), policy(true), 'isKeyguardShowing=true', ''].map(isLocked)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test.each([
  ['com.shop.debug', 'leakcanary.internal.activity.LeakLauncherActivity', 'com.shop.Main'],
  [
    'org.game',
    'com.squareup.leakcanary.internal.DisplayLeakActivity',
    'com.unity3d.player.UnityPlayerActivity',
  ],
  ['com.shop', 'com.vendor.inspector.Launcher', '.ui.Main'],
])('of the launcher activities of %s, its own is taken in either order', (name, other, own) => {
  for (const classes of [
    [other, own],
    [own, other],
  ]) {
    const listing = classes.map((each) => `    ${name}/${each}\r\n`).join('');
    expect(parseActivities(listing)).toEqual([{ packageName: name, component: `${name}/${own}` }]);
  }
});

test.each([
  ['fl=81812100', true],
  ['fl=81810100\n pfl=2000', false],
  ['fl=#1812100', true],
  ['fl=0x2000', true],
  ['fl=DIM_BEHIND SECURE}', true],
  ['fl=DIM_BEHIND\n pfl=SECURE', false],
])('a window with %j forbids screenshots: %s', (flags, isSecure) => {
  const dump = `  Window #0 Window{1a u0 fl=2000}:\n    mAttrs={ty=1 ${flags}\n    mHasSurface=true\n`;
  expect(showsSecureWindow(dump)).toBe(isSecure);
});

test.each(['u0', 'u10', 'u0 d0'])('a window keeps its title after "%s"', (between) => {
  const window = `Window{4e1 ${between} Application Error: org.shop}`;
  const dump = `  Window #3 ${window}:\r\n    mOwnerUid=1000 package=android\r\n  mCurrentFocus=${window}\r\n`;
  expect(parseErrorDialog(dump)).toEqual({ process: 'org.shop', hasCrashed: true });
  expect(parseForegroundApp(dump)).toBe('android');
});

describe.skipIf(lacksRealData())('captures from real phones', () => {
  const read = (...path) => readFileSync(join(REAL_DATA, 'adb', ...path), 'utf8');

  test('the foreground app, from API 25 to 36', () => {
    const files = readdirSync(join(REAL_DATA, 'adb/dumpsys-window'));
    expect(files.map((file) => parseForegroundApp(read('dumpsys-window', file)))).toEqual([
      'dev.jasonpearson.automobile.playground',
      'com.example.testapp',
      ...Array(11).fill('com.android.settings'),
    ]);
  });

  test('none is locked, hung or protected, until FLAG_SECURE is added in its own notation', () => {
    for (const file of readdirSync(join(REAL_DATA, 'adb/dumpsys-window'))) {
      const dump = read('dumpsys-window', file);
      expect([isLocked(dump), parseErrorDialog(dump), showsSecureWindow(dump)], file).toEqual([
        false,
        undefined,
        false,
      ]);
      const secured = dump.replace(/\bfl=(?:#(\w+))?/g, (_, hex) =>
        hex ? `fl=#${((parseInt(hex, 16) | 0x2000) >>> 0).toString(16)}` : 'fl=SECURE ',
      );
      expect(showsSecureWindow(secured), file).toBe(true);
    }
  });

  test('the window in front has its frame, and only the pop-up is a dialog', () => {
    const front = (file) => focusedWindow(read('dumpsys-window', file));
    expect(front('active-window-with-popup.log')).toMatchObject({
      isDialog: true,
      touchable: [42, 1169, 519, 2042],
    });
    for (let api = 26; api <= 36; api++) {
      const { isDialog, touchable } = front(`api${api}-settings-window-dump.log`);
      expect([api, isDialog, touchable[2] * touchable[3] >= 1080 * 1920]).toEqual([api, false, true]);
    }
  });

  test('the device list', () => {
    expect(parseDevices(read('adb-devices-l.txt')).map(({ serial }) => serial)).toEqual([
      'emulator-5554',
      'emulator-5556',
    ]);
  });

  test.each(['favoritesScreen.xml', 'mapScreen.xml', 'selectedElement.xml'])('every view of %s', (file) => {
    const xml = read('uiautomator', file);
    expect(parseUiTree(xml)).toHaveLength(xml.match(/<node /g).length);
  });
});
