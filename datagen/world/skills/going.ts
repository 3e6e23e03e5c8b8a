import { keyOf } from '../../../src/model/mini/words.js';
import { type App, makeApp, systemSettings } from '../apps/app.js';
import { controlsPage, topicPage } from '../apps/loose-pages.js';
import type { Control } from '../knowledge.js';
import {
  COMPLETE,
  did,
  type Kit,
  type Moment,
  searching,
  sightOf,
  type Skill,
  type Step,
  type Task,
  touch,
  UNSURE,
  WAIT,
} from '../task.js';
import { Journey, lookFurther } from '../way.js';
import { isLauncher, opened, waysFrom, type Widget, widgetsOf } from '../widgets.js';
import { marked, SOUGHT } from '../wording.js';
import { thingFor } from './naming.js';
import { anyScreen, inFront, phoneOn } from './screens.js';

// Goals in people's own words, and goals that lead somewhere.

/** Some of the ask's words give way to the app's own, as they would for someone who looks at the screen. */
function askFor({ random, wording, builder }: Kit, control: Control, widget: Widget, item?: string): string {
  const noun =
    item ??
    `${random.pick(['this', 'the', 'the current', 'the selected'])} ${random.pick(random.pick(builder.knowledge.apps).item)}`;
  if (control.asks.length === 0 || random.chance(0.12)) {
    const name = random.pick(control.labels).toLowerCase();
    return control.page || widget.opens
      ? wording.say('open-page', { page: name })
      : random.pick([name, `${name} ${noun}`, `${name} it`, `choose to ${name}`]);
  }
  return random
    .pick(control.asks)
    .replace('{item}', noun)
    .replace(/\b(?:my|your)\b/, (own) => (random.chance(0.4) ? random.pick(['my', 'your', 'the']) : own));
}

/** One step on this screen, asked for by its purpose. */
export const ask: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const kind = random.pick(builder.knowledge.apps);
  const phone = random.chance(0.75)
    ? phoneOn(kit, random.chance(0.25) ? topicPage(builder) : controlsPage(builder, kind))
    : anyScreen(kit);
  // A real screen lends its layout to a few controls.
  for (const part of phone.page.parts?.filter(
    ({ role, widget }) =>
      role === 'main' && widget!.look !== 'field' && widget!.look !== 'switch' && random.chance(0.3),
  ) ?? []) {
    const control = random.pick(
      random.chance(0.5) ? builder.knowledge.controls : [...kind.sections, ...kind.commands],
    );
    Object.assign(part.widget!, { control, label: (part.text = random.pick(control.labels)) });
  }
  const front = inFront(phone, kit.look(phone)).filter(
    ({ role, widget }) => role === 'main' && widget!.control?.asks.length,
  );
  const target = random.pick(front.filter((each) => each.widget !== phone.page.up || random.chance(0.4)));
  if (
    !target ||
    front.some(({ widget }) => widget !== target.widget && widget!.control === target.widget!.control)
  )
    return undefined;
  const { widget } = target;
  const purpose = askFor(
    kit,
    widget!.control!,
    widget!,
    random.chance(0.6) ? `${random.pick(['this', 'the'])} ${random.pick(kind.item)}` : undefined,
  );
  const goal = random.chance(0.1)
    ? wording.say('purpose', { goal: wording.say('tap', { thing: thingFor(kit, target) }), ask: purpose })
    : marked(SOUGHT, purpose);
  // "Go back" and "go home" are the keys' own.
  if (/^(?:go|navigate) (?:back|home)$/.test(purpose)) return undefined;
  const next = (now: Moment): Step => {
    if (widget!.taps) return COMPLETE;
    const sight = widgetsOf(phone.page).includes(widget!) && sightOf(now, widget);
    return sight ? touch(now, sight) : did(now, 'tap') ? searching('back') : lookFurther(now);
  };
  return { phone, goal, next };
};

/** A sentence round some of a label's words. Any label will do, so this cannot be learnt by heart. */
export const mention: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = anyScreen(kit);
  const front = inFront(phone, kit.look(phone));
  const target = random.pick(
    front.filter(
      ({ role, truth, widget }) =>
        role === 'main' && /\p{L}{3}/u.test(truth) && widget!.look !== 'title' && widget!.on === undefined,
    ),
  );
  if (!target || isLauncher(phone.page)) return undefined;
  const words = target.truth.split(' ');
  const from = words.length > 3 && random.chance(0.6) ? random.integer(0, words.length - 3) : 0;
  const some = words
    .slice(from, words.length > 3 && random.chance(0.7) ? from + random.integer(2, 5) : undefined)
    .join(' ');
  if (front.some(({ widget, truth }) => widget !== target.widget && keyOf(truth).includes(keyOf(some))))
    return undefined;
  const noun = random.pick(random.pick(builder.knowledge.apps).item);
  const [verb, ...rest] = target.truth.toLowerCase().split(' ');
  const isField = target.widget!.look === 'field' && target.widget!.icon !== 'search';
  const isCommand = ['button', 'link'].includes(target.widget!.look) && random.chance(0.6);
  // A button's own words are already an order, which people pad out.
  const padded = [
    verb,
    random.pick(['', '', 'the', 'your', 'my', 'a', `the ${noun}`, `this ${noun}`]),
    ...rest,
    random.pick(['', '', '', 'now', 'here', `for the ${noun}`, 'to continue', 'in the app']),
  ];
  const goal = isCommand
    ? marked(SOUGHT, padded.filter(Boolean).join(' '))
    : wording.say(isField ? 'ask-field' : 'mention', {
        label: wording.label(some, some === target.truth && random.chance(0.15)),
      });
  // With no text to type, a field can be tapped but not filled in.
  return {
    phone,
    goal,
    next: (now) =>
      now.past.length === 0
        ? touch(now, target)
        : now.past[0]!.wasRight && !(isField && !isCommand)
          ? COMPLETE
          : UNSURE,
  };
};

/** What is asked for is nowhere, so nothing is touched. */
export const vainAsk: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const phone = random.chance(0.6)
    ? phoneOn(kit, controlsPage(builder, random.pick(builder.knowledge.apps)))
    : anyScreen(kit);
  if (random.chance(0.35))
    return { phone, goal: wording.say('beyond'), next: () => ({ ...UNSURE, isSearching: true }) };
  const kind = random.pick(builder.knowledge.apps);
  const control = random.pick([...kind.sections, ...kind.commands]);
  const words = new Set(control.labels.map(keyOf));
  if (isLauncher(phone.page) || widgetsOf(phone.page).some(({ label }) => words.has(keyOf(label))))
    return undefined;
  return {
    phone,
    goal: marked(SOUGHT, random.pick(control.asks)),
    next: (now) => (did(now, 'tap') ? searching('back') : lookFurther(now)),
  };
};

/** A journey in the system's settings, or in some app. From the home screen, only what is particular to an app can be asked. */
export function journeyIn(kit: Kit, systemShare: number): { journey: Journey; isSystem: boolean } {
  const isSystem = kit.random.chance(systemShare);
  return {
    journey: new Journey(kit, isSystem ? systemSettings(kit.builder) : makeApp(kit.builder)),
    isSystem,
  };
}

export function startFor(kit: Kit, journey: Journey, target: Widget, isSystem: boolean): void {
  const isOwn = [
    ...(journey.app.kind?.sections ?? []),
    ...(journey.app.kind?.commands ?? []),
    journey.app.kind?.create,
  ].includes(target.control);
  journey.start(target, { home: isSystem ? 3 : isOwn && target.control ? 0.8 : 0 });
  if (isSystem && kit.random.chance(0.05)) journey.phone.stack = [makeApp(kit.builder).first];
}

/** A page or a command that may be several taps away. */
export const reach: Skill = (kit) => {
  const { random, wording } = kit;
  const { journey, isSystem } = journeyIn(kit, 0.3);
  const { widgets, phone, app } = journey;
  const isNear = (widget: Widget): boolean => Journey.wayTo(widget, app.first)!.length < 2;
  const asked = widgets.filter(
    (widget) =>
      widget.control?.asks.length &&
      !widget.press &&
      widget.look !== 'field' &&
      widget !== app.first.up &&
      !app.items.some(({ trail }) => trail?.includes(widget)),
  );
  const target = [random.pick(asked), random.pick(asked)].find(
    (each, at) => each && (at > 0 || isNear(each)),
  );
  if (!target || target.opens?.frame === 'menu' || target.opens?.frame === 'sheet') return undefined;
  startFor(kit, journey, target, isSystem);
  const isPage = (target.opens ?? target.control!.page) && target.label;
  const page =
    isSystem || random.chance(0.5)
      ? random.pick([target.label, ...(target.setting?.called ?? [])])
      : target.label;
  const goal =
    isPage && random.chance(0.35)
      ? wording.say('open-page', { page: wording.label(page, page === target.label && random.chance(0.3)) })
      : marked(SOUGHT, askFor(kit, target.control!, target));
  if (/^open .?settings.?$/i.test(goal)) return undefined;
  if (
    target.opens?.title?.label === target.label &&
    target.opens.frame === 'page' &&
    journey.isInApp &&
    random.chance(0.05)
  )
    phone.open(target.opens);
  const isThere = (now: Moment): boolean =>
    phone.page === target.opens && phone.page.frame === 'page' && !!sightOf(now, phone.page.title);
  return {
    phone,
    goal,
    next: (now) => (target.taps || isThere(now) ? COMPLETE : journey.press(now, target)),
  };
};

/** Something done to an item, from its list or on its own page. */
export const onItem: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const journey = new Journey(kit, makeApp(builder));
  const { app, phone } = journey;
  const item = random.pick(app.items);
  const page = opened(item)!;
  for (const each of item.trail ?? []) opened(each);
  const name = wording.label(item.label);
  const noun = random.pick(app.kind!.item);
  const called = random.pick([
    name,
    name,
    `the ${name} ${noun}`,
    `the ${noun} ${name}`,
    `the ${noun} called ${name}`,
  ]);
  journey.start(item, { first: 6, astray: 0.3 });
  const form = random.weighted([
    [2, 'open'],
    [3, 'delete'],
    [3, 'command'],
  ] as const);
  if (form === 'open')
    return {
      phone,
      goal: wording.say('open-item', { item: called }),
      next: (now) => (item.taps ? COMPLETE : journey.press(now, item)),
    };

  const isOpen = phone.page === app.list && random.chance(0.25);
  if (isOpen) phone.open(page);
  const it = isOpen && random.chance(0.7) ? random.pick(['it', `this ${noun}`, `the ${noun}`]) : undefined;
  const nearest = (controls: readonly Widget[]): Widget =>
    controls
      .map((widget) => ({ widget, taps: Journey.wayTo(widget, phone.page)?.length ?? 9 }))
      .sort((a, b) => a.taps - b.taps)[0]!.widget;
  if (form === 'delete') {
    const goal =
      !it && random.chance(0.4)
        ? wording.say('delete-item', { item: noun, name })
        : wording.say('delete', { name: it ?? called });
    return {
      phone,
      goal,
      next: (now) => (item.isRemoved ? COMPLETE : journey.press(now, nearest(item.removers))),
    };
  }
  const pages = [page, ...(item.trail ?? []).flatMap(({ opens }) => opens ?? [])].flatMap((each) => [
    ...waysFrom(each).keys(),
  ]);
  const own = [...(item.trail ?? []), ...pages.flatMap(widgetsOf)].filter(({ control }) =>
    app.kind!['item-commands'].includes(control!),
  );
  const control = random.pick(own)?.control;
  const controls = own.filter((each) => each.control === control);
  return (
    control && {
      phone,
      goal: askFor(kit, control, controls[0]!, it ?? called),
      next: (now) => (controls.some(({ taps }) => taps) ? COMPLETE : journey.press(now, nearest(controls))),
    }
  );
};

export function openTask(kit: Kit, goalFor: (name: string, app: App) => string): Task {
  const { random, builder } = kit;
  const made = random.chance(0.1) ? systemSettings(builder) : makeApp(builder);
  const rename =
    made.kind && random.chance(0.4)
      ? random.chance(0.9)
        ? builder.texts.of('apps')
        : builder.texts.label()
      : undefined;
  const app = { ...made, name: rename ?? made.name };
  if (rename && app.first.title && random.chance(0.5)) app.first.title.label = rename;
  const journey = new Journey(kit, app, random.chance(0.92));
  const { phone } = journey;
  random.weighted<() => unknown>([
    [6, () => journey.startAtHome()],
    [3.5, () => (phone.stack = anyScreen(kit).stack)],
    [0.5, () => undefined],
  ])();
  if (phone.stack.some(isLauncher) && !phone.launcher!().pages.includes(phone.stack[0]!))
    journey.startAtHome();
  if (random.chance(0.15)) phone.nextLoading = random.integer(1, 3);
  const name = random.weighted([
    [12, app.name],
    [app.kind && !rename ? 1.5 : 0, random.pick(app.kind?.called ?? [''])],
    [1, app.name.replace(/^(?:Google|Samsung|Microsoft) /, '')],
  ]);
  const next = (now: Moment): Step => {
    if (!journey.isInApp) return journey.toApp(now);
    if (did(now, 'tap') || did(now, 'wait')) return phone.loading > 0 ? WAIT : COMPLETE;
    return phone.page.title?.label === app.name && sightOf(now, phone.page.title)
      ? COMPLETE
      : journey.toApp(now);
  };
  return { phone, goal: goalFor(name, app), next };
}

export const openApp: Skill = (kit) => {
  const { random, wording } = kit;
  const isBare = random.chance(0.45);
  let wanted = '';
  const task = openTask(kit, (name) => {
    const app = wording.label((wanted = name), random.chance(0.1));
    return isBare
      ? `${random.weighted([
          [8, 'open'],
          [1, 'open up'],
          [1, 'go to'],
        ])} ${app}`
      : wording.say('open-app', { app });
  });
  const { phone } = task;
  // A bare "open settings" means the app's own, if it shows the way to them or there is no home to go to.
  const namesake =
    !isLauncher(phone.page) &&
    widgetsOf(phone.page).find(
      (widget) => widget !== phone.page.title && keyOf(widget.label) === keyOf(wanted),
    );
  if (!isBare || !namesake) return task;
  return {
    ...task,
    next: (now) =>
      namesake.taps
        ? COMPLETE
        : sightOf(now, namesake)
          ? touch(now, sightOf(now, namesake)!)
          : task.next(now),
  };
};

export const openOwnSettings: Skill = (kit) => {
  const journey = new Journey(kit, makeApp(kit.builder));
  const { phone, app } = journey;
  const door = journey.widgets.find(({ opens }) => opens === app.settings);
  phone.launcher = undefined;
  const next = (now: Moment): Step =>
    door!.taps
      ? COMPLETE
      : now.past.length === 0 && !sightOf(now, door)
        ? searching('home')
        : journey.press(now, door!);
  return door && { phone, goal: `open ${kit.wording.label('Settings', false)}`, next };
};
