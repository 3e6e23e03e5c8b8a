import { DIRECTIONS, type Action, type Direction, type Key } from '../../src/actions/action.js';
import type { Random } from '../random.js';

/** What a goal asks for. `name` is what to look for on the screen. */
export type Intent =
  | { skill: 'open' | 'tap' | 'hold' | 'reveal' | 'await' | 'turn on' | 'turn off' | 'toggle'; name: string }
  | { skill: 'fill' | 'search'; name: string; text: string }
  | { skill: 'type'; text: string; name?: undefined }
  | { skill: 'act'; action: Action; name?: undefined }
  | { skill: 'scroll to the end'; direction: 'up' | 'down'; name?: undefined }
  | { skill: 'wait out' | 'beyond it'; name?: undefined };

export const scroll = (direction: Direction): Action => ({ kind: 'SCROLL', direction });
export const press = (key: Key): Action => ({ kind: 'PRESS', key });
export const WAIT: Action = { kind: 'WAIT' };

/** `*` stands for the name, and `~` for the text. */
const PHRASINGS = {
  open: `open *|open *|open *|open *|launch *|open the * app|start *|go to *|open app *|open up *|run *|switch to *|
    launch the * app|start the * application|bring up *`,
  tap: `tap *|tap *|tap *|tap *|tap *|tap on *|click *|click on *|select *|choose *|touch *|pick *|tap the * button|
    tap the * option|tap the * icon|click the * icon|tap the * tab|click the * link|tap on the * row|press the * button|
    hit the * button|find * and tap it|scroll to * and tap it|scroll down to * and tap it|tap the * field|
    scroll until you see * and tap it|scroll down and tap *|look for * and select it|tap * in the list`,
  hold: `long press *|long-press *|long press on *|hold *|touch and hold *|press and hold *|long tap *|long click *|
    long press the * icon|tap and hold *|hold down *`,
  reveal: 'scroll to *|scroll down to *|scroll until * is visible|scroll until you see *|scroll * into view',
  await:
    'wait for * to appear|wait until * appears|wait until * is shown|wait until you see *|wait for * to show',
  'turn on': `turn on *|turn on *|turn * on|switch on *|switch * on|enable *|enable *|activate *|check *|tick *|
    make sure * is on|set * to on|toggle * on|turn on the * switch|check the * box`,
  'turn off': `turn off *|turn off *|turn * off|switch off *|switch * off|disable *|disable *|deactivate *|uncheck *|
    untick *|make sure * is off|set * to off|toggle * off|turn off the * switch|uncheck the * box`,
  toggle: 'toggle *|toggle the * switch|flip *|flip the * switch',
  fill: `type ~ into *|type ~ into *|type ~ into *|type ~ in *|enter ~ into *|enter ~ in *|type ~ into the * field|
    type ~ in the * field|enter ~ in the * field|write ~ in *|enter ~ as *|fill * with ~|fill in * with ~|
    put ~ in the * box|fill the * field with ~|in * type ~|input ~ into *|enter ~ as the *`,
  search: '* ~|* ~',
  type: 'type ~|type ~|type ~|enter ~|write ~|type the text ~|input ~|type in ~',
  'wait out': `wait for it to load|wait for the page to load|wait until it has loaded|wait for loading to finish|
    wait for the app to load|wait until the screen loads|wait for the spinner to go|let it load|wait out the loading screen`,
  // It should say so, and not tap something that shares a word with the goal.
  'beyond it': `what is *?|how many * are there|buy *|book a table at *|set an alarm for *|send a message to *|
    remind me to *|change the language to *|delete all *|tell me about *|order * online|is * installed?|call * now|
    get directions to *|install *|play some *|create a new * and share it|why is * slow|drag * to the left|zoom in on *`,
};

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export const ACTS = new Map<Action, string>([
  [
    press('back'),
    'go back|go back|press back|press the back key|back|navigate back|return to the previous screen',
  ],
  [
    press('home'),
    'go home|go home|press home|go to the home screen|press the home key|return home|home|back to the home screen',
  ],
  [press('enter'), 'press enter|hit enter|press the enter key|press return'],
  [press('recents'), 'show recent apps|press recents|switch apps|show the app switcher'],
  [WAIT, 'wait|wait a moment|wait a second|wait a bit'],
  ...DIRECTIONS.map((direction): [Action, string] => [
    scroll(direction),
    `scroll ${direction}|scroll ${direction}|scroll ${direction} once|scroll the page ${direction}|swipe ${OPPOSITE[direction]}`,
  ]),
]);

function phrasingsOf(intent: Intent): string {
  if (intent.skill === 'act') return ACTS.get(intent.action)!;
  if (intent.skill === 'search' && intent.name === 'search')
    return '* for ~|* for ~|* for ~|* ~|do a * for ~|* this app for ~';
  if (intent.skill !== 'scroll to the end') return PHRASINGS[intent.skill];
  const end = intent.direction === 'up' ? 'top' : 'bottom';
  const more = intent.direction === 'down' ? '|scroll to the end|scroll to the end of the list' : '';
  return `scroll to the ${end}|scroll ${intent.direction} to the ${end}|scroll all the way ${intent.direction}${more}`;
}

function quoted(random: Random, text: string, chance: number): string {
  const [open = '', close = ''] = random.chance(chance)
    ? random.pick(['""', '""', '""', '""', '""', "''", '“”'])
    : '';
  return `${open}${text}${close}`;
}

/** One of the ways to say an intent. `subject` fills a goal that has no name of its own. */
export function goalOf(random: Random, intent: Intent, subject = ''): string {
  const nameChance = intent.skill === 'search' ? 0 : intent.skill === 'open' ? 0.12 : 0.45;
  const parts: Record<string, string> = {
    '*': quoted(random, intent.name ?? subject, nameChance),
    '~': quoted(random, 'text' in intent ? intent.text : '', 0.65),
  };
  const goal = random.pick(phrasingsOf(intent).split(/\|\s*/)).replace(/[*~]/g, (sign) => parts[sign]!);
  return random.chance(0.06) ? `${random.pick(['please', 'now', 'then'])} ${goal}` : goal;
}
