import type { Browser } from 'webdriverio';
import { AppiumDevice } from '../device/appium/appium-device.js';
import { KeptModel } from '../session/kept-model.js';
import { openPhone, type Phone } from '../session/phone.js';
import { connectOptions, readArgument } from './arguments.js';
import { PhoneSession } from './session.js';
import type { AppiumBrowser, ConnectOptions, Session } from './types.js';

function phoneBehind(browser: AppiumBrowser): Phone {
  // The browser of @wdio/globals is a proxy, past which our options would not get. This gives the real one.
  const device = new AppiumDevice(browser.valueOf() as Browser);
  return { name: device.serial, device, close: () => device.close() };
}

/** Opens a phone. No other run of ishift can drive it until the session is closed. */
export async function connect(options: ConnectOptions = {}): Promise<Session> {
  const given = readArgument('options', connectOptions, options);
  const {
    browser,
    allowInstall = false,
    model,
    provider,
    precision,
    minConfidence,
    secrets,
    onProgress,
    signal,
  } = given;
  signal?.throwIfAborted();
  const consent = (): Promise<boolean> => Promise.resolve(allowInstall);
  const onNote = (message: string): void => onProgress?.({ message });
  const phone = browser ? phoneBehind(browser) : await openPhone({ ...given, consent, onNote });
  return new PhoneSession(
    phone,
    new KeptModel({ model, provider, precision, minConfidence, onProgress }),
    secrets,
  );
}
