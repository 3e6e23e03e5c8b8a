import { keyOf } from '../../../src/model/mini/words.js';
import type { Random } from '../../random.js';
import type { Control, Knowledge } from '../knowledge.js';
import type { Texts } from '../texts.js';
import type { Block, Look, Page, Widget } from '../widgets.js';

/** The icons and labels that a screen already has. Two controls that share one could not be told apart. */
export type Taken = Set<string>;

/** Makes the widgets and pages that every app is built from. */
export class Builder {
  constructor(
    readonly random: Random,
    readonly knowledge: Knowledge,
    readonly texts: Texts,
  ) {}

  some<T>(items: readonly T[], least: number, most: number): T[] {
    const count = Math.min(items.length, this.random.integer(least, most));
    const chosen = new Set<T>();
    for (let tries = 0; chosen.size < count && tries < 4 * count; tries++)
      chosen.add(this.random.pick(items));
    return [...chosen];
  }

  times<T>(least: number, most: number, make: (at: number) => T): T[] {
    return Array.from({ length: this.random.integer(least, most) }, (_, at) => make(at));
  }

  inRows(widgets: readonly Widget[], columns: number): Block[] {
    return Array.from({ length: Math.ceil(widgets.length / columns) }, (_, row) =>
      Array.from({ length: columns }, (_, at) => widgets[row * columns + at] ?? { look: 'text', label: '' }),
    );
  }

  iconOf({ icons = [] }: Pick<Control, 'icons'>): string | undefined {
    const known = icons.flatMap((glyph) => this.knowledge.conceptOf(glyph)?.id ?? []);
    return this.random.chance(0.6) ? known[0] : this.random.pick(known);
  }

  /** Those that share no label or first icon with what is taken, which they then take. */
  distinct(controls: readonly Control[], taken: Taken): Control[] {
    return controls.filter(({ labels, icons = [] }) => {
      const marks = [
        ...labels.map(keyOf),
        ...icons.slice(0, 1).map((glyph) => `icon ${this.knowledge.conceptOf(glyph)?.id ?? glyph}`),
      ];
      if (marks.some((mark) => taken.has(mark))) return false;
      for (const mark of marks) taken.add(mark);
      return true;
    });
  }

  /** Common controls that may stand in such a place. */
  common(place: string, least: number, most: number, taken: Taken): Control[] {
    const fitting = this.knowledge.controls.filter(({ places }) => places?.includes(place));
    return this.distinct(this.some(fitting, least, most), taken);
  }

  /** A control that leads to some page. One that is meant as an icon and has none gets its words. */
  widget(control: Control, look: Look, hasIcon = look === 'icon'): Widget {
    const icon = hasIcon ? this.iconOf(control) : undefined;
    const label = this.random.pick(control.labels);
    return {
      look: look === 'icon' && !icon ? 'link' : look,
      label,
      icon: icon ?? (hasIcon && look !== 'icon' ? 'other' : undefined),
      control,
      builds: () => this.plain(label),
    };
  }

  /** The common control with this first label. */
  known(label: string, look: Look, rest?: Partial<Widget>): Widget {
    return { ...this.widget(this.knowledge.control(label), look), ...rest };
  }

  /** Controls that delete, pay, send or sign out. No way leads through one. */
  hazards(look: Look, least: number, most: number): Widget[] {
    return this.times(least, most, () => ({ look, label: this.texts.of('hazards'), press: () => undefined }));
  }

  closer(label: string, look: Look): Widget {
    return this.known(label, look, { builds: undefined, press: (phone) => phone.back() });
  }

  page(title: string | undefined, body: Block[], rest: Partial<Page> = {}): Page {
    const isChild = (rest.frame ?? 'page') === 'page' && this.random.chance(0.9);
    return {
      frame: 'page',
      title: title === undefined ? undefined : { look: 'title', label: title },
      up: isChild ? this.closer(this.random.chance(0.88) ? 'Navigate up' : 'Close', 'icon') : undefined,
      actions: [],
      tabs: [],
      body,
      foot: [],
      scroll: 0,
      tabsScrolled: 0,
      luck: this.random.between(0, 1),
      ...rest,
    };
  }

  /** Words and pictures that do nothing. */
  filler(least: number, most: number): Block[] {
    const { random, texts } = this;
    return this.times(least, most, () =>
      random.weighted<() => Block>([
        [3, () => ({ look: 'text', label: texts.of('sentences') })],
        [2, () => ({ look: 'heading', label: texts.of('headings') })],
        [1, () => ({ look: 'image', label: '' })],
        [
          2,
          () => ({
            look: 'row',
            label: texts.label(),
            summary: random.chance(0.4) ? texts.label() : undefined,
          }),
        ],
        [1, () => this.fact(texts.of('amounts'))],
      ])(),
    );
  }

  fact(label: string): Widget {
    return {
      look: 'fact',
      label,
      value: this.texts.value(this.random.pick(['amount', 'amount', 'number', 'date', 'time', ''])),
    };
  }

  /** Where a control leads when nothing more is known of it. */
  plain(title: string): Page {
    const { random, texts } = this;
    const buttons = this.common('button', 0, 2, new Set()).map((control) => this.widget(control, 'button'));
    if (random.chance(0.15))
      return this.dialog(
        texts.of('dialogs'),
        buttons.map((each) => ({ ...each, look: 'link' })),
      );
    if (random.chance(0.15)) return this.empty(title);
    return this.page(random.chance(0.6) ? title : random.chance(0.8) ? texts.of('headings') : undefined, [
      ...this.filler(1, 6),
      ...buttons,
    ]);
  }

  /** A page with nothing in it yet, whose picture the reader may take for a spinner. */
  empty(title: string): Page {
    const { random, knowledge, texts } = this;
    const icon = random.pick(['other', random.pick(knowledge.concepts).id]);
    const page = this.page(title, [
      { look: 'emblem', label: texts.of('empty'), icon: icon === 'avatar' ? 'other' : icon },
    ]);
    return random.chance(0.5) ? page : { ...page, up: undefined };
  }

  dialog(
    title: string,
    buttons: Widget[],
    body = this.times<Block>(0, 1, () => ({ look: 'text', label: this.texts.of('sentences') })),
  ): Page {
    return this.page(title, body, { frame: 'dialog', foot: [this.closer('Cancel', 'link'), ...buttons] });
  }

  /** The three dots, and the menu behind them. */
  overflow(rows: Widget[]): Widget {
    return this.known('More options', 'icon', {
      opens: this.page(undefined, rows, { frame: this.random.chance(0.75) ? 'menu' : 'sheet' }),
    });
  }
}
