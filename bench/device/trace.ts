import type { VirtualPhone } from '../../src/phone/index.js';

interface Call {
  readonly line: string;
  readonly startedAt: number;
  endedAt: number;
}

/** What a step spent from the first capture that showed its still screen until its gesture was sent. */
export interface StepCost {
  readonly captures: number;
  /** The time in which no capture was under way. */
  readonly otherMs: number;
  /** From the moment that the screen came to rest, so with whatever was left of an earlier capture. */
  readonly sinceRestMs: number;
}

const isCapture = ({ line }: Call): boolean => line.startsWith('screencap');

/** ishift gives text to `sh` on standard input. */
const isGesture = ({ line }: Call): boolean => line.startsWith('input ') || line === 'sh';

/** Notes, on the phone's side, when each call ran and when the screen moved. */
export class Trace {
  private readonly calls: Call[] = [];
  /** When the screen came to rest after each input. */
  private readonly rests: number[] = [];
  /** When each capture read the screen. */
  private readonly grabs: number[] = [];
  gesturesWhileMoving = 0;

  constructor({ android, services }: VirtualPhone, transitionMs: number) {
    for (const name of ['shell', 'exec']) {
      const service = services.get(name)!;
      services.set(name, (request) => (stream) => {
        const call = { line: request.argument, startedAt: performance.now(), endedAt: Infinity };
        this.calls.push(call);
        stream.on('close', () => (call.endedAt = performance.now()));
        service(request)!(stream);
      });
    }
    const screen = android.screen.bind(android);
    android.screen = () => (this.grabs.push(performance.now()), screen());
    android.on('input', ({ kind }) => {
      const now = performance.now();
      if (now < (this.rests.at(-1) ?? 0)) this.gesturesWhileMoving++;
      this.rests.push(kind === 'text' ? now : now + transitionMs);
    });
  }

  get captureLines(): string[] {
    return this.calls.filter(isCapture).map(({ line }) => line);
  }

  /** One for each gesture after the first. */
  get stepCosts(): StepCost[] {
    return this.calls
      .filter(isGesture)
      .slice(1)
      .map(({ startedAt: sentAt }, previous) => {
        const rest = this.rests[previous]!;
        const sawRest = ({ startedAt, endedAt }: Call): boolean =>
          this.grabs.some((grab) => grab >= rest && grab >= startedAt && grab <= endedAt);
        const captures = this.calls.filter(
          (call) => isCapture(call) && call.startedAt < sentAt && sawRest(call),
        );
        const capturing = captures.reduce((sum, { startedAt, endedAt }) => sum + endedAt - startedAt, 0);
        const otherMs = sentAt - (captures[0]?.startedAt ?? rest) - capturing;
        return { captures: captures.length, otherMs, sinceRestMs: sentAt - rest };
      });
  }
}
