import { defineCommand } from '../command.js';
import { deviceFlags } from '../flags.js';
import { imageFile, saveImage } from '../image-file.js';
import { withSession } from '../session.js';

export const screenshot = defineCommand({
  usage: 'screenshot <file>',
  summary: "Save the phone's screen as a PNG, a JPEG or a WebP",
  examples: [['$0 screenshot home.png --device virtual:7', "Save a virtual phone's home screen"]],
  flags: (parser) =>
    parser.positional('file', { type: 'string', demandOption: true, coerce: imageFile }).options(deviceFlags),
  async run(args, context) {
    const { output, signal } = context;
    const screen = await withSession(args, context, (session) => session.screenshot({ signal }), {
      readOnly: true,
    });
    const { width, height } = screen;
    const file = await saveImage(args.file, screen);
    output.result(`Saved ${file} (${width}x${height}).`, { type: 'screenshot', file, width, height });
  },
});
