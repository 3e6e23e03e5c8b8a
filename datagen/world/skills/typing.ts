import { makeApp } from '../apps/app.js';
import { isCalendar } from '../apps/choices.js';
import { FIRST_NAME, type Form, formPage, signInPage } from '../apps/forms.js';
import {
  COMPLETE,
  did,
  type Kit,
  type Moment,
  searching,
  sightOf,
  type Skill,
  type Step,
  UNSURE,
} from '../task.js';
import { Journey, lookFurther } from '../way.js';
import { opened, type Widget, widgetsOf } from '../widgets.js';
import { FIRST_TEXT, marked, SOUGHT } from '../wording.js';
import { journeyIn } from './going.js';
import { anyForm } from './screens.js';
import { choosing, dateFor, journeyOn } from './setting.js';

// Goals that type: into one field, a search bar or a whole form.

/** One value of a goal: its words, and the next step towards it, or undefined once its field has it. */
interface Entry {
  readonly widget: Widget;
  readonly said: string;
  next(now: Moment): Step | undefined;
}

/** A field is typed into once it is seen to have the focus, or was just tapped. */
function entering(now: Moment, journey: Journey, field: Widget, step: Step): Step {
  const wasTapped = did(now, 'tap') && now.past[0]!.widget === field;
  const hasFocus = now.phone.focus === field && now.phone.loading === 0;
  const looksFocused =
    sightOf(now, field)?.element.focused ||
    (did(now, 'tap') && now.phone.style.keyboard !== 'none' && field === now.phone.page.search);
  return hasFocus && (wasTapped || looksFocused) ? step : journey.press(now, field);
}

function typed(journey: Journey, widget: Widget, at: number, said: string): Entry {
  const next = (now: Moment): Step | undefined =>
    (widget.typed ?? widget.value) === now.textOf(at)
      ? undefined
      : entering(now, journey, widget, { verb: 'type', text: at });
  return { widget, said, next };
}

function textFor({ random, builder }: Kit, { field }: Widget): string {
  if (random.chance(0.04)) return `\${${random.pick(['PASSWORD', 'USER', 'EMAIL', 'CODE', 'NAME', 'PIN'])}}`;
  return random.chance(0.03)
    ? builder.texts.foreign()
    : builder.texts.value(random.chance(0.9) ? field?.holds : undefined);
}

function entryFor(kit: Kit, journey: Journey, widget: Widget, at: number, isQuoted: boolean): Entry {
  const { random, wording } = kit;
  if (widget.look === 'field')
    return typed(journey, widget, at, wording.text(textFor(kit, widget), at, isQuoted));
  if (isCalendar(widget.opens)) return { widget, ...dateFor(kit, journey, widget) };
  const option = random.pick(widget.opens!.body.flat()).label;
  const next = (now: Moment): Step | undefined =>
    choosing(now, journey, widget, option) ??
    (now.phone.page === widget.opens ? searching('back') : undefined);
  return { widget, said: wording.other(option, isQuoted), next };
}

function nameOf({ random, wording }: Kit, { label, field }: Widget): string {
  const bare = label.replace(/[ *:]+$/, '');
  return field?.called && random.chance(0.35)
    ? random.pick(field.called)
    : wording.other(bare, random.chance(0.08));
}

function listed(kit: Kit, entries: readonly Entry[]): string {
  const { random, wording } = kit;
  const template = wording.say('value', { label: '{label}', text: '{text}' });
  const values = (random.chance(0.2) ? random.shuffled(entries) : entries).map(({ widget, said }) =>
    template.replace('{label}', () => nameOf(kit, widget)).replace('{text}', () => said),
  );
  return values.length === 1
    ? values[0]!
    : `${values.slice(0, -1).join(', ')}${random.pick([' and ', ' and ', ' and ', ', and ', ', '])}${values.at(-1)!}`;
}

/** Fills in a form from the top, and sends it if that is wanted. One that refuses leaves the goal undone. */
function filling(
  kit: Kit,
  journey: Journey,
  form: Form,
  entries: readonly Entry[],
  sends: boolean,
): (now: Moment) => Step {
  form.refuses = kit.random.chance(0.06);
  const ordered = entries.toSorted((a, b) => form.fields.indexOf(a.widget) - form.fields.indexOf(b.widget));
  return (now) => {
    if (form.sent) return ordered.every((entry) => !entry.next(now)) && sends ? COMPLETE : UNSURE;
    if (form.submit.taps) return UNSURE;
    for (const entry of ordered) {
      const step = entry.next(now);
      if (step) return step;
    }
    return sends ? journey.press(now, form.submit) : COMPLETE;
  };
}

export const fill: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const form = random.chance(0.15) ? signInPage(builder) : anyForm(kit);
  const journey = journeyOn(kit, form);
  const { phone } = journey;
  const field = random.pick(form.fields.filter(({ look }) => look === 'field'));
  if (!field) return undefined;
  if (random.chance(0.25)) phone.focus = random.pick(form.fields.filter(({ look }) => look === 'field'));
  const kind = random.weighted([
    [10, 'fill'],
    [2.5, 'type'],
    [4, 'clear'],
    [1.5, 'focus'],
    [0.8, 'absent'],
  ] as const);
  if (kind === 'clear' && phone.style.fields !== 'hint')
    field.value = builder.texts.value(field.field?.holds);
  if (phone.style.fields === 'hint') field.value = '';
  const label = kind === 'absent' ? builder.texts.of('amounts') : field.label.replace(/[ *:]+$/, '');
  const called =
    kind !== 'absent' && field.field?.called && random.chance(0.2)
      ? marked(SOUGHT, random.pick(field.field.called))
      : wording.label(label, random.chance(0.4));
  const slots = {
    thing: wording.say('thing-field', { label: called }),
    text: wording.text(textFor(kit, field), 0, random.chance(0.6)),
  };
  if (kind === 'absent') return { phone, goal: wording.say('fill', slots), next: lookFurther };
  if (kind === 'type') phone.focus = field;
  const verb = ({ fill: 'type', type: 'append', clear: 'clear', focus: 'tap' } as const)[kind];
  const next = (now: Moment): Step => {
    if (did(now, verb))
      return phone.focus === field && (now.past[0]!.changed || verb !== 'type') ? COMPLETE : UNSURE;
    if (verb === 'append') return { verb, text: 0 };
    return verb === 'tap'
      ? journey.press(now, field)
      : entering(now, journey, field, { verb, text: verb === 'type' ? 0 : undefined });
  };
  return { phone, goal: wording.say(kind, slots), next };
};

export const search: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const { journey } = journeyIn(kit, 0.08);
  const { app, phone } = journey;
  const field = app.search;
  if (!field) return undefined;
  journey.start(field, { first: 8, there: 1.5, astray: 0.4 });
  const kind = random.weighted([
    [10, 'search'],
    [8, 'search-open'],
    [1.2, 'fill'],
    [1.5, 'focus'],
  ] as const);
  const text =
    kind !== 'search-open' && random.chance(0.6)
      ? random.chance(0.7)
        ? random.pick(app.kind?.searches ?? ['battery'])
        : builder.texts.label()
      : builder.texts.value(random.pick(['item', 'person', 'city']));
  const where =
    kind === 'search' && random.chance(0.07)
      ? ` ${random.pick(['in', 'near', 'in', 'from'])} ${builder.texts.value('city')}`
      : '';
  const thing = wording.say('thing-search');
  const goal = wording.say(kind === 'focus' ? 'tap' : kind, {
    text: wording.text(text + where, 0, random.chance(0.4)),
    thing,
  });
  const door = (): Widget =>
    [field, ...journey.widgets].find(
      (widget) => widgetsOf(phone.page).includes(widget) && widget.control === field.control,
    ) ?? field;
  const result: Widget = {
    look: 'row',
    label: text,
    summary: random.pick(app.kind?.details ?? []),
    builds: () => builder.plain(text),
  };
  const next = (now: Moment): Step => {
    if (kind === 'focus')
      return did(now, 'tap') && now.past[0]!.widget?.control === field.control
        ? COMPLETE
        : journey.press(now, door());
    if (field.typed === undefined) return entering(now, journey, field, { verb: 'type', text: 0 });
    if (did(now, 'type') && kind !== 'fill') {
      const others = builder.times(0, 4, (): Widget => ({ ...result, label: builder.texts.nearMiss(text) }));
      phone.page.body = random.shuffled([result, ...others]);
      return { verb: 'enter' };
    }
    return kind === 'search-open' && !result.taps ? journey.press(now, result) : COMPLETE;
  };
  return { phone, goal, next };
};

export const signIn: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const journey = random.chance(0.5)
    ? new Journey(kit, makeApp(builder))
    : journeyOn(kit, signInPage(builder));
  const form = journey.app.signIn ?? (journey.app.first as Form);
  if (journey.app.signIn) journey.start(form.submit);
  const isQuoted = random.chance(0.45);
  const [user, password] = form.fields.map((widget, at) =>
    typed(
      journey,
      widget,
      at,
      wording.text(
        at === 0 && random.chance(0.3) ? builder.texts.value('user') : textFor(kit, widget),
        at,
        isQuoted,
      ),
    ),
  );
  return {
    phone: journey.phone,
    goal: wording.say('sign-in', { user: user!.said, password: password!.said }),
    next: filling(kit, journey, form, [user!, password!], true),
  };
};

export const fillForm: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const form = anyForm(kit, random.chance(0.12));
  const journey = journeyOn(kit, form);
  if (journey.phone.style.fields === 'hint') for (const field of form.fields) field.value = '';
  const [isQuoted, sends] = [random.chance(0.45), random.chance(0.55)];
  const entries = builder
    .some(form.fields, 1, 4)
    .map((widget, at) => entryFor(kit, journey, widget, at, isQuoted));
  return {
    phone: journey.phone,
    goal: wording.say(sends ? 'submit-form' : 'fill-form', { values: listed(kit, entries) }),
    next: filling(kit, journey, form, entries, sends),
  };
};

/** A form that is somewhere in an app, asked for by its purpose. */
export const sendForm: Skill = (kit) => {
  const { random, builder } = kit;
  const kind = random.pick(builder.knowledge.forms);
  const app = makeApp(builder);
  const label = random.pick(kind.labels);
  const form = formPage(builder, label, kind.fields, { submit: random.pick(kind.submit) });
  const doors = new Journey(kit, app).widgets.filter(
    (each) => each.label && ['row', 'tab'].includes(each.look) && each.control && !each.setting,
  );
  const door = random.pick(doors.filter(({ opens }) => !opens || opens.frame === 'section'));
  if (!door || doors.some((each) => kind.labels.includes(each.label))) return undefined;
  Object.assign(door, { label, control: kind, opens: form });
  const journey = new Journey(kit, app);
  journey.start(form.submit, { first: 5, there: 2 });
  const isQuoted = random.chance(0.4);
  const all = form.fields.map((widget, at) => entryFor(kit, journey, widget, at, isQuoted));
  const sentence = random.chance(0.35) ? random.pick(kind.sentences) : undefined;
  const entries = all.filter((_, at) => sentence?.includes(`{${at}}`) ?? (at === 0 || random.chance(0.7)));
  const [ask, values, name] = [random.pick(kind.asks), listed(kit, entries), label.toLowerCase()];
  const goal =
    sentence?.replace(/\{(\d)\}/g, (_, at: string) => all[Number(at)]!.said) ??
    random.weighted([
      [5, `${ask}${random.pick([' with', ' with', ':', ',', ' using'])} ${values}`],
      [1, `${ask} (${values})`],
      [
        1,
        `fill ${random.pick(['in', 'out'])} the ${name} form with ${values} and ${random.pick(['send', 'submit'])} it`,
      ],
      [1, `${random.pick(['send', 'submit'])} the ${name} form${random.pick([':', ' with'])} ${values}`],
    ]);
  return { phone: journey.phone, goal, next: filling(kit, journey, form, entries, true) };
};

export const create: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const { knowledge, texts } = builder;
  const journey = new Journey(
    kit,
    makeApp(
      builder,
      random.chance(0.08) ? knowledge.apps.find(({ kind }) => kind === 'contacts') : undefined,
    ),
  );
  const { creator: form, kind } = journey.app;
  const [first, second] = form?.fields ?? [];
  if (!form || first?.look !== 'field') return undefined;
  journey.start(form.submit, { home: 1.2, first: 7, there: 1 });
  // The form makes whatever its button is called after.
  const item =
    kind!
      .create!.labels.map((label) => /^(?:New|Add|Create) (?:an? |new )?(.+)/.exec(label)?.[1]?.toLowerCase())
      .find(Boolean) ?? random.pick(kind!.item);
  const isQuoted = random.chance(0.45);
  const isSplit =
    first.field === FIRST_NAME ||
    (first.field?.holds === 'first-name' && second?.field?.holds === 'last-name');
  const names =
    isSplit && random.chance(0.8)
      ? [first, second!].map((widget, at) =>
          typed(journey, widget, at, marked(FIRST_TEXT + at, texts.value(widget.field!.holds))),
        )
      : [entryFor(kit, journey, first, 0, isQuoted)];
  const name = wording.quoted(names.map(({ said }) => said).join(' '), Number(isQuoted && names.length > 1));
  const rest = builder
    .some(form.fields.slice(isSplit ? 2 : 1), 0, 2)
    .map((widget, at) => entryFor(kit, journey, widget, at + 2, isQuoted));
  const goal = random.chance(0.2)
    ? wording.say('create-with', {
        item,
        values: listed(kit, [
          ...(names.length > 1 && random.chance(0.5)
            ? [{ ...names[0]!, widget: { ...first, label: 'Name', field: undefined }, said: name }]
            : names),
          ...rest,
        ]),
      })
    : rest.length > 0
      ? wording.say('create-named-with', { item, name, values: listed(kit, rest) })
      : wording.say('create', { item, name });
  return {
    phone: journey.phone,
    goal: random.chance(0.08) ? wording.say('and-save', { goal }) : goal,
    next: filling(kit, journey, form, [...names, ...rest], true),
  };
};

export const edit: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const journey = new Journey(kit, makeApp(builder));
  const item = random.pick(journey.app.items);
  opened(item);
  const form = item.editor;
  if (!form || form.fields[0]!.look !== 'field') return undefined;
  journey.start(form.submit, { first: 7, there: 0.5, astray: 0.3 });
  const isQuoted = random.chance(0.55);
  const isRenamed = random.chance(0.25);
  const picked = random.chance(0.5) ? random.pick(form.fields.filter(({ opens }) => opens)) : undefined;
  const field = isRenamed ? form.fields[0]! : (picked ?? random.pick(form.fields));
  const entry = entryFor(kit, journey, field, 0, isQuoted);
  if (journey.phone.style.fields === 'hint' && !isRenamed) return undefined;
  const noun = random.pick(journey.app.kind!.item);
  const label = wording.label(item.label, isQuoted);
  const name = random.pick([label, label, `the ${noun} ${label}`, `the ${label} ${noun}`]);
  const goal = isRenamed
    ? wording.say('rename', { name, text: entry.said })
    : wording.say('edit', { name, label: nameOf(kit, entry.widget), text: entry.said });
  return {
    phone: journey.phone,
    goal: random.chance(0.08) ? wording.say('and-save', { goal }) : goal,
    next: filling(kit, journey, form, [entry], true),
  };
};
