import type { VirtualPhone } from '../../src/phone/index.js';

/** Notes, on the phone's side, what it was asked for and when its screen moved. */
export class Trace {
  /** For each tap, key or text after the first gesture: how long the screen had been at rest. */
  readonly sinceRestMs: number[] = [];
  gesturesWhileMoving = 0;
  private readonly lines: string[] = [];

  constructor({ android, services }: VirtualPhone, transitionMs: number) {
    for (const name of ['shell', 'exec']) {
      const service = services.get(name)!;
      services.set(name, (request) => (this.lines.push(request.argument), service(request)));
    }
    let restsAt: number | undefined;
    android.on('input', ({ kind }) => {
      const now = performance.now();
      if (now < (restsAt ?? 0)) this.gesturesWhileMoving++;
      // The phone hears of a swipe only at its end.
      if (restsAt !== undefined && kind !== 'swipe') this.sinceRestMs.push(now - restsAt);
      restsAt = kind === 'text' ? now : now + transitionMs;
    });
  }

  /** The slow things that adb was asked for, start-up included. */
  get counts(): Record<string, number> {
    const count = (pattern: RegExp): number => this.lines.filter((line) => pattern.test(line)).length;
    return {
      frames: count(/^screencap[^|]*$/),
      digests: count(/md5sum/),
      'UI dumps': count(/uiautomator dump/),
    };
  }
}
