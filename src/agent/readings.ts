import type { Screen } from '../screen/screen.js';
import type { Reading } from '../vision/element.js';
import { ScreenReader } from '../vision/screen-reader.js';

/** What is on each screen, by its pixels. Policies, checks and guards share one, so a screen is read once. */
export class Readings {
  private readonly remembered = new WeakMap<Screen['rgba'], Promise<Reading | undefined>>();

  constructor(readonly reader: ScreenReader = new ScreenReader()) {}

  /** Lets the reader load before a screen needs it. */
  start(): void {
    this.reader.start();
  }

  /** Undefined if the reader cannot run on this computer. The words may be secrets, so quote them with care. */
  async of(screen: Screen, signal?: AbortSignal): Promise<Reading | undefined> {
    signal?.throwIfAborted();
    // Others may be waiting for the same reading, so the signal does not end it. It takes a moment.
    if (!this.remembered.has(screen.rgba))
      this.remembered.set(
        screen.rgba,
        this.reader.read(screen).catch(() => undefined),
      );
    const reading = await this.remembered.get(screen.rgba);
    signal?.throwIfAborted();
    return reading;
  }

  close(): Promise<void> {
    return this.reader.close();
  }
}
