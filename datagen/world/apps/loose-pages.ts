import type { AppKind, Control } from '../knowledge.js';
import type { Block, Page, Widget } from '../widgets.js';
import type { Builder, Taken } from './builder.js';

// Pages that belong to no app's graph, for goals that need only one screen.

/** Controls in every place that a page has. */
export function controlsPage(builder: Builder, kind: AppKind): Page {
  const { random, texts } = builder;
  const taken: Taken = new Set();
  builder.distinct([builder.knowledge.control('Navigate up'), builder.knowledge.control('Close')], taken);
  const own = [
    ...kind.sections,
    ...kind.commands,
    ...kind['item-commands'],
    ...(kind.create ? [kind.create, kind.create] : []),
  ];
  const share = random.pick([0, 0.3, 0.7, 1]);
  const controls = (place: string, least: number, most: number): Control[] =>
    builder
      .times(least, most, () =>
        random.chance(share)
          ? builder.distinct([random.pick(own)], taken)
          : builder.common(place, 1, 1, taken),
      )
      .flat();
  const widgets = (
    place: string,
    look: Widget['look'],
    least: number,
    most: number,
    hasIcons?: boolean,
  ): Widget[] => controls(place, least, most).map((control) => builder.widget(control, look, hasIcons));
  const sometimes = <T>(probability: number, make: () => T[]): T[] =>
    random.chance(probability) ? make() : [];

  const frame = random.weighted([
    [7, 'page'],
    [1, 'dialog'],
    [0.7, 'menu'],
    [0.5, 'sheet'],
    [0.6, 'drawer'],
  ] as const);
  if (frame === 'dialog')
    return builder.page(texts.of('dialogs'), builder.filler(0, 2), {
      frame,
      foot: widgets('dialog', 'link', 2, 3),
    });
  if (frame !== 'page')
    return builder.page(
      undefined,
      widgets(frame === 'drawer' ? frame : 'menu', 'row', 3, 9, random.chance(0.5)),
      { frame },
    );
  const groups: Block[][] = [
    sometimes(0.7, () => builder.filler(1, 4)),
    sometimes(0.5, () => widgets('button', 'button', 1, 3)),
    sometimes(0.3, () => widgets('link', 'link', 1, 2)),
    sometimes(0.35, () => widgets('row', 'row', 3, 9, random.chance(0.6))),
    sometimes(0.15, () => builder.inRows(widgets('row', 'tile', 3, 9, true), random.integer(3, 4))),
    sometimes(0.2, () => [widgets('bar', 'icon', 3, 5)]),
    sometimes(0.2, () =>
      builder.times<Block>(1, 3, () => ({ look: 'field', label: texts.of('fields'), value: '' })),
    ),
    sometimes(0.25, () =>
      builder
        .some(kind.items, 2, 5)
        .map((label): Block => ({ look: 'row', label, summary: random.pick(kind.details), icon: 'photo' })),
    ),
  ];
  return builder.page(
    random.pick([undefined, random.pick(kind.names), texts.of('headings')]),
    random.shuffled(groups).flat(),
    {
      ...(random.chance(0.35) && {
        up: random.chance(0.5) ? undefined : builder.known('Open navigation drawer', 'icon'),
      }),
      actions: [
        ...widgets('bar', 'icon', 0, 3),
        ...sometimes(0.3, () => (taken.has('icon more_vert') ? [] : [builder.known('More options', 'icon')])),
      ],
      tabs: sometimes(0.2, () => widgets('tab', 'link', 2, 4)),
      foot: sometimes(0.35, () => widgets('tab', random.pick(['tab', 'tab', 'tab', 'icon']), 3, 5, true)),
      floating: sometimes(0.25, () => widgets('floating', 'icon', 1, 1))[0],
    },
  );
}

/** One set of options, as rows, tabs, buttons or a dialog. */
export function topicPage(builder: Builder): Page {
  const { random, knowledge } = builder;
  const { title, options } = random.pick(knowledge.topics);
  const form = random.pick([
    'row',
    'row',
    'button',
    'tile',
    'card',
    'tabs',
    'dialog',
    'sheet',
    'menu',
  ] as const);
  const look =
    form === 'tabs' ? 'link' : form === 'dialog' || form === 'sheet' || form === 'menu' ? 'row' : form;
  const hasIcons = look === 'tile' || (look === 'row' && random.chance(0.3));
  const widgets = builder.some(options, 2, 10).map((control) => builder.widget(control, look, hasIcons));
  if (form === 'dialog' || form === 'sheet' || form === 'menu')
    return builder.page(form === 'menu' ? undefined : random.pick(title), widgets, { frame: form });
  const blocks =
    form === 'tabs'
      ? []
      : form === 'row'
        ? widgets
        : builder.inRows(widgets, random.integer(form === 'button' ? 1 : 2, form === 'tile' ? 4 : 2));
  return builder.page(random.pick(title), [...builder.filler(0, 2), ...blocks, ...builder.filler(0, 3)], {
    tabs: form === 'tabs' ? widgets : [],
    actions: builder.common('bar', 0, 2, new Set()).map((control) => builder.widget(control, 'icon')),
  });
}

/** A list whose rows hold the same controls, and whose names may differ by very little. */
export function listPage(builder: Builder): Page {
  const { random, texts, knowledge } = builder;
  const kind = random.pick(knowledge.apps);
  const [script, stem] = [random.integer(0, 99), texts.label()];
  const name = random.weighted<() => string>([
    [3, () => texts.label()],
    [2, () => random.pick(kind.items)],
    [1.5, () => texts.value('person')],
    [1.5, () => texts.foreign(script)],
    [1, () => texts.nearMiss(stem)],
    [1, () => `${stem.slice(0, 12)} ${texts.number()}`],
    [1, () => texts.of('checkboxes')],
  ]);
  const look = random.weighted([
    [7, 'row'],
    [2, 'card'],
    [2, 'switch'],
    [1, 'check'],
    [0.5, 'radio'],
  ] as const);
  const pattern = random.pick<() => Widget[]>([
    () => [],
    () => [{ look: 'button', label: texts.of('row-buttons') }],
    () => builder.times(1, 2, () => ({ look: 'link', label: texts.of('row-buttons') })),
    () => builder.common('bar', 1, 2, new Set()).map((control) => builder.widget(control, 'icon')),
    () => [builder.known(random.pick(['Delete', 'Edit', 'More options', 'Add', 'Add to favorites']), 'icon')],
  ])();
  const [icon, detail] = [
    random.pick([undefined, undefined, 'photo', 'avatar', 'other']),
    random.pick(['', '', 'amount', 'date', 'item']),
  ];
  const isToggle = look !== 'row' && look !== 'card';
  const rows = [...new Set(builder.times(2, random.pick([5, 8, 22]), name))].map((label): Widget => ({
    look,
    label,
    icon,
    summary: detail ? texts.value(detail) : undefined,
    on: isToggle ? look !== 'radio' && random.chance(0.5) : undefined,
    trail:
      isToggle || pattern.length === 0
        ? undefined
        : pattern.map((each) => ({ ...each, builds: undefined, press: () => undefined })),
    builds: isToggle ? undefined : () => builder.plain(label),
  }));
  for (const row of look === 'radio' ? rows : [])
    row.press = () => rows.forEach((each) => (each.on = each === row));
  const body = look === 'card' && random.chance(0.4) ? builder.inRows(rows, 2) : rows;
  const footer = builder.times<Widget>(0, 1, () => ({
    look: 'button',
    label: texts.of('buttons'),
    disabled: random.chance(0.3),
    press: () => undefined,
  }));
  return builder.page(
    footer[0] && random.chance(0.3) ? footer[0].label : texts.of('headings'),
    [...builder.filler(0, 1), ...body, ...footer],
    {
      actions: builder
        .common('bar', 0, 2, new Set(pattern.map((each) => `icon ${each.icon}`)))
        .map((control) => builder.widget(control, 'icon')),
      tabs: random.chance(0.15)
        ? builder.times(3, 9, () => ({ look: 'link', label: texts.of('headings'), press: () => undefined }))
        : [],
    },
  );
}
