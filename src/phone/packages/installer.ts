import { messageOf } from '../../errors.js';
import { fail, type Command, type Process } from '../shell/shell.js';
import { readApk, type InstalledPackage } from './apk.js';

async function install(args: string[], process: Process): Promise<number | void> {
  const { installed, files } = process.android.storage;
  const bytes = args.includes('-S') ? process.stdin : files.get(args.at(-1) ?? '');
  if (!bytes) return fail(process, `Error: Unable to open file: ${args.at(-1)}`, 255);
  try {
    const apk = await readApk(bytes);
    installed.set(apk.packageName, apk);
    process.out('Success\n');
  } catch (error) {
    process.out(`Failure [INSTALL_PARSE_FAILED_NOT_APK: ${messageOf(error)}]\n`);
    return 1;
  }
}

function listing(
  { packageName, versionCode, instrumentation: test }: InstalledPackage,
  args: string[],
): string {
  if (args[0] === 'instrumentation')
    return test ? `instrumentation:${packageName}/${test.runner} (target=${test.target})\n` : '';
  if (args[0] !== 'packages') return '';
  return `package:${packageName}${args.includes('--show-versioncode') ? ` versionCode:${versionCode}` : ''}\n`;
}

/** Gives `pm` the verbs that concern installed APKs. */
export function withInstaller(pm: Command): Command {
  return async ([verb = '', ...args], process) => {
    const { out, android } = process;
    const { installed } = android.storage;
    const named = args.find((arg) => installed.has(arg));
    switch (verb) {
      case 'install':
        return install(args, process);
      case 'uninstall':
        if (named && installed.delete(named)) return out('Success\n');
        out('Failure [DELETE_FAILED_INTERNAL_ERROR]\n');
        return 1;
      case 'path': {
        const found = named ?? android.apps.find((app) => args.includes(app.packageName))?.packageName;
        return found ? out(`package:/data/app/${found}/base.apk\n`) : 1;
      }
      case 'clear':
        return named ? out('Success\n') : pm([verb, ...args], process);
      case 'grant':
        return named ? 0 : pm([verb, ...args], process);
      default: {
        const status = await pm([verb, ...args], process);
        if (verb === 'list' && !status) for (const apk of installed.values()) out(listing(apk, args));
        return status;
      }
    }
  };
}

/** Gives `dumpsys` its `package` service. */
export function withPackageDump(dumpsys: Command): Command {
  return (args, process) => {
    if (args[0] !== 'package') return dumpsys(args, process);
    const prefix = `permission/${args[1]}/`;
    for (const key of process.android.storage.settings.keys())
      if (key.startsWith(prefix)) process.out(`      ${key.slice(prefix.length)}: granted=true\n`);
    const apk = process.android.storage.installed.get(args[1] ?? '');
    if (!apk) return process.out(`Unable to find package: ${args[1]}\n`);
    const versions = `    versionCode=${apk.versionCode} minSdk=26 targetSdk=34\n    versionName=${apk.versionName}`;
    process.out(`Packages:\n  Package [${apk.packageName}] (4c1d2e3):\n${versions}\n`);
  };
}
