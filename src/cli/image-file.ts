import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { replaceFile } from '../files.js';
import type { Screen } from '../screen/screen.js';

const FORMATS: Record<string, 'png' | 'jpeg' | 'webp' | undefined> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
};

const formatOf = (path: string) => FORMATS[extname(path).toLowerCase()];

/** For `coerce`. An image replaces its file, so the name must be an image's, a pipe's or a device's. */
export function imageFile(path: string): string {
  if (formatOf(path) || /^\/dev\/(stdout|fd\/\d+)$/.test(path)) return path;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFIFO() || stats?.isCharacterDevice()) return path;
  throw new Error(`"${path}" is not the name of an image. End it in .png, .jpg or .webp.`);
}

/** Writes it in the format of its name, and returns its whole path. */
export async function saveImage(path: string, screen: Screen): Promise<string> {
  const { encodeImage } = await import('../screen/image.js');
  const file = resolve(path);
  await replaceFile(file, await encodeImage(screen, formatOf(file) ?? 'png'));
  return file;
}
