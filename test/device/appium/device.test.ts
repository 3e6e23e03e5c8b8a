import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inspect } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { addressOf } from '../../../src/device/appium/address.js';
import { AppiumDevice } from '../../../src/device/appium/appium-device.js';
import { DEFAULT_CAPABILITIES } from '../../../src/device/appium/capabilities.js';
import { switchOn } from '../../../src/phone/faults/index.js';
import { Refusal } from '../../../src/phone/uiautomator2/refusal.js';
import { freePort } from '../../support/adb.js';
import { startAppium } from '../../support/appium.js';
import { runCli } from '../../support/cli.js';
import { isThorough, lacksProgram } from '../../support/needs.js';
import { CONTACTS, LAUNCHER, MAPS, SMALL, startPhone, tapOn } from '../../support/phone.js';
import { tempFolder } from '../../support/temp.js';
import { testContract } from '../contract.js';

describe.skipIf(lacksProgram('adb'))('through the real Appium and the real adb', () => {
  let appium;
  beforeAll(async () => void (appium = await startAppium()));
  afterAll(() => appium.stop());

  async function open(options?) {
    const phone = await startPhone();
    const device = await appium.connect(phone, options);
    const act = (gesture, signal?) => device.perform(gesture, phone.android.size, signal);
    return { phone, device, act, type: (text) => act({ kind: 'TYPE', text }) };
  }

  /** Has the phone make each gesture, and then go wrong in its reply. */
  function afterEachGesture({ uiautomator2: { routes } }, misbehave) {
    const perform = routes.get('POST /actions');
    routes.set('POST /actions', (body) => (perform(body), misbehave()));
    return () => routes.set('POST /actions', perform);
  }

  const refuse = () => Promise.reject(new Refusal(500, 'unknown error', 'The reply was lost'));
  const TAP = { kind: 'CLICK', x: 0.5, y: 0.01 } as const;

  testContract((phone) => appium.connect(phone));

  test('any script is added to what the field holds, and a newline presses Enter', async () => {
    const { phone, type } = await open();
    await expect(type('lost')).rejects.toMatchObject({ code: 'device/no-field' });
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    const field = phone.android.keyboard.field!;
    const parts = ['007 你好 مرحبا ', '👩🏽‍🚀 e\u0301\t', 'C:\\new\\n'];
    for (const part of parts) await type(part);
    expect(field.value).toBe(parts.join(''));
    expect(phone.android.inputs).not.toContainEqual({ kind: 'key', key: 'ENTER' });
    await type('\n');
    expect(phone.android.inputs.at(-1)).toEqual({ kind: 'key', key: 'ENTER' });
  });

  test("a password is in no error and not in Appium's log, and is never added to", async () => {
    const { phone, act, type } = await open();
    await act({ kind: 'OPEN', app: 'com.google.android.gm' });
    tapOn(phone, 'Password');
    const accept = switchOn(phone, 'appium-refuses-text');
    const error = await type('refused-hunter2').catch((error) => error);
    expect(error.code).toBe('device/typing-failed');
    expect(inspect(error, { depth: 9, showHidden: true })).not.toContain('hunter2');

    accept();
    await type('accepted-hunter2');
    await expect(type('more')).rejects.toMatchObject({ code: 'device/password-not-empty' });
    expect(phone.android.keyboard.field?.value).toBe('accepted-hunter2');
    await vi.waitFor(
      async () => expect(await appium.log()).toMatch(/\/value[^]*attribute\/password/),
      60_000,
    );
    expect(await appium.log()).not.toContain('accepted-hunter2');
  });

  test('fault 7: no frame through Appium is called a protected screen, in each wording', async () => {
    const { phone, device } = await open();
    for (const wording of ['secure-flag', 'zero-size', 'empty'] as const) {
      const switchOff = switchOn(phone, 'appium-no-frame', wording);
      await expect(device.capture()).rejects.toMatchObject({
        code: 'device/protected-screen',
        message: expect.stringContaining('probably'),
      });
      switchOff();
    }
    expect(await device.capture()).toMatchObject(SMALL);
  });

  test('fault 10: a button below the reported window is reached', async () => {
    const { phone, device, act } = await open();
    switchOn(phone, 'appium-short-window');
    const tapRoute = phone.uiautomator2.routes.get('POST /appium/tap')!;
    expect(() => tapRoute({ x: 180, y: 780 })).toThrow('[x=180.0, y=780.0] is outside of element rect');
    tapOn(phone, 'Maps');
    await act({ kind: 'CLICK', x: 0.5, y: 0.975 });
    expect(phone.android.inputs.at(-1)).toEqual({ kind: 'tap', x: 180, y: 780 });
    expect(await device.foregroundApp()).toBe(LAUNCHER);
  });

  test('with adb beside it, a black frame is explained, a dialog closed and an app opened by label', async () => {
    const { phone, device, act } = await open({ withAdb: true });
    switchOn(phone, 'dump-fails');
    switchOn(phone, 'not-responding');
    expect(await device.unblock()).toMatchObject({ cleared: true });
    await act({ kind: 'OPEN', app: 'Gmail' });
    expect(await device.foregroundApp()).toBe('com.google.android.gm');
    switchOn(phone, 'secure-black');
    await expect(device.capture()).rejects.toMatchObject({ code: 'device/protected-screen' });
  });

  test('a tap is scaled to the display, also when it is turned or its screenshots are larger', async () => {
    const { phone, device } = await open();
    const tap = { kind: 'CLICK', x: 0.25, y: 0.5 };
    await device.perform(tap, { width: 720, height: 1600 });
    expect(phone.android.inputs.at(-1)).toEqual({ kind: 'tap', x: 90, y: 400 });
    phone.android.size = { width: 800, height: 360 };
    await device.perform(tap, await device.capture());
    expect(phone.android.inputs.at(-1)).toEqual({ kind: 'tap', x: 200, y: 180 });
  });

  test('a gesture that fails, stalls or is interrupted is sent once, and a lost session is named', async () => {
    const { phone, device, act } = await open({ timeoutMs: 5000 });
    let restore = afterEachGesture(phone, refuse);
    await expect(act(TAP)).rejects.toMatchObject({ code: 'device/appium-refused' });
    restore();

    const interrupt = new AbortController();
    restore = afterEachGesture(phone, () => interrupt.abort());
    await expect(act(TAP, interrupt.signal)).rejects.toMatchObject({ name: 'AbortError' });
    restore();

    let release;
    afterEachGesture(phone, () => new Promise((resolve) => (release = resolve)));
    await expect(act(TAP)).rejects.toMatchObject({ code: 'device/timeout' });
    release();
    await device.capture();
    expect(phone.android.inputs).toHaveLength(3);

    phone.uiautomator2.stop();
    await vi.waitFor(
      () => expect(device.capture()).rejects.toMatchObject({ code: 'device/session-lost' }),
      60_000,
    );
  });

  test.runIf(isThorough)('a session outlasts a wait that is longer than its idle limit', async () => {
    const { device } = await open({ capabilities: { 'appium:newCommandTimeout': 5 } });
    await delay(7000);
    expect(await device.capture()).toMatchObject(SMALL);
  });

  test("fault 35: a crash is found in the server's log, from the mark on", async () => {
    const { phone, device } = await open({ capabilities: { 'appium:skipLogcatCapture': false } });
    await device.setUp.markLog();
    switchOn(phone, 'crash');
    tapOn(phone, 'Maps');
    await vi.waitFor(async () => expect(await device.setUp.findCrash()).toBe(`${MAPS} has crashed.`), 60_000);
    expect(await device.setUp.logTail()).toContain('Force finishing');
    await device.setUp.markLog();
    expect(await device.setUp.findCrash()).toBeUndefined();
  });

  test('apps are cleared and stopped through Appium alone', async () => {
    const { phone, device } = await open();
    phone.android.storage.contacts = [];
    await device.setUp.clear(CONTACTS);
    expect(phone.android.storage.contacts).not.toHaveLength(0);
    await expect(device.setUp.install('app.apk')).rejects.toMatchObject({ code: 'usage/remote-install' });
  });

  test('--appium-url needs no adb program, and takes a file as Windows saves it', async () => {
    const phone = await startPhone();
    const file = join(tempFolder(), 'capabilities.json');
    const json = JSON.stringify(await appium.capabilitiesFor(phone), null, 2);
    writeFileSync(file, `\uFEFF${json.replaceAll('\n', '\r\n').replace('appium:udid', 'udid')}`);
    const env = {
      PATH: '',
      ANDROID_HOME: undefined,
      WDIO_LOG_LEVEL: 'trace',
      HTTP_PROXY: `http://127.0.0.1:${await freePort()}`,
    };
    const args = ['do', 'open', 'maps', '--appium-url', appium.url, '--capabilities', file, '--json'];
    const { stderr, jsonLines } = await runCli(args, { env });
    expect(jsonLines(), stderr).toMatchObject([{ sent: true, changed: true }]);
    expect(phone.android.foregroundApp).toBe(MAPS);
    expect(phone.uiautomator2.isRunning).toBe(false);
  });

  test("a caller's browser never retries a gesture or logs the text, and is left as it was", async () => {
    const phone = await startPhone();
    const { remote } = await import('webdriverio');
    const capabilities = { ...DEFAULT_CAPABILITIES, ...(await appium.capabilitiesFor(phone)) };
    const browser = await remote({ ...addressOf(appium.url).connection, capabilities, logLevel: 'silent' });
    onTestFinished(() => browser.deleteSession());
    const commands: unknown[] = [];
    browser.on('command', ({ body }) => commands.push(body));
    const device = new AppiumDevice(browser);

    afterEachGesture(phone, refuse);
    await expect(device.perform(TAP, SMALL)).rejects.toThrow('The reply was lost');
    expect(phone.android.inputs).toHaveLength(1);

    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    switchOn(phone, 'appium-refuses-text');
    const setText = vi.fn(phone.uiautomator2.routes.get('POST /element/focused-field/value'));
    phone.uiautomator2.routes.set('POST /element/focused-field/value', setText);
    await expect(device.perform({ kind: 'TYPE', text: 'hunter2' }, SMALL)).rejects.toThrow('did not accept');
    expect(setText).toHaveBeenCalledOnce();
    expect(commands).toContainEqual({ text: '**MASKED**' });

    expect(await device.visibleTexts()).toContain('First name');
    expect(await browser.getSettings()).toMatchObject({ enableMultiWindows: false });

    await device.close();
    expect(browser.options.connectionRetryCount).toBe(3);
    expect(await browser.getPageSource()).toContain('First name');
  });
});
