import { MONTHS } from '../../../src/model/mini/dates.js';
import type { Block, Page, Widget } from '../widgets.js';
import type { Builder } from './builder.js';

/** A drop-down, or a row that opens its options. */
export function select(
  builder: Builder,
  label: string,
  options: readonly string[],
  value = builder.random.pick(options),
): Widget {
  const { random } = builder;
  const frame = random.pick(['dialog', 'dialog', 'menu', 'menu', 'sheet', 'page'] as const);
  const hasRadios = frame === 'page' || random.chance({ dialog: 0.8, menu: 0.05, sheet: 0.3 }[frame]);
  const needsConfirming = frame !== 'page' && frame !== 'menu' && random.chance(0.3);
  const widget: Widget = { look: 'select', label, value };
  let picked = value;
  const rows = options.map((option): Widget => ({
    look: hasRadios ? 'radio' : 'row',
    label: option,
    on: hasRadios ? option === value : undefined,
    press(phone) {
      picked = option;
      if (hasRadios) for (const row of rows) row.on = row.label === option;
      if (needsConfirming) return;
      widget.value = option;
      if (frame !== 'page') phone.back();
    },
  }));
  const confirm = builder.known(random.pick(['OK', 'OK', 'Done', 'Apply', 'Save']), 'link', {
    builds: undefined,
    press: (phone) => phone.back() && (widget.value = picked),
  });
  const foot = needsConfirming
    ? [builder.closer('Cancel', 'link'), confirm]
    : frame === 'dialog' && random.chance(0.5)
      ? [builder.closer('Cancel', 'link')]
      : [];
  widget.opens = builder.page(frame === 'menu' || random.chance(0.15) ? undefined : label, rows, {
    frame,
    foot,
  });
  return widget;
}

/** Months are counted from January of year 0. */
interface Day {
  readonly month: number;
  readonly day: number;
}

export interface Calendar extends Page {
  month: number;
  picked?: Day;
  confirmed?: Day;
  readonly previous: Widget;
  readonly next: Widget;
  /** The days of the month that it shows, without its neighbours'. */
  days: Widget[];
}

export const isCalendar = (page?: Page): page is Calendar => page !== undefined && 'month' in page;

const yearOf = (month: number): number => Math.floor(month / 12);

/** A field that opens a calendar. */
export function dateField(builder: Builder, label: string): Widget {
  const { random } = builder;
  const start = random.integer(2020 * 12, 2030 * 12);
  const form = random.pick([0, 0, 0, 1, 1, 2]);
  const written = ({ month, day }: Day): string => {
    const [name, year] = [MONTHS[month % 12]!.slice(0, 3), yearOf(month)];
    const figures = [year, (month % 12) + 1, day].map((each) => String(each).padStart(2, '0'));
    return [`${name} ${day}, ${year}`, `${day} ${name} ${year}`, figures.join('-')][form]!;
  };
  const value = random.chance(0.65) ? written({ month: start, day: random.integer(1, 28) }) : '';
  const widget: Widget = { look: 'select', label, value };
  const needsConfirming = random.chance(0.7);
  const [isShort, hasNeighbours, hasSixWeeks] = [random.chance(0.4), random.chance(0.5), random.chance(0.6)];
  const heading = random.pick(['words', 'words', 'words', 'apart', 'apart', 'figures']);
  const arrows = random.pick(['last', 'last', 'around', 'around', 'years too']);
  const turner = (icon: string, step: number): Widget => ({
    look: 'icon',
    label: '',
    icon,
    press: () => show(calendar.month + step),
  });
  const [lastYear, nextYear] = [turner('arrow_back', -12), turner('chevron_right', 12)];
  const confirm: Widget['press'] = (phone) => {
    calendar.confirmed = calendar.picked;
    if (calendar.picked) widget.value = written(calendar.picked);
    phone.back();
  };
  const foot = [
    builder.closer('Cancel', 'link'),
    builder.known(random.pick(['OK', 'OK', 'Done']), 'link', { builds: undefined, press: confirm }),
  ];
  const calendar: Calendar = {
    ...builder.page(random.pick([label, 'Select date', 'Select date', undefined]), [], {
      frame: random.pick(['dialog', 'dialog', 'sheet']),
      foot: needsConfirming ? foot : [],
    }),
    month: 0,
    previous: turner('arrow_back', -1),
    next: turner('chevron_right', 1),
    days: [],
  };
  const text = (words: string): Widget => ({ look: 'text', label: words });

  function header(month: number): Block {
    const { previous, next } = calendar;
    const [name, year] = [MONTHS[month % 12]!.slice(0, isShort ? 3 : 9), String(yearOf(month))];
    const menu = (): Widget => ({ look: 'icon', label: '', icon: 'expand_more' });
    if (heading === 'apart') {
      if (arrows === 'last') return [text(name), menu(), text(year), menu(), previous, next];
      const [before, after] = arrows === 'years too' ? [[lastYear], [nextYear]] : [[], []];
      return [previous, text(name), menu(), next, ...before, text(year), menu(), ...after];
    }
    const both = heading === 'figures' ? `${year}/${(month % 12) + 1}` : `${name} ${year}`;
    if (arrows === 'last') return { look: 'row', label: both, trail: [previous, next] };
    const middle = [previous, text(both), next];
    return arrows === 'years too' ? [lastYear, ...middle, nextYear] : middle;
  }

  function daysOf(month: number): Widget[] {
    return Array.from({ length: new Date(yearOf(month), (month % 12) + 1, 0).getDate() }, (_, at) => ({
      ...text(String(at + 1)),
      press(phone) {
        calendar.picked = { month, day: at + 1 };
        if (!needsConfirming) confirm!(phone);
      },
    }));
  }

  function show(month: number): void {
    const [days, first] = [daysOf(month), new Date(yearOf(month), month % 12).getDay()];
    const before = first > 0 ? daysOf(month - 1).slice(-first) : [];
    const after = daysOf(month + 1).slice(0, (42 - first - days.length) % (hasSixWeeks ? 42 : 7));
    const cells = hasNeighbours ? [...before, ...days, ...after] : [...before.map(() => text('')), ...days];
    Object.assign(calendar, { month, days });
    calendar.body = [header(month), [...'SMTWTFS'].map(text), ...builder.inRows(cells, 7)];
  }
  show(start);
  return Object.assign(widget, { opens: calendar });
}
