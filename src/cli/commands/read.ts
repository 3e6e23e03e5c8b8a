import { statSync } from 'node:fs';
import { centreOf } from '../../actions/geometry.js';
import { describeElement } from '../../vision/element.js';
import { outlined } from '../../vision/outline.js';
import { defineCommand } from '../command.js';
import { deviceFlags, modelFlags, nonBlank } from '../flags.js';
import { imageFile, saveImage } from '../image-file.js';
import { withSession } from '../session.js';

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

export const read = defineCommand({
  usage: 'read [image]',
  summary: "List the texts and controls on the phone's screen, or on a saved one",
  examples: [
    ['$0 read --device virtual', "What is on a virtual phone's home screen?"],
    ['$0 read home.png --json --out boxes.png', 'Read a screenshot, and draw what was found'],
  ],
  flags: (parser) =>
    parser
      .positional('image', {
        type: 'string',
        describe: 'A PNG, JPEG or WebP file',
        coerce: nonBlank('The image'),
      })
      .options({
        out: {
          type: 'string',
          requiresArg: true,
          describe: 'An image to draw the elements on',
          coerce: imageFile,
        },
        'icon-names': { type: 'boolean', describe: "Add each icon's likeliest name, with the default model" },
        provider: { ...modelFlags.provider, describe: 'What the reader runs on' },
        ...deviceFlags,
      })
      .check(({ image, device, out }) => {
        if (out?.startsWith('/dev/'))
          return '--out must be a file, since the elements go to standard output.';
        if (image !== undefined && device !== undefined) return 'Give an image or --device, not both.';
        return !(image && out && isSameFile(image, out)) || '--out would replace the image that is read.';
      }),
  async run(args, context) {
    const { output, signal } = context;
    const { screen, elements } = await withSession(
      args,
      context,
      (session) => session.read({ image: args.image, iconNames: args.iconNames, signal }),
      { readOnly: true },
    );
    for (const element of elements) {
      const { x, y } = centreOf(element.box);
      output.result(`${x.toFixed(3)} ${y.toFixed(3)}  ${describeElement(element)}`, {
        type: 'element',
        ...element,
      });
    }
    if (elements.length === 0) output.note('Nothing was found on this screen.');
    if (args.out)
      output.note(`Drew the elements in ${await saveImage(args.out, outlined(screen, elements))}.`);
  },
});
