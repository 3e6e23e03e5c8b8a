import type { Browser } from 'webdriverio';
import { AppiumDevice } from '../device/appium/appium-device.js';
import { openPhone } from '../session/held-phone.js';
import type { Phone } from '../session/phone.js';
import { Session } from '../session/session.js';
import { connectOptions, image as imageSchema, readArgument, readerOptions } from './arguments.js';
import { PublicSession } from './session.js';
import type { AppiumBrowser, ConnectOptions, Element, ReadOptions, Session as Api } from './types.js';

function phoneBehind(browser: AppiumBrowser): Phone {
  // The browser of @wdio/globals is a proxy, which would drop our options. This gives the real one.
  const device = new AppiumDevice(browser.valueOf() as Browser);
  return { name: device.serial, device, close: () => device.close() };
}

/** Opens a phone. No other run of ishift can drive it until the session is closed. */
export async function connect(options: ConnectOptions = {}): Promise<Api> {
  const {
    browser,
    allowInstall = false,
    secrets,
    ...given
  } = readArgument('options', connectOptions, options);
  given.signal?.throwIfAborted();
  const consent = (): Promise<boolean> => Promise.resolve(allowInstall);
  const onNote = (message: string): void => given.onProgress?.({ message });
  const phone = browser ? phoneBehind(browser) : await openPhone({ ...given, consent, onNote });
  return new PublicSession(phone.name, new Session({ ...given, env: secrets }, { phone }));
}

/** The elements of a PNG, JPEG or WebP screenshot, given its path or its bytes. It needs no phone. */
export async function read(
  image: string | Uint8Array,
  options: Pick<ConnectOptions, 'provider' | 'signal'> & Pick<ReadOptions, 'iconNames'> = {},
): Promise<Element[]> {
  const given = readArgument('image', imageSchema, image);
  const { provider, ...rest } = readArgument('options', readerOptions, options);
  const session = new Session({ provider });
  return (await session.read({ image: given, ...rest }).finally(() => session.close())).elements;
}
