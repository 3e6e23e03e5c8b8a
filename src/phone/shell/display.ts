import { encodePng } from '../../screen/image.js';
import type { Screen } from '../../screen/screen.js';
import { fail, type Command, type Process } from './shell.js';

const RGBA_8888 = 1;
const SRGB = 1;

function rawHeader({ width, height }: Screen): Buffer {
  const header = Buffer.alloc(16);
  [width, height, RGBA_8888, SRGB].forEach((value, index) => header.writeUInt32LE(value, index * 4));
  return header;
}

/** What `screencap` does with these arguments, once it has a frame. */
export async function writeFrame(screen: Screen, args: string[], { android, out }: Process): Promise<void> {
  const path = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-d');
  const parts =
    args.includes('-p') || path?.endsWith('.png')
      ? [await encodePng(screen)]
      : [rawHeader(screen), screen.rgba];
  if (path) android.storage.files.set(path, Buffer.concat(parts));
  else for (const part of parts) out(part);
}

export const screencap: Command = async (args, process) =>
  writeFrame(await process.android.screen(), args, process);

export const uiautomator: Command = ([verb, ...args], process) => {
  if (verb !== 'dump') return fail(process, 'Usage: uiautomator <subcommand> [options]');
  const { android, out } = process;
  const path = args.find((arg) => !arg.startsWith('--')) ?? '/sdcard/window_dump.xml';
  const dump = android.uiDump(args.includes('--windows') ? 'windows' : 'active');
  if (path === '/dev/tty') out(dump);
  else android.storage.files.set(path, Buffer.from(dump));
  // The misspelling is Android's.
  return out(`UI hierchary dumped to: ${path}\n`);
};

export const wm: Command = ([verb], process) => {
  const { size, scale, condition } = process.android;
  if (verb === 'dismiss-keyguard') {
    if (condition.lock === 'swipe' && !condition.asleep) condition.lock = undefined;
    return;
  }
  // As on Android, it does not follow rotation.
  const sides = [size.width, size.height].sort((a, b) => a - b);
  if (verb === 'size') return process.out(`Physical size: ${sides.join('x')}\n`);
  if (verb === 'density') return process.out(`Physical density: ${Math.round(scale * 160)}\n`);
  return fail(process, `Unknown command: ${verb}`, 255);
};
