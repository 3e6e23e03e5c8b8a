import { connectAdb, type AdbDevice, type AdbServer } from '../device/adb/index.js';
import type { Consent, Device, Driver, Inspector } from '../device/device.js';
import { IshiftError } from '../errors.js';
import { lockPhone, type LockOptions, type PhoneLock } from './lock.js';

export interface PhoneOptions extends LockOptions {
  /** A serial, `virtual` or `virtual:SEED`. Without it, `ANDROID_SERIAL`, and then the only phone. */
  readonly device?: string;
  /** Without it, the adb server that the environment names. */
  readonly server?: AdbServer;
  /** True takes no lock, for a caller that only looks. */
  readonly readOnly?: boolean;
  /** Asked before a helper app is installed on a phone that is no emulator. Without it, none is. */
  readonly consent?: Consent;
  /** Without it, `adb`, unless one of Appium's options is given. */
  readonly driver?: Driver;
  /** An Appium server that is already running. Without it, `ISHIFT_APPIUM_URL`, and then one of ishift's own. */
  readonly appiumUrl?: string;
  /** A JSON or YAML file of Appium capabilities. */
  readonly capabilities?: string;
  /** The deadline of each call to adb, in seconds. */
  readonly adbTimeout?: number;
}

export interface OpenOptions extends PhoneOptions {
  /** True leaves an emulator's settings as they are. */
  readonly keepsSettings?: boolean;
}

/** A phone that this process alone may drive, until it is closed. */
export interface Phone<Driven = Device & Inspector> {
  /** What to call it: its serial, or `virtual:SEED`. */
  readonly name: string;
  readonly device: Driven;
  /** Aborted, with a fault, if the lock on the phone is lost. */
  readonly lost?: AbortSignal;
  close(): Promise<void>;
}

export function seedOf(device: string | undefined): number | undefined {
  const [named, seed = '0'] = /^virtual(?::(.*))?$/is.exec(device?.trim() ?? '') ?? [];
  if (!named) return undefined;
  if (/^\d{1,9}$/.test(seed)) return Number(seed);
  throw new IshiftError(
    'usage/bad-seed',
    `"${seed}" is not a seed for the virtual phone.`,
    'Give a whole number of up to nine digits, as in --device virtual:7.',
  );
}

/** Nobody else knows this phone's port, so it needs no lock. */
async function openVirtual(seed: number, { signal, onNote }: PhoneOptions): Promise<Phone<AdbDevice>> {
  const { startVirtualPhone } = await import('../phone/index.js');
  const phone = await startVirtualPhone({ seed });
  try {
    const consent = () => Promise.resolve(true);
    const device = await connectAdb({
      serial: phone.serial,
      server: phone.server,
      signal,
      onNote,
      consent,
      hasQuickTree: true,
    });
    return { name: `virtual:${seed}`, device, close: () => device.close().finally(() => phone.close()) };
  } catch (error) {
    await phone.close();
    throw error;
  }
}

export async function openOverAdb(options: OpenOptions = {}): Promise<Phone<AdbDevice>> {
  const { device: serial, server, signal, readOnly, consent, onNote, adbTimeout } = options;
  const seed = seedOf(serial ?? process.env.ANDROID_SERIAL);
  if (seed !== undefined) return openVirtual(seed, options);

  const timeoutMs = adbTimeout && adbTimeout * 1000;
  const device = await connectAdb({ serial, server, signal, timeoutMs, readOnly, consent, onNote });
  let lock: PhoneLock | undefined;
  const close = (): Promise<void> => device.close().finally(() => lock?.release());
  try {
    if (!readOnly) {
      lock = await lockPhone(device.serial, options);
      await device.prepare(signal, options.keepsSettings);
      if (options.driver !== 'appium') await device.useEmulator(process.env, signal);
    }
    return { name: device.serial, device, lost: lock?.lost, close };
  } catch (error) {
    await close();
    throw error;
  }
}
