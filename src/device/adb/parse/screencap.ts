import type { Screen } from '../../../screen/screen.js';

/** Why some bytes are no frame: they are incomplete, or in a pixel format that we do not read. */
export type FrameFault = 'broken' | 'unknown-format';

const RGBA_8888 = 1;
const RGBX_8888 = 2;

/** Width, height and format; newer builds add a colour space. */
const OLD_HEADER_BYTES = 12;
const NEW_HEADER_BYTES = 16;

/** Some phones print warnings on standard output, ahead of the image. */
const MAX_PREFIX_BYTES = 4096;
const MAX_SIDE = 16_384;
const MAX_FORMAT = 0xff;

const PNG_START = Buffer.from('89504e470d0a1a0a', 'hex');
const PNG_END = Buffer.from('49454e44ae426082', 'hex');

/** Reads the output of `screencap`. The frame shares its memory with `bytes`. */
export function parseRawFrame(bytes: Buffer): Screen | FrameFault {
  const lastStart = Math.min(MAX_PREFIX_BYTES, bytes.length - OLD_HEADER_BYTES);
  for (let at = 0; at <= lastStart; at++) {
    const [width, height, format] = [
      bytes.readUInt32LE(at),
      bytes.readUInt32LE(at + 4),
      bytes.readUInt32LE(at + 8),
    ];
    // Text holds no zero bytes, so it cannot pass for three small numbers.
    if (!width || !height || width > MAX_SIDE || height > MAX_SIDE || format > MAX_FORMAT) continue;
    if (format !== RGBA_8888 && format !== RGBX_8888) return 'unknown-format';
    const header = bytes.length - at - width * height * 4;
    if (header !== OLD_HEADER_BYTES && header !== NEW_HEADER_BYTES) return 'broken';
    return { width, height, rgba: bytes.subarray(at + header) };
  }
  return 'broken';
}

/** The PNG in the output of `screencap -p`, or undefined if it is not all there. */
export function extractPng(bytes: Buffer): Buffer | undefined {
  const [start, end] = [bytes.indexOf(PNG_START), bytes.lastIndexOf(PNG_END)];
  return start >= 0 && end > start ? bytes.subarray(start, end + PNG_END.length) : undefined;
}

/** The digest that `md5sum` prints for its standard input. */
export function parseDigest(output: string): string | undefined {
  return /^[0-9a-f]{32}\b/m.exec(output)?.[0];
}

/** Whether the output is empty, or only words. Every kind of image has a zero byte in its header. */
export function holdsNoImage(bytes: Buffer): boolean {
  return !bytes.includes(0);
}

export function warnsOfDisplays(bytes: Buffer): boolean {
  return bytes.subarray(0, MAX_PREFIX_BYTES).includes('Multiple displays were found');
}
