import { IshiftError } from '../../errors.js';
import { findApp } from '../app-names.js';
import { quote } from './commands.js';
import { parseActivities, parseLabels, type Activity } from './parse/activities.js';
import type { PhoneShell } from './shell.js';
import { userFlag } from './user.js';

const MAIN = '-a android.intent.action.MAIN';
const LAUNCHER_INTENT = `${MAIN} -c android.intent.category.LAUNCHER`;

/** NEW_TASK and RESET_TASK_IF_NEEDED, as a launcher sends them, so that a running app is resumed. */
const LAUNCHER_FLAGS = '0x10200000';

async function resolveApp(shell: PhoneShell, name: string, signal?: AbortSignal): Promise<Activity> {
  const user = await userFlag(shell, signal);
  const { listing, home } = await shell.queryAll(
    {
      listing: `cmd package query-activities --brief ${user} ${LAUNCHER_INTENT} 2>&1`,
      home: `cmd package resolve-activity --brief ${user} ${MAIN} -c android.intent.category.HOME`,
    },
    signal,
  );
  const apps = parseActivities(listing);
  if (apps.length === 0) {
    throw new IshiftError(
      'device/cannot-list-apps',
      `${shell.serial} did not list its apps: ${/^.*Exception:.*/m.exec(listing)?.[0] ?? listing.split('\n')[0]}`,
      'Unlock the phone, and switch to its main user. It needs Android 7 or later.',
    );
  }
  const [launcher] = parseActivities(home);
  if (!launcher || apps.some(({ packageName }) => packageName === name)) return findApp(apps, name);

  // The package manager gives the shell no labels, but most launchers print them.
  const dump = await shell.query(`dumpsys activity ${quote(launcher.component)} --all | grep title=`, signal);
  const labels = parseLabels(dump);
  const labelled = apps.map((app) => ({ ...app, labels: labels.get(app.packageName) }));
  return findApp(labelled, name);
}

/** Starts an app by its name or package. `monkey` would be shorter, but it fails with no keys, and turns auto-rotate on. */
export async function openApp(shell: PhoneShell, name: string, signal?: AbortSignal): Promise<void> {
  const { component } = await resolveApp(shell, name, signal);
  await shell.send(
    `am start --user current ${LAUNCHER_INTENT} -f ${LAUNCHER_FLAGS} -n ${quote(component)}`,
    signal,
  );
}
