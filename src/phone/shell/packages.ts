import { CONTACTS_PACKAGE } from '../apps/contacts.js';
import { LAUNCHER_PACKAGE } from '../apps/launcher.js';
import { componentOf } from '../system/app.js';
import { freshStorage } from '../system/storage.js';
import { fail, type Command } from './shell.js';

export const am: Command = ([verb, ...args], process) => {
  const { android, out } = process;
  if (verb === 'get-current-user') return out('0\n');
  if (verb === 'force-stop') return android.forceStop(args.at(-1) ?? '');
  if (verb !== 'start' && verb !== 'start-activity') return fail(process, `Unknown command: ${verb}`, 255);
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
    case 'clear': {
      if (!named) return fail(process, 'Failed');
      const { contacts, switchedOn } = freshStorage(profile.dark);
      android.forceStop(named.packageName);
      if (named.packageName === CONTACTS_PACKAGE) Object.assign(storage, { contacts });
      if (named.label === 'Settings') Object.assign(storage, { switchedOn, account: undefined });
      return out('Success\n');
    }
    default:
      return fail(process, `Unknown command: ${verb}`, 255);
  }
};
