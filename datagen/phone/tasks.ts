import { APPS } from '../../src/phone/apps/catalog.js';
import { type Setting, SETTINGS } from '../../src/phone/apps/settings-tree.js';
import { type Profile, profileOf } from '../../src/phone/system/profile.js';
import { freshStorage, sampleContacts } from '../../src/phone/system/storage.js';
import { personName, phrase } from '../content/words.js';
import type { Random } from '../random.js';
import { press, type Intent } from '../teach/intents.js';
import type { Task } from './task.js';

type Plan = Omit<Task, 'skill' | 'seed'>;
type Planner = (random: Random, profile: Profile) => Plan;

export const LABELS = APPS.map(({ label }) => label);

/** These are on the first screen of Settings on every phone, and these on none. */
const NEAR = SETTINGS.slice(0, 6).filter(({ rows }) => rows);
const FAR = SETTINGS.slice(11);
const CONTACTS = sampleContacts();

const nameOf = ({ first, last }: (typeof CONTACTS)[number]): string => `${first} ${last}`;
const switchesOf = ({ rows = [] }: Setting): string[] =>
  rows.flatMap(({ title, isSwitch }) => (isSwitch ? title : []));

/** A goal in one of some phrasings, where `*` is the name and `~` the text. */
function say(random: Random, phrasings: string, intent: Intent): Task['goals'][number] {
  const quote = intent.skill !== 'open' && random.chance(0.5) ? '"' : '';
  const parts: Record<string, string | undefined> = {
    '*': intent.name,
    '~': 'text' in intent ? intent.text : '',
  };
  return {
    text: random.pick(phrasings.split('|')).replace(/[*~]/g, (sign) => `${quote}${parts[sign]}${quote}`),
    intent,
  };
}

const open = (random: Random, name: string) =>
  say(random, 'open *|open *|launch *|open the * app|start *', { skill: 'open', name });
const tap = (random: Random, name: string) =>
  say(random, 'tap *|tap *|click *|select *|tap on *', { skill: 'tap', name });
const seek = (random: Random, name: string) =>
  say(
    random,
    'tap *|scroll to * and tap it|find * and tap it|scroll down and tap *|scroll until you see * and tap it',
    { skill: 'tap', name },
  );

/** The moves that open a page of Settings. */
function toPage(page: Setting): string[] {
  const scrolls = NEAR.includes(page) ? 0 : FAR.includes(page) ? 3 : 1;
  return ['launch Settings', ...Array<string>(scrolls).fill('scroll down'), `tap ${page.title}`];
}

const openApp: Planner = (random, { folder }) => {
  const app = random.pick(LABELS);
  const another = random.pick(LABELS.filter((label) => label !== app));
  const from = random.pick([
    [],
    [`launch ${another}`],
    [`launch ${another}`],
    ['scroll right'],
    ['scroll down'],
    ['scroll right', `tap ${folder.name}`],
  ]);
  const wanted = from.length === 2 && random.chance(0.5) ? random.pick(folder.apps) : app;
  return { from, goals: [open(random, wanted)], expect: { app: wanted } };
};

const touch: Planner = (random, { homePages }) => {
  const [page, contact] = [random.pick(NEAR), random.pick(CONTACTS.slice(0, 7))];
  const details = ['launch Contacts', `tap ${nameOf(contact)}`];
  const app = random.pick(APPS.filter(({ label }) => homePages[0]!.includes(label)));
  const icon = (name: string) =>
    say(random, 'tap *|tap the * icon|click the * button', { skill: 'tap', name });
  const hold = say(random, 'long press *|touch and hold *|long-press on *', {
    skill: 'hold',
    name: app.label,
  });
  const chip = random.pick(['Restaurants', 'Coffee', 'Gas']);
  return random.pick<Plan>([
    {
      from: ['launch Settings'],
      goals: [tap(random, page.title)],
      expect: { shows: [page.title, page.rows!.at(-1)!.title] },
    },
    { from: ['launch Contacts'], goals: [tap(random, nameOf(contact))], expect: { shows: [contact.phone] } },
    {
      from: ['launch Contacts'],
      goals: [icon(random.pick(['add', 'plus', 'Create contact']))],
      expect: { shows: ['First name'] },
    },
    { from: details, goals: [icon(random.pick(['edit', 'pencil']))], expect: { shows: ['Edit contact'] } },
    {
      from: details,
      goals: [icon(random.pick(['back', 'Navigate up']))],
      expect: { shows: ['Search contacts'] },
    },
    { from: [], goals: [hold, tap(random, 'App info')], expect: { shows: [app.packageName] } },
    {
      from: ['launch Maps'],
      goals: [tap(random, chip), tap(random, 'Directions')],
      expect: { shows: [`To ${chip}`] },
    },
  ]);
};

const scrollTo: Planner = (random) => {
  const [page, contact, app] = [
    random.pick(FAR),
    random.pick(CONTACTS.slice(13)),
    random.pick(APPS.slice(15)),
  ];
  return random.pick<Plan>([
    {
      from: ['launch Settings'],
      goals: [seek(random, page.title)],
      expect: { shows: [page.title, page.rows!.at(-1)!.title] },
    },
    { from: ['launch Contacts'], goals: [seek(random, nameOf(contact))], expect: { shows: [contact.phone] } },
    {
      from: ['launch Settings', 'tap Apps'],
      goals: [seek(random, app.label)],
      expect: { shows: [app.packageName] },
    },
  ]);
};

const type: Planner = (random) => {
  const [first, last] = personName(random).split(' ') as [string, string];
  const texts = {
    'First name': first,
    'Last name': last,
    Phone: `555-01${random.integer(10, 99)}`,
    Email: `${first.toLowerCase()}@example.com`,
    Password: `${last}#${random.integer(1, 99)}`,
  };
  const fill = (app: string[], names: (keyof typeof texts)[]): Plan => {
    const name = random.pick(names);
    const goal = say(random, 'type ~ into *|enter ~ in the * field|type ~ in *|fill in * with ~', {
      skill: 'fill',
      name,
      text: texts[name],
    });
    return { from: app, goals: [goal], expect: { field: [name, texts[name]] } };
  };
  const search = (app: string, text: string, expect: Plan['expect']): Plan => ({
    from: [`launch ${app}`],
    goals: [say(random, 'search for ~|search for ~|search ~', { skill: 'search', name: 'search', text })],
    expect,
  });
  const [place, person, setting] = [
    phrase(random, 2),
    random.pick(CONTACTS).first,
    random.pick(switchesOf(random.pick(NEAR))),
  ];
  return random.pick([
    fill(['launch Contacts', 'tap Create contact'], ['First name', 'Last name']),
    fill(['launch Contacts', 'tap Create contact'], ['Phone', 'Email']),
    fill(['launch Gmail'], ['Email', 'Password']),
    search('Maps', place, { shows: [place, 'Directions'] }),
    search('Contacts', person, { field: ['Search contacts', person] }),
    search('Settings', setting, { field: ['Search settings', setting] }),
  ]);
};

const turn: Planner = (random, { dark }) => {
  const page = random.pick(SETTINGS.filter((each) => switchesOf(each).length > 0));
  const name = random.pick(switchesOf(page));
  const flipFirst = random.chance(0.45);
  const isOn = freshStorage(dark).switchedOn.has(name) !== flipFirst;
  const alreadySo = random.chance(0.35);
  const state = isOn === alreadySo ? 'on' : 'off';
  const phrasings = `turn ${state} *|turn * ${state}|switch ${state} *|${state === 'on' ? 'enable' : 'disable'} *|make sure * is ${state}`;
  return {
    from: [...toPage(page), ...(flipFirst ? [`tap ${name}`] : [])],
    goals: [say(random, phrasings, { skill: `turn ${state}`, name })],
    expect: alreadySo ? { noTaps: true } : { flips: name },
  };
};

const navigate: Planner = (random) => {
  const [page, app, loading] = [random.pick(NEAR), random.pick(LABELS), random.integer(1, 2)];
  const key = (phrasings: string, name: 'back' | 'home') =>
    say(random, phrasings, { skill: 'act', action: press(name) });
  return random.pick<Plan>([
    {
      from: toPage(page),
      goals: [key('go back|press back|navigate back', 'back')],
      expect: { shows: ['Search settings'] },
    },
    {
      from: [`launch ${app}`],
      goals: [key('go home|go to the home screen|press home', 'home')],
      expect: { app: null },
    },
    {
      from: [`launch ${app}`],
      loading,
      goals: [say(random, 'wait for it to load|wait until it has loaded', { skill: 'wait out' })],
      expect: { app, noTaps: true },
    },
    {
      from: ['launch Settings'],
      loading,
      goals: [tap(random, page.title)],
      expect: { shows: [page.title, page.rows!.at(-1)!.title] },
    },
    { from: [], loading, goals: [open(random, app)], expect: { app } },
  ]);
};

const giveUp: Planner = (random) => {
  const expect = { outcome: 'impossible', noTaps: true } as const;
  const setting = random.pick([
    'Developer options',
    'Printing',
    'Battery health',
    'Display size',
    'Screen saver',
    'Gaming',
    'SIM cards',
  ]);
  const stranger = random.pick([
    personName(random),
    `${random.pick(CONTACTS.slice(0, 9)).first} ${random.pick(CONTACTS.slice(9)).last}`,
  ]);
  return random.pick<Plan>([
    { from: ['launch Settings'], goals: [seek(random, setting)], expect },
    { from: ['launch Contacts'], goals: [seek(random, stranger)], expect },
    {
      from: [],
      goals: [open(random, random.pick(['Spotify', 'Netflix', 'Uber', 'Slack', 'Compass', 'Duolingo']))],
      expect,
    },
    {
      from: toPage(random.pick(NEAR)),
      goals: [say(random, 'turn on *|enable *', { skill: 'turn on', name: setting })],
      expect,
    },
  ]);
};

/** Out of 40, in turn. */
const SHARES = {
  open: [8, openApp],
  touch: [6, touch],
  'scroll to': [5, scrollTo],
  type: [6, type],
  switch: [7, turn],
  navigate: [4, navigate],
  'give up': [4, giveUp],
} as const;
const TURNS = Object.entries(SHARES)
  .flatMap(([skill, [share, plan]]) =>
    Array.from({ length: share }, (_, at) => ({
      skill: skill as Task['skill'],
      plan,
      order: (at + 0.5) / share,
    })),
  )
  .sort((a, b) => a.order - b.order);

/** Phones of these colours may be trained on. The scored tasks use only the others. */
const TRAINING_HUES = [150, 15, 335];

/** Tasks without end, each on a phone of its own. */
export function* tasksFrom(random: Random, firstSeed: number, use: 'training' | 'scoring'): Generator<Task> {
  for (let seed = firstSeed, count = 0; ; seed++) {
    const profile = profileOf(seed, LABELS);
    if (TRAINING_HUES.includes(profile.hue) !== (use === 'training')) continue;
    const { skill, plan } = TURNS[count++ % TURNS.length]!;
    yield { skill, seed, ...plan(random, profile) };
  }
}
