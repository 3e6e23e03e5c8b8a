import type { Screen } from '../screen/screen.js';

/**
 * Memory that one frame after another is handed to a worker in. A message would copy each frame twice, into new
 * memory that neither thread frees soon. The worker must keep no pixels from one call to the next.
 */
export class SharedFrame {
  #bytes = new Uint8Array(new SharedArrayBuffer(0));

  /** The screen's pixels alone, which last until the next is given. */
  of({ width, height, rgba }: Screen): Screen {
    if (this.#bytes.length < rgba.length) this.#bytes = new Uint8Array(new SharedArrayBuffer(rgba.length));
    this.#bytes.set(rgba);
    return { width, height, rgba: this.#bytes.subarray(0, rgba.length) };
  }
}
