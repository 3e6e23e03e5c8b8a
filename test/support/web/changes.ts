import type { Random } from '../../../datagen/random.js';
import { type Content, entriesOf, type Entry } from './apps.js';
import type { Look } from './view.js';
import type { Words } from './words.js';

// Changes to an app. Each gives nothing for a step that it does not apply to.

export interface App {
  readonly content: Content;
  readonly look: Look;
}

export type Change = (
  app: App,
  random: Random,
  words: Words,
) => Partial<Content> | { look: Look } | undefined;

const FONTS = ['Roboto', 'Noto Sans', 'Lato', 'Cabin', 'Manrope', 'Liberation Sans', 'Noto Serif'];

/** The steps whose target is in a row. */
const IN_ROW = ['button', 'row', 'switch', 'icon', 'card'];

const otherThan = <T>(random: Random, items: readonly T[], ...taken: T[]) =>
  random.pick(items.filter((item) => !taken.includes(item)));

const withTarget = ({ entries }: Content, change: (entry: Entry) => Partial<Entry>) => ({
  entries: entries.map((entry) => (entry.isTarget ? { ...entry, ...change(entry) } : entry)),
});

/** Rewrites one character that `pattern` finds. */
function edit(text: string, pattern: RegExp, random: Random, by: (found: string) => string): string {
  const { index, 0: found } = random.pick([...text.matchAll(pattern)]);
  return text.slice(0, index) + by(found) + text.slice(index + found.length);
}

/** Rewrites the number of the target's dialog or row. */
const inNumber =
  (rewrite: (text: string, random: Random) => string): Change =>
  ({ content }, random) => {
    if (content.step === 'dialog') return { question: rewrite(content.question, random) };
    if (!IN_ROW.includes(content.step) || content.step === 'switch') return undefined;
    const part = content.step === 'row' && random.chance(0.5) ? 'name' : 'detail';
    return withTarget(content, (entry) => ({ [part]: rewrite(entry[part], random) }));
  };

/** A letter for its neighbour in the alphabet. In Thai that is often a near twin, or another tone mark. */
const nextLetter = (letter: string) =>
  ({ z: 'y', '๋': '้' })[letter] ?? String.fromCharCode(letter.charCodeAt(0) + 1);

const whenOf = (random: Random) => random.pick(['before', 'after'] as const);

export const OF_MEANING: Record<string, Change> = {
  'a digit': inNumber((text, random) =>
    edit(text, /\d/g, random, (digit) => otherThan(random, [...'0123456789'], digit)),
  ),
  'a sign': inNumber((text, random) =>
    random.pick(
      [
        text.replace(/\$?\d/, '-$&'),
        text.replace(/\$?\d/, '+$&'),
        text.replace(/[\d.]+/, '$&%'),
        text.replace(/[$€]/, '£'),
      ].filter((each) => each !== text),
    ),
  ),
  'a letter': ({ content }, random) => {
    const rewrite = (text: string) => edit(text, /[\u0e48-\u0e4ba-z\u0e01-\u0e2d]/g, random, nextLetter);
    if (content.step === 'dialog') return { question: rewrite(content.question) };
    return [...IN_ROW, 'typing'].includes(content.step)
      ? withTarget(content, ({ name }) => ({ name: rewrite(name) }))
      : undefined;
  },
  'a word': ({ content }, random, words) => {
    const { step, verb, warning } = content;
    if (step === 'dialog' && random.chance(0.5))
      return { warning: otherThan(random, words.warnings, warning) };
    if (['button', 'card', 'dialog'].includes(step) && (step === 'dialog' || random.chance(0.5)))
      return { verb: otherThan(random, words.verbs, verb) };
    return IN_ROW.includes(step)
      ? withTarget(content, ({ name }) => ({ name: `${name} ${random.pick(words.verbs)}` }))
      : undefined;
  },
  'its row gone': ({ content: { step, entries } }) =>
    IN_ROW.includes(step) ? { entries: entries.filter(({ isTarget }) => !isTarget) } : undefined,
  'its switch flipped': ({ content }) =>
    content.step === 'switch' ? withTarget(content, ({ checked }) => ({ checked: !checked })) : undefined,
  'an error bar': ({ content }, random, words) => ({
    intruder: {
      when: content.step === 'dialog' ? 'after' : whenOf(random),
      message: { text: random.pick(words.errors), as: random.pick(['snackbar', 'toast', 'banner'] as const) },
    },
  }),
  'a new dialog': ({ content }, random, words) => ({
    intruder: {
      when: whenOf(random),
      dialog: {
        title: otherThan(random, words.warnings, content.warning),
        actions: [{ text: words.cancel }, { text: content.verb }],
      },
    },
  }),
};

const restyled =
  (change: (look: Look, random: Random) => Partial<Look>): Change =>
  ({ look }, random) => ({ look: { ...look, ...change(look, random) } });

export const OF_STYLE: Record<string, Change> = {
  theme: restyled(({ dark }, random) => ({ dark: !dark, palette: random.integer(1, 1e6) })),
  font: restyled(({ font }, random) => ({ font: otherThan(random, FONTS, font) })),
  size: restyled((_, random) => ({ textScale: random.pick([0.85, 1.15, 1.3]) })),
  density: restyled(({ width }, random) => {
    const other = otherThan(random, [360, 393, 412, 432], width);
    return {
      width: other,
      height: Math.round(other * random.pick([2, 2.1, 2.22])),
      density: random.pick([1.5, 1.75, 2.25]),
    };
  }),
};

export const OF_LOOK: Record<string, Change> = {
  ...OF_STYLE,
  order: ({ content: { step, entries } }, random) => {
    const by = random.integer(1, entries.length - 1);
    return step === 'typing' ? undefined : { entries: [...entries.slice(by), ...entries.slice(0, by)] };
  },
  'other rows': ({ content: { step, entries } }, random, words) => {
    if (step === 'typing') return undefined;
    const others = entriesOf(step, words, random).filter(
      ({ name }) => !entries.some((entry) => entry.name === name),
    );
    return { entries: entries.map((entry, at) => (entry.isTarget ? entry : others[at]!)) };
  },
  'a badge': ({ content: { step } }, random) =>
    ['typing', 'dialog', 'switch'].includes(step)
      ? undefined
      : { badge: random.pick(['1', '3', '12', '99+']) },
};

export function lookOf(library: Look['library'], random: Random): Look {
  const [variant, palette] = [random.integer(1, 1e6), random.integer(1, 1e6)];
  const width = random.pick([360, 393, 412]);
  return {
    library,
    variant,
    palette,
    dark: random.chance(0.25),
    font: 'Roboto',
    textScale: 1,
    width,
    height: Math.round(width * 2.15),
    density: 2,
  };
}

export function changed(app: App, change: Change, random: Random, words: Words): App | undefined {
  const made = change(app, random, words);
  return made && ('look' in made ? { ...app, ...made } : { ...app, content: { ...app.content, ...made } });
}
