import { createHash } from 'node:crypto';
import { withInstaller, withPackageDump } from '../packages/installer.js';
import { screencap, uiautomator, wm } from './display.js';
import { dumpsys } from './dumpsys.js';
import { ime } from './ime.js';
import { input, sleep } from './input.js';
import { appops, location } from './location.js';
import { am, pm } from './packages.js';
import { fail, type Command } from './shell.js';
import { getprop, service, setprop, settings } from './status.js';

const operands = (args: string[]) => args.filter((arg) => !arg.startsWith('-'));

const cat: Command = (paths, process) => {
  if (paths.length === 0) process.out(process.stdin);
  for (const path of paths) {
    const file = process.android.storage.files.get(path);
    if (!file) return fail(process, `cat: ${path}: No such file or directory`);
    process.out(file);
  }
};

const rm: Command = (args, process) => {
  const [missing] = operands(args).filter((path) => !process.android.storage.files.delete(path));
  if (missing && !args.some((arg) => /^-\w*f/.test(arg)))
    return fail(process, `rm: ${missing}: No such file or directory`);
};

/** Patterns are plain text, with `|` between alternatives. */
const grep: Command = (args, { stdin, out }) => {
  const wanted = (operands(args)[0] ?? '').split('|');
  const lines = String(stdin).split('\n');
  const found = lines.filter((line) => wanted.some((text) => line.includes(text)));
  out(found.map((line) => `${line}\n`).join(''));
  return found.length > 0 ? 0 : 1;
};

/** From a pipe only. */
const md5sum: Command = (_args, { stdin, out }) =>
  out(`${createHash('md5').update(stdin).digest('hex')}  -\n`);

const PROGRAM_OF_SERVICE = new Map(
  Object.entries({ package: 'pm', activity: 'am', input: 'input', settings: 'settings', window: 'wm' }),
);

/** A fresh table of the phone's programs. Replace an entry to change how one phone behaves. */
export function standardCommands(): Map<string, Command> {
  const commands: Map<string, Command> = new Map(
    Object.entries<Command>({
      ...{ am, cat, getprop, grep, ime, input, md5sum, rm, screencap, service, settings, uiautomator, wm },
      pm: withInstaller(pm),
      dumpsys: withPackageDump(dumpsys),
      echo: (args, { out }) => out(`${args.join(' ')}\n`),
      ...{ appops, setprop, sleep },
      wait: () => 0,
      true: () => 0,
      // `adb logcat` sends these two.
      export: () => 0,
      exec: ([name = '', ...args], process) =>
        (commands.get(name) ?? (() => fail(process, `${name}: not found`, 127)))(args, process),
      false: () => 1,
      cmd: ([name = '', ...args], process) => {
        if (name === 'clipboard') return fail(process, 'No shell command implementation.', 0);
        if (name === 'location') return location(args, process);
        const command = commands.get(PROGRAM_OF_SERVICE.get(name) ?? '');
        return command ? command(args, process) : fail(process, `cmd: Can't find service: ${name}`, 20);
      },
    }),
  );
  return commands;
}
