import { compareDates, datesIn, MONTHS } from '../../../src/model/mini/dates.js';
import { keyOf } from '../../../src/model/mini/words.js';
import { type Calendar, isCalendar, select } from '../apps/choices.js';
import { listPage } from '../apps/loose-pages.js';
import {
  COMPLETE,
  did,
  type Kit,
  type Moment,
  searching,
  sightOf,
  type Skill,
  type Step,
  touch,
  UNSURE,
} from '../task.js';
import { Journey, lookFurther } from '../way.js';
import { isLauncher, isOverlay, type Page, waysFrom, type Widget, widgetsOf } from '../widgets.js';
import { marked, SOUGHT } from '../wording.js';
import { journeyIn, startFor } from './going.js';
import { anyForm, anyScreen } from './screens.js';

// Goals that name a state: of a switch, a choice, a date or a slider.

/** An app of one page. */
export function journeyOn(kit: Kit, page: Page): Journey {
  const first = isOverlay(page) ? listPage(kit.builder) : page;
  if (first !== page) first.floating = { look: 'icon', label: '', icon: 'add', opens: page };
  const journey = new Journey(kit, { name: '', first, list: first, items: [] });
  if (first !== page) journey.phone.open(page);
  journey.phone.focus = page.autofocus;
  journey.phone.loading = 0;
  return journey;
}

/** A widget that fits, in some app's settings or on the screen in front. */
function find(
  kit: Kit,
  fits: (widget: Widget) => boolean,
  loose: () => Page,
): { journey: Journey; target: Widget; name: string } | undefined {
  const { random, wording } = kit;
  const { journey, isSystem } = random.chance(0.5)
    ? journeyIn(kit, 0.4)
    : { journey: journeyOn(kit, loose()), isSystem: false };
  const fitting = journey.widgets.filter((widget) => fits(widget) && (widget.setting ?? !journey.app.name));
  const target = random.pick(fitting);
  if (!target || fitting.some((other) => other !== target && keyOf(other.label) === keyOf(target.label)))
    return undefined;
  if (target.setting) startFor(kit, journey, target, isSystem);
  // An earlier goal often leaves another page of settings open.
  if (target.setting && !isSystem && random.chance(0.2)) {
    journey.phone.stack = [journey.app.first];
    journey.start(random.pick(fitting), { first: 0, onTheWay: 0, there: 1, astray: 0 });
  }
  const others = [
    ...(target.setting?.called ?? []),
    ...(target.setting?.labels ?? []),
    ...(target.field?.called ?? []),
  ];
  const name =
    others.length > 0 && random.chance(0.4)
      ? marked(SOUGHT, random.pick(others).toLowerCase())
      : wording.label(target.label, random.chance(0.4));
  // A quoted name that a page of switches lacks is not sought elsewhere.
  const { page } = journey.phone;
  if (
    /^["'“]/.test(name) &&
    !Journey.wayTo(target, page) &&
    widgetsOf(page).some(({ on }) => on !== undefined)
  )
    return undefined;
  const hint =
    journey.app.name && random.chance(0.06) ? random.pick([' in settings', ' in the settings']) : '';
  return { journey, target, name: name + hint };
}

export const turn: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const found = find(
    kit,
    ({ look }) => look === 'switch' || look === 'check',
    () => {
      const page = random.chance(0.3) ? anyScreen(kit).page : undefined;
      return page && !isLauncher(page) ? page : listPage(builder);
    },
  );
  if (!found) return undefined;
  const { journey, target, name } = found;
  const isFlip = random.chance(0.08);
  // If on and off were asked for equally, neither the word nor the state would say anything alone, and learning would stall.
  const wanted = isFlip ? !target.on : random.chance(0.68);
  if (!isFlip) target.on = random.chance(wanted ? 0.3 : 0.5);
  const asks = target.setting?.[wanted ? 'enable' : 'disable'];
  const key = isFlip
    ? 'toggle'
    : target.look === 'check' && random.chance(0.6)
      ? wanted
        ? 'check'
        : 'uncheck'
      : wanted
        ? 'turn-on'
        : 'turn-off';
  const goal =
    asks && !isFlip && random.chance(0.3)
      ? marked(SOUGHT, random.pick(asks))
      : target.setting && !isFlip && !/^["'“]/.test(name) && random.chance(0.2)
        ? wording.say(wanted ? 'want' : 'unwant', { thing: name })
        : wording.say(key, {
            thing: wording.say(target.look === 'switch' ? 'thing-switch' : 'thing', { label: name }),
          });
  if (random.chance(0.02)) target.disabled = true;
  const yes = builder.known(random.pick(['OK', 'Yes', 'Continue']), 'link', {
    builds: undefined,
    press: (phone) => phone.back() && (target.on = wanted),
  });
  const deed = `Turn ${wanted ? 'on' : 'off'}`;
  if (random.chance(0.5)) yes.label = deed;
  if (random.chance(0.07)) target.builds = () => builder.dialog(`${deed} ${target.label}?`, [yes]);
  const next = (now: Moment): Step => {
    if (now.phone.page === target.opens && target.on !== wanted) return journey.press(now, yes);
    const step = journey.approach(now, target, 'toggle');
    if (step) return step;
    if (target.on === wanted) return { ...COMPLETE, at: sightOf(now, target, 'toggle') };
    return did(now, 'tap') && now.past[0]!.widget === target
      ? UNSURE
      : touch(now, sightOf(now, target, 'toggle')!);
  };
  return { phone: journey.phone, goal, next };
};

/** A switch in quotes that a page of switches lacks. It is looked for on this page alone. */
export const vainTurn: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const { journey } = journeyIn(kit, 0.5);
  const toggle = random.pick(journey.widgets.filter(({ on, setting }) => on !== undefined && setting));
  if (!toggle) return undefined;
  journey.start(toggle, { first: 0, onTheWay: 0, there: 1, astray: 0 });
  const elsewhere = random.pick(journey.widgets).label;
  const label = random.pick([builder.texts.nearMiss(toggle.label), builder.texts.label(), elsewhere]);
  const own = [...waysFrom(journey.phone.page).keys()].flatMap(widgetsOf);
  if (own.some((widget) => keyOf(widget.label).includes(keyOf(label)))) return undefined;
  const goal = wording.say(random.pick(['turn-on', 'turn-off']), {
    thing: wording.label(label, true),
  });
  return {
    phone: journey.phone,
    goal,
    next: (now) => (did(now, 'tap') ? searching('back') : lookFurther(now)),
  };
};

/** The next step towards a drop-down having this option, or undefined if it has. */
export function choosing(now: Moment, journey: Journey, widget: Widget, option: string): Step | undefined {
  const options = widget.opens!;
  const row = widgetsOf(options).find(({ label, look }) => label === option && look !== 'title')!;
  if (now.phone.page !== options) return widget.value === option ? undefined : journey.press(now, widget);
  const confirm = options.foot[1];
  if (confirm && (row.on ?? row.taps)) return journey.press(now, confirm);
  return options.frame === 'page' && row.on ? undefined : journey.press(now, row);
}

export const choose: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const loose = (): Page => {
    const form = anyForm(kit);
    const holds = random.pick(['city', 'item', 'number', 'person', 'time']);
    form.body.unshift(
      select(builder, builder.texts.of('fields'), [
        ...new Set(builder.times(2, 14, () => builder.texts.value(holds))),
      ]),
    );
    return form;
  };
  const found = find(kit, ({ look, opens }) => look === 'select' && !isCalendar(opens), loose);
  if (!found) return undefined;
  const { journey, target, name } = found;
  const option = random.pick(target.opens!.body.flat()).label;
  const isOpen =
    widgetsOf(journey.phone.page).includes(target) && option !== target.value && random.chance(0.2);
  if (isOpen) journey.phone.open(target.opens!);
  const said = wording.other(option, random.chance(0.35));
  const goal =
    /^dark$/i.test(option) && random.chance(0.6)
      ? wording.say('turn-on', {
          thing: marked(SOUGHT, random.pick(['dark mode', 'dark theme', 'the dark theme'])),
        })
      : random.chance(0.12)
        ? `${random.pick(['switch to', 'use', 'choose', 'change to'])} ${random.pick(['', 'the '])}${said} ${name}`
        : wording.say('choose', { label: name, option: said });
  const next = (now: Moment): Step =>
    choosing(now, journey, target, option) ??
    (journey.phone.page === target.opens ? undefined : journey.approach(now, target)) ??
    COMPLETE;
  return { phone: journey.phone, goal, next };
};

/** A date near the one that a calendar opens on, in words, and the steps to pick it. */
export function dateFor(
  { random }: Kit,
  journey: Journey,
  widget: Widget,
): { said: string; next: (now: Moment) => Step | undefined } {
  const calendar = widget.opens!;
  if (!isCalendar(calendar)) throw new Error(`${widget.label} opens no calendar.`);
  const [month, day] = [
    calendar.month + random.pick([0, 0, 0, 0, 1, 1, 2, -1, -1, -2]),
    // A week of the next month may show too, with the same numbers.
    random.integer(1, random.pick([28, 10])),
  ];
  const [name, year] = [MONTHS[month % 12]!.slice(0, random.chance(0.2) ? 3 : 9), Math.floor(month / 12)];
  const nth = `${day}${{ one: 'st', two: 'nd', few: 'rd' }[new Intl.PluralRules('en', { type: 'ordinal' }).select(day) as string] ?? 'th'}`;
  const forms = [
    `${name} ${day}`,
    `${day} ${name}`,
    `${name} ${nth}`,
    `the ${nth} of ${name}`,
    `${name} ${day}, ${year}`,
    `${day} ${name} ${year}`,
  ];
  const said = random.pick(month === calendar.month && random.chance(0.3) ? [...forms, `the ${nth}`] : forms);
  // With no year in the goal, the month is right in any year.
  const monthsTo = (from: number): number =>
    said.includes(String(year)) ? month - from : ((((month - from) % 12) + 18) % 12) - 6;
  const isIt = (date?: Calendar['picked']): boolean => date?.day === day && monthsTo(date.month) === 0;
  if (widget.value && compareDates(datesIn(widget.value)[0] ?? {}, { month: (month % 12) + 1, day }) === 0)
    widget.value = '';
  // After a wrong day, the field shows that the date is not set yet.
  const slip = random.chance(0.25) ? random.pick([day, random.integer(1, 28)]) : undefined;
  const next = (now: Moment): Step | undefined => {
    if (now.phone.page !== calendar) return isIt(calendar.confirmed) ? undefined : journey.press(now, widget);
    const months = monthsTo(calendar.month);
    if (months !== 0) return journey.press(now, months > 0 ? calendar.next : calendar.previous);
    const cells = widgetsOf(calendar).filter((cell) => cell !== calendar.days[day - 1]);
    const wrong = calendar.confirmed ? undefined : cells.find(({ label }) => label === String(slip));
    if (wrong)
      return { ...journey.press(now, wrong.taps ? (calendar.foot[1] ?? wrong) : wrong), isDetour: true };
    const confirm = isIt(calendar.picked) ? calendar.foot[1] : undefined;
    return journey.press(now, confirm ?? calendar.days[day - 1]!);
  };
  return { said, next };
}

export const date: Skill = (kit) => {
  const { random, wording } = kit;
  const form = anyForm(kit);
  const [target, another] = form.fields.filter(({ opens }) => isCalendar(opens));
  if (!target) return undefined;
  const journey = journeyOn(kit, form);
  const { said, next } = dateFor(kit, journey, target);
  const isOpen = random.chance(0.3);
  if (isOpen) journey.phone.open(target.opens!);
  const label = random.chance(0.7)
    ? wording.label(target.label, random.chance(0.2))
    : random.pick(target.field?.called ?? ['date']);
  const goal =
    random.chance(isOpen ? 0.7 : 0.25) && !another
      ? wording.say('pick-date', { date: said })
      : wording.say('set-date', { label, date: said });
  return { phone: journey.phone, goal, next: (now) => next(now) ?? COMPLETE };
};

export const slide: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const loose = (): Page => {
    const sliders = builder.times(1, 4, (): Widget => ({
      look: 'slider',
      label: builder.texts.label().slice(0, 20),
      place: random.integer(0, 100) / 100,
    }));
    return builder.page(builder.texts.of('headings'), random.shuffled([...builder.filler(0, 4), ...sliders]));
  };
  const found = find(kit, ({ look }) => look === 'slider', loose);
  if (!found) return undefined;
  const { journey, target, name } = found;
  const [verb, number] = random.weighted([
    [7, ['slide', random.pick([10, 5, 1]) * random.integer(1, 10)]],
    [1, ['slide-most', 100]],
    [1, ['slide-least', 0]],
    [0.7, ['slide-half', 50]],
  ] as const);
  const goal = wording.say(verb, {
    thing: wording.say('thing-slider', { label: name }),
    number: wording.text(String(number), 0, false),
  });
  const isStuck = random.chance(0.08);
  const next = (now: Moment): Step => {
    if (did(now, verb)) return Math.abs(target.place! - number / 100) < 0.06 ? COMPLETE : UNSURE;
    const step = journey.approach(now, target) ?? {
      verb,
      at: sightOf(now, target),
      text: verb === 'slide' ? 0 : undefined,
    };
    // The thumb is where the next screen will show it.
    if (step.verb === verb && !isStuck)
      target.place = Math.min(1, Math.max(0, number / 100 + random.between(-0.03, 0.03)));
    return step;
  };
  return { phone: journey.phone, goal, next };
};
