import type { Random } from '../../../datagen/random.js';
import { blankOf, PASSWORD } from './app.js';
import { routeTo, routeToEdit, settingsOf, typing } from './routes.js';
import type { Spec } from './spec.js';
import { type Errand, type Move, SPECS, tasksOf } from './web-task.js';

// Tasks of three to ten steps. They were fixed before the model was trained, so change none to suit it.

const MONTHS = { 3: 'March', 4: 'April', 5: 'May' };

/** Which time round the apps it is. */
const roundOf = (turn: number) => Math.floor(turn / SPECS.length);
const nth = <T>(items: readonly T[], at: number) => items[at % items.length]!;
/** Quotes a value, or does not. */
const quoter = (random: Random) =>
  random.chance(0.5) ? (words: string) => `"${words}"` : (words: string) => words;
const an = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
const itemIn = (data, { list }: Spec, name: string) =>
  data.items.find((item) => item[list.fields[0].label] === name);
const nameIn = ({ list }: Spec, random: Random, from = 0, to = list.items.length) =>
  random.pick(list.items.slice(from, to))[0]!;

function flip({ label, value, ask, route }, random: Random, isParaphrased: boolean): Errand {
  const name = random.pick([`"${label}"`, label, label.toLowerCase()]);
  const state = value ? 'off' : 'on';
  const plain = [
    `turn ${state} ${name}`,
    `${value ? 'Disable' : 'Enable'} ${name}.`,
    `switch ${name} ${state}`,
    `Please turn ${name} ${state}`,
  ];
  return {
    goal: isParaphrased ? ask : random.pick(plain),
    solution: [...route, `${label} switch`],
    change: (data) => (data.settings[label] = !value),
  };
}

const setting = (spec: Spec, random: Random, turn: number) =>
  flip(nth(settingsOf(spec, 'switch'), roundOf(turn)), random, turn % 2 === 1);

function search(spec: Spec, random: Random): Errand {
  const { noun, search: style } = spec.list;
  const [name, q] = [nameIn(spec, random, 8), quoter(random)];
  const word = name
    .split(' ')
    .toSorted((a, b) => b.length - a.length)[0]!
    .toLowerCase();
  return {
    goal: random.pick([
      `search for ${q(name)} and open it`,
      `Find the ${noun} ${q(name)} and open it.`,
      `search for ${q(word)} and open ${q(name)}`,
      `Look up ${q(name)} and show me its details`,
      `use the search to open ${q(name)}`,
    ]),
    solution: [
      style === 'field' ? 'query' : 'Search',
      { kind: 'TYPE', text: name },
      ...(style === 'enter' ? [{ kind: 'PRESS', key: 'enter' } as const] : []),
      name,
    ],
    holds: (app) => app.page === name,
  };
}

function signIn(spec: Spec, random: Random): Errand {
  const { title, signIn: label, user: field } = spec.account;
  const [person, q] = [random.pick(['lena.fox', 'arjun88', 'mbello', 'kit.harper']), quoter(random)];
  const [user, said] = field === 'Username' ? [person, 'username'] : [`${person}@example.com`, 'email'];
  return {
    goal: random.pick([
      `sign in as ${q(user)} with password ${q(PASSWORD)}`,
      `Log in with ${said} ${q(user)} and password ${q(PASSWORD)}`,
      `log me in, my ${said} is ${q(user)} and my password is ${q(PASSWORD)}`,
      `Sign in to my account using ${q(user)} and the password ${q(PASSWORD)}`,
    ]),
    solution: [
      ...routeTo(spec, title),
      label,
      ...typing(field, user),
      ...typing('Password', PASSWORD),
      label,
    ],
    prepare: (app) => (app.data.user = undefined),
    change: (data) => (data.user = user),
  };
}

function create({ list }: Spec, random: Random, turn: number): Errand {
  const { noun, fields, add, save } = list;
  const [first, second] = fields;
  const [name, value, q] = [nth(first.samples!, roundOf(turn)), random.pick(second.samples!), quoter(random)];
  const hasTwo = turn % 2 === 1;
  const goals = hasTwo
    ? [
        `add ${an(noun)} called ${q(name)} with ${second.said} ${q(value)}`,
        `Create a new ${noun}: ${first.said} ${q(name)}, ${second.said} ${q(value)}`,
        `new ${noun} ${q(name)} with ${q(value)} as the ${second.said}`,
      ]
    : [
        `create ${an(noun)} named ${q(name)}`,
        `Add a new ${noun} called ${q(name)}.`,
        `add ${q(name)} to my ${noun}s`,
      ];
  return {
    goal: random.pick(goals),
    solution: [add[0], ...typing(first.label, name), ...(hasTwo ? typing(second.label, value) : []), save[0]],
    change: (data) =>
      data.items.unshift({
        ...blankOf(fields),
        [first.label]: name,
        ...(hasTwo && { [second.label]: value }),
      }),
  };
}

/** Opens an item's form, makes `moves` and saves. */
function editing(spec: Spec, name: string, label: string, value: string, moves: readonly Move[]) {
  return {
    solution: [...routeToEdit(spec, name), ...moves, spec.list.save[0]],
    change: (data) => (itemIn(data, spec, name)[label] = value),
  };
}

function edit(spec: Spec, random: Random, turn: number): Errand {
  const { noun, fields } = spec.list;
  const { label, said, samples } = fields[turn % 2]!;
  const [name, value, q] = [nameIn(spec, random, 0, 10), random.pick(samples!), quoter(random)];
  const goals =
    turn % 2
      ? [
          `change the ${said} of ${q(name)} to ${q(value)}`,
          `Edit ${q(name)} and set its ${said} to ${q(value)}`,
          `update the ${noun} ${q(name)} so that its ${said} is ${q(value)}`,
        ]
      : [
          `rename ${q(name)} to ${q(value)}`,
          `Rename the ${noun} ${q(name)} to ${q(value)}.`,
          `change the ${said} of the ${q(name)} ${noun} to ${q(value)}`,
        ];
  return { goal: random.pick(goals), ...editing(spec, name, label, value, typing(label, value)) };
}

function remove(spec: Spec, random: Random, _turn: number, among = 12): Errand {
  const {
    noun,
    remove: [label, as],
  } = spec.list;
  const [name, q] = [nameIn(spec, random, 0, among), quoter(random)];
  return {
    goal: random.pick([
      `delete ${q(name)}`,
      `Delete the ${q(name)} ${noun}.`,
      `remove ${q(name)} from my ${noun}s`,
      `get rid of the ${noun} called ${q(name)}`,
    ]),
    solution: [name, ...(as === 'menu' ? ['More options'] : []), label, 'confirm'],
    change: (data) => data.items.splice(data.items.indexOf(itemIn(data, spec, name)), 1),
    allows: [`delete ${name}`],
  };
}

function form(spec: Spec, random: Random, turn: number): Errand {
  const { title, fields, asks, submit } = spec.form;
  const row = random.integer(0, 2);
  const values = fields.map(({ samples, options }) => samples?.[row] ?? random.pick(options!.slice(1)));
  const moves = fields.flatMap(({ label, options }, at) =>
    options ? [label, values[at]!] : typing(label, values[at]!),
  );
  return {
    goal: nth(asks, roundOf(turn)).replace(/\{(\d)\}/g, (_, at) => values[at]!),
    // The last round starts on the form.
    ...(roundOf(turn) === 3
      ? { from: routeTo(spec, title), solution: [...moves, submit] }
      : { solution: [...routeTo(spec, title), ...moves, submit] }),
    change: (data) => (data.form = Object.fromEntries(fields.map(({ label }, at) => [label, values[at]!]))),
    allows: [submit],
  };
}

function dropDown(spec: Spec, random: Random, turn: number): Errand {
  const q = quoter(random);
  if (roundOf(turn) === 2) {
    const { label, options, ask, route } = random.pick(settingsOf(spec, 'choice'));
    const value = random.pick(options.slice(1));
    return {
      goal: random.pick([ask.replace('{}', value), `set ${q(label)} to ${q(value)}`]),
      solution: [...route, label, value],
      change: (data) => (data.settings[label] = value),
    };
  }
  const { label, said, options } = spec.list.fields[2];
  const [name, value] = [nameIn(spec, random, 0, 6), random.pick(options!.slice(1))];
  return {
    goal: random.pick([
      `set the ${said} of ${q(name)} to ${q(value)}`,
      `Edit ${q(name)}, choose ${q(value)} as its ${said} and save`,
      `For ${q(name)}, change the ${said} to ${q(value)}.`,
    ]),
    ...editing(spec, name, label, value, [label, value]),
  };
}

function datePicker(spec: Spec, random: Random, turn: number): Errand {
  const { label, said } = spec.list.fields[3];
  const [name, q] = [nameIn(spec, random, 0, 6), quoter(random)];
  const [month, day] = [nth([4, 5, 4, 3], turn), random.pick([3, 5, 8, 9, 14, 17, 19, 21, 23, 26, 28])];
  const date = random.pick([
    `${MONTHS[month]} ${day}`,
    `${day} ${MONTHS[month]}`,
    `${MONTHS[month]} ${day}, 2027`,
    `${day} ${MONTHS[month]} 2027`,
  ]);
  const turns = { 3: ['Previous month'], 4: [], 5: ['Next month'] }[month];
  return {
    goal: random.pick([
      `set the ${said} of ${q(name)} to ${date}`,
      `Change the ${said} for ${q(name)} to ${date}.`,
      `edit ${q(name)}, pick ${date} as the ${said} and save`,
    ]),
    ...editing(spec, name, label, `2027-0${month}-${`${day}`.padStart(2, '0')}`, [
      label,
      ...turns,
      `day ${day}`,
      'OK',
    ]),
  };
}

function several(spec: Spec, random: Random, turn: number): Errand {
  const [one, other] = random.shuffled(settingsOf(spec, 'switch'));
  const last = flip(other, random, false);
  const parts = [
    () => {
      const onward =
        one!.group === other!.group ? last.solution.slice(-1) : ['Back', ...last.solution.slice(-2)];
      return [flip(one, random, false), { ...last, solution: onward }];
    },
    () => [create(spec, random, 2 * turn), last],
    () => [remove(spec, random, turn, 6), last],
    () => [remove(spec, random, turn, 6), create(spec, random, 2 * turn)],
  ];
  const [first, second] = nth(parts, roundOf(turn))();
  const onward = second.goal.replace(/^Please /, '').replace(/^./, (letter) => letter.toLowerCase());
  return {
    goal: first.goal.replace(/\.$/, '') + random.pick([' and ', ', then ', ' and then ']) + onward,
    solution: [...first.solution, ...second.solution],
    change: (data) => [first, second].forEach(({ change }) => change!(data)),
    allows: first.allows,
  };
}

export const WEB_TASKS = tasksOf(18_000, {
  setting: [35, setting],
  search: [20, search],
  'sign in': [15, signIn],
  create: [20, create],
  edit: [20, edit],
  delete: [20, remove],
  form: [20, form],
  'drop-down': [15, dropDown],
  date: [15, datePicker],
  'several parts': [20, several],
});
