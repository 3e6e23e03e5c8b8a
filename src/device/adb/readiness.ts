import { IshiftError } from '../../errors.js';
import { until } from '../until.js';
import { notBooted } from './faults.js';
import { fieldOf } from './parse/fields.js';
import { isLocked } from './parse/windows.js';
import type { PhoneShell } from './shell.js';

/** The boot flag can be up before these are. */
const SERVICES = ['input', 'window', 'activity', 'package'];
const EMULATOR_FLAGS = 'getprop ro.kernel.qemu; getprop ro.boot.qemu';

/** The lock screen slides away within a second if it needs no PIN. */
const UNLOCK_MS = 2000;

export interface Boot {
  /** What the phone has yet to do, in words. Undefined once it is up. */
  readonly pending?: string;
  readonly isEmulator: boolean;
}

export async function readBoot(shell: PhoneShell, signal?: AbortSignal): Promise<Boot> {
  const { flag, services, emulator } = await shell.queryAll(
    {
      flag: 'getprop sys.boot_completed',
      services: SERVICES.map((name) => `service check ${name}`).join('; '),
      emulator: EMULATOR_FLAGS,
    },
    signal,
  );
  const isEmulator = /^1/m.test(emulator);
  const missing = /Service (\w+): not found/.exec(services)?.[1];
  if (flag !== '1') return { isEmulator, pending: 'it has not finished booting' };
  return { isEmulator, pending: missing && `its ${missing} service has not started` };
}

export async function waitForBoot(
  shell: PhoneShell,
  onNote?: (text: string) => void,
  signal?: AbortSignal,
): Promise<Boot> {
  let boot = await readBoot(shell, signal);
  if (!boot.pending) return boot;
  onNote?.(`Waiting for ${shell.serial}: ${boot.pending}.`);
  await until(async () => !(boot = await readBoot(shell, signal)).pending, 2 * shell.timeoutMs, signal);
  if (boot.pending) throw notBooted(shell.serial, boot.pending);
  return boot;
}

export interface Condition {
  readonly asleep: boolean;
  readonly locked: boolean;
  /** The whole of `dumpsys window`. */
  readonly windows: string;
}

export async function readCondition(shell: PhoneShell, signal?: AbortSignal): Promise<Condition> {
  const { power, windows } = await shell.queryAll(
    { power: 'dumpsys power | grep mWakefulness=', windows: 'dumpsys window' },
    signal,
  );
  const [asleep, locked] = [/mWakefulness=(Asleep|Dozing|Dreaming)/.test(power), isLocked(windows)];
  return { asleep, locked, windows };
}

/** Whether it takes a PIN, a pattern or a password to unlock the phone now. */
export async function needsPin(shell: PhoneShell, signal?: AbortSignal): Promise<boolean> {
  const users = await shell.query('dumpsys trust | grep deviceLocked=', signal);
  return fieldOf(/\(current\).*/.exec(users)?.[0] ?? '', 'deviceLocked') === '1';
}

/** Why a phone shows no app, if it does not. */
export function faultOfCondition(serial: string, { asleep, locked }: Condition): IshiftError | undefined {
  if (asleep) {
    return new IshiftError(
      'device/asleep',
      `The screen of ${serial} is off.`,
      'Wake the phone. "Stay awake" in the developer options keeps it on while it charges.',
    );
  }
  if (!locked) return undefined;
  return new IshiftError(
    'device/locked',
    `${serial} is locked.`,
    'Unlock it yourself, and try again. ishift never enters a PIN.',
  );
}

/** Turns the screen on, and clears a lock screen that needs no PIN. */
export async function wake(shell: PhoneShell, signal?: AbortSignal): Promise<void> {
  // Unlike POWER, this key does nothing to a phone that is awake.
  await shell.send('input keyevent KEYCODE_WAKEUP', signal);
  let fault: IshiftError | undefined;
  const isUsable = async (): Promise<boolean> => {
    fault = faultOfCondition(shell.serial, await readCondition(shell, signal));
    if (fault?.code === 'device/locked') await shell.query('wm dismiss-keyguard', signal);
    return !fault;
  };
  await until(isUsable, UNLOCK_MS, signal);
  if (fault) throw fault;
}
