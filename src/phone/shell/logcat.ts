import { once } from 'node:events';
import type { Android } from '../system/android.js';
import type { Command, Write } from './shell.js';

const MAX_LINES = 2000;
const SYSTEM_SERVER = '  612   640';

/** `logcat` and `log -t TAG TEXT`. The phone logs touches, keys and launches, but never typed text. */
export function logCommandsOf(android: Android): [name: string, command: Command][] {
  const lines: string[] = [];
  const followers = new Set<Write>();
  const log = (tag: string, message: string): void => {
    const time = android.time.toISOString().slice(5, -1).replace('T', ' ');
    if (lines.push(`${time} ${SYSTEM_SERVER} I ${tag}: ${message}\n`) > MAX_LINES) lines.shift();
    for (const out of followers) out(lines.at(-1)!);
  };
  android.on('log', log);
  android.on('input', (input) => {
    if (input.kind === 'launch')
      log('ActivityTaskManager', `START u0 {cmp=${input.packageName}/.MainActivity}`);
    else log('InputDispatcher', `Delivering ${input.kind} to ${android.foregroundApp}`);
  });
  const logcat: Command = async (args, { out, signal }) => {
    if (args.includes('-c')) return void lines.splice(0);
    const count = args.includes('-t') ? Number(args[args.indexOf('-t') + 1]) : MAX_LINES;
    out(`--------- beginning of main\n${lines.slice(-count).join('')}`);
    if (args.includes('-d') || args.includes('-t') || signal.aborted) return;
    followers.add(out);
    await once(signal, 'abort');
    followers.delete(out);
  };
  return [
    ['logcat', logcat],
    ['log', ([, tag = '', ...words]) => log(tag, words.join(' '))],
  ];
}
