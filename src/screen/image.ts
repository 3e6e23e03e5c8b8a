import type { KernelEnum, Sharp } from 'sharp';
import { IshiftError, messageOf } from '../errors.js';
import type { Screen, Size } from './screen.js';
import { sharp } from './sharp.js';

/** Twice an 8K display. Larger images are refused from their header. */
const MAX_PIXELS = 64_000_000;

function open({ width, height, rgba }: Screen): Sharp {
  return sharp(rgba, { raw: { width, height, channels: 4 }, limitInputPixels: false }).removeAlpha();
}

/**
 * Decodes an image file or its bytes. `name` stands for it in the error. `ignoreIcc` keeps its numbers as stored.
 * `flatten` puts grey behind what is transparent, so that dark and light ink both show.
 */
export async function decodeImage(
  source: string | Uint8Array,
  name: string,
  { ignoreIcc = false, flatten = false } = {},
): Promise<Screen> {
  try {
    const { data, info } = await sharp(source, { limitInputPixels: MAX_PIXELS, ignoreIcc })
      .autoOrient()
      .flatten(flatten && { background: '#888' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, rgba: data };
  } catch (cause) {
    throw new IshiftError(
      'input/not-an-image',
      `${name} cannot be read as an image: ${messageOf(cause)}`,
      'Give a whole PNG, JPEG or WebP screenshot of at most 64 megapixels.',
      { cause },
    );
  }
}

export function encodePng(screen: Screen): Promise<Buffer> {
  return open(screen).png({ compressionLevel: 3 }).toBuffer();
}

export function encodeImage(screen: Screen, format: 'png' | 'jpeg' | 'webp'): Promise<Buffer> {
  return format === 'png' ? encodePng(screen) : open(screen).toFormat(format, { quality: 95 }).toBuffer();
}

/** The screen stretched to `size`, as RGB rows. */
export async function stretchToRgb(
  screen: Screen,
  { width, height }: Size,
  kernel: keyof KernelEnum = 'lanczos3',
): Promise<Uint8Array> {
  // sharp resizes before it drops alpha, and would weight colours by an alpha that means nothing here.
  const opaque = await open(screen).raw().toBuffer();
  return sharp(opaque, { raw: { width: screen.width, height: screen.height, channels: 3 } })
    .resize(width, height, { fit: 'fill', kernel })
    .raw()
    .toBuffer();
}
