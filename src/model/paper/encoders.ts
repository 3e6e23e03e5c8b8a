import { Tensor } from '../../runtime/ort.js';
import { dot, joined, rowsIn } from '../../runtime/vectors.js';
import { type Engine, rowsTensor } from '../inference/engine.js';
import { cellsOf, type Colours, IMAGENET, patchesOf, type RgbImage } from '../inference/patches.js';
import { frequenciesOf, rotationOf } from '../inference/rotary.js';
import type { Settings } from '../settings.js';
import type { PaperLayout } from './compiler/plan.js';
import { MERGE, PATCH } from './pixels.js';
import { RecentImages } from './recent.js';

const CLIP: Colours = {
  mean: [0.48145466, 0.4578275, 0.40821073],
  deviation: [0.26862954, 0.26130258, 0.27577711],
};
const VISION_THETA = 10_000;

/** Qwen2-VL's vision tower, DINOv2 and the projector. */
export class Encoders {
  private readonly images: RecentImages;
  private readonly details: RecentImages;

  constructor(
    private readonly engine: Engine,
    private readonly layout: PaperLayout,
    reuse: boolean,
  ) {
    this.images = new RecentImages(reuse ? 4 : 0);
    this.details = new RecentImages(reuse ? 2 : 0);
  }

  imageTokens(image: RgbImage): Promise<Float32Array> {
    return this.images.encoded(image, async () => {
      // Half of each head is rotated by a patch's row, and half by its column.
      const quarter = frequenciesOf(this.layout.visionHeadSize / 4, VISION_THETA);
      const frequencies = joined([quarter, quarter]);
      const axes = Array.from(frequencies, (_, pair) => (pair < quarter.length ? 1 : 2));
      const cells = cellsOf(image, PATCH, MERGE);
      const positions = cells.map((cell) => [0, ...cell] as const);
      const { cos, sin } = rotationOf(positions, frequencies, axes);
      const shape = [positions.length, frequencies.length];
      const patches = patchesOf(image, PATCH, CLIP, cells);
      const feeds = { patches, cos: new Tensor(cos, shape), sin: new Tensor(sin, shape) };
      return (await this.engine.compute('vision', feeds, ['tokens'])).tokens;
    });
  }

  /** DINOv2's patches, at the decoder's width. */
  features(detail: RgbImage): Promise<Float32Array> {
    return this.details.encoded(detail, async () => {
      const patches = patchesOf(detail, PATCH, IMAGENET);
      return (await this.engine.compute('perception', { patches }, ['features'])).features;
    });
  }

  /**
   * The paper's z_p. Its formula takes a softmax over one key, which gives every patch a weight of 1.
   * The VPT code that the authors built on weighs each patch by its plain product with the key.
   */
  async project(
    features: Float32Array,
    control: Float32Array,
    projector: Settings['projector'],
  ): Promise<Float32Array> {
    const { value } = await this.engine.compute(
      'projector',
      { control: rowsTensor(control, control.length) },
      ['value'],
    );
    return joined(
      rowsIn(features, value.length).map((patch) => {
        const weight = projector === 'vpt' ? dot(patch, value) : 1;
        return patch.map((feature, i) => feature + weight * value[i]!);
      }),
    );
  }
}
