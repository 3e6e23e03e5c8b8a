import { cheapest, middleOf, overlapAcross, overlapDown } from '../../../src/vision/boxes.js';
import { makeApp } from '../apps/app.js';
import { listPage } from '../apps/loose-pages.js';
import type { Phone } from '../phone.js';
import type { Seen } from '../reading.js';
import { type Kit, sightOf, type Skill, UNSURE } from '../task.js';
import { widgetsOf } from '../widgets.js';
import { iconName, thingFor } from './naming.js';
import { anyScreen, inFront, oneEach, phoneOn, saying } from './screens.js';
import { type Finder, touchTask } from './touching.js';

// Goals that say which of several equal things they mean.

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];
const SHORT_ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];

const repeating = (kit: Kit): Phone =>
  kit.random.chance(0.75) ? phoneOn(kit, listPage(kit.builder)) : anyScreen(kit);

const only =
  (target: Seen): Finder =>
  ({ seen }) =>
    seen.filter(({ widget, role }) => widget === target.widget && role === target.role);

function equalsOf(front: readonly Seen[], { truth, icon }: Seen): Seen[] {
  return truth
    ? oneEach(saying(front, truth))
    : front.filter((each) => each.role === 'main' && each.icon === icon);
}

function ordinal({ random }: Kit, index: number, count: number): string | undefined {
  if (index === count - 1 && random.chance(0.8))
    return random.pick(['last', 'last', 'last', 'final', 'bottom']);
  if (index === count - 2 && index > 1 && random.chance(0.2))
    return random.pick(['second to last', 'second last']);
  if (index === 0 && random.chance(0.12)) return random.pick(['top', 'topmost']);
  return (random.chance(0.85) ? ORDINALS : SHORT_ORDINALS)[index];
}

/** One of several equal labels, with nothing to say which. */
export const unsaid: Skill = (kit) => {
  const phone = repeating(kit);
  const front = inFront(phone, kit.look(phone));
  const target = kit.random.pick(
    front.filter((each) => each.role === 'main' && each.truth && equalsOf(front, each).length > 1),
  );
  return target && touchTask(kit, phone, thingFor(kit, target), ({ seen }) => saying(seen, target.truth));
};

export const byRow: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = repeating(kit);
  const seen = kit.look(phone);
  const rows = widgetsOf(phone.page).filter(
    ({ trail, look, on }) => (trail && look !== 'field') || on !== undefined,
  );
  const row = random.pick(
    random.chance(0.85) ? rows.filter((each) => seen.some(({ widget }) => widget === each)) : rows,
  );
  const control = row && (row.trail ? random.pick(row.trail) : row);
  if (!control || control.look === 'text') return undefined;
  const isQuoted = random.chance(0.55);
  const isToggle = control === row;
  const thing = isToggle
    ? `the ${random.pick(row.look === 'switch' ? ['switch', 'toggle'] : row.look === 'check' ? ['checkbox', 'box'] : ['radio button'])}`
    : thingFor(
        kit,
        { truth: control.look === 'icon' ? '' : control.label, icon: control.icon, widget: control },
        isQuoted,
      );
  const isAbsent = random.chance(0.1);
  const hasOwnSummary = row.summary && rows.filter(({ summary }) => summary === row.summary).length === 1;
  const name = isAbsent
    ? builder.texts.nearMiss(row.label)
    : hasOwnSummary && random.chance(0.15)
      ? row.summary!
      : row.label;
  if (isAbsent && rows.some(({ label }) => label.includes(name))) return undefined;
  const find: Finder = (now) => {
    const sight = sightOf(now, control, isToggle ? 'toggle' : 'main');
    return sight && sightOf(now, row) && !isAbsent ? [sight] : [];
  };
  return touchTask(
    kit,
    phone,
    wording.say('in-row', { thing, anchor: wording.other(name, isQuoted) }),
    find,
    true,
  );
};

/** How far a thing lies that way from an anchor, or Infinity if it does not. */
const DISTANCES: Record<string, (thing: Seen['box'], anchor: Seen['box']) => number> = {
  under: (thing, anchor) =>
    thing[1] > middleOf(anchor)[1] && overlapDown(thing, anchor) < 0.003
      ? thing[1] - anchor[3] + Math.max(0, -overlapAcross(thing, anchor)) / 8
      : Infinity,
  above: (thing, anchor) => DISTANCES.under!(anchor, thing),
  'right-of': (thing, anchor) =>
    overlapDown(thing, anchor) > 0 && thing[0] > anchor[0] ? thing[0] - anchor[2] : Infinity,
  'left-of': (thing, anchor) => DISTANCES['right-of']!(anchor, thing),
  'in-row': (thing, anchor) => (overlapDown(thing, anchor) > 0 ? -overlapAcross(thing, anchor) : Infinity),
};

export const byPlace: Skill = (kit) => {
  const { random, wording } = kit;
  const phone = repeating(kit);
  const front = inFront(phone, kit.look(phone));
  const things = front.filter(
    ({ role, truth, icon }) => role === 'main' && (truth || (icon && icon !== 'photo')),
  );
  const repeated = things.filter((each) => equalsOf(front, each).length > 1);
  const target = random.pick(repeated.length > 0 || random.chance(0.7) ? repeated : things);
  if (!target) return undefined;
  const [relation, distance] = random.pick(Object.entries(DISTANCES));
  const equals = equalsOf(front, target);
  const isFair = (anchor: Seen): boolean =>
    anchor.truth.length > 1 &&
    anchor.widget !== target.widget &&
    equalsOf(front, anchor).length === 1 &&
    distance(target.box, anchor.box) < (/under|above/.test(relation) ? 0.12 : 1) &&
    cheapest(equals, ({ box }) => distance(box, anchor.box)) === target;
  const anchor = random.pick(front.filter(isFair));
  const isQuoted = random.chance(0.65);
  return (
    anchor &&
    touchTask(
      kit,
      phone,
      wording.say(relation, {
        thing: thingFor(kit, target, isQuoted),
        anchor: wording.other(anchor.truth, isQuoted),
      }),
      only(target),
      true,
    )
  );
};

export const byCount: Skill = (kit) => {
  const { random, wording } = kit;
  const phone = repeating(kit);
  phone.page.scroll = 0;
  const front = inFront(phone, kit.look(phone));
  const some = random.pick(
    front.filter(
      (each) =>
        each.role !== 'toggle' &&
        (each.truth.length > 1 || (each.role === 'main' && each.icon && each.icon !== 'photo')) &&
        equalsOf(front, each).length > 1,
    ),
  );
  if (!some) return undefined;
  const equals = equalsOf(front, some);
  const index = random.chance(0.25)
    ? equals.length - 1
    : random.integer(0, Math.min(equals.length, ORDINALS.length) - (random.chance(0.1) ? 0 : 1));
  const nth = ordinal(kit, index, equals.length);
  if (!nth) return undefined;
  const label = some.truth
    ? wording.label(some.truth)
    : `${iconName(kit, some)}${random.pick([' icon', ' icon', ''])}`;
  const thing = wording.say('nth', { nth, label });
  // A count loses its meaning once the list has scrolled.
  if (!equals[index])
    return { phone, goal: wording.say('tap', { thing }), next: () => ({ ...UNSURE, isSearching: true }) };
  return touchTask(kit, phone, thing, only(equals[index]), true);
};

/** "The second result": one of a list's items, whatever it says. */
export const byPosition: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const app = makeApp(builder);
  const phone = phoneOn(kit, app.list);
  phone.page.scroll = 0;
  if (app.list.search && random.chance(0.5)) app.list.search.value = builder.texts.value('query');
  const shown = inFront(phone, kit.look(phone)).filter(
    ({ widget, role }) => role === 'main' && app.items.some((item) => item === widget),
  );
  const index = random.chance(0.55) ? 0 : random.integer(0, shown.length - 1);
  const nth = ordinal(kit, index, phone.layout.maxScroll > 0 ? Infinity : shown.length);
  if (!shown[index] || !nth || shown[index].widget !== app.items[index]) return undefined;
  const thing = wording.say('nth-item', {
    nth,
    item: random.pick([...app.kind!.item, 'item', 'result', 'search result', 'entry', 'one', 'row']),
  });
  const task = touchTask(kit, phone, thing, only(shown[index]), true);
  return random.chance(0.4) && !/\bif\b|optional|when/.test(task.goal)
    ? { ...task, goal: wording.say('open-item', { item: thing }) }
    : task;
};
