import type { Browser } from 'webdriverio';
import { z } from 'zod';
import type { Gesture } from '../../actions/action.js';
import { IshiftError } from '../../errors.js';
import type { Screen, Size } from '../../screen/screen.js';
import type { AdbDevice } from '../adb/index.js';
import { findApp } from '../app-names.js';
import { isBlank } from '../blank.js';
import type { Device, Inspector, Obstacle } from '../device.js';
import { aimScroll, type ScrollArea, scrollAreaOfViews } from '../scroll-area.js';
import type { SetUp } from '../set-up.js';
import { parseUiTree, parseWindows, type UiNode, type UiWindow } from '../ui-tree.js';
import { contentWindows, visibleTextsOf } from '../visible-text.js';
import { capture } from './capture.js';
import { pressKey, touch } from './input.js';
import { AppiumLink, capabilityOf, type LinkOptions } from './link.js';
import { AppiumSetUp } from './set-up.js';
import { typeText } from './typing.js';

export interface AppiumDeviceOptions extends LinkOptions {
  /** The same phone over adb, for what Appium cannot do: explain a black frame, read app labels, install a file. */
  readonly adb?: AdbDevice;
  /** True ends the browser's session when the device is closed. */
  readonly ownsSession?: boolean;
}

/** Appium lists every package, and cannot say which have an icon. These never do. */
const NO_APP = /^io\.appium\.|\.(providers|overlay)\b|auto_generated/;

const infoSchema = z.object({ realDisplaySize: z.string().regex(/^[1-9]\d*x[1-9]\d*$/) });

/** A phone behind any webdriverio browser that has a UiAutomator2 session. */
export class AppiumDevice implements Device, Inspector {
  readonly serial: string;
  readonly setUp: SetUp;
  private readonly link: AppiumLink;
  private readonly adb?: AdbDevice;
  private readonly ownsSession: boolean;
  /** The display's size, by the size of the screenshots that were taken of it. */
  private readonly displays = new Map<string, Size>();

  constructor(browser: Browser, options: AppiumDeviceOptions = {}) {
    const names = ['deviceUDID', 'udid', 'deviceName'].map((name) => capabilityOf(browser, name));
    this.serial = names.find((name) => typeof name === 'string') ?? 'the phone';
    this.link = new AppiumLink(browser, this.serial, options);
    this.adb = options.adb;
    this.setUp = options.adb?.setUp ?? new AppiumSetUp(this.link);
    this.ownsSession = options.ownsSession ?? false;
  }

  async capture(signal?: AbortSignal): Promise<Screen> {
    const screen = await this.link.read((browser) => capture(browser, this.serial), signal);
    return this.adb && isBlank(screen) ? this.adb.capture(signal) : screen;
  }

  async perform(gesture: Gesture, aimedAt: Size, signal?: AbortSignal): Promise<void> {
    if (gesture.kind === 'TYPE') return typeText(this.link, gesture, () => this.uiTree(signal), signal);
    if (gesture.kind === 'PRESS') return this.link.once((browser) => pressKey(browser, gesture.key), signal);
    if (gesture.kind === 'OPEN')
      return this.adb?.perform(gesture, aimedAt, signal) ?? this.open(gesture.app, signal);
    const display = await this.displayOf(aimedAt, signal);
    const aimed = await aimScroll(gesture, display, () => this.scrollArea(signal));
    if (aimed) await this.link.once((browser) => touch(browser, aimed, display), signal);
  }

  async unblock(signal?: AbortSignal): Promise<Obstacle | undefined> {
    return this.adb?.unblock(signal, () => this.uiTree(signal));
  }

  async foregroundApp(signal?: AbortSignal): Promise<string | undefined> {
    if (this.adb) return this.adb.foregroundApp(signal);
    // Appium's own answer is the last activity, even under the notification shade.
    const [front] = contentWindows(parseWindows(await this.source(signal)) ?? []);
    const name = front?.nodes[0]?.packageName || (await this.ask('mobile: getCurrentPackage', signal));
    return typeof name === 'string' ? name : undefined;
  }

  async visibleTexts(signal?: AbortSignal): Promise<string[] | undefined> {
    const windows = await this.windows(signal);
    return windows && visibleTextsOf(windows);
  }

  async windows(signal?: AbortSignal): Promise<UiWindow[] | undefined> {
    const { link } = this;
    const { enableMultiWindows = false } = (await link.read(
      (browser) => browser.getSettings(),
      signal,
    )) as Record<string, unknown>;
    try {
      await link.read((browser) => browser.updateSettings({ enableMultiWindows: true }), signal);
      return parseWindows(await this.source(signal));
    } finally {
      // The session may be the caller's, so its setting is put back, even after an interrupt.
      await link.read((browser) => browser.updateSettings({ enableMultiWindows }));
    }
  }

  async close(): Promise<void> {
    this.link.close();
    // A session that cannot be reached has ended, or will time out.
    if (this.ownsSession) await this.link.once((browser) => browser.deleteSession()).catch(() => undefined);
  }

  async uiTree(signal?: AbortSignal): Promise<UiNode[] | undefined> {
    return parseUiTree(await this.source(signal));
  }

  private async scrollArea(signal?: AbortSignal): Promise<ScrollArea | undefined> {
    if (this.adb) return this.adb.scrollArea(signal, () => this.uiTree(signal));
    return scrollAreaOfViews(await this.windows(signal));
  }

  private async source(signal?: AbortSignal): Promise<string> {
    return (await this.link.read((browser) => browser.getPageSource(), signal).catch(unknown)) ?? '';
  }

  /** Undefined if the server will not say. */
  private ask(command: string, signal?: AbortSignal): Promise<unknown> {
    return this.link.read<unknown>((browser) => browser.executeScript(command, []), signal).catch(unknown);
  }

  private async open(name: string, signal?: AbortSignal): Promise<void> {
    const listed = await this.ask('mobile: listApps', signal);
    // An older server lists none, and needs a package.
    const packages = Array.isArray(listed) ? listed.map(String) : Object.keys(listed ?? { [name]: true });
    const apps = packages.filter((packageName) => packageName === name || !NO_APP.test(packageName));
    const appId = findApp(
      apps.map((packageName) => ({ packageName })),
      name,
    ).packageName;
    await this.link.once((browser) => browser.executeScript('mobile: activateApp', [{ appId }]), signal);
  }

  /** Input follows a resolution override, which a screenshot may not. The window's size can leave out a bar. */
  private async displayOf(screen: Size, signal?: AbortSignal): Promise<Size> {
    const key = `${screen.width}x${screen.height}`;
    if (!this.displays.has(key)) {
      const info = infoSchema.safeParse(await this.ask('mobile: deviceInfo', signal)).data;
      const sides = (info?.realDisplaySize ?? key).split('x').map(Number);
      const [short, long] = [Math.min(...sides), Math.max(...sides)];
      const isUpright = screen.height >= screen.width;
      this.displays.set(key, { width: isUpright ? short : long, height: isUpright ? long : short });
    }
    return this.displays.get(key)!;
  }
}

/** For `catch`: a refusal leaves the answer unknown, while a lost phone is still a fault. */
function unknown(error: unknown): undefined {
  if (error instanceof IshiftError && error.code === 'device/appium-refused') return undefined;
  throw error;
}
