import { EventEmitter } from 'node:events';
import type { Point } from '../../actions/action.js';
import type { Android } from './android.js';

/** A kernel input event: its type, its code and its value. */
export type KernelEvent = readonly [type: string, code: string, value: number | 'DOWN' | 'UP'];

/** The panel's units are not pixels, and do not start at zero. */
export const AXES = { x: { min: 16, max: 4111 }, y: { min: 16, max: 8207 } };
export const [TOUCH_DEVICE, KEY_DEVICE] = ['/dev/input/event2', '/dev/input/event0'];

const KEYS = {
  BACK: 'KEY_BACK',
  HOME: 'KEY_HOMEPAGE',
  APP_SWITCH: 'KEY_APPSELECT',
  VOLUME_UP: 'KEY_VOLUMEUP',
  VOLUME_DOWN: 'KEY_VOLUMEDOWN',
};
const MOVES = 4;

/** The glass and the buttons: what a person does to them reaches both Android and `getevent`. */
export class Touchscreen extends EventEmitter<{
  frame: [device: string, ms: number, events: KernelEvent[]];
}> {
  protocol: 'A' | 'B' = 'B';
  /** Quarter turns of the picture. Without it, one where the screen is wider than it is tall. */
  turns?: number;

  /** A stroke is over at once, so the kernel's clock jumps ahead by its length. */
  private ms = 1_000_000;
  private strokes = 0;
  private last?: Point;

  constructor(private readonly android: Android) {
    super();
  }

  get rotation(): number {
    return this.turns ?? Number(this.android.size.width > this.android.size.height);
  }

  /** Puts a finger down, moves it and lifts it. Points are fractions of the screen. It may first rest for `holdMs`. */
  stroke(from: Point, to = from, ms = 80, { holdMs = 0, thenMs = 500 } = {}): void {
    const id: KernelEvent = ['EV_ABS', 'ABS_MT_TRACKING_ID', ++this.strokes];
    const end: KernelEvent[] = this.protocol === 'A' ? [['EV_SYN', 'SYN_MT_REPORT', 0]] : [];
    for (let move = 0; move <= MOVES; move++) {
      const at = {
        x: from.x + ((to.x - from.x) * move) / MOVES,
        y: from.y + ((to.y - from.y) * move) / MOVES,
      };
      const start: KernelEvent[] = move === 0 ? [id, ['EV_KEY', 'BTN_TOUCH', 'DOWN']] : [];
      const events = [...start.slice(this.protocol === 'A' ? 1 : 0), ...this.position(at), ...end];
      this.send(TOUCH_DEVICE, events, ms / (MOVES + 1) + (move === 0 ? holdMs : 0));
    }
    const lift: KernelEvent[] = this.protocol === 'A' ? end : [['EV_ABS', 'ABS_MT_TRACKING_ID', -1]];
    this.send(TOUCH_DEVICE, [...lift, ['EV_KEY', 'BTN_TOUCH', 'UP']], thenMs);
    const { width, height } = this.android.size;
    const inPixels = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
    const path = { from: inPixels(from), to: inPixels(to) };
    this.android.receive(holdMs > 0 ? { kind: 'drag', ...path } : { kind: 'swipe', ...path, ms });
  }

  doubleTap(at: Point): void {
    this.stroke(at, at, 60, { thenMs: 120 });
    this.android.receive({ kind: 'pause', ms: 120 });
    this.stroke(at, at, 60);
  }

  press(key: keyof typeof KEYS): void {
    for (const state of ['DOWN', 'UP'] as const) this.send(KEY_DEVICE, [['EV_KEY', KEYS[key], state]], 80);
    this.android.receive({ kind: 'key', key });
  }

  /** In protocol B, the kernel leaves out an axis that has not changed. */
  private position({ x, y }: Point): KernelEvent[] {
    const natural = [
      { x, y },
      { x: 1 - y, y: x },
      { x: 1 - x, y: 1 - y },
      { x: y, y: 1 - x },
    ][this.rotation]!;
    const scaled = (axis: 'x' | 'y'): number =>
      Math.round(AXES[axis].min + natural[axis] * (AXES[axis].max - AXES[axis].min));
    const [last, raw] = [this.last, { x: scaled('x'), y: scaled('y') }];
    this.last = raw;
    return (['x', 'y'] as const)
      .filter((axis) => this.protocol === 'A' || raw[axis] !== last?.[axis])
      .map((axis) => ['EV_ABS', `ABS_MT_POSITION_${axis.toUpperCase()}`, raw[axis]]);
  }

  private send(device: string, events: KernelEvent[], thenMs: number): void {
    if (events.length > 0) this.emit('frame', device, this.ms, [...events, ['EV_SYN', 'SYN_REPORT', 0]]);
    this.ms += thenMs;
  }
}
