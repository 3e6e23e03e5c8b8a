import { stretchToRgb } from './image.js';
import type { Screen, Size } from './screen.js';
import { sharp } from './sharp.js';

export interface EncodedScreen extends Size {
  /** The image as a `data:` URL. */
  readonly url: string;
}

/** The screen in its own shape, shrunk if a side is longer than `longestSide`. */
export async function encodeScaled(
  screen: Screen,
  longestSide: number,
  format: 'png' | 'jpeg',
): Promise<EncodedScreen> {
  const scale = Math.min(1, longestSide / Math.max(screen.width, screen.height));
  const width = Math.max(1, Math.round(screen.width * scale));
  const height = Math.max(1, Math.round(screen.height * scale));
  const rgb = await stretchToRgb(screen, { width, height });
  const bytes = await sharp(rgb, { raw: { width, height, channels: 3 } })
    .toFormat(format)
    .toBuffer();
  return { width, height, url: `data:image/${format};base64,${bytes.toString('base64')}` };
}
