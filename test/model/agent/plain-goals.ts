import type { Random } from '../../../datagen/random.js';
import { routeTo, routeToEdit, settingsOf } from './routes.js';
import type { Spec } from './spec.js';
import { type Errand, tasksOf } from './web-task.js';

// A tester's steps in plain words, each on the screen that it is about. They were fixed before the model was
// trained, so change none to suit it. Each phrasing is used once.

/** How many looks the app stays busy for. Looks are counted so that a slow computer meets the same screens. */
const BUSY_LOOKS = 3;

const onSummary = (spec: Spec) => routeTo(spec, spec.summary.title);
const rowIn = ({ list }: Spec, random: Random) => random.pick(list.items.slice(0, 5))[0]!;

/** A statement that is true, or with `isTrue` false, one that is nearly so. */
const verify =
  (isTrue: boolean) =>
  (spec: Spec, random: Random, turn: number): Errand => {
    const { label, value, route } = random.pick(settingsOf(spec, 'switch'));
    const isOn = value === isTrue;
    const [fact, shown] = random.pick(spec.summary.facts.filter(([, each]) => /\d/.test(each)));
    const amount = isTrue ? shown : shown.replace(/\d(?=\D*$)/, (digit) => `${(Number(digit) + 3) % 10}`);
    const [row, other] = [rowIn(spec, random), random.pick(spec.list.fields[0].samples!)];
    const [there, absent] = isTrue ? [row, other] : [other, row];
    const statements = [
      [route, `verify that "${label}" is ${isOn ? 'on' : 'off'}`],
      [route, `Check that ${label.toLowerCase()} is ${isOn ? 'enabled' : 'disabled'}.`],
      [route, `assert the ${label} toggle is switched ${isOn ? 'on' : 'off'}`],
      [[], `Verify ${there} is in the list`],
      [[], `expect to see "${there}"`],
      [[], `check that there is no ${spec.list.noun} called ${absent}`],
      [[], `Assert that "${absent}" isn't displayed.`],
      [onSummary(spec), `verify that the ${fact.toLowerCase()} is ${amount}`],
      [onSummary(spec), `Check whether "${fact}" shows "${amount}"`],
      [[], `verify we are on the ${isTrue ? spec.list.title : 'Checkout'} page`],
    ] as const;
    const [from, goal] = statements[(turn + (isTrue ? 0 : 3)) % statements.length]!;
    return { goal, from, solution: [], isReadOnly: true, outcome: isTrue ? undefined : 'check-failed' };
  };

function wait(spec: Spec, _random: Random, turn: number): Errand {
  const { busy, ready } = spec.summary;
  const goals = [
    `wait for "${busy}" to disappear`,
    `Wait until "${ready}" appears.`,
    `wait until the ${busy.toLowerCase()} message goes away`,
    `wait for ${ready} to show up`,
    `Wait till "${busy}" is no longer on screen`,
    `wait until you see "${ready}"`,
    `wait for ${busy} to go`,
    `Wait for the text "${ready}"`,
    `wait until "${busy}" has vanished`,
    `wait until it says ${ready.toLowerCase()}`,
  ];
  return {
    ...{ goal: goals[turn]!, from: onSummary(spec), solution: [], isReadOnly: true },
    prepare: (app) => (app.busyFor = BUSY_LOOKS),
    holds: (app) => app.busyFor! <= 0,
  };
}

const optional =
  (isPresent: boolean) =>
  ({ offer: [, label] }: Spec, _random: Random, turn: number): Errand => {
    const goals = [
      `tap "${label}" if it appears`,
      `Press ${label} if shown.`,
      `click "${label}" if it's there`,
      `if you see "${label}", tap it`,
      `tap the ${label} button if it is visible`,
      `Hit "${label}" if present`,
      `tap ${label.toLowerCase()} if it pops up`,
    ];
    const goal = goals[isPresent ? turn : goals.length - 1 - turn]!;
    if (!isPresent) return { goal, solution: [], isReadOnly: true };
    return {
      goal,
      solution: [label],
      prepare: (app) => (app.showsOffer = true),
      holds: (app) => !app.showsOffer,
    };
  };

function clear(spec: Spec, random: Random, turn: number): Errand {
  const [{ label, said }, other] = turn % 2 ? spec.list.fields : [spec.list.fields[1], spec.list.fields[0]];
  const goals = [
    `clear the ${label} field`,
    `Empty "${label}".`,
    `erase what is in the ${said} box`,
    `clear "${label}"`,
    `Delete the text in ${label}`,
    `wipe the ${said} field`,
    `remove everything from the "${label}" input`,
    `Clear out the ${said}`,
    `make the ${label} field empty`,
  ];
  return {
    goal: goals[turn]!,
    from: routeToEdit(spec, rowIn(spec, random)),
    solution: [label, { kind: 'TYPE', text: '', replace: true }],
    holds: ({ draft, page }) => page.startsWith('Edit') && draft[label] === '' && draft[other.label] !== '',
  };
}

function swipe(spec: Spec, random: Random, turn: number): Errand {
  const [on, how] = [rowIn(spec, random), turn % 3 === 2 ? 'right' : 'left'] as const;
  const goals = [
    `swipe ${how} on "${on}"`,
    `Swipe ${on} to the ${how}.`,
    `swipe the ${on} row ${how}`,
    `swipe "${on}" ${how}`,
    `flick ${on} to the ${how}`,
    `On "${on}", swipe ${how}`,
    `do a ${how} swipe on ${on.toLowerCase()}`,
    `slide the "${on}" item to the ${how}`,
    `swipe ${how} across the ${spec.list.noun} ${on}`,
  ];
  return { goal: goals[turn]!, solution: [{ on, how }], change: (data) => (data.marks[on] = how) };
}

function drag(spec: Spec, random: Random, turn: number): Errand {
  const [on, onto] = [random.pick(spec.summary.cards), random.pick(spec.summary.places)];
  const goals = [
    `drag "${on}" to "${onto}"`,
    `Drag ${on} onto ${onto}.`,
    `drag and drop ${on} into ${onto}`,
    `move "${on}" to "${onto}" by dragging it`,
    `drag the ${on.toLowerCase()} row over to the ${onto} box`,
    `Pick up "${on}" and drop it on "${onto}"`,
    `drop ${on} on ${onto}`,
    `hold "${on}" and drag it to "${onto}"`,
  ];
  return {
    goal: goals[turn]!,
    from: onSummary(spec),
    solution: [{ on, onto }],
    change: (data) => (data.marks[on] = onto),
  };
}

function doubleTap(spec: Spec, random: Random, turn: number): Errand {
  const on = rowIn(spec, random);
  const goals = [
    `double tap "${on}"`,
    `Double-tap on ${on}.`,
    `double click the ${on} row`,
    `tap "${on}" twice quickly`,
    `give ${on.toLowerCase()} a double tap`,
    `Double-click "${on}"`,
    `double tap the ${spec.list.noun} called ${on}`,
  ];
  return {
    goal: goals[turn]!,
    solution: [{ on, how: 'double tap' }],
    change: (data) => (data.marks[on] = 'liked'),
  };
}

function slide(spec: Spec, random: Random, turn: number): Errand {
  const { label, route } = random.pick(settingsOf(spec, 'slider'));
  const percent = random.pick([10, 20, 25, 60, 70, 75, 80, 90]);
  const goals = [
    [`set the "${label}" slider to ${percent}%`, percent],
    [`Move the ${label.toLowerCase()} slider to ${percent}%.`, percent],
    [`slide ${label} to ${percent} percent`, percent],
    [`set ${label.toLowerCase()} to ${percent}%`, percent],
    [`drag the "${label}" slider to ${percent}%`, percent],
    [`turn the ${label.toLowerCase()} all the way up`, 100],
    [`Adjust "${label}" to ${percent}%`, percent],
    [`put the ${label} slider at its minimum`, 0],
    [`change the ${label.toLowerCase()} to ${percent}%`, percent],
  ] as const;
  const [goal, share] = [goals[turn]![0], goals[turn]![1] / 100];
  return {
    goal,
    from: route,
    solution: [{ on: `${label} slider`, share }],
    change: (data) => (data.settings[label] = share),
  };
}

function question(spec: Spec, _random: Random, turn: number): Errand {
  const [, answer, goal] = spec.summary.facts[Math.floor(turn / 5)]!;
  return { goal, answer, from: onSummary(spec), solution: [], isReadOnly: true };
}

export const PLAIN_GOALS = tasksOf(19_000, {
  'verify, true': [10, verify(true)],
  'verify, false': [10, verify(false)],
  wait: [10, wait],
  'optional, present': [7, optional(true)],
  'optional, absent': [6, optional(false)],
  clear: [9, clear],
  swipe: [9, swipe],
  drag: [8, drag],
  'double tap': [7, doubleTap],
  slider: [9, slide],
  question: [15, question],
});
