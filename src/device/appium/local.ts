import { IshiftError } from '../../errors.js';
import type { AdbDevice } from '../adb/index.js';
import { userFlag } from '../adb/user.js';
import type { Consent } from '../device.js';
import type { Capabilities } from './capabilities.js';

const HELPERS = ['io.appium.uiautomator2.server', 'io.appium.uiautomator2.server.test'];

/** Points Appium at a phone that adb has found, and has it change as little there as it can. */
export function localCapabilities(
  { link: { server, serial } }: AdbDevice,
  own: Capabilities = {},
): Capabilities {
  if ('path' in server) {
    throw new IshiftError(
      'usage/appium-needs-tcp',
      'Appium cannot reach an adb server on a local socket.',
      'Unset ADB_SERVER_SOCKET, or use --driver adb.',
    );
  }
  return {
    // The server ends with ishift, so no session is ever left to time out.
    'appium:newCommandTimeout': 0,
    // Without these it would install a third app, make that the source of mock locations, and suspend TalkBack.
    'appium:skipDeviceInitialization': true,
    'appium:mockLocationApp': '',
    'appium:disableSuppressAccessibilityService': true,
    'appium:ignoreHiddenApiPolicyError': true,
    'appium:skipUnlock': true,
    'appium:skipLogcatCapture': true,
    'appium:suppressKillServer': true,
    'appium:uiautomator2ServerInstallTimeout': 120_000,
    ...own,
    'appium:udid': serial,
    'appium:remoteAdbHost': server.host,
    'appium:adbPort': server.port,
  };
}

/** Throws unless Appium's two apps are on the phone already, or may be put there. */
export async function requireHelpers(
  phone: AdbDevice,
  consent?: Consent,
  signal?: AbortSignal,
): Promise<void> {
  if (await phone.isEmulator(signal)) return;
  const user = await userFlag(phone.shell, signal);
  const installed = (await phone.shell.query(`pm list packages ${user} io.appium`, signal)).split(/\s+/);
  if (HELPERS.every((name) => installed.includes(`package:${name}`))) return;
  if (await consent?.(`Install Appium's UiAutomator2 server (two apps, 18 MB) on ${phone.serial}?`)) return;
  throw new IshiftError(
    'device/install-not-allowed',
    `Appium needs its UiAutomator2 server on ${phone.serial}, and installing it was not allowed.`,
    'Add --allow-install, or use --driver adb, which needs no app.',
  );
}
