import { onTestFinished } from 'vitest';
import { connectAdb, type AdbOptions } from '../../src/device/adb/index.js';
import { startVirtualPhone, type VirtualPhone, type VirtualPhoneOptions } from '../../src/phone/index.js';
import { shownViews } from '../../src/phone/ui/view.js';

/** A ninth of the usual pixels. Pass `size: undefined` for the seed's own resolution. */
export const SMALL = { width: 360, height: 800 };

export const MAPS = 'com.google.android.apps.maps';
export const SETTINGS = 'com.android.settings';
export const CONTACTS = 'com.google.android.contacts';
export const LAUNCHER = 'com.google.android.apps.nexuslauncher';

/** A small phone that closes when the test ends. */
export async function startPhone(options: VirtualPhoneOptions = {}) {
  const phone = await startVirtualPhone({ size: SMALL, ...options });
  onTestFinished(() => phone.close());
  return phone;
}

/** The same, with a device connected through the phone's own server. */
export async function openPhone({
  timeoutMs,
  consent,
  ...options
}: VirtualPhoneOptions & Pick<AdbOptions, 'timeoutMs' | 'consent'> = {}) {
  const phone = await startPhone(options);
  const notes: string[] = [];
  const { serial, server } = phone;
  const device = await connectAdb({
    serial,
    server,
    timeoutMs,
    consent,
    hasQuickTree: true,
    onNote: (text) => notes.push(text),
  });
  return { phone, device, notes };
}

/** The middle of the first view with this text or description, as fractions of the screen. */
export function pointOf({ android }: Pick<VirtualPhone, 'android'>, name: string) {
  const root = android.views();
  const box = [...shownViews(root)].find(([view]) => view.text === name || view.description === name)?.[1];
  if (!box) throw new Error(`Nothing on the screen is called ${name}.`);
  return { x: (box.x + box.w / 2) / root.box.w, y: (box.y + box.h / 2) / root.box.h };
}

/** Taps each in turn, as a person would: with no ADB in between. */
export function tapOn({ android }: Pick<VirtualPhone, 'android'>, ...names: string[]) {
  for (const name of names) {
    const { x, y } = pointOf({ android }, name);
    android.receive({ kind: 'tap', x: x * android.size.width, y: y * android.size.height });
  }
}
