import { chooseDevice } from '../../device/adb/discover.js';
import { notBooted } from '../../device/adb/faults.js';
import { listDevices, type AdbDevice, type ListedDevice } from '../../device/adb/index.js';
import { faultOfCondition, needsPin, readBoot, readCondition } from '../../device/adb/readiness.js';
import { openOverAdb, seedOf, type Phone, type PhoneOptions } from '../phone.js';
import { examine, problem, type Finding } from './finding.js';

/** KEYCODE_UNKNOWN needs the same permission as a tap, and apps ignore it. */
const HARMLESS_KEY = 'input keyevent 0';

async function* examineDevice(device: AdbDevice, signal?: AbortSignal): AsyncGenerator<Finding, void> {
  const { shell, serial } = device;
  const booted = await examine('booted', async () => {
    const { pending, isEmulator } = await readBoot(shell, signal);
    if (pending) throw notBooted(serial, pending);
    return `The ${isEmulator ? 'emulator' : 'phone'} has booted.`;
  });
  yield booted;
  if (booted.status !== 'ok') return;

  const awake = await examine('awake', async () => {
    const condition = await readCondition(shell, signal);
    const { locked } = condition;
    const fault = faultOfCondition(serial, locked ? { ...condition, asleep: false } : condition);
    if (!fault) return 'It is awake and unlocked.';
    return problem(fault, locked && (await needsPin(shell, signal)) ? 'failed' : 'warning');
  });
  yield awake;
  if (awake.status === 'ok') {
    yield await examine('capture', async () => {
      const { width, height } = await device.capture(signal);
      return `Screenshots are ${width}x${height}.`;
    });
  }
  yield await examine('inject', () => shell.send(HARMLESS_KEY, signal).then(() => 'It takes input.'));
}

async function* examinePhone(
  name: string,
  options: PhoneOptions,
  isNeeded: boolean,
): AsyncGenerator<Finding, void> {
  let phone: Phone<AdbDevice> | undefined;
  const authorised = await examine('authorised', async () => {
    phone = await openOverAdb({ ...options, device: name, readOnly: true });
    return 'It has authorised this computer.';
  });
  try {
    yield { ...authorised, device: name, ...(!phone && !isNeeded && { status: 'warning' }) };
    for await (const finding of phone ? examineDevice(phone.device, options.signal) : []) {
      yield { ...finding, device: name };
    }
  } finally {
    await phone?.close();
  }
}

/** adb, and then the chosen phone or every one. No phone is woken, locked or changed. */
export async function* examinePhones(options: PhoneOptions): AsyncGenerator<Finding, void> {
  const chosen = options.device ?? (process.env.ANDROID_SERIAL?.trim() || undefined);
  if (chosen && seedOf(chosen) !== undefined) return yield* examinePhone(chosen, options, true);

  let listed: ListedDevice[] = [];
  const adb = await examine('adb', async () => {
    const { server, signal, adbTimeout } = options;
    listed = await listDevices({ server, signal, timeoutMs: adbTimeout && adbTimeout * 1000 });
    return `Its server answers, and lists ${listed.length} ${listed.length === 1 ? 'phone' : 'phones'}.`;
  });
  yield adb;
  if (adb.status !== 'ok') return;
  if (chosen) return yield* examinePhone(chosen, options, true);
  if (listed.length === 0) yield await examine('phone', () => chooseDevice(listed).serial);
  const hasReady = listed.some(({ state }) => state === 'device');
  for (const { serial } of listed) yield* examinePhone(serial, options, !hasReady);
}
