import type { Box } from '../actions/action.js';
import { Thread } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import type { Reading } from './element.js';
import type { ReaderOptions, VisionApi } from './worker.js';

/** Reads screens in a worker thread, which starts when it is first needed. It remembers the lines that it has read. */
export class ScreenReader {
  /** It holds the last reading, which may have a secret. A private field does not show when the object is logged. */
  #thread?: Thread<VisionApi>;
  private isClosed = false;
  private readonly options: ReaderOptions;

  constructor({ provider, threads }: ReaderOptions = {}) {
    this.options = { provider, threads };
  }

  /** Lets the graphs load while the screen is still being fetched. A fault comes again in `read`. */
  start(): Thread<VisionApi> {
    // A thread that has died is replaced. Without the runtime, the next would die too.
    if (!this.#thread || (this.#thread.fault?.code === 'model/stopped' && !this.isClosed)) {
      this.#thread = new Thread('vision/worker.js');
      this.#thread.call('open', this.options).catch(() => undefined);
    }
    return this.#thread;
  }

  read(screen: Screen, signal?: AbortSignal): Promise<Reading> {
    return this.start().call('read', { ...this.options, screen }, signal);
  }

  /** Several more readings of each line, for one that is in doubt. Boxes are in the screen's pixels. */
  reread(screen: Screen, boxes: readonly Box[]): Promise<string[][]> {
    return this.start().call('reread', { ...this.options, screen, boxes });
  }

  async close(): Promise<void> {
    this.isClosed = this.#thread !== undefined;
    await this.#thread?.close();
  }
}
