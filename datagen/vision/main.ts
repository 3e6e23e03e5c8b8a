import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import { drawScreens, renderScreens } from './screens.js';

const { screens, drawn, ...options } = await yargs(hideBin(process.argv))
  .usage('Renders labelled screens for the detector. Run it again to resume.')
  .options({
    out: { type: 'string', demandOption: true, describe: 'The folder to write' },
    phrases: {
      type: 'string',
      demandOption: true,
      describe: 'The file of "python -m ishift.vision phrases"',
    },
    screens: { type: 'number', default: 100, describe: 'How many to render in a browser' },
    drawn: { type: 'number', default: 0, describe: 'How many more to draw without one' },
    seed: { type: 'number', default: 0 },
    styles: {
      choices: ['training', 'development'] as const,
      default: 'training' as const,
      describe: 'The libraries and fonts',
    },
  })
  .strict()
  .parse();

await drawScreens(drawn, options);
if (screens > 0) await renderScreens(screens, options);
