import type { Hardware } from '../../runtime/hardware.js';
import type { Screen } from '../../screen/screen.js';
import type { Element } from '../../vision/element.js';
import { Vision } from '../../vision/vision.js';

/** Reads the screens that come with no elements, and remembers the last. The reader opens when it is first needed. */
export class Screens {
  private vision?: Vision;
  private last?: { readonly screen: Screen; readonly elements: readonly Element[] };

  constructor(private readonly hardware: Hardware) {}

  async elementsOf(screen: Screen): Promise<readonly Element[]> {
    const { last } = this;
    if (last?.screen.width === screen.width && Buffer.compare(last.screen.rgba, screen.rgba) === 0)
      return last.elements;
    this.vision ??= await this.open();
    this.last = { screen, elements: (await this.vision.read(screen)).elements };
    return this.last.elements;
  }

  forget(): void {
    this.last = undefined;
    this.vision?.lineReader.forget();
  }

  async close(): Promise<void> {
    await this.vision?.close();
  }

  /** A GPU that suits the model may still be slower than the CPU at reading. */
  private async open(): Promise<Vision> {
    const { provider, threads } = this.hardware;
    if (provider === 'cpu') return await Vision.open({ provider, threads });
    const { fastestProvider } = await import('../../vision/provider.js');
    return await Vision.open({ provider: await fastestProvider(threads), threads });
  }
}
