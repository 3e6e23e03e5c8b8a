import { keyOf } from '../../../src/model/mini/words.js';
import { type App, makeApp, systemSettings } from '../apps/app.js';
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
  WAIT,
} from '../task.js';
import { Journey, lookFurther } from '../way.js';
import { isLauncher, opened, waysFrom, type Widget, widgetsOf } from '../widgets.js';
import { marked, SOUGHT, unmarked } from '../wording.js';
import { askFor } from './asking.js';
import { anyScreen } from './screens.js';

// Goals that lead somewhere.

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
  if (/^(?:open(?: up)?|go to) \W?settings\W?$/i.test(unmarked(goal).text)) return undefined;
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

/** A row that this phone lacks, since it shows all that on the page which is named after the same thing. */
export const onSubject: Skill = (kit) => {
  const { journey, isSystem } = journeyIn(kit, 0.75);
  const isAbout = (door: Widget, { label, control }: Widget): boolean =>
    !!control?.asks.length && label.toLowerCase().includes(door.label.toLowerCase());
  const pairs = journey.widgets.flatMap((door) =>
    door.setting
      ? (door.opens?.body.flat() ?? []).flatMap((row) => (isAbout(door, row) ? { door, row } : []))
      : [],
  );
  const { door, row } = kit.random.pick(pairs) ?? {};
  // Only a goal that asks to look is met by a page alone.
  const asked = kit.random.pick(
    row?.control!.asks.filter((each) => /^(?:check|see|view|look|find|review) /.test(each)) ?? [],
  );
  if (!door || !asked) return undefined;
  door.opens!.body = door.opens!.body.filter((block) => block !== row);
  journey.start(door, { home: isSystem ? 1 : 0, first: 1, there: 5, astray: 0 });
  return {
    phone: journey.phone,
    goal: marked(SOUGHT, asked),
    next: (now) => (door.taps ? COMPLETE : journey.press(now, door)),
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
  // People often call a long name by one word that no other item has.
  const word = random.pick(item.label.split(' '));
  const isEnough = word.length > 3 && app.items.every((each) => each === item || !each.label.includes(word));
  const name = isEnough && random.chance(0.25) ? wording.label(word, false) : wording.label(item.label);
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
    [1.2, 'edit'],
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
  if (form === 'edit') {
    const { editor } = item;
    return (
      editor && {
        phone,
        goal: wording.say('open-editor', { item: it ?? called }),
        next: (now) =>
          phone.page === editor && phone.loading === 0 ? COMPLETE : journey.press(now, editor.submit),
      }
    );
  }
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

/** An item that the list nearly has. Its neighbour must not be deleted or changed in its place. */
export const vainItem: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const journey = new Journey(kit, makeApp(builder));
  const { app, phone } = journey;
  const label = builder.texts.nearMiss(random.pick(app.items).label);
  if (phone.page !== app.list || app.items.some((each) => keyOf(each.label).includes(keyOf(label))))
    return undefined;
  const [name, item] = [wording.label(label, random.chance(0.7)), random.pick(app.kind!.item)];
  const text = wording.text(builder.texts.value('item'));
  const goal = wording.say(random.pick(['delete', 'delete', 'delete-item', 'rename']), { name, item, text });
  return { phone, goal, next: (now) => (did(now, 'tap') ? searching('back') : lookFurther(now)) };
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
  if (random.chance(0.15))
    Object.assign(app.first, builder.empty(app.name), {
      frame: app.first.frame,
      floating: undefined,
      search: undefined,
    });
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
