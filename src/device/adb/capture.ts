import type { Screen } from '../../screen/screen.js';
import { isBlank } from '../blank.js';
import { nextLookAt, sleepUntil, type Look, type Pace } from '../watch.js';
import { protectedScreen } from './faults.js';
import type { CallOptions } from './link.js';
import { parseLitPanel, type Panel } from './parse/displays.js';
import { showsSecureWindow } from './parse/windows.js';
import { faultOfCondition, readCondition, wake } from './readiness.js';
import { Screencap } from './screencap.js';
import type { PhoneShell } from './shell.js';

/** Enough to wake a phone, find its panel, and look once more. */
const MAX_LOOKS = 3;

/** A digest that has waited longer than this for its frame to arrive says too little of the present. */
const MAX_DIGEST_AGE_MS = 250;

/** A look that brought back a digest in place of the pixels. It has none if it failed. */
type DigestLook = Omit<Look, 'screen'> & { readonly digest?: string };

/** Hears that a frame asked for at `askedAt` has been read on the phone, and is on its way. */
type OnRead = (askedAt: number) => void;

/**
 * Takes frames over adb, and saves taking one again where a digest shows that nothing has changed. A digest
 * that differs proves nothing, since a clock or a cursor changes it too. The pixels are then fetched and compared.
 */
export class ScreenCapturer {
  private readonly screencap: Screencap;
  private readonly digests = new WeakMap<Screen, string | undefined>();
  /** Frames whose digest the phone has repeated. On any other, asking for one would likely be time lost. */
  private readonly steady = new WeakSet<Screen>();
  private hasSoughtPanel = false;
  private frameMs = 0;

  constructor(
    private readonly shell: PhoneShell,
    private readonly mayWake: boolean,
  ) {
    this.screencap = new Screencap(shell);
  }

  get panel(): Panel | undefined {
    return this.screencap.panel;
  }

  /** One call, unless the frame is black or missing. A black one passes only if an app drew it so. */
  async capture(signal?: AbortSignal, known?: Screen): Promise<Screen> {
    if (known && this.steady.has(known) && this.confirms(await this.digestAt(0, signal), known)) return known;
    return (await this.look(signal)).screen;
  }

  /** Each frame is followed by digests for as long as they match it. The first is made while the frame travels. */
  async *watch({ motionMs, quietMs, dueAt, signal: given }: Pace): AsyncGenerator<Look, never> {
    const ending = new AbortController();
    const signal = AbortSignal.any(given ? [given, ending.signal] : [ending.signal]);
    try {
      // A frame of a screen that is still moving is wasted, so waiting costs less wherever frames are slow.
      await sleepUntil(performance.now() + Math.min(motionMs, this.frameMs), signal);
      for (;;) {
        let next: Promise<DigestLook> | undefined;
        const frame = await this.look(signal, (askedAt) => {
          next = this.screencap.hasDigests ? this.digestAt(askedAt + quietMs, signal) : undefined;
        });
        yield frame;
        if (!next) await sleepUntil(nextLookAt(frame.askedAt, dueAt()), signal);
        for (let look = await next; look && this.confirms(look, frame.screen); look = await next) {
          if (performance.now() - look.answeredAt <= MAX_DIGEST_AGE_MS)
            yield { ...look, screen: frame.screen };
          next = this.digestAt(nextLookAt(look.askedAt, dueAt()), signal);
        }
      }
    } finally {
      ending.abort();
    }
  }

  /** Asks which panel is lit, and says whether that is news. */
  async findPanel(signal?: AbortSignal): Promise<boolean> {
    const before = this.panel;
    const dump = await this.shell.query('dumpsys display | grep mViewports=', signal);
    this.screencap.panel = parseLitPanel(dump) ?? before;
    this.hasSoughtPanel = true;
    return this.panel?.physicalId !== before?.physicalId;
  }

  /** It never fails: the frame that is then taken meets the same fault, and reports it. */
  private async digestAt(time: number, signal?: AbortSignal): Promise<DigestLook> {
    await sleepUntil(time, signal).catch(() => undefined);
    const askedAt = performance.now();
    const options = { timeoutMs: this.shell.timeoutMs, signal };
    const digest = await this.screencap.digest(options).catch(() => undefined);
    return { digest, askedAt, answeredAt: performance.now() };
  }

  private confirms({ digest }: DigestLook, screen: Screen): boolean {
    const isSame = digest !== undefined && digest === this.digests.get(screen);
    if (isSame) this.steady.add(screen);
    return isSame;
  }

  private async look(signal?: AbortSignal, onRead?: OnRead): Promise<Look> {
    for (let looks = 1; ; looks++) {
      const frame = await this.shell.read((options) => this.grab(options, onRead), signal);
      if (frame && !isBlank(frame.screen)) return frame;
      const isMended = await this.mend(signal);
      if (frame && (!isMended || looks === MAX_LOOKS)) return frame;
      if (looks === MAX_LOOKS) throw protectedScreen(this.shell.serial, false);
    }
  }

  /** Looks for why there is no picture. True if something was put right. */
  private async mend(signal?: AbortSignal): Promise<boolean> {
    const { shell } = this;
    const condition = await readCondition(shell, signal);
    const fault = faultOfCondition(shell.serial, condition);
    if (fault && !this.mayWake) throw fault;
    if (fault) await wake(shell, signal);
    else if (showsSecureWindow(condition.windows)) throw protectedScreen(shell.serial, true);
    return (await this.findPanel(signal)) || fault !== undefined;
  }

  /** Undefined if the phone sent nothing, or only words. */
  private async grab(options: CallOptions, onRead?: OnRead): Promise<Look | undefined> {
    const askedAt = performance.now();
    let answeredAt = askedAt;
    const { screen, digest, mayBeWrongPanel } = await this.screencap.take(options, () => {
      answeredAt = performance.now();
      onRead?.(askedAt);
    });
    this.frameMs = performance.now() - askedAt;
    if (mayBeWrongPanel && !this.hasSoughtPanel && (await this.findPanel(options.signal)))
      return this.grab(options, onRead);
    if (screen) this.digests.set(screen, digest);
    return screen && { screen, askedAt, answeredAt };
  }
}
