import { CONTACTS_PACKAGE } from '../apps/contacts.js';
import { LAUNCHER_PACKAGE } from '../apps/launcher.js';
import { TASKS_PACKAGE, TASKS_SCHEME } from '../apps/tasks.js';
import { componentOf } from '../system/app.js';
import { freshStorage } from '../system/storage.js';
import { fail, type Command } from './shell.js';

/** Only Tasks takes links. As on Android, a failure goes to standard output if the caller waits. */
const openLink: Command = (args, process) => {
  const { android } = process;
  const [link = '', ...rest] = args.slice(args.indexOf('-d') + 1);
  if (
    !link.startsWith(TASKS_SCHEME) ||
    !URL.canParse(link) ||
    (rest.length > 0 && rest.at(-1) !== TASKS_PACKAGE)
  )
    return (args.includes('-W') ? process.out : process.err)(
      'Error: Activity not started, unable to resolve Intent\n',
    );
  android.receive({ kind: 'launch', packageName: TASKS_PACKAGE });
  android.tasks.page?.openLink?.(new URL(link));
};

export const am: Command = ([verb, ...args], process) => {
  const { android, out } = process;
  if (verb === 'get-current-user') return out('0\n');
  if (verb === 'force-stop') return android.forceStop(args.at(-1) ?? '');
  if (verb !== 'start' && verb !== 'start-activity') return fail(process, `Unknown command: ${verb}`, 255);
  if (args.includes('-d')) return openLink(args, process);
  const target = (args.includes('-n') ? args[args.indexOf('-n') + 1] : args.at(-1)) ?? '';
  const app = android.apps.find(({ packageName }) => packageName === target.split('/')[0]);
  out(`Starting: Intent { cmp=${target} }\n`);
  if (!app) return fail(process, `Error type 3\nError: Activity class {${target}} does not exist.`);
  return android.receive({ kind: 'launch', packageName: app.packageName });
};

export const pm: Command = ([verb, ...args], process) => {
  const { android, out } = process;
  const { apps, storage, profile } = android;
  const named = apps.find(({ packageName }) => args.includes(packageName));
  const match = 'priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false';
  switch (verb) {
    case 'list':
      return out(
        args[0] === 'packages' ? apps.map(({ packageName }) => `package:${packageName}\n`).join('') : '',
      );
    case 'query-activities':
      out(`${apps.length} activities found:\n`);
      return out(
        apps.map((app, index) => `  Activity #${index}:\n    ${match}\n    ${componentOf(app)}\n`).join(''),
      );
    case 'resolve-activity':
      if (args.includes('android.intent.category.HOME'))
        return out(`${match}\n${LAUNCHER_PACKAGE}/.MainActivity\n`);
      return out(named ? `${match}\n${componentOf(named)}\n` : 'No activity found\n');
    case 'grant':
    case 'revoke': {
      if (!named) return fail(process, 'Failure [package not found]');
      const key = `permission/${named.packageName}/${args.at(-1)}`;
      return void (verb === 'grant' ? storage.settings.set(key, 'granted') : storage.settings.delete(key));
    }
    case 'clear': {
      if (!named) return fail(process, 'Failed');
      const { contacts, switchedOn, tasks } = freshStorage(profile.dark);
      android.forceStop(named.packageName);
      if (named.packageName === CONTACTS_PACKAGE) Object.assign(storage, { contacts });
      if (named.packageName === TASKS_PACKAGE) storage.tasks = tasks;
      if (named.label === 'Settings') Object.assign(storage, { switchedOn, account: undefined });
      return out('Success\n');
    }
    default:
      return fail(process, `Unknown command: ${verb}`, 255);
  }
};
