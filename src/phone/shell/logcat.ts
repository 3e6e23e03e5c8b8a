import type { Android } from '../system/android.js';
import type { Command } from './shell.js';

const MAX_LINES = 2000;
const SYSTEM_SERVER = '  612   640';

/** A `logcat` that dumps and exits, and `log -t TAG TEXT`. The phone logs touches, keys and launches, but never typed text. */
export function logCommandsOf(android: Android): [name: string, command: Command][] {
  const lines: string[] = [];
  const log = (tag: string, message: string): void => {
    const time = android.time.toISOString().slice(5, -1).replace('T', ' ');
    if (lines.push(`${time} ${SYSTEM_SERVER} I ${tag}: ${message}\n`) > MAX_LINES) lines.shift();
  };
  android.on('input', (input) => {
    if (input.kind === 'launch')
      log('ActivityTaskManager', `START u0 {cmp=${input.packageName}/.MainActivity}`);
    else log('InputDispatcher', `Delivering ${input.kind} to ${android.foregroundApp}`);
  });
  const logcat: Command = (args, { out }) => {
    if (args.includes('-c')) return void lines.splice(0);
    const count = args.includes('-t') ? Number(args[args.indexOf('-t') + 1]) : MAX_LINES;
    out(`--------- beginning of main\n${lines.slice(-count).join('')}`);
  };
  return [
    ['logcat', logcat],
    ['log', ([, tag = '', ...words]) => log(tag, words.join(' '))],
  ];
}
