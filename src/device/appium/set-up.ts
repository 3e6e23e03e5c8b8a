import { z } from 'zod';
import { IshiftError } from '../../errors.js';
import { crashIn } from '../crashes.js';
import { noAppForLink, tailOf, type SetUp, type Undo } from '../set-up.js';
import type { AppiumLink } from './link.js';

const logSchema = z.array(z.object({ message: z.string() }));

/** These log what is typed, which may be a secret in a form that redaction would miss. */
const TELLING_TAGS = /\b(appium|adbd|UnicodeIME)\s*:/;

function needsAdb(what: string): IshiftError {
  return new IshiftError(
    'device/set-up-refused',
    `ishift changes ${what} only over adb, and this phone is behind another Appium server.`,
    "Set it in the session's capabilities, and leave the step out.",
  );
}

/** Set-up for a phone that only an Appium server can reach. */
export class AppiumSetUp implements SetUp {
  /** The log since the last mark. The server gives out each line only once. */
  private lines?: string[];

  constructor(private readonly link: AppiumLink) {}

  install(apk: string): Promise<void> {
    const fault = new IshiftError(
      'usage/remote-install',
      `${apk} is on this computer, and the Appium server can only install what is on its own.`,
      'Name the app in the "appium:app" capability, and leave it out of the set-up.',
    );
    return Promise.reject(fault);
  }

  async clear(appId: string, signal?: AbortSignal): Promise<void> {
    await this.link.read((browser) => browser.executeScript('mobile: clearApp', [{ appId }]), signal);
  }

  async stop(appId: string, signal?: AbortSignal): Promise<void> {
    // With no timeout, Appium does not wait to see the process go, which one that restarts never would.
    const options = { appId, timeout: 0 };
    await this.link.read((browser) => browser.executeScript('mobile: terminateApp', [options]), signal);
  }

  /** Appium puts the link into a shell line with only its ampersands escaped. */
  async openLink(link: string, app?: string, signal?: AbortSignal): Promise<void> {
    const encode = (sign: string): string =>
      Buffer.from(sign).toString('hex').toUpperCase().replace(/../g, '%$&');
    const options = { url: link.replace(/[^\w:/?=&%.,+@#-]/gu, encode), package: app };
    await this.link
      .once((browser) => browser.executeScript('mobile: deepLink', [options]), signal)
      .catch((error: unknown) => {
        throw error instanceof IshiftError && error.code === 'device/appium-refused'
          ? noAppForLink(this.link.serial)
          : error;
      });
  }

  permit(): Promise<void> {
    return Promise.reject(needsAdb('a permission'));
  }

  async rotate(orientation: string, onChange: (undo: Undo) => void, signal?: AbortSignal): Promise<void> {
    const before = await this.link.read((browser) => browser.getOrientation(), signal);
    onChange(() => this.link.read((browser) => browser.setOrientation(before)));
    await this.link.read((browser) => browser.setOrientation(orientation.toUpperCase()), signal);
  }

  locate(): Promise<void> {
    return Promise.reject(needsAdb('the location'));
  }

  async markLog(signal?: AbortSignal): Promise<string> {
    this.lines = undefined;
    await this.readLog(signal);
    this.lines = [];
    return 'start';
  }

  async findCrash(signal?: AbortSignal): Promise<string | undefined> {
    return this.lines && crashIn(await this.readLog(signal));
  }

  async logTail(signal?: AbortSignal): Promise<string> {
    return tailOf((await this.readLog(signal)).filter((line) => !TELLING_TAGS.test(line)).join('\n'));
  }

  private async readLog(signal?: AbortSignal): Promise<string[]> {
    const log = await this.link.read(
      async (browser) => logSchema.parse(await browser.getLogs('logcat')),
      signal,
    );
    return (this.lines = [...(this.lines ?? []), ...log.map(({ message }) => message)]);
  }
}
