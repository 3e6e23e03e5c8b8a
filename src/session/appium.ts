import type { AdbDevice } from '../device/adb/index.js';
import { addressOf } from '../device/appium/address.js';
import { readCapabilities, type Capabilities } from '../device/appium/capabilities.js';
import { connectAppium } from '../device/appium/connect.js';
import { startLocalServer } from '../device/appium/local-server.js';
import { localCapabilities, requireHelpers } from '../device/appium/local.js';
import { IshiftError } from '../errors.js';
import { lockPhone } from './lock.js';
import { openOverAdb, type OpenOptions, type Phone, type PhoneOptions } from './phone.js';

const isVirtual = (name = ''): boolean => /^virtual(:|$)/i.test(name.trim());

/** A phone of someone else's server. No adb is used here. */
async function openRemote(url: string, given: Capabilities, options: PhoneOptions): Promise<Phone> {
  const { device: serial = given['appium:udid'], signal } = options;
  if (isVirtual(options.device)) {
    throw new IshiftError(
      'usage/virtual-with-appium-url',
      'Another Appium server cannot reach a phone that lives inside this command.',
      'Leave out --appium-url, or start "ishift phone" and connect the server\'s adb to it.',
    );
  }
  const { host } = addressOf(url);
  // Appium would end the first run's session. With no serial, the server picks a free phone itself.
  const lock = typeof serial === 'string' ? await lockPhone(`${serial} at ${host}`, options) : undefined;
  try {
    const capabilities = { ...given, ...(lock && { 'appium:udid': serial }) };
    const device = await connectAppium({ url, capabilities, signal });
    const close = (): Promise<void> => device.close().finally(() => lock?.release());
    return { name: device.serial, device, lost: lock?.lost, close };
  } catch (error) {
    await lock?.release();
    throw error;
  }
}

/** adb finds, locks and prepares the phone, and ishift's own server then drives it. */
async function openLocal(
  phone: Phone<AdbDevice>,
  given: Capabilities,
  options: PhoneOptions,
): Promise<Phone> {
  const { consent, onNote, signal } = options;
  const adb = phone.device;
  const capabilities = localCapabilities(adb, given);
  if (!isVirtual(phone.name)) await requireHelpers(adb, consent, signal);
  onNote?.('Starting Appium.');
  const server = await startLocalServer({ signal });
  try {
    const device = await connectAppium({ url: server.url, capabilities, adb, signal });
    const close = (): Promise<void> =>
      device
        .close()
        .finally(() => server.stop())
        .finally(() => phone.close());
    return { ...phone, device, close };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

export async function openOverAppium(options: OpenOptions): Promise<Phone> {
  const capabilities = options.capabilities === undefined ? {} : await readCapabilities(options.capabilities);
  const url = options.appiumUrl ?? process.env.ISHIFT_APPIUM_URL?.trim();
  if (url) return openRemote(url, capabilities, options);

  const udid = capabilities['appium:udid'];
  const device = options.device ?? (typeof udid === 'string' ? udid : undefined);
  // Even a look takes the lock, since a second session would end the first.
  const phone = await openOverAdb({ ...options, device, driver: 'appium', readOnly: false });
  return openLocal(phone, capabilities, options).catch(async (error: unknown) => {
    await phone.close();
    throw error;
  });
}
