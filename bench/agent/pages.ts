import { mdiArrowLeft, mdiMagnify } from '@mdi/js';
import { Random } from '../../datagen/random.js';
import type { Button, Icon, Item, Look, Toggle, View } from '../../test/support/web/view.js';
import { type Collection, COLLECTIONS, SCRIPTS, SETTINGS, SUMMARIES } from './words.js';

// Pages of the development libraries, with 100 questions each on switches, rows, counts and other scripts.

/** With no `target`, the goal is already met. */
interface PageQuestion {
  readonly kind: string;
  readonly goal: string;
  /** The id of the control to tap. */
  readonly target?: string;
}

export interface Page {
  readonly view: View;
  readonly look: Look;
  readonly questions: readonly PageQuestion[];
}

type Draft = Omit<Page, 'look'> & { readonly font?: string };

const PAGES_PER_KIND = 25;
const QUESTIONS_PER_PAGE = 4;
const FONTS = ['Roboto', 'Noto Sans', 'Lato', 'Cabin', 'Manrope'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const SHORT_ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
const BUTTON_LOOKS = ['filled', 'tonal', 'outlined', 'plain'] as const;

const some = <T>(random: Random, items: readonly T[], count = QUESTIONS_PER_PAGE): T[] =>
  random.shuffled(items).slice(0, count);
const cycled = <T>(items: readonly T[], index: number): T => items[index % items.length]!;
const text = (words: string): Item => ({ kind: 'text', text: words });
const across = (...items: Item[]): Item => ({ kind: 'across', items });
const inPairs = (items: readonly Item[]): Item[] =>
  items.flatMap((_, at) => (at % 2 ? [] : across(...items.slice(at, at + 2))));

const viewOf = (title: string, items: readonly Item[]): View => ({
  title,
  navigation: { kind: 'icon', text: 'Back', path: mdiArrowLeft },
  actions: [{ kind: 'icon', text: 'Search', path: mdiMagnify }],
  items,
});

function switchPage(random: Random, index: number): Draft {
  const { title, names } = random.pick(SETTINGS);
  const layout = cycled(['switches', 'labelled boxes', 'switches', 'leading boxes', 'cards'], index);
  const kind = layout.endsWith('boxes') ? 'checkbox' : 'switch';
  const toggles = some(random, names, random.integer(5, 6)).map(
    (id) => ({ kind, id, checked: random.chance(0.5) }) satisfies Toggle,
  );
  const summaries = random.chance(0.5) ? random.shuffled(SUMMARIES) : [];
  const rows = toggles.map((toggle, at) => ({
    id: `row ${at}`,
    text: toggle.id,
    summary: summaries[at],
    [kind === 'switch' ? 'trail' : 'lead']: toggle,
  }));
  let items: Item[] = [{ kind: 'list', rows }];
  if (layout === 'labelled boxes') items = toggles.map((toggle) => ({ ...toggle, text: toggle.id }));
  if (layout === 'cards')
    items = toggles.map((toggle) => ({ kind: 'card', items: [across(text(toggle.id), toggle)] }));

  const questions = some(random, toggles).map(({ id, checked }, at) => {
    const flips = at % 2 === 0;
    const name = random.pick([`"${id}"`, `"${id}"`, id, id.toLowerCase()]);
    const verbs = random.pick([
      ['turn on', 'turn off'],
      ['enable', 'disable'],
      kind === 'switch' ? ['switch on', 'switch off'] : ['tick', 'untick'],
      kind === 'switch' ? ['turn on', 'turn off'] : ['check', 'uncheck'],
    ]);
    const goal = `${verbs[checked === flips ? 1 : 0]} ${name}`;
    return flips ? { kind: 'switch', goal, target: id } : { kind: 'switch-already', goal };
  });
  return { view: viewOf(title, items), questions };
}

/** A button or an icon that a page repeats, and what a goal calls it. */
interface Repeated {
  readonly control: Button | Icon;
  readonly noun: string;
}

function repeatedButton(random: Random, { buttons }: Collection): Repeated {
  const label = random.pick(buttons);
  return { control: { kind: 'button', text: label, look: random.pick(BUTTON_LOOKS) }, noun: `"${label}"` };
}

const repeatedIcons = (random: Random, { icons }: Collection, count: number): Repeated[] =>
  some(random, icons, count).map(({ name, path }) => ({
    control: { kind: 'icon', text: name, path },
    noun: `${name} icon`,
  }));

const idOf = ({ control }: Repeated, name: string): string => `${control.text}: ${name}`;

/** How equal controls lie beside their names, and the words that say so. */
const LAYOUTS = {
  buttons: ['next to {}', 'for {}', 'in the {} row', 'to the right of {}'],
  icons: ['next to {}', 'for {}', 'beside {}', 'in the row of {}'],
  cards: ['under {}', 'below {}', 'for {}'],
  'leading icons': ['left of {}', 'to the left of {}', 'next to {}'],
  captions: ['above {}', 'for {}'],
};
const LAYOUT_ORDER = ['buttons', 'icons', 'cards', 'buttons', 'icons', 'leading icons', 'captions'] as const;

/** A page on which each name has the same controls. */
function collectionPage(random: Random, index: number) {
  const [collection, layout] = [random.pick(COLLECTIONS), cycled(LAYOUT_ORDER, index)];
  const count = layout === 'cards' || layout === 'captions' ? 4 : random.integer(4, 6);
  const names = some(random, collection.names, count);
  const repeated = layout.endsWith('icons')
    ? repeatedIcons(random, collection, layout === 'icons' ? random.integer(1, 2) : 1)
    : [repeatedButton(random, collection)];
  const hasDetails = random.chance(0.6);
  const rows = names.map((name) => {
    const controls = across(...repeated.map((each) => ({ ...each.control, id: idOf(each, name) })));
    const detail = collection.detail.replace('{}', `${random.integer(2, 49)}`);
    return { text: name, summary: hasDetails ? detail : undefined, controls };
  });
  const side = layout === 'leading icons' ? 'lead' : 'trail';
  let items: Item[] = [
    { kind: 'list', rows: rows.map(({ controls, ...row }) => ({ ...row, [side]: controls })) },
  ];
  if (layout === 'cards' || layout === 'captions')
    items = rows.map(({ text: name, summary, controls }) => {
      const heading = across(text(name), ...(summary ? [text(summary)] : []));
      return { kind: 'card', items: layout === 'cards' ? [heading, controls] : [controls, heading] };
    });
  return { view: viewOf(collection.title, items), names, repeated, places: LAYOUTS[layout] };
}

function rowPage(random: Random, index: number): Draft {
  const { view, names, repeated, places } = collectionPage(random, index);
  const questions = some(random, names).map((name) => {
    const chosen = random.pick(repeated);
    const { noun, control } = chosen;
    const thing =
      control.kind === 'icon' ? `the ${noun}` : random.pick([noun, noun, `the ${control.text} button`]);
    const place = random.pick(places).replace('{}', random.chance(0.6) ? `"${name}"` : name);
    return { kind: 'row', goal: `tap ${thing} ${place}`, target: idOf(chosen, name) };
  });
  return { view, questions };
}

function countPage(random: Random, index: number): Draft {
  const { view, names, repeated } = collectionPage(random, index);
  const questions = some(random, names).map((name) => {
    const [chosen, at] = [random.pick(repeated), names.indexOf(name)];
    const isLast = at === names.length - 1 && random.chance(0.8);
    const ordinal = isLast ? 'last' : (random.chance(0.85) ? ORDINALS : SHORT_ORDINALS)[at];
    const { noun, control } = chosen;
    const thing = control.kind === 'icon' ? noun : random.pick([noun, noun, `${control.text} button`]);
    return { kind: 'count', goal: `tap the ${ordinal} ${thing}`, target: idOf(chosen, name) };
  });
  return { view, questions };
}

function scriptPage(random: Random, index: number): Draft {
  const { font, labels } = cycled(SCRIPTS, index);
  const [title, ...shown] = some(random, labels, 9);
  const rows = shown.slice(0, random.pick([4, 6])).map((label) => ({ text: label }));
  const buttons = shown
    .slice(rows.length)
    .map((label): Item => ({ kind: 'button', text: label, look: random.pick(BUTTON_LOOKS) }));
  // Two long words do not fit side by side.
  const areShort = shown.slice(rows.length).every((label) => label.length < 10);
  return {
    font,
    view: viewOf(title!, [{ kind: 'list', rows }, ...(areShort ? inPairs(buttons) : buttons)]),
    questions: some(random, shown).map((label) => ({
      kind: 'script',
      goal: `tap "${label}"`,
      target: label,
    })),
  };
}

function lookOf(random: Random, index: number, font = random.pick(FONTS)): Look {
  const [width, height] = random.pick([
    [360, 800],
    [393, 852],
    [412, 915],
  ] as const);
  return {
    library: index % 2 ? 'ant-design' : 'vuetify',
    variant: random.integer(0, 999),
    palette: random.integer(0, 999),
    dark: random.chance(0.3),
    font,
    textScale: random.pick([0.9, 1, 1, 1.15]),
    width,
    height,
    density: random.pick([1.5, 2, 2.625]),
  };
}

export function pages(seed = 1): Page[] {
  const random = new Random(seed);
  return [switchPage, rowPage, countPage, scriptPage].flatMap((make) =>
    Array.from({ length: PAGES_PER_KIND }, (_, index) => {
      const { font, ...page } = make(random, index);
      return { ...page, look: lookOf(random, index, font) };
    }),
  );
}
