import { formatAction } from '../../actions/text.js';
import { describeCandidates } from '../../agent/candidates.js';
import { defineCommand } from '../command.js';
import { modelFlags } from '../flags.js';

export const predict = defineCommand({
  usage: 'predict <image> <goal>',
  summary: 'Make one decision on a saved screenshot',
  examples: [['$0 predict home.png "open maps" --json', 'Where would the model tap?']],
  flags: (parser) =>
    parser
      .positional('image', { type: 'string', demandOption: true, describe: 'A PNG, JPEG or WebP file' })
      .positional('goal', { type: 'string', demandOption: true, describe: 'What to do' })
      .options(modelFlags),
  async run(args, { output, signal }) {
    const { predictOnImage } = await import('../../session/predict.js');
    const step = await predictOnImage(args.image, args.goal, {
      ...args,
      signal,
      onProgress: output.progress,
    });
    const confidence = step.confidence === undefined ? '' : `  confidence ${step.confidence.toFixed(2)}`;
    output.note(`Decided by ${step.model} (${step.precision}) on ${step.provider}.`);
    output.result(`${formatAction(step.action)}  ${step.path}  ${step.ms.decide} ms${confidence}`, {
      ...step,
    });
    if (step.candidates?.length) output.text(describeCandidates(step.candidates).trim());
  },
});
