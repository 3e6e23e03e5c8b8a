import { IshiftError } from '../../errors.js';
import { noAppForLink, type Coordinates, type Undo } from '../set-up.js';
import { quote } from './commands.js';
import type { PhoneShell } from './shell.js';
import { userFlag } from './user.js';

// Changes what is round an app. Each function says how to undo its change before making it, in case that is cut short.

/** Apps read any of these. Android 12 was the first to let the shell mock them. */
const PROVIDERS = ['gps', 'network', 'fused'];
const MOCK_LOCATION = 'com.android.shell android:mock_location';

const putBack = (name: string, value: string): string =>
  value === 'null' || value === ''
    ? `settings delete system ${name}`
    : `settings put system ${name} ${quote(value)}`;

/** A link may hold a secret, so it goes on standard input. */
export async function openLink(
  shell: PhoneShell,
  link: string,
  app?: string,
  signal?: AbortSignal,
): Promise<void> {
  const intent = `-a android.intent.action.VIEW -d ${quote(link)}${app === undefined ? '' : ` -p ${quote(app)}`}`;
  await shell.sendPrivately(`am start --user current ${intent}`, signal).catch((error: unknown) => {
    throw error instanceof IshiftError && error.code === 'device/gesture-refused'
      ? noAppForLink(shell.serial)
      : error;
  });
}

export async function permit(
  shell: PhoneShell,
  app: string,
  permission: string,
  granted: boolean,
  onChange: (undo: Undo) => void,
  signal?: AbortSignal,
): Promise<void> {
  const user = await userFlag(shell, signal);
  const state = await shell.query(`dumpsys package ${quote(app)} | grep granted=`, signal);
  if (state.includes(` ${permission}: granted=true`) === granted) return;
  const line = (grants: boolean): string =>
    `pm ${grants ? 'grant' : 'revoke'} ${user} ${quote(app)} ${quote(permission)} 2>&1`;
  onChange(async () => void (await shell.query(line(!granted))));
  const reply = (await shell.query(line(granted), signal)).trim();
  if (reply === '') return;
  throw new IshiftError(
    'device/set-up-refused',
    `${shell.serial} did not ${granted ? 'grant' : 'revoke'} ${permission}: ${/^.*Exception:.*/m.exec(reply)?.[0] ?? reply.split('\n')[0]}`,
    `Check that ${app} is installed, and that its manifest asks for that permission.`,
  );
}

export async function rotate(
  shell: PhoneShell,
  orientation: 'portrait' | 'landscape',
  onChange: (undo: Undo) => void,
  signal?: AbortSignal,
): Promise<void> {
  const { auto, turns, size } = await shell.queryAll(
    {
      auto: 'settings get system accelerometer_rotation',
      turns: 'settings get system user_rotation',
      size: 'wm size',
    },
    signal,
  );
  onChange(() =>
    shell.send(`${putBack('user_rotation', turns)}; ${putBack('accelerometer_rotation', auto)}`),
  );
  // A tablet may lie on its side when it is not turned.
  const [, width, height] = /(\d+)x(\d+)/.exec(size) ?? [];
  const wanted = Number(Number(width) > Number(height) !== (orientation === 'landscape'));
  await shell.send(
    `settings put system accelerometer_rotation 0; settings put system user_rotation ${wanted}`,
    signal,
  );
}

export async function locate(
  shell: PhoneShell,
  { latitude, longitude }: Coordinates,
  onChange: (undo: Undo) => void,
  signal?: AbortSignal,
): Promise<void> {
  const each = (verb: string, rest = ''): string =>
    PROVIDERS.map((provider) => `cmd location providers ${verb} ${provider} ${rest} 2>&1`).join('; ');
  const mode =
    /MOCK_LOCATION: (\w+)/.exec(await shell.query(`appops get ${MOCK_LOCATION}`, signal))?.[1] ?? 'default';
  onChange(
    async () =>
      void (await shell.query(`${each('remove-test-provider')}; appops set ${MOCK_LOCATION} ${mode}`)),
  );
  const start = `appops set ${MOCK_LOCATION} allow; ${each('add-test-provider')}; ${each('set-test-provider-enabled', 'true')}`;
  await shell.query(start, signal);
  const place = `--location ${latitude.toFixed(7)},${longitude.toFixed(7)}`;
  const reply = (await shell.query(each('set-test-provider-location', place), signal)).trim();
  if (reply === '') return;
  throw new IshiftError(
    'device/set-up-refused',
    `${shell.serial} did not take a mock location: ${reply.split('\n')[0]}`,
    'It needs Android 12 or later.',
  );
}
