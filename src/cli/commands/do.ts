import { DIRECTIONS, KEYS, type Gesture, type Touch } from '../../actions/action.js';
import { formatAction } from '../../actions/text.js';
import { defineCommand, defineGroup, type Command, type Context } from '../command.js';
import { EXIT, type ExitCode } from '../exit-codes.js';
import { deviceFlags, nonBlank, numberIn } from '../flags.js';
import { appFlag, type RunFlags } from '../run-flags.js';
import { withSession, type SessionFlags } from '../session.js';

const flags = { ...deviceFlags, ...appFlag };

async function send(action: Gesture, args: RunFlags & SessionFlags, context: Context): Promise<ExitCode> {
  const { output, signal } = context;
  const result = await withSession(args, context, (session) =>
    session.send(action, { apps: args.app, signal }),
  );
  if ('refused' in result) {
    output.result(result.refused, { type: 'gesture', action, sent: false, reason: result.refused });
    return EXIT.failed;
  }
  const { changed } = result;
  const effect = changed ? 'The screen changed.' : 'The screen did not change.';
  output.result(`Sent ${formatAction(action)}. ${effect}`, { type: 'gesture', action, sent: true, changed });
  return EXIT.done;
}

function touch(name: string, kind: Touch['kind'], summary: string): Command {
  const share = (axis: string, describe: string) => {
    const coerce = numberIn(`${axis}, a share of the screen,`, { min: 0, max: 1 });
    return { type: 'string', demandOption: true, describe, coerce } as const;
  };
  return defineCommand({
    usage: `${name} <x> <y>`,
    summary,
    examples: [[`$0 do ${name} 0.5 0.9`, 'The middle of the screen, near the bottom']],
    flags: (parser) =>
      parser
        .positional('x', share('X', 'From 0 at the left to 1 at the right'))
        .positional('y', share('Y', 'From 0 at the top to 1 at the bottom'))
        .options(flags),
    run: (args, context) => send({ kind, x: args.x, y: args.y }, args, context),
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
  run: (args, context) => send({ kind: 'SCROLL', direction: args.direction }, args, context),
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
    parser
      .positional('text', { type: 'string', demandOption: true })
      .options({ ...flags, replace: { type: 'boolean', describe: 'Empty the field first' } }),
  run: (args, context) => send({ kind: 'TYPE', text: args.text, replace: args.replace }, args, context),
});

const press = defineCommand({
  usage: 'press <key>',
  summary: 'Press a system key',
  examples: [['$0 do press back', 'Go back']],
  flags: (parser) => parser.positional('key', oneOf(KEYS)).options(flags),
  run: (args, context) => send({ kind: 'PRESS', key: args.key }, args, context),
});

const open = defineCommand({
  usage: 'open <name>',
  summary: 'Open an app, by its name or its package',
  examples: [['$0 do open settings', 'Open Settings']],
  flags: (parser) =>
    parser
      .positional('name', { type: 'string', demandOption: true, coerce: nonBlank('The app') })
      .options(flags),
  run: (args, context) => send({ kind: 'OPEN', app: args.name }, args, context),
});

export const doGesture = defineGroup({
  name: 'do',
  summary: 'Send one gesture, with no model',
  examples: [
    ['$0 do click 0.5 0.5', 'Tap the middle of the screen'],
    ['$0 do press home', 'Go to the home screen'],
  ],
  commands: [
    touch('click', 'CLICK', 'Tap a point'),
    touch('long-press', 'LONG_PRESS', 'Hold a point'),
    scroll,
    type,
    press,
    open,
  ],
});
