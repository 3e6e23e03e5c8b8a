import { mdiArrowLeft, mdiBell, mdiCart, mdiDelete, mdiMagnify, mdiPencil, mdiPlus } from '@mdi/js';
import type { Random } from '../../../datagen/random.js';
import type { Icon, Item, View } from './view.js';
import type { Words } from './words.js';

// Small apps of one step each. The step's target has the id `target`.

export const STEPS = [
  'button',
  'row',
  'switch',
  'icon',
  'card',
  'dialog',
  'floating',
  'action',
  'typing',
] as const;

export interface Entry {
  readonly name: string;
  readonly detail: string;
  readonly checked: boolean;
  readonly isTarget?: boolean;
}

/** All that an app shows. A change to the app is a change to this. */
export interface Content {
  readonly step: (typeof STEPS)[number];
  readonly title: string;
  readonly nextTitle: string;
  readonly entries: readonly Entry[];
  readonly verb: string;
  readonly question: string;
  readonly warning: string;
  readonly cancel: string;
  readonly icon: string;
  /** Whether a row's detail is under its name, and whether its switch is a box before it. */
  readonly hasSummaries: boolean;
  readonly hasBoxes: boolean;
  readonly badge?: string;
  readonly style?: string;
  /** It shows before the step, or after it. */
  readonly intruder?: Pick<View, 'message' | 'dialog'> & { readonly when: 'before' | 'after' };
}

export function entriesOf(step: Content['step'], words: Words, random: Random): Entry[] {
  const amount = () => `${random.integer(1, 49)}.${random.pick(['00', '50', '95', '25'])}`;
  const names = { switch: words.settings, typing: words.fields }[step as string] ?? words.products;
  return random.shuffled<string>(names).map((name) => ({
    name: step === 'row' ? words.order.replace('{}', `${random.integer(1000, 9999)}`) : name,
    detail: words.price.replace('{}', amount()),
    checked: random.chance(0.5),
  }));
}

export function contentOf(step: Content['step'], words: Words, random: Random): Content {
  const count = { card: 3, typing: 3 }[step as string] ?? random.integer(4, 6);
  const [target, [title, nextTitle]] = [random.integer(0, count - 1), random.shuffled(words.titles)];
  return {
    ...{ step, title: title!, nextTitle: nextTitle!, cancel: words.cancel },
    entries: entriesOf(step, words, random)
      .slice(0, count)
      .map((entry, at) => ({ ...entry, isTarget: at === target })),
    verb: random.pick(words.verbs),
    question: random.pick(words.questions).replace('{}', `${random.integer(2, 99)}`),
    warning: random.pick(words.warnings),
    icon: random.pick(
      { floating: [mdiPlus, mdiPencil], icon: [mdiDelete, mdiPencil] }[step as string] ?? [mdiCart, mdiBell],
    ),
    hasSummaries: random.chance(0.6),
    hasBoxes: random.chance(0.3),
  };
}

/** Gives the app's view. `isDone` says whether its step has been taken, for one that is no tap. */
export function appOf(content: Content, isDone = () => false): () => View {
  const { step, title, entries, verb, badge, style, intruder } = content;
  let isTapped = false;
  const target = { id: 'target', badge, style, onTap: () => (isTapped = true) };
  const roleOf = ({ isTarget, name }: Entry) => (isTarget ? target : { id: `other ${name}` });
  const icon = (role: object, path = content.icon): Icon => ({ kind: 'icon', text: verb, path, ...role });

  const rowOf = (entry: Entry) => {
    const role = roleOf(entry);
    const detail = content.hasSummaries
      ? { summary: entry.detail }
      : { trail: { kind: 'text', text: entry.detail } };
    const checked = entry.checked !== (!!entry.isTarget && isTapped);
    const parts = {
      button: { summary: entry.detail, trail: { kind: 'button', text: verb, ...role } },
      icon: { summary: entry.detail, trail: icon(role) },
      row: { ...detail, ...role, badge: undefined, lead: icon({ ...role, text: '' }) },
      switch: content.hasBoxes
        ? { lead: { kind: 'checkbox', checked, ...role } }
        : { trail: { kind: 'switch', checked, ...role } },
    };
    return { text: entry.name, ...(parts[step] ?? detail) };
  };
  const itemsOf = (): Item[] => {
    if (step === 'typing')
      return entries.map((entry) => ({ kind: 'field', text: entry.name, id: roleOf(entry).id }));
    if (step !== 'card')
      return [
        {
          kind: 'list',
          rows: entries.filter(({ isTarget }) => !(isTarget && isTapped && step === 'icon')).map(rowOf),
        },
      ];
    return entries.map((entry) => {
      const [price, buy] = [
        { kind: 'text', text: entry.detail },
        { kind: 'button', text: verb, ...roleOf(entry) },
      ] as const;
      const rest: Item[] = content.hasSummaries ? [price, buy] : [{ kind: 'across', items: [price, buy] }];
      return {
        kind: 'card',
        items: [{ kind: 'text', text: entry.name, style: 'font-size:1.125rem' }, ...rest],
      };
    });
  };

  return () => {
    const hasLeft = isTapped && !['switch', 'icon', 'dialog'].includes(step);
    const question = {
      title: content.question,
      items: [{ kind: 'text', text: content.warning } as const],
      actions: [{ text: content.cancel }, { text: verb, ...target }],
    };
    const { when, ...intruding } = intruder ?? {};
    return {
      title: hasLeft ? content.nextTitle : title,
      navigation: icon({ text: 'Back' }, mdiArrowLeft),
      actions: [icon({ text: 'Search' }, mdiMagnify), ...(step === 'action' ? [icon(target)] : [])],
      items: hasLeft ? [{ kind: 'text', text: content.warning }] : itemsOf(),
      floating: step === 'floating' && !hasLeft ? icon(target) : undefined,
      dialog: step === 'dialog' && !isTapped ? question : undefined,
      ...(when === (isTapped || isDone() ? 'after' : 'before') && intruding),
    };
  };
}
