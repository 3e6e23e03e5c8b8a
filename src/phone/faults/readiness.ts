import { LAUNCHER_PACKAGE } from '../apps/launcher.js';
import { fail } from '../shell/shell.js';
import type { Android } from '../system/android.js';
import { rect, type View } from '../ui/view.js';
import { label } from '../ui/widgets.js';
import type { Fault, Rig } from './rig.js';

const INJECT_EVENTS =
  'Injecting input events requires the caller (or the source of the instrumentation, if any) to have the INJECT_EVENTS permission.';

/** It takes every touch, and is all that a UI dump shows. */
function hangDialog(android: Android, { box }: View, process: string): View {
  const { theme, condition } = android;
  const name = android.apps.find(({ packageName }) => packageName === process)?.label;
  const card = rect(24, box.h / 2 - 90, box.w - 48, 180);
  const row = (index: number, text: string) =>
    label(rect(card.x + 24, card.y + 12 + index * 52, card.w - 48, 52), text, {
      size: 16,
      color: theme.text,
    });
  const wait = (): void => (condition.hung = undefined);
  const children = [
    row(0, `${name ?? (process === LAUNCHER_PACKAGE ? 'Pixel Launcher' : 'System UI')} isn't responding`),
    {
      ...row(1, 'Close app'),
      id: 'android:id/aerr_close',
      onTap: () => (wait(), android.forceStop(process)),
    },
    { ...row(2, 'Wait'), id: 'android:id/aerr_wait', onTap: wait },
  ];
  return { box, fill: '#555', children: [{ box: card, fill: theme.surface, radius: 24, children }] };
}

/** Faults 18 to 24, and two more of their kind. */
export const READINESS_FAULTS = {
  /** 18 */
  'mdns-serial'(rig: Rig): void {
    rig.set(rig.phone, { alias: 'adb-4c753791-lL2him (2)._adb-tls-connect._tcp' });
  },

  /** 19 */
  'bad-neighbours'(rig: Rig): void {
    rig.put(rig.phone.neighbours, '984e71340418728d', 'unauthorized');
    rig.put(rig.phone.neighbours, 'emulator-5562', 'offline');
  },

  /** 20 */
  offline(rig: Rig): void {
    rig.set(rig.phone, { state: 'offline' });
    rig.phone.dropConnections();
  },

  /** 21 */
  'no-input-service'(rig: Rig): void {
    rig.command('input', (call) => fail(call, "cmd: Can't find service: input", 20));
    rig.command('service', ({ args, out, real }) =>
      args[1] === 'input' ? out('Service input: not found\n') : real(),
    );
  },

  /** 22 */
  'input-refused'(rig: Rig, message: string = INJECT_EVENTS): void {
    rig.command('input', (call) =>
      fail(
        call,
        `\nException occurred while executing '${call.args[0]}':\njava.lang.SecurityException: ${message}`,
        255,
      ),
    );
  },

  /** 23 */
  asleep(rig: Rig, lock: 'none' | 'swipe' | 'pin' = 'swipe'): void {
    const { condition } = rig.android;
    rig.set(condition, { asleep: true, lock: lock === 'none' ? undefined : lock });
    rig.filter((window) => {
      if (!condition.lock) return window;
      const hint = condition.lock === 'pin' ? 'Enter your PIN' : 'Swipe up to unlock';
      const { box } = window;
      return { box, fill: '#223', children: [label(box, hint, { size: 18, color: '#fff', centred: true })] };
    });
  },

  /** 24 */
  'not-responding'(rig: Rig, process: string = LAUNCHER_PACKAGE): void {
    const { android } = rig;
    rig.set(android.condition, { hung: process });
    android.emit('log', 'ActivityManager', `ANR in ${process} (${process}/.MainActivity)`);
    rig.filter((window) => (android.condition.hung ? hangDialog(android, window, process) : window));
    rig.command('dumpsys window', ({ out, real }) => {
      out('WINDOW MANAGER LAST ANR (dumpsys window lastanr)\n');
      out(`  mCurrentFocus=Window{3c9e1b7 u0 ${process}/${process}.MainActivity}\n`);
      return real();
    });
  },

  'secure-folder'(rig: Rig): void {
    const refusal = 'java.lang.SecurityException: Shell does not have permission to access user 150';
    rig.command('pm', (call) =>
      call.args.includes('--user') || call.args[0] === 'install'
        ? call.real()
        : fail(call, `\nException occurred while executing '${call.args[0]}':\n${refusal}`, 255),
    );
  },

  'invalid-utf8'(rig: Rig): void {
    rig.command('dumpsys window', ({ out, real }) => (out(Buffer.of(0xe5, 0xbe, 0xff, 0xfe, 0x0a)), real()));
  },
} satisfies Record<string, Fault>;
