import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { replaceFile } from '../../files.js';
import { defineCommand } from '../command.js';
import { deviceFlags } from '../flags.js';
import { withSession } from '../session.js';

const FORMATS: Record<string, 'png' | 'jpeg' | 'webp' | undefined> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
};

const formatOf = (path: string) => FORMATS[extname(path).toLowerCase()];

/** For `coerce`. A screenshot replaces its file, so the name must be an image's, a pipe's or a device's. */
function imageFile(path: string): string {
  if (formatOf(path) || /^\/dev\/(stdout|fd\/\d+)$/.test(path)) return path;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFIFO() || stats?.isCharacterDevice()) return path;
  throw new Error(`"${path}" is not the name of an image. End it in .png, .jpg or .webp.`);
}

export const screenshot = defineCommand({
  usage: 'screenshot <file>',
  summary: "Save the phone's screen as a PNG, a JPEG or a WebP",
  examples: [['$0 screenshot home.png --device virtual:7', "Save a virtual phone's home screen"]],
  flags: (parser) =>
    parser.positional('file', { type: 'string', demandOption: true, coerce: imageFile }).options(deviceFlags),
  async run(args, context) {
    const { output, signal } = context;
    const { encodeImage } = await import('../../screen/image.js');
    const screen = await withSession(args, context, (session) => session.screenshot({ signal }), {
      readOnly: true,
    });
    const { width, height } = screen;
    const file = resolve(args.file);
    await replaceFile(file, await encodeImage(screen, formatOf(file) ?? 'png'));
    output.result(`Saved ${file} (${width}x${height}).`, { type: 'screenshot', file, width, height });
  },
});
