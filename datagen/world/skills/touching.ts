import { TOUCHES, type Verb } from '../../../src/model/mini/vocabulary.js';
import { keyOf } from '../../../src/model/mini/words.js';
import { capitalised, word } from '../../content/words.js';
import { makeApp, systemSettings } from '../apps/app.js';
import type { Control } from '../knowledge.js';
import type { Phone } from '../phone.js';
import type { Seen } from '../reading.js';
import {
  COMPLETE,
  did,
  isUsable,
  type Kit,
  type Moment,
  searching,
  type Skill,
  type Step,
  type Task,
  touch,
  UNSURE,
  WAIT,
} from '../task.js';
import { Journey, lookFurther } from '../way.js';
import { isLauncher, PASSIVE, widgetsOf } from '../widgets.js';
import { iconName, placeOf, thingFor } from './naming.js';
import { anyScreen, inFront, oneEach, saying } from './screens.js';

// Goals that touch one thing, which they name by its label or its icon.

/** What a goal's name for its target fits, on this screen. */
export type Finder = (now: Moment) => readonly Seen[];

function aim(now: Moment, fitting: readonly Seen[], verb: Verb): Step | undefined {
  const usable = oneEach(inFront(now.phone, fitting));
  const controls = usable.filter(({ widget, role }) => role !== 'extra' && !PASSIVE.includes(widget!.look));
  const [best, ...rivals] =
    controls.length > 0
      ? controls
      : usable.filter(({ widget }, _, all) => all.length === 1 || widget!.look !== 'title');
  if (best && rivals.length > 0 && !isLauncher(now.phone.page))
    return { verb: 'ambiguous', at: best, also: rivals };
  if (best) return touch(now, best, verb);
  const [behind, ...others] = fitting.filter(({ element }) => element.covered);
  return behind && { verb: 'covered', at: behind, also: others };
}

/** One gesture on a thing, in one of the ways of asking for it. */
export function touchTask(
  { random, wording, builder }: Kit,
  phone: Phone,
  thing: string,
  find: Finder,
  tapsOnly = false,
): Task {
  const form = random.weighted([
    [70, 'tap'],
    [11, 'seek'],
    [3, 'purpose'],
    [4, 'optional'],
    ...(tapsOnly
      ? []
      : ([
          [7, 'hold'],
          [4, 'double-tap'],
          [5, 'reveal'],
          [3, 'swipe-left'],
          [3, 'swipe-right'],
        ] as const)),
  ] as const);
  const verb = TOUCHES.find((each) => each === form) ?? 'tap';
  const tap = wording.say('tap', { thing });
  const ask = random.pick(random.pick(builder.knowledge.controls).asks);
  const goal =
    form === 'purpose' || form === 'optional'
      ? wording.say(form, { goal: tap, ask })
      : wording.say(form, { thing });
  const next = (now: Moment): Step => {
    const [last, earlier] = now.past;
    if (last?.verb === verb && last.widget?.opens?.frame !== 'folder')
      return last.wasRight ? COMPLETE : UNSURE;
    if (form === 'reveal') return find(now).some(isUsable) ? searching('complete') : lookFurther(now);
    const step = aim(now, find(now), verb);
    if (form !== 'optional' || (step && step.verb !== 'covered')) return step ?? lookFurther(now);
    return did(now, 'wait') && earlier?.verb === 'wait' && phone.loading === 0
      ? searching('skip')
      : { ...WAIT, isSearching: true };
  };
  return { phone, goal, next };
}

/** A label on the screen, further along it, behind a dialog or nowhere; or one that is nearly there. */
export const label: Skill = (kit) => {
  const { random, builder } = kit;
  const phone = anyScreen(kit);
  const seen = kit
    .look(phone)
    .filter(({ truth, widget, role }) => keyOf(truth) && widget && (role === 'main' || truth.length > 2));
  const covered = seen.filter(({ element }) => element.covered);
  const front = inFront(phone, seen);
  const unseen = widgetsOf(phone.page).filter(
    (widget) => widget.label && widget.look !== 'icon' && !seen.some((each) => each.widget === widget),
  );
  const target = random.pick(random.chance(0.8) ? front.filter(({ role }) => role === 'main') : front);
  if (!target) return undefined;
  const miss = { ...target, truth: builder.texts.nearMiss(target.truth) };
  const named = random.weighted<() => Pick<Seen, 'truth' | 'widget'>>([
    [10, () => target],
    [typeof target.element.value === 'string' ? 5 : 0, () => ({ truth: target.element.value as string })],
    [unseen.length > 0 ? 4 : 0, () => random.pick(unseen.map((widget) => ({ truth: widget.label, widget })))],
    [covered.length > 0 ? 4 : 0, () => random.pick(covered)],
    [5, () => miss],
    [1.5, () => ({ truth: builder.texts.label() })],
  ])();
  // Without quotes, some of a label's words are a fair name for it.
  const isPartial = named === miss && keyOf(target.truth).includes(keyOf(miss.truth));
  if (keyOf(named.truth) === '' || (named === miss && target.element.text.endsWith('…'))) return undefined;
  const thing = thingFor(kit, named, isPartial || random.chance(named === miss ? 0.7 : 0.55));
  const place = named === target && random.chance(0.05) ? placeOf(kit, target) : undefined;
  const find: Finder = (now) =>
    saying(now.seen, named.truth).filter(({ widget }) => !place || widget === target.widget);
  if (random.chance(0.03) && !isLauncher(phone.page)) phone.loading = random.integer(1, 3);
  return touchTask(kit, phone, place ? kit.wording.say('at-place', { thing, place }) : thing, find);
};

/** A label from another page of the app, which has all the words of one on this page and more. */
export const elsewhere: Skill = (kit) => {
  const { random, builder } = kit;
  const journey = new Journey(kit, random.chance(0.5) ? systemSettings(builder) : makeApp(builder));
  const { phone, widgets } = journey;
  journey.start(random.pick(widgets), { astray: 0 });
  const here = widgetsOf(phone.page).map(({ label }) => label.toLowerCase());
  const goesOn = (label: string): boolean => here.some((own) => own.length > 3 && label.includes(own));
  const labels = widgets.map(({ label }) => label).filter((label) => goesOn(label.toLowerCase()));
  const label = random.pick(
    labels.filter(
      (each) => !/settings|options/i.test(each) && !here.some((own) => own.includes(each.toLowerCase())),
    ),
  );
  return label
    ? touchTask(
        kit,
        phone,
        thingFor(kit, { truth: label }, random.chance(0.3)),
        ({ seen }) => saying(seen, label),
        true,
      )
    : undefined;
};

/** A label behind a dialog. */
export const behind: Skill = (kit) => {
  const phone = anyScreen(kit);
  const target = kit.random.pick(
    kit.look(phone).filter(({ element, role, truth }) => element.covered && role === 'main' && keyOf(truth)),
  );
  return target && touchTask(kit, phone, thingFor(kit, target), ({ seen }) => saying(seen, target.truth));
};

/** A thing by some of its words, or by another name for it, with no quotes. */
export const looseLabel: Skill = (kit) => {
  const { random } = kit;
  const phone = anyScreen(kit);
  const front = inFront(phone, kit.look(phone));
  const target = random.pick(front.filter(({ role, truth }) => role === 'main' && truth));
  if (!target) return undefined;
  const { control, setting, field } = target.widget!;
  const words = target.truth.split(/ (?:& |and |- )?/);
  const from = random.chance(0.6) ? 0 : random.integer(0, words.length - 1);
  const some = words.slice(from, from + random.integer(1, 3)).join(' ');
  const names = [...(control?.labels ?? []), ...(setting?.called ?? []), ...(field?.called ?? [])];
  const name = names.length > 0 && random.chance(0.7) ? random.pick(names) : some;
  const fitsAnother = front.some(
    ({ widget, truth }) => widget !== target.widget && keyOf(truth).includes(keyOf(name)),
  );
  if (fitsAnother || name.length < 4 || /\d/.test(target.truth)) return undefined;
  const thing = thingFor(kit, { ...target, truth: name.toLowerCase() }, false);
  return touchTask(kit, phone, thing, ({ seen }) =>
    seen.filter(({ widget, role }) => widget === target.widget && role === 'main'),
  );
};

/** A label in quotes that no icon here stands for, though it may hold a word for one. */
export const vainIcon: Skill = (kit) => {
  const { random, builder } = kit;
  const { knowledge, texts } = builder;
  const phone = anyScreen(kit);
  const seen = kit.look(phone);
  const shown = seen.flatMap(({ icon }) => (icon && knowledge.conceptOf(icon)?.names) || []);
  const control = random.pick(knowledge.controls);
  const label = random.weighted<() => string>([
    [3, () => random.pick(control.labels)],
    [1, () => texts.of('buttons')],
    [1, () => texts.label()],
    [1.5, () => `${capitalised(word(random))} ${random.pick(shown) ?? word(random)}`],
  ])();
  const own = knowledge.controls.filter(({ labels }) => labels.some((each) => keyOf(each) === keyOf(label)));
  const icons = own.flatMap(({ icons = [] }) => icons.map((glyph) => knowledge.conceptOf(glyph)?.id));
  const isHere =
    seen.some(
      ({ icon, widget }) => (icon && icons.includes(icon)) || own.includes(widget?.control as Control),
    ) ||
    [...shown, ...widgetsOf(phone.page).map((each) => each.label)].some(
      (each) => keyOf(each) === keyOf(label),
    );
  if (isHere || shown.length === 0 || keyOf(label) === '') return undefined;
  const task = touchTask(
    kit,
    phone,
    thingFor(kit, { truth: label }, true),
    (now) => saying(now.seen, label),
    true,
  );
  return { ...task, isBrief: true };
};

export const icon: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const { concepts } = builder.knowledge;
  const phone = anyScreen(kit);
  // Rare icons would seldom be met on an app's own pages.
  for (const widget of widgetsOf(phone.page))
    if (widget.look === 'icon' && widget !== phone.page.up && random.chance(0.2))
      Object.assign(widget, { icon: random.pick(concepts).id, control: undefined });
  const seen = kit.look(phone);
  const icons = inFront(phone, seen).filter(
    (each) =>
      each.icon &&
      !['other', 'photo', 'logo_other'].includes(each.icon) &&
      (each.role === 'main' || random.chance(0.15)),
  );
  const target = random.pick(icons);
  if (!target) return undefined;
  if (random.chance(0.08)) {
    const absent = { truth: '', icon: random.pick(concepts).id };
    return seen.some((each) => each.icon === absent.icon)
      ? undefined
      : touchTask(kit, phone, thingFor(kit, absent), () => []);
  }
  const place = random.chance(0.12) ? placeOf(kit, target) : undefined;
  const thing = thingFor(kit, target);
  const isRival = ({ widget, role, icon: other }: Seen): boolean =>
    !place && role === 'main' && other === target.icon && widget!.control === target.widget!.control;
  const find: Finder = (now) =>
    now.seen.filter(
      (each) =>
        each.icon &&
        each.widget &&
        (each.widget === target.widget ? each.icon === target.icon : isRival(each)),
    );
  return touchTask(kit, phone, place ? wording.say('at-place', { thing, place }) : thing, find);
};

export const drag: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = anyScreen(kit);
  const front = inFront(phone, kit.look(phone));
  const [from, to] = builder.some(
    front.filter((each) => each.role === 'main' && oneEach(saying(front, each.truth)).length === 1),
    2,
    2,
  );
  if (!from || !to) return undefined;
  const isQuoted = random.chance(0.6);
  const anchor = to.icon ? `the ${iconName(kit, to)} icon` : wording.other(to.truth, isQuoted);
  const next = ({ past: [last] }: Moment): Step =>
    last ? (last.wasRight && last.changed ? COMPLETE : UNSURE) : { verb: 'drag', at: from, onto: to };
  return { phone, goal: wording.say('drag', { thing: thingFor(kit, from, isQuoted), anchor }), next };
};
