import { type InferenceSession, Tensor } from '../runtime/ort.js';
import type { Screen, Size } from '../screen/screen.js';
import { heightOf } from './boxes.js';
import { decodeMaps, type Detection } from './detection.js';
import type { Grid, Maps } from './maps.js';
import { resampleColour } from './resample.js';

const SIDE_STEP = 32;
/** A scrolling screenshot is far longer than a screen, and its text must not shrink with it. */
const LEAST_SHORT_SIDE = 448;
const MOST_ENLARGED = 1.5;
/** In screens' worth of pixels. It bounds the time that any image takes. */
const MOST_AREAS = 8;

/** A line's height in the detector's pixels. */
const SMALL_LINE = 12.5;
const MANY_LINES = 10;
const CLOSER = 1.7;

export class Detector {
  /** The last input, once it is free. New memory of that size is slow to get, and slow to be given back. */
  private spare?: Float32Array;

  /** `area` is how many pixels a screen had in training. */
  constructor(
    private readonly session: InferenceSession,
    private readonly area: number,
  ) {}

  async detect(screen: Screen): Promise<Detection> {
    const size = this.inputSize(screen, 1);
    const maps = await this.maps(screen, size);
    const detection = decodeMaps(maps, screen);
    const small = detection.lines.filter(
      ({ box }) => (heightOf(box) * size.height) / screen.height < SMALL_LINE,
    );
    if (small.length < MANY_LINES || small.length < detection.lines.length / 2) return detection;
    // Small lines that stand close run together, so such a screen gets a closer look.
    const closer = this.inputSize(screen, CLOSER);
    if (closer.width === size.width) return detection;
    return decodeMaps({ ...(await this.maps(screen, closer)), regions: maps.regions }, screen);
  }

  private async maps(screen: Screen, { width, height }: Size): Promise<Maps> {
    const planes = resampleColour(screen, { width, height }, this.spare);
    this.spare = undefined;
    const outputs = await this.session.run({ pixels: new Tensor(planes, [1, 3, height, width]) });
    this.spare = planes;
    const grid = (name: keyof Maps): Grid => {
      const { data, dims } = outputs[name]!;
      return { values: data as Float32Array, height: dims[2]!, width: dims[3]! };
    };
    return { fine: grid('fine'), coarse: grid('coarse'), regions: grid('regions') };
  }

  private inputSize({ width, height }: Size, zoom: number): Size {
    const usual = Math.sqrt(this.area / (width * height));
    const wanted = Math.max(usual, LEAST_SHORT_SIDE / Math.min(width, height));
    const scale = Math.min(wanted * zoom, MOST_ENLARGED, usual * Math.sqrt(MOST_AREAS));
    const longest = (MOST_AREAS * this.area) / (2 * SIDE_STEP) / SIDE_STEP;
    const side = (length: number): number =>
      Math.min(Math.max(2, Math.round((length * scale) / SIDE_STEP)), Math.floor(longest)) * SIDE_STEP;
    return { width: side(width), height: side(height) };
  }
}
