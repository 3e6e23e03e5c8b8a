import { defineCommand } from '../command.js';
import { deviceFlags, modelFlags } from '../flags.js';
import { episodeArgument, loopFlags, replayFlags, updateNeedsHeal } from '../run-flags.js';

export const replay = defineCommand({
  usage: 'replay <episode>',
  summary: "Repeat an episode's gestures with no model, checking each screen",
  examples: [
    ['$0 replay last', 'Do the last run again'],
    ['$0 replay flows/sign-in --heal --update', 'Repair it, and keep the repair'],
  ],
  flags: (parser) =>
    parser
      .positional('episode', episodeArgument)
      .options({ ...deviceFlags, ...loopFlags, ...modelFlags, ...replayFlags })
      .check(updateNeedsHeal),
  run: async (args, context) =>
    (await import('../drive.js')).drive(args, context, (session, options) =>
      session.replay(args.episode, {
        ...options,
        onSecrets: (names) =>
          context.output.note(`This replay reads ${names.join(' and ')} from the environment.`),
      }),
    ),
});
