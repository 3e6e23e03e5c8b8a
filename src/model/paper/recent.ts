import type { RgbImage } from '../inference/patches.js';

/** Caches an encoder's last few results. Only an identical image is a hit, so no decision changes. */
export class RecentImages {
  private readonly entries: { image: RgbImage; encoded: Float32Array }[] = [];

  constructor(private readonly capacity: number) {}

  async encoded(image: RgbImage, encode: () => Promise<Float32Array>): Promise<Float32Array> {
    const index = this.entries.findIndex(
      ({ image: known }) => known.width === image.width && Buffer.compare(known.rgb, image.rgb) === 0,
    );
    const entry = index < 0 ? { image, encoded: await encode() } : this.entries.splice(index, 1)[0]!;
    this.entries.unshift(entry);
    this.entries.splice(this.capacity);
    return entry.encoded;
  }
}
