import type { Input } from '../system/input.js';
import { fail, type Command } from './shell.js';

const SOURCES = ['touchscreen', 'keyboard'];
const KEY_NAMES: Record<string, string> = {
  3: 'HOME',
  4: 'BACK',
  24: 'VOLUME_UP',
  25: 'VOLUME_DOWN',
  26: 'POWER',
  61: 'TAB',
  62: 'SPACE',
  66: 'ENTER',
  67: 'DEL',
  187: 'APP_SWITCH',
  224: 'WAKEUP',
};
const DEFAULT_SWIPE_MS = 300;

/** What the arguments ask for, or the Java exception that they cause. */
function inputsOf(verb: string, args: string[]): Input[] | string | undefined {
  const [x = NaN, y = NaN, toX = NaN, toY = NaN, ms = DEFAULT_SWIPE_MS] = args.map(Number);
  const invalid = `java.lang.IllegalArgumentException: Invalid arguments for command: ${verb}`;
  switch (verb) {
    case 'tap':
      return Number.isFinite(x + y) ? [{ kind: 'tap', x, y }] : invalid;
    case 'swipe':
      return Number.isFinite(x + y + toX + toY + ms)
        ? [{ kind: 'swipe', from: { x, y }, to: { x: toX, y: toY }, ms }]
        : invalid;
    case 'draganddrop':
      return Number.isFinite(x + y + toX + toY)
        ? [{ kind: 'drag', from: { x, y }, to: { x: toX, y: toY } }]
        : invalid;
    case 'keyevent':
      return args
        .filter((arg) => !arg.startsWith('--'))
        .map((arg) => ({
          kind: 'key',
          key: /^\d+$/.test(arg) ? (KEY_NAMES[arg] ?? arg) : arg.replace(/^KEYCODE_/, ''),
        }));
    case 'text':
      // As on Android: only the first argument counts, and a character with no key fails the whole of it.
      if (args[0] === undefined) return invalid;
      if (/[^ -~\n\t]/.test(args[0]))
        return 'java.lang.NullPointerException: Attempt to get length of null array';
      return [{ kind: 'text', text: args[0].replaceAll('%s', ' ') }];
    default:
      return undefined;
  }
}

/** Only a gesture sleeps, between its touches. */
export const sleep: Command = ([seconds], { android }) =>
  android.receive({ kind: 'pause', ms: 1000 * Number(seconds) });

export const input: Command = (args, process) => {
  const sourced = args.slice(SOURCES.includes(args[0] ?? '') ? 1 : 0);
  const [verb = '', ...rest] = sourced.slice(sourced[0] === '-d' ? 2 : 0);
  const inputs = inputsOf(verb, rest);
  if (inputs === undefined) return process.out(`Unknown command: ${verb}\n`);
  if (typeof inputs === 'string')
    return fail(process, `\nException occurred while executing '${verb}':\n${inputs}`, 255);
  for (const each of inputs) process.android.receive(each);
};
