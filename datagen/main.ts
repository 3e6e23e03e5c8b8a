import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import { Output } from '../src/cli/output.js';
import { exampleMakerFor } from '../src/model/example-maker.js';
import { writeExamples, type LabelledScreen } from '../src/model/examples.js';
import { openModel } from '../src/model/open.js';
import { corrections } from './corrections.js';
import { drawScene } from './draw/scene.js';
import { Random } from './random.js';
import { labelled } from './teach/sampler.js';

const { out, screens, correct, seed, styles, model } = await yargs(hideBin(process.argv))
  .scriptName('npm run datagen --')
  .usage('Draws labelled screens, and writes them as training examples.')
  .options({
    out: { type: 'string', demandOption: true, describe: 'The folder to write' },
    screens: { type: 'number', default: 480, describe: 'How many screens to draw' },
    correct: { type: 'number', describe: 'Instead, run the model on this many tasks, and keep its mistakes' },
    seed: { type: 'number', default: 0, describe: "The first screen's seed; the others count on from it" },
    styles: {
      choices: ['training', 'development'] as const,
      default: 'training' as const,
      describe: 'The fonts and icon sets to draw with',
    },
    model: {
      type: 'string',
      default: 'ishift-mini',
      describe: 'The model that the examples are for',
    },
  })
  .strict()
  .parse();

const output = new Output(false);

async function* drawAll(): AsyncGenerator<LabelledScreen> {
  for (let done = 0; done < screens; done++) {
    const random = new Random(seed + done);
    yield labelled(random, await drawScene(random, styles));
    output.progress({ message: 'Drawing screens', done: done + 1, total: screens });
  }
}

const maker = await exampleMakerFor(model, { onProgress: output.progress });
const student = correct === undefined ? undefined : await openModel({ model });
const source = student ? corrections(student, correct!, seed, output) : drawAll();
const counts = await writeExamples(out, maker, source).finally(() => student?.close());
output.clearProgress();
output.text(`Wrote ${counts.steps} steps on ${counts.screens} screens to ${out}.`);
