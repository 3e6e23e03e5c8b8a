import { setTimeout as delay } from 'node:timers/promises';
import { stretchToRgb } from '../../screen/image.js';
import type { Screen, Size } from '../../screen/screen.js';
import { writeFrame } from '../shell/display.js';
import { PANEL_ID, viewport } from '../shell/dumpsys.js';
import { fail } from '../shell/shell.js';
import { blackScreen } from '../system/condition.js';
import type { Fault, Rig } from './rig.js';

const DISPLAYS_WARNING =
  '[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display found, however this default is not guaranteed to be consistent across captures. A display id should be specified.\n' +
  'A display ID can be specified with the [-d display-id] option.\n' +
  'See "dumpsys SurfaceFlinger --display-id" for valid display IDs.\n';

/** As a JavaScript number, this equals the first. */
const SECOND_PANEL_ID = '4630946219955703956';
const RGB_565 = 4;

async function stretched(screen: Screen, size: Size): Promise<Screen> {
  const rgb = await stretchToRgb(screen, size);
  const result = blackScreen(size);
  rgb.forEach((value, at) => (result.rgba[at + Math.floor(at / 3)] = value));
  return result;
}

/** Faults 1 to 9. */
export const SCREENSHOT_FAULTS = {
  /** 1 */
  'text-before-image'(rig: Rig, text: string = DISPLAYS_WARNING): void {
    rig.command('screencap', ({ err, real }) => (err(text), real()));
  },

  /** 2. `screencap` defaults to the first panel. `logicalId` is the one that `input` needs for the lit one. */
  foldable(rig: Rig, kind: { lit?: number; logicalId?: number; warns?: boolean } = {}): void {
    const { lit = 1, logicalId = 0, warns = true } = kind;
    const ids = [PANEL_ID, SECOND_PANEL_ID];
    rig.command('dumpsys SurfaceFlinger', ({ out }) =>
      out(ids.map((id, port) => `Display ${id} (HWC display ${port}): port=${port}\n`).join('')),
    );
    rig.command('dumpsys display', ({ out }) => {
      const each = ids.map((id, at) => viewport(at === lit ? logicalId : Number(!logicalId), id, at === lit));
      out(`DISPLAY MANAGER (dumpsys display)\n  mViewports=[${each.join(', ')}]\n`);
    });
    rig.command('dumpsys window', async ({ out, output }) =>
      out(String(await output()).replaceAll('mDisplayId=0', `mDisplayId=${logicalId}`)),
    );
    rig.command('screencap', (call) => {
      const { args, android } = call;
      const chosen = args.includes('-d') ? args[args.indexOf('-d') + 1] : undefined;
      if (!chosen && warns) call.err(DISPLAYS_WARNING);
      return (chosen ?? PANEL_ID) === ids[lit]
        ? call.real()
        : writeFrame(blackScreen(android.size), args, call);
    });
    rig.command('input', ({ args, real }) => {
      const isTouch = args.includes('tap') || args.includes('swipe');
      return isTouch && Number(args[0] === '-d' ? args[1] : 0) !== logicalId ? 0 : real();
    });
  },

  /** Raw frames come in a format that ishift does not read, so that faults 1, 3 and 4 meet a PNG. */
  'png-only'(rig: Rig): void {
    rig.command('screencap', ({ args, android: { size }, out, real }) => {
      if (args.includes('-p')) return real();
      out(Buffer.from(Uint32Array.of(size.width, size.height, RGB_565, 1).buffer));
      out(Buffer.alloc(size.width * size.height * 2));
    });
  },

  /** 3. `shell` without `raw` has a terminal, which puts CR before each LF. */
  'line-endings'(rig: Rig): void {
    const { services, shell } = rig.phone;
    const sound = services.get('shell')!;
    rig.put(services, 'shell', (request) => {
      if (request.options.includes('v2')) return sound(request);
      return (stream) => {
        const out = (data: string | Uint8Array) =>
          void stream.write(Buffer.from(data).toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
        const terminal = { out, err: out, signal: new AbortController().signal };
        void shell.run(request.argument, terminal).finally(() => stream.end().resume());
      };
    });
  },

  /** 4. The image lacks its last 12 bytes, which in a PNG are IEND. */
  'cut-image'(rig: Rig, times: number = Infinity): void {
    rig.command('screencap', async ({ out, output }) =>
      out((await output()).subarray(0, times-- > 0 ? -12 : undefined)),
    );
  },

  /** 5 */
  'slow-capture'(rig: Rig, ms: number = 5200): void {
    rig.command('screencap', async ({ out, output, signal }) => {
      const bytes = await output();
      out(bytes.subarray(0, bytes.length >> 1));
      await delay(ms, undefined, { signal });
      out(bytes.subarray(bytes.length >> 1));
    });
  },

  /** 6 */
  'secure-black'(rig: Rig): void {
    rig.set(rig.android.condition, { secure: true });
  },

  /** 7 */
  'secure-no-frame'(rig: Rig, message: string = ''): void {
    rig.command('screencap', (call) => (message ? fail(call, message) : 1));
  },

  /** 8 */
  rotated(rig: Rig): void {
    const { width, height } = rig.android.size;
    rig.set(rig.android, { size: { width: height, height: width } });
  },

  /** 9. Input works in the phone's own size, which stands for the override. The panel is half as large again. */
  'size-override'(rig: Rig, captures: 'physical' | 'override' = 'physical'): void {
    const panel = ({ width, height }: Size) => ({
      width: Math.round(width * 1.5),
      height: Math.round(height * 1.5),
    });
    const upright = ({ width, height }: Size) => `${Math.min(width, height)}x${Math.max(width, height)}`;
    rig.command('wm size', ({ out, android: { size } }) =>
      out(`Physical size: ${upright(panel(size))}\nOverride size: ${upright(size)}\n`),
    );
    if (captures === 'override') return;
    rig.command('screencap', async (call) => {
      const screen = await call.android.screen();
      return writeFrame(await stretched(screen, panel(screen)), call.args, call);
    });
  },
} satisfies Record<string, Fault>;
