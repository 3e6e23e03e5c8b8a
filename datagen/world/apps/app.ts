import { capitalised } from '../../content/words.js';
import type { AppKind, Control } from '../knowledge.js';
import type { Block, Page, Widget } from '../widgets.js';
import type { Builder, Taken } from './builder.js';
import { type Form, formPage, signInPage } from './forms.js';
import { fieldsOf, type Item, itemsOf } from './items.js';
import { settingsPage } from './settings.js';

export interface App {
  readonly name: string;
  readonly kind?: AppKind;
  readonly first: Page;
  readonly items: Item[];
  /** The page that holds the items, and the field that searches them. */
  readonly list: Page;
  readonly search?: Widget;
  readonly creator?: Form;
  readonly signIn?: Form;
  readonly settings?: Page;
}

/** A bar that takes text where it is, or something to tap that opens a page with one. Gives the field. */
function addSearch(builder: Builder, page: Page, noun: string): Widget {
  const { random, texts } = builder;
  const control = builder.knowledge.control('Search');
  const bar = (): Widget => ({
    look: 'field',
    label: random.pick([texts.of('search-hints'), 'Search', `Search ${noun}`]),
    icon: random.chance(0.75) ? 'search' : undefined,
    trail: random.chance(0.3) ? [builder.known('Voice search', 'icon')] : undefined,
    value: random.chance(0.08) ? texts.value('query') : '',
    control,
  });
  const field = bar();
  const form = random.pick(['bar', 'bar', 'bar', 'door', 'icon', 'icon', 'icon', 'tab']);
  if (form === 'bar') return (page.search = field);
  const opens = builder.page(random.chance(0.25) ? 'Search' : undefined, builder.filler(0, 4), {
    search: field,
    autofocus: random.chance(0.7) ? field : undefined,
  });
  if (form === 'door') page.search = { ...bar(), opens };
  else if (form === 'tab' && page.foot.length > 0)
    page.foot.splice(1, 0, {
      look: 'tab',
      label: page.foot[0]!.label && 'Search',
      icon: 'search',
      control,
      opens,
    });
  else page.actions.unshift({ look: 'icon', label: 'Search', icon: 'search', control, opens });
  return field;
}

export function systemSettings(builder: Builder): App {
  const first = settingsPage(builder, builder.knowledge.systemSettings, true);
  const search = addSearch(builder, first, 'settings');
  return { name: 'Settings', first, list: first, items: [], search, settings: first };
}

/** Puts controls on a page's bar, in its body or in its menu. */
function scatter(builder: Builder, page: Page, controls: readonly Control[], menu: Widget[]): void {
  const { random } = builder;
  const inBody: Control[] = [];
  for (const control of controls) {
    const place = random.pick(['bar', 'bar', 'body', 'body', 'menu']);
    if (place === 'bar' && page.actions.length < 2 && builder.iconOf(control))
      page.actions.push(builder.widget(control, 'icon'));
    else if (place === 'menu') menu.push(builder.widget(control, 'row'));
    else inBody.push(control);
  }
  const look = random.pick(['button', 'button', 'link', 'row', 'tile', 'icon'] as const);
  const widgets = inBody.map((control) =>
    builder.widget(control, look, look === 'tile' || look === 'icon' || (look === 'row' && page.luck < 0.5)),
  );
  const columns = { button: random.integer(1, 2), link: 2, row: 1, tile: random.integer(3, 4), icon: 4 }[
    look
  ];
  const blocks: Block[] = columns === 1 ? widgets : builder.inRows(widgets, columns);
  page.body.splice(random.pick([0, 0, Math.min(page.body.length, 3)]), 0, ...blocks);
}

export function makeApp(builder: Builder, kind = builder.random.pick(builder.knowledge.apps)): App {
  const { random, knowledge } = builder;
  const taken: Taken = new Set();
  const reserved = [
    'Search',
    'Settings',
    'More options',
    'Open navigation drawer',
    'Navigate up',
    'Sign in',
    'Add',
  ].map((label) => knowledge.control(label));
  builder.distinct(reserved, taken);
  for (const label of kind.create?.labels ?? []) builder.distinct([{ labels: [label], asks: [] }], taken);
  const name = random.pick(kind.names);
  const noun = random.pick(kind.item);
  const navigation = random.pick(['foot', 'foot', 'foot', 'drawer', 'drawer', 'tabs', 'hub', 'none', 'menu']);
  const first = builder.page(random.pick([name, name, `${capitalised(noun)}s`, 'Home', undefined]), [], {
    frame: 'section',
  });
  const listIsFirst =
    navigation === 'none' || navigation === 'menu' || (navigation !== 'hub' && random.chance(0.85));
  const list = listIsFirst
    ? first
    : builder.page(`${capitalised(noun)}s`, [], { frame: navigation === 'hub' ? 'page' : 'section' });
  const items = itemsOf(builder, kind, random.pick([2, 4, 5, 6, 8, 12, 20]), () => list);
  list.body = [...items];
  if (!listIsFirst) first.body = builder.filler(0, navigation === 'hub' ? 1 : 5);

  const hasIcons = navigation === 'foot' ? random.chance(0.85) : navigation !== 'tabs' && random.chance(0.6);
  const look =
    navigation === 'foot' ? 'tab' : navigation === 'tabs' ? random.pick(['link', 'button'] as const) : 'row';
  const count = { foot: [1, 3], tabs: [2, 7], drawer: [3, 7], hub: [2, 5], none: [0, 0], menu: [1, 3] }[
    navigation
  ]!;
  const sections = builder
    .distinct(builder.some(kind.sections, count[0]!, count[1]!), taken)
    .map((control) => builder.widget(control, look, hasIcons));
  const entry = (page: Page, label: string, icon: string): Widget => ({
    look,
    label,
    icon: hasIcons ? icon : undefined,
    opens: page,
  });
  if (!listIsFirst) sections.unshift(entry(list, list.title!.label, 'list'));
  if (!['hub', 'none', 'menu'].includes(navigation))
    sections.unshift(
      entry(first, listIsFirst && random.chance(0.5) ? `${capitalised(noun)}s` : 'Home', 'home'),
    );

  // What is rarely needed goes into one of the places where apps keep it.
  const groups = random.shuffled([
    ...builder.some(kind.settings, 1, 3),
    ...builder.some(knowledge.appSettings, 1, 5),
  ]);
  const settings = settingsPage(builder, groups);
  const signIn = signInPage(builder);
  const menu: Widget[] = [];
  const hubRows = builder
    .common('row', 0, random.pick([1, 6]), taken)
    .map((control) => builder.widget(control, 'row', hasIcons));
  const profile = builder.page(
    random.pick(['Profile', 'Account', 'My account', 'Me', 'More']),
    [...builder.filler(0, 1), ...hubRows, ...builder.hazards('row', 0, 1)],
    {
      frame: navigation === 'foot' ? 'section' : 'page',
    },
  );
  const homes = new Set<string>();
  for (const [label, opens] of [
    ['Settings', settings],
    ['Sign in', signIn],
  ] as const) {
    const home = random.pick([
      label === 'Settings' ? 'bar' : 'profile',
      'menu',
      'profile',
      ...(navigation === 'none' ? [] : ['sections', 'sections']),
    ]);
    const control = knowledge.control(label);
    homes.add(home);
    if (home === 'bar') first.actions.push(builder.known(label, 'icon', { opens }));
    else if (home === 'sections' && (label === 'Settings' || look === 'row'))
      sections.push({ ...builder.widget(control, look, hasIcons), opens });
    else if (home === 'menu') menu.push(builder.known(label, 'row', { opens }));
    else if (homes.add('profile') && label === 'Settings' && random.chance(0.3))
      profile.actions.push(builder.known(label, 'icon', { opens }));
    else
      profile.body.splice(random.integer(0, hubRows.length), 0, {
        ...builder.widget(control, label === 'Sign in' && random.chance(0.6) ? 'button' : 'row', hasIcons),
        opens,
      });
  }
  if (homes.has('profile') || random.chance(0.3)) {
    const { label } = profile.title!;
    const door = { control: label === 'More' ? undefined : knowledge.control('Profile'), opens: profile };
    if (
      navigation === 'foot' ||
      navigation === 'hub' ||
      (look === 'row' && navigation !== 'none' && random.chance(0.6))
    )
      sections.push({
        ...entry(profile, label, label === 'More' ? random.pick(['more_horiz', 'menu']) : 'person'),
        ...door,
      });
    else
      first.actions.push({
        look: 'icon',
        label,
        icon: random.pick(['account_circle', 'person', 'avatar']),
        ...door,
      });
  }

  if (navigation === 'foot') first.foot = sections;
  if (navigation === 'foot' && hasIcons && random.chance(0.12)) for (const tab of sections) tab.label = '';
  if (navigation === 'tabs') first.tabs = sections;
  if (navigation === 'hub') first.body.push(...sections);
  if (navigation === 'menu') menu.push(...sections);
  if (navigation === 'drawer') {
    const rest = builder
      .common('drawer', 0, 4, taken)
      .map((control) => builder.widget(control, 'row', hasIcons));
    first.up = builder.known('Open navigation drawer', 'icon', {
      opens: builder.page(
        random.pick([name, undefined]),
        [...sections, ...rest, ...builder.hazards('row', 0, 1)],
        { frame: 'drawer' },
      ),
    });
  }
  const search = random.chance(0.85) ? addSearch(builder, list, `${noun}s`) : undefined;
  scatter(
    builder,
    first,
    [...builder.distinct(builder.some(kind.commands, 0, 5), taken), ...builder.common('bar', 0, 1, taken)],
    menu,
  );
  const creator =
    kind.create && kind.fields && formPage(builder, random.pick(kind.create.labels), fieldsOf(builder, kind));
  if (creator) {
    creator.onSent = () =>
      list.body.splice(random.pick([0, 0, list.body.length]), 0, {
        ...items[0]!,
        label: creator.fields[0]!.value ?? '',
        isNew: true,
      });
    const place = random.pick(['floating', 'floating', 'floating', 'bar', 'body']);
    const widget = {
      ...builder.widget(kind.create, place === 'body' || random.chance(0.25) ? 'button' : 'icon'),
      opens: creator,
    };
    if (widget.look === 'icon' && random.chance(0.6)) widget.icon = 'add';
    if (place === 'floating') list.floating = widget;
    else if (place === 'bar') list.actions.push(widget);
    else list.body.splice(random.pick([0, Math.min(list.body.length, 6)]), 0, widget);
    if (random.chance(0.4))
      creator.then = () =>
        builder.page(
          undefined,
          creator.fields.flatMap(({ label, value = '' }, at): Block[] =>
            value === ''
              ? []
              : at === 0
                ? [{ look: 'title', label: value }]
                : [
                    creator.luck < 0.4
                      ? { look: 'fact', label, value }
                      : { look: 'row', label: value, summary: label, icon: 'other', isNew: true },
                  ],
          ),
        );
  }
  if (menu.length > 0 || random.chance(0.2)) {
    menu.push(...builder.common('menu', 1, 4, taken).map((control) => builder.widget(control, 'row')));
    first.actions.push(builder.overflow([...random.shuffled(menu), ...builder.hazards('row', 0, 1)]));
  }

  // Sections share the way to each other.
  for (const section of navigation === 'hub' || navigation === 'menu' ? [] : sections) {
    if (!section.opens && section.control)
      section.opens = builder.page(random.pick(section.control.labels), builder.filler(1, 6), {
        frame: 'section',
      });
    if (section.opens === settings && navigation !== 'drawer')
      Object.assign(settings, { frame: 'section', up: undefined });
    if (section.opens?.frame === 'section')
      Object.assign(section.opens, { up: first.up, foot: first.foot, tabs: first.tabs });
  }
  return { name, kind, first, list, items, search, creator, signIn, settings };
}
