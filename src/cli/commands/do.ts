import { DIRECTIONS, KEYS } from '../../actions/action.js';
import { parseOrders } from '../../actions/order.js';
import { formatAction } from '../../actions/text.js';
import { defineCommand, defineGroup, type Command, type Context } from '../command.js';
import { EXIT, type ExitCode } from '../exit-codes.js';
import { deviceFlags, nonBlank } from '../flags.js';
import { appFlag, type RunFlags } from '../run-flags.js';
import { withSession, type SessionFlags } from '../session.js';

const flags = { ...deviceFlags, ...appFlag };

/** Sends each gesture that some words ask for, until one cannot be sent. */
function send(words: string[], args: RunFlags & SessionFlags, context: Context): Promise<ExitCode> {
  const { output, signal } = context;
  const orders = parseOrders(words);
  return withSession(args, context, async (session) => {
    for (const order of orders) {
      const result = await session.send(order, { apps: args.app, signal });
      const { action } = result;
      if ('refused' in result) {
        output.result(result.refused, { type: 'gesture', action, sent: false, reason: result.refused });
        return EXIT.failed;
      }
      const { changed } = result;
      const effect = changed ? 'The screen changed.' : 'The screen did not change.';
      output.result(`Sent ${formatAction(result.action)}. ${effect}`, {
        type: 'gesture',
        action,
        sent: true,
        changed,
      });
    }
    return EXIT.done;
  });
}

/** A gesture whose target is given as points, from 0 to 1 from the top left, or by its label. */
function aimed(name: string, summary: string, ...examples: [words: string, meaning: string][]): Command {
  return defineCommand({
    usage: name === 'clear' ? 'clear [target..]' : `${name} <target..>`,
    summary,
    examples: examples.map(([words, meaning]) => [`$0 do ${name} ${words}`, meaning]),
    flags: (parser) =>
      parser
        .positional('target', {
          type: 'string',
          array: true,
          describe: 'X and Y from 0 to 1, from the top left, or a label',
        })
        .options(flags)
        .check(({ target = [] }) => parseOrders([name, ...target]).length > 0),
    run: (args, context) => send([name, ...(args.target ?? [])], args, context),
  });
}

function oneOf<Word extends string>(choices: readonly Word[]) {
  return {
    type: 'string',
    demandOption: true,
    choices,
    coerce: (word: string) => word.toLowerCase() as Word,
  } as const;
}

const scroll = defineCommand({
  usage: 'scroll <direction>',
  summary: 'Scroll, naming what comes into view',
  examples: [['$0 do scroll down', 'See what is below']],
  flags: (parser) => parser.positional('direction', oneOf(DIRECTIONS)).options(flags),
  run: (args, context) => send(['scroll', args.direction], args, context),
});

const type = defineCommand({
  usage: 'type <text>',
  summary: 'Type into the focused field',
  examples: [
    ['$0 do type -- "-5 degrees"', 'Text that starts with a dash'],
    ['$0 do type Paris --replace', 'In place of what the field holds'],
    ["$0 do type '${PASSWORD}'", 'A secret from the environment'],
  ],
  flags: (parser) =>
    parser.positional('text', { type: 'string', demandOption: true }).options({
      ...flags,
      replace: { type: 'boolean', describe: 'Empty the field first' },
      into: {
        type: 'string',
        requiresArg: true,
        describe: 'Tap the field with this label, and replace its text',
        coerce: nonBlank('--into'),
      },
    }),
  run: (args, context) =>
    send(
      ['type', args.text, ...(args.into ? ['into', args.into] : args.replace ? ['--replace'] : [])],
      args,
      context,
    ),
});

const press = defineCommand({
  usage: 'press <key>',
  summary: 'Press a system key',
  examples: [['$0 do press back', 'Go back']],
  flags: (parser) => parser.positional('key', oneOf(KEYS)).options(flags),
  run: (args, context) => send(['press', args.key], args, context),
});

const open = defineCommand({
  usage: 'open <name>',
  summary: 'Open an app, by its name or its package',
  examples: [['$0 do open settings', 'Open Settings']],
  flags: (parser) =>
    parser
      .positional('name', { type: 'string', demandOption: true, coerce: nonBlank('The app') })
      .options(flags),
  run: (args, context) => send(['open', args.name], args, context),
});

export const doGesture = defineGroup({
  name: 'do',
  summary: 'Send one gesture, with no model',
  examples: [
    ['$0 do click 0.5 0.5', 'Tap the middle of the screen'],
    ['$0 do press home', 'Go to the home screen'],
  ],
  commands: [
    aimed(
      'click',
      'Tap a point or a label',
      ['0.5 0.9', 'The middle, near the bottom'],
      ['Save', 'What has that label'],
    ),
    aimed('long-press', 'Hold a point or a label', ['0.5 0.9', 'The middle, near the bottom']),
    aimed('double-tap', 'Tap a point or a label twice', ['0.5 0.5', 'The middle of the screen']),
    aimed(
      'swipe',
      'Swipe between two points, or on a label',
      ['0.9 0.4 0.1 0.4', 'From right to left'],
      ['left on Milk', 'Along that row'],
    ),
    aimed(
      'drag',
      'Hold something, move it and let it go',
      ['0.5 0.3 0.5 0.6', 'Between two points'],
      ['Milk to Done', 'Between two labels'],
    ),
    aimed('slide', 'Set a slider', ['Volume to 70%', 'The slider with that label']),
    aimed('clear', 'Empty the focused field, or the one with a label', [
      'City',
      'Tap that field, and empty it',
    ]),
    scroll,
    type,
    press,
    open,
  ],
});
