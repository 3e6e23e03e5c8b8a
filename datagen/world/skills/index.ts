import type { Verb } from '../../../src/model/mini/vocabulary.js';
import { COMPLETE, did, type Skill } from '../task.js';
import { APP, isImperative, marked, PART, unmarked } from '../wording.js';
import { ask, changeField, mention, proposal, vainAsk, vainControl } from './asking.js';
import { onItem, onSubject, openApp, openOwnSettings, openTask, reach, vainItem } from './going.js';
import { anyScreen } from './screens.js';
import { choose, date, slide, turn, vainTurn } from './setting.js';
import { behind, drag, elsewhere, icon, label, looseLabel, vainIcon } from './touching.js';
import { create, edit, fill, fillForm, search, sendForm, signIn } from './typing.js';
import { loaded, shown, state, value } from './watching.js';
import { byCount, byPlace, byPosition, byRow, unsaid } from './which.js';

const KEYS: [phrasing: string, verb: Verb][] = [
  ...(['back', 'back', 'home', 'enter', 'recents', 'volume-up', 'volume-down', 'wait'] as const).map(
    (verb): [string, Verb] => [verb, verb],
  ),
  ...(['scroll-down', 'scroll-down', 'scroll-up', 'scroll-left', 'scroll-right'] as const).map(
    (verb): [string, Verb] => [verb, verb],
  ),
  ['delete-key', 'delete'],
  ['tab-key', 'tab'],
  ['scroll-top', 'scroll-up'],
  ['scroll-bottom', 'scroll-down'],
];

/** A key or a scroll, once or until nothing moves. */
const plain: Skill = (kit) => {
  const [key, verb] = kit.random.pick(KEYS);
  const repeats = key === 'scroll-top' || key === 'scroll-bottom';
  return {
    phone: anyScreen(kit),
    goal: kit.wording.say(key),
    next: (now) => (did(now, verb, repeats ? false : undefined) ? COMPLETE : { verb }),
  };
};

/** A goal to join to another. It has one part, and no marks of its own. */
const anotherGoal = (kit: Parameters<Skill>[0], skills = SINGLE): string | undefined => {
  const skill = kit.random.weighted(Object.values(skills));
  const goal = (skill(kit) ?? skill(kit))?.goal;
  const text = goal && unmarked(goal).text;
  return text && isImperative(text) && text.length < 70 ? text : undefined;
};

const openItem: Skill = (kit) => {
  const { wording, builder, random } = kit;
  const item = wording.label(random.pick(random.pick(builder.knowledge.apps).items), random.chance(0.3));
  return { phone: anyScreen(kit), goal: wording.say('open-item', { item }), next: () => COMPLETE };
};

const sequence: Skill = (kit) => {
  const { random, wording } = kit;
  const skill = random.weighted([
    [3, label],
    [3, openApp],
    [3.5, turn],
    [3.5, search],
    [1, onItem],
    [1, create],
    [5, random.weighted(Object.values(SINGLE))],
  ] as const);
  const first = skill(kit);
  // People mostly join goals of one kind, or a search to what it finds.
  const kindred: typeof SINGLE =
    skill === search
      ? { openItem: [4, openItem], onItem: [1, onItem], label: [1, label] }
      : { same: [1, skill] };
  const [second, third] = [
    anotherGoal(kit, random.chance(skill === search ? 0.8 : 0.45) ? kindred : SINGLE),
    random.chance(0.25) ? anotherGoal(kit) : undefined,
  ];
  if (!first || !second || !isImperative(unmarked(first.goal).text)) return undefined;
  const two = third
    ? `${marked(PART, first.goal)}${random.pick([',', ', then', ' then', ' and', ';', '.'])} ${marked(PART, second)}`
    : marked(PART, first.goal);
  return {
    ...first,
    goal: wording.say('then', { first: two, second: marked(PART, third ?? second) }),
    isBrief: true,
  };
};

const inApp: Skill = (kit) => {
  const goal = anotherGoal(kit, {
    search: [5, search],
    ask: [3, ask],
    create: [2, create],
    turn: [2, turn],
    label: [1, label],
    onItem: [1, onItem],
  });
  if (!goal) return undefined;
  const task = openTask(kit, (name) =>
    kit.wording.say('in-app', {
      goal: marked(PART, goal),
      app: marked(APP, kit.random.chance(0.5) ? name : name.toLowerCase()),
    }),
  );
  // "In settings" may as well mean an app's own, so it only hints at the way.
  return /settings(?!. app)/i.test(task.goal) ? undefined : { ...task, isBrief: true };
};

/** Each with how often it is drawn. A long task gives more steps, and so is drawn less. */
const SINGLE: Record<string, readonly [weight: number, skill: Skill]> = {
  label: [20, label],
  looseLabel: [6, looseLabel],
  icon: [20, icon],
  vainIcon: [22, vainIcon],
  elsewhere: [6, elsewhere],
  behind: [26, behind],
  drag: [2.5, drag],
  unsaid: [12, unsaid],
  byRow: [9, byRow],
  byPlace: [13, byPlace],
  byCount: [12, byCount],
  byPosition: [2, byPosition],
  ask: [32, ask],
  mention: [10, mention],
  proposal: [10, proposal],
  changeField: [2, changeField],
  vainAsk: [1.5, vainAsk],
  vainControl: [2.5, vainControl],
  reach: [7, reach],
  onSubject: [22, onSubject],
  onItem: [5, onItem],
  vainItem: [0.8, vainItem],
  openApp: [6.5, openApp],
  openOwnSettings: [0.2, openOwnSettings],
  turn: [22, turn],
  vainTurn: [1.2, vainTurn],
  choose: [3, choose],
  date: [70, date],
  slide: [3.5, slide],
  fill: [5, fill],
  search: [10, search],
  signIn: [1.5, signIn],
  fillForm: [1, fillForm],
  sendForm: [2.4, sendForm],
  create: [2.8, create],
  edit: [5, edit],
  shown: [6, shown],
  state: [18, state],
  value: [7, value],
  loaded: [1.2, loaded],
  plain: [4.5, plain],
};

export const SKILLS: typeof SINGLE = { ...SINGLE, sequence: [70, sequence], inApp: [9, inApp] };
