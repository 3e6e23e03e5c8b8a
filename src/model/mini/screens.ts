import { hash } from 'node:crypto';
import type { Hardware } from '../../runtime/hardware.js';
import type { Screen } from '../../screen/screen.js';
import type { Element } from '../../vision/element.js';
import { Vision } from '../../vision/vision.js';

/** Reads the screens that come with no elements, and remembers the last. The reader opens when it is first needed. */
export class Screens {
  private vision?: Vision;
  private last?: { readonly digest: string; readonly elements: readonly Element[] };

  constructor(
    private readonly hardware: Hardware,
    private readonly remembers: boolean,
  ) {}

  async elementsOf(screen: Screen): Promise<readonly Element[]> {
    this.vision ??= await this.open();
    if (!this.remembers) return (await this.vision.read(screen)).elements;
    const digest = `${screen.width} ${hash('sha1', screen.rgba)}`;
    if (this.last?.digest !== digest)
      this.last = { digest, elements: (await this.vision.read(screen)).elements };
    return this.last.elements;
  }

  forget(): void {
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
