import { defineCommand } from '../command.js';
import { deviceFlags, modelFlags } from '../flags.js';
import { loopFlags, runFlags } from '../run-flags.js';

export const run = defineCommand({
  usage: 'run <goal..>',
  summary: 'Do what the goals say, in order, and record an episode',
  examples: [
    ['$0 run "open maps" --device virtual', 'Try it with no phone'],
    ['$0 run "open settings" \'tap "Display"\' --expect-text Brightness', 'Two goals and a check'],
    ["$0 run 'type ${PASSWORD}' --confirm", 'Type a secret from the environment'],
  ],
  flags: (parser) =>
    parser
      .positional('goal', { type: 'string', array: true, demandOption: true, describe: 'What to do' })
      .options({ ...deviceFlags, ...modelFlags, ...loopFlags, ...runFlags }),
  async run(args, context) {
    const { drive } = await import('../drive.js');
    return drive(args, context, (session, options) =>
      session.run(args.goal, {
        ...options,
        onStart: (phone, model) =>
          context.output.note(
            `Driving ${phone} with ${model?.name} (${model?.precision}) on ${model?.provider}.`,
          ),
      }),
    );
  },
});
