import { fail } from '../shell/shell.js';
import { viewsAt } from '../ui/view.js';
import type { Fault, Rig } from './rig.js';

/** Android's fling grows as the speed to this power. A measured 998 dp/s carried a list 177 dp further. */
const FLING_POWER = 1.736;
const MEASURED_FLING = { speed: 998, distance: 177 };

/** The shares of a fling that pass before each of the next frames. */
const GLIDE = [0, 0.65, 0.35];

/** Faults 25 to 29. Fault 30 is a model's. */
export const GESTURE_FAULTS = {
  /** 25. It exits 0, and leaves any older dump in place. */
  'dump-fails'(rig: Rig, message: string = 'ERROR: could not get idle state.'): void {
    rig.command('uiautomator', (call) => fail(call, message, 0));
  },

  /** 26 */
  'no-hardware-keys'(rig: Rig): void {
    rig.command('monkey', (call) => {
      const { args, android } = call;
      android.storage.settings.set('system/accelerometer_rotation', '1');
      if (!args.includes('--pct-syskeys')) {
        return fail(call, '** SYS_KEYS has no physical keys but with factor 2.0%.', 251);
      }
      android.receive({ kind: 'launch', packageName: args[args.indexOf('-p') + 1] ?? '' });
      call.out('Events injected: 1\n');
    });
  },

  /** 27. After an upright swipe, the content glides on for a few frames. */
  fling(rig: Rig): void {
    const { android } = rig;
    let glide: (() => void)[] = [];
    rig.command('input swipe', ({ args, real }) => {
      const [x = 0, fromY = 0, , toY = 0, ms = 300] = args.slice(1).map(Number);
      const speed = (Math.abs(toY - fromY) / android.scale / ms) * 1000;
      const dy =
        Math.sign(toY - fromY) * MEASURED_FLING.distance * (speed / MEASURED_FLING.speed) ** FLING_POWER;
      const [from, direction] = [
        { x: x / android.scale, y: fromY / android.scale },
        dy < 0 ? 'down' : 'up',
      ] as const;
      glide = GLIDE.map((share) => () => {
        const list = viewsAt(android.views(), from).find(({ scrollable }) => scrollable);
        if (share > 0 && dy !== 0) list?.onSwipe?.({ to: { x: 0, y: 0 }, dx: 0, dy: dy * share, direction });
      });
      return real();
    });
    rig.command('screencap', ({ real }) => (glide.shift()?.(), real()));
  },

  /** 28. A tap takes effect only after `frames` more captures. */
  'late-response'(rig: Rig, frames: number = 3): void {
    const waiting: { left: number; land: () => unknown }[] = [];
    rig.command('input tap', ({ real }) => void waiting.push({ left: frames, land: real }));
    rig.command('screencap', ({ real }) => {
      for (const tap of waiting) tap.left--;
      while (waiting[0] && waiting[0].left < 0) waiting.shift()?.land();
      return real();
    });
  },

  /** 29. Commands succeed, and the screen ignores every touch. */
  'dead-screen'(rig: Rig): void {
    const ignore = (): void => undefined;
    rig.filter((window) => ({
      box: window.box,
      children: [window, { box: window.box, onTap: ignore, onSwipe: ignore }],
    }));
  },
} satisfies Record<string, Fault>;
