import { setTimeout as delay } from 'node:timers/promises';
import type { Point } from '../../actions/action.js';
import type { Touch } from '../../device/emulator/messages.js';
import type { Screen } from '../../screen/screen.js';
import type { Android } from '../system/android.js';
import { LONG_PRESS_MS, type Input } from '../system/input.js';
import type { Touchscreen } from '../system/touchscreen.js';

/** A display's frame at 60 Hz. */
const FRAME_MS = 16;

/** The display as the emulator's window shows it. */
export interface Picture {
  readonly screen: Screen;
  /** How the emulator is held, in quarter turns. */
  readonly rotation: number;
  /** Milliseconds since 1970. */
  readonly takenAt: number;
}

/** What an emulator's gRPC service does, with no knowledge of gRPC. Replace a method to change how it behaves. */
export class EmulatorController {
  private finger?: { readonly from: Point; readonly downAt: number };

  constructor(
    private readonly android: Android,
    private readonly touchscreen: Touchscreen,
  ) {}

  async picture(): Promise<Picture> {
    const { rotation } = this.touchscreen;
    const screen = await this.android.screen();
    return { screen, rotation, takenAt: Date.now() };
  }

  /** The picture now, and each one that differs from the last, until the client hangs up. */
  async *pictures(hangUp: AbortSignal): AsyncGenerator<Picture> {
    for (let last: Picture | undefined; !hangUp.aborted;) {
      const [picture] = await Promise.all([this.picture(), last && delay(FRAME_MS)]);
      const { screen, rotation } = picture;
      const isSame = last?.rotation === rotation && Buffer.compare(last.screen.rgba, screen.rgba) === 0;
      if (!isSame) yield picture;
      last = picture;
    }
  }

  /** One finger. Android hears of its stroke when it is lifted. */
  touch({ x, y, pressure }: Touch): Promise<void> {
    const { width, height } = this.android.size;
    const point = [
      { x, y },
      { x: y, y: height - 1 - x },
      { x: width - 1 - x, y: height - 1 - y },
      { x: width - 1 - y, y: x },
    ][this.touchscreen.rotation]!;
    if (pressure > 0) this.finger ??= { from: point, downAt: performance.now() };
    else if (this.finger) {
      const { from, downAt } = this.finger;
      this.finger = undefined;
      this.android.receive(strokeOf(from, point, performance.now() - downAt));
    }
    return Promise.resolve();
  }
}

function strokeOf(from: Point, to: Point, ms: number): Input {
  const isTap = from.x === to.x && from.y === to.y && ms < LONG_PRESS_MS;
  return isTap ? { kind: 'tap', ...to } : { kind: 'swipe', from, to, ms: Math.round(ms) };
}
