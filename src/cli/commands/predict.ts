import { formatAction } from '../../actions/text.js';
import { Stopwatch } from '../../agent/stopwatch.js';
import { defineCommand } from '../command.js';
import { modelFlags } from '../flags.js';
import { withSession } from '../session.js';

export const predict = defineCommand({
  usage: 'predict <image> <goal>',
  summary: 'Make one decision on a saved screenshot',
  examples: [['$0 predict home.png "open maps" --json', 'Where would the model tap?']],
  flags: (parser) =>
    parser
      .positional('image', { type: 'string', demandOption: true, describe: 'A PNG, JPEG or WebP file' })
      .positional('goal', { type: 'string', demandOption: true, describe: 'What to do' })
      .options(modelFlags),
  async run(args, context) {
    const { output, signal } = context;
    const { describeCandidates } = await import('../../agent/shortfall.js');
    const { action, path, confidence, candidates, stages, ms, goal, model } = await withSession(
      args,
      context,
      (session) => session.predict(args.goal, { image: args.image, signal }),
    );
    const { name, provider, precision } = model;
    const step = { type: 'step', index: 1, action, path, source: 'model', ms, confidence, candidates };
    const sure = confidence === undefined ? '' : `  confidence ${confidence.toFixed(2)}`;
    output.note(`Decided by ${name} (${precision}) on ${provider}.`);
    output.result(`${formatAction(action)}  ${path}  ${ms.decide} ms${sure}`, {
      ...step,
      ...{ stages: Stopwatch.rounded(stages), goal: 1, intent: goal, model: name, provider, precision },
    });
    if (candidates?.length) output.text(describeCandidates(candidates).trim());
  },
});
