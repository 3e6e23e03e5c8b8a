import type { Device, Inspector } from '../../device/device.js';
import type { Undo } from '../../device/set-up.js';
import type { Instruction } from '../../episode/goal.js';
import { IshiftError } from '../../errors.js';
import type { Screen } from '../../screen/screen.js';
import type { Secrets } from '../secrets.js';

export type SetUpStep = Exclude<
  Instruction,
  { expect: unknown } | { do: unknown } | { optional: unknown } | { read: unknown } | { screenshot: unknown }
>;

const SHORT_NAMES = new Map([
  ['location', ['ACCESS_COARSE_LOCATION', 'ACCESS_FINE_LOCATION']],
  ['microphone', ['RECORD_AUDIO']],
  ['notifications', ['POST_NOTIFICATIONS']],
  ['contacts', ['READ_CONTACTS']],
  ['calendar', ['READ_CALENDAR']],
]);

function permissionsCalled(name: string): string[] {
  if (name.includes('.')) return [name];
  const own = SHORT_NAMES.get(name.toLowerCase()) ?? [name.toUpperCase().replaceAll('-', '_')];
  return own.map((each) => `android.permission.${each}`);
}

/** A link with no scheme would open nothing, and Android would take one that starts with a dash for a flag. */
export function assertLink(link: string): void {
  if (/^[A-Za-z][A-Za-z\d+.-]*:\P{Cc}+$/u.test(link)) return;
  throw new IshiftError(
    'input/bad-link',
    'This is no link.',
    'Give one with its scheme, such as https://example.com or shop://cart.',
  );
}

/** The package that a step acts on, if it names one. */
export function appOf(step: SetUpStep): string | undefined {
  if ('permissions' in step) return step.permissions.app;
  return 'launch' in step
    ? step.launch
    : 'stop' in step
      ? step.stop
      : 'clear' in step
        ? step.clear
        : undefined;
}

interface Parts {
  readonly device: Device & Inspector;
  readonly secrets: Secrets;
  /** Hears how to put back a change that should not outlast the session. */
  readonly onChange?: (undo: Undo) => void;
}

/** `apps` are the only packages that a link may open in, if there are any. */
export async function setUpPhone(
  step: SetUpStep,
  screen: Screen,
  { device, secrets, onChange = () => undefined }: Parts,
  apps: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const { setUp } = device;
  if ('clear' in step) return setUp.clear(step.clear, signal);
  if ('stop' in step) return setUp.stop(step.stop, signal);
  if ('launch' in step) {
    await setUp.stop(step.launch, signal);
    return device.perform({ kind: 'OPEN', app: step.launch }, screen, signal);
  }
  if ('orientation' in step) return setUp.rotate(step.orientation, onChange, signal);
  if ('location' in step) return setUp.locate(step.location, onChange, signal);
  if ('permissions' in step) {
    const { app, grant = [], revoke = [] } = step.permissions;
    for (const name of revoke.flatMap(permissionsCalled))
      await setUp.permit(app, name, false, onChange, signal);
    for (const name of grant.flatMap(permissionsCalled))
      await setUp.permit(app, name, true, onChange, signal);
    return;
  }
  const link = secrets.reveal(step.openLink);
  assertLink(link);
  const front = apps.length > 1 ? await device.foregroundApp(signal) : undefined;
  await setUp.openLink(link, apps.find((app) => app === front) ?? apps[0], signal).catch((error: unknown) => {
    throw secrets.redactFault(error, step.openLink);
  });
}
