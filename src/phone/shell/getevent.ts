import { aborted } from 'node:util';
import { AXES, KEY_DEVICE, TOUCH_DEVICE, type KernelEvent, type Touchscreen } from '../system/touchscreen.js';
import { fail, type Command } from './shell.js';

const KEYS = `add device 1: ${KEY_DEVICE}\n  name:     "gpio-keys"\n`;
const GLASS = `add device 2: ${TOUCH_DEVICE}\n  name:     "virtual_touchscreen"\n`;

function axisLine(axis: 'x' | 'y'): string {
  const { min, max } = AXES[axis];
  return `ABS_MT_POSITION_${axis.toUpperCase()}     : value 0, min ${min}, max ${max}, fuzz 0, flat 0, resolution 0`;
}

const LISTING = `${KEYS}  events:
    KEY (0001): KEY_BACK              KEY_HOMEPAGE          KEY_APPSELECT
${GLASS}  events:
    KEY (0001): BTN_TOUCH
    ABS (0003): ${axisLine('x')}
                ${axisLine('y')}
  input props:
    INPUT_PROP_DIRECT
`;

function lineOf(device: string, ms: number, [type, code, value]: KernelEvent): string {
  const shown = typeof value === 'string' ? value : (value >>> 0).toString(16).padStart(8, '0');
  return `[${(ms / 1000).toFixed(6).padStart(15)}] ${device}: ${type.padEnd(12)} ${code.padEnd(20)} ${shown.padEnd(20)}\n`;
}

/** `-lp` lists the devices, and `-lt` prints their events until the client hangs up. */
export function getevent(touchscreen: Touchscreen): Command {
  return async (args, process) => {
    const flags = [...args.join('').replaceAll('-', '')].sort().join('');
    if (flags === 'lp') return process.out(LISTING);
    if (flags !== 'lt') return fail(process, 'The virtual phone has only "getevent -lp" and "getevent -lt".');
    const print = (device: string, ms: number, events: KernelEvent[]): void =>
      process.out(events.map((event) => lineOf(device, ms, event)).join(''));
    touchscreen.on('frame', print);
    process.out(KEYS + GLASS);
    await aborted(process.signal, touchscreen);
    touchscreen.off('frame', print);
  };
}

/** Gives `dumpsys` what it takes to read a touch: how the screen is turned. */
export function withTouchLayout(dumpsys: Command, touchscreen: Touchscreen): Command {
  return async (args, process) => {
    const { android, out } = process;
    const frame = `logicalFrame=[0, 0, ${android.size.width}, ${android.size.height}]`;
    if (args[0] === 'input') {
      return out(
        `Viewport INTERNAL: displayId=0, port=0, orientation=${touchscreen.rotation}, ${frame}, isActive=[1]\n`,
      );
    }
    return dumpsys(args, process);
  };
}
