import { stretchToRgb } from '../image.js';
import type { Screen } from '../screen.js';
import { elementsOf } from './elements.js';
import type { Element, Planes } from './shapes.js';

/** Every screen is scaled to this many pixels across, which makes a pixel about one dp. */
const SHORT_SIDE = 400;

/** Bounds the work on an absurdly narrow image. */
const MAX_LONG_SIDE = 8 * SHORT_SIDE;

/** A screen made ready for finding things in. */
export interface Picture extends Planes {
  readonly elements: readonly Element[];
}

/** A binomial blur along one axis, whose pixels lie `stride` apart. */
function blur(from: Float32Array, stride: number): Float32Array {
  const to = from.slice();
  for (let at = 2 * stride; at < from.length - 2 * stride; at++) {
    const near = from[at - stride]! + from[at + stride]!;
    const far = from[at - 2 * stride]! + from[at + 2 * stride]!;
    to[at] = (6 * from[at]! + 4 * near + far) / 16;
  }
  return to;
}

/** `zoom` above 1 suits a phone that is more dp across, and so draws everything smaller. */
export async function pictureOf(screen: Screen, zoom = 1): Promise<Picture> {
  const scale = (zoom * SHORT_SIDE) / Math.min(screen.width, screen.height);
  const scaled = (length: number): number => Math.min(Math.round(length * scale), MAX_LONG_SIDE);
  const size = { width: scaled(screen.width), height: scaled(screen.height) };
  const rgb = await stretchToRgb(screen, size);
  const sharp = new Float32Array(size.width * size.height);
  for (let at = 0; at < sharp.length; at++) {
    sharp[at] = 0.299 * rgb[3 * at]! + 0.587 * rgb[3 * at + 1]! + 0.114 * rgb[3 * at + 2]!;
  }
  const planes = { ...size, rgb, luma: blur(blur(sharp, 1), size.width) };
  return { ...planes, elements: elementsOf(planes) };
}
