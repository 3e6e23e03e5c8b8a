import { MONTHS } from '../texts.js';
import type { Page, Widget } from '../widgets.js';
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

export interface Calendar extends Page {
  /** Months are counted from January of year 0. */
  month: number;
  picked?: { month: number; day: number };
  confirmed?: Calendar['picked'];
  readonly previous: Widget;
  readonly next: Widget;
}

export const isCalendar = (page?: Page): page is Calendar => page !== undefined && 'month' in page;

/** A field that opens a calendar. */
export function dateField(builder: Builder, label: string): Widget {
  const { random, texts } = builder;
  const widget: Widget = { look: 'select', label, value: random.chance(0.5) ? texts.date() : '' };
  const needsConfirming = random.chance(0.7);
  const [isShort, arrowsLast] = [random.chance(0.3), random.chance(0.5)];
  const heading = random.pick(['words', 'words', 'words', 'apart', 'apart', 'figures']);
  const turner = (icon: string, step: number): Widget => ({
    look: 'icon',
    label: '',
    icon,
    press: () => show(calendar.month + step),
  });
  const confirm: Widget['press'] = (phone) => {
    calendar.confirmed = calendar.picked;
    const { month, day } = calendar.picked ?? { month: 0, day: 1 };
    widget.value = `${MONTHS[month % 12]!.slice(0, 3)} ${day}, ${Math.floor(month / 12)}`;
    phone.back();
  };
  const foot = [
    builder.closer('Cancel', 'link'),
    builder.known(random.pick(['OK', 'OK', 'Done']), 'link', { builds: undefined, press: confirm }),
  ];
  const calendar: Calendar = {
    ...builder.page(random.pick([label, 'Select date', texts.date(), undefined]), [], {
      frame: random.pick(['dialog', 'dialog', 'sheet']),
      foot: needsConfirming ? foot : [],
    }),
    month: 0,
    previous: turner('arrow_back', -1),
    next: turner('chevron_right', 1),
  };
  function show(month: number): void {
    const year = Math.floor(month / 12);
    const name: Widget = { look: 'text', label: `${MONTHS[month % 12]!.slice(0, isShort ? 3 : 9)} ${year}` };
    if (heading === 'figures') name.label = `${year}/${(month % 12) + 1}`;
    const menu = (): Widget => ({ look: 'icon', label: '', icon: 'expand_more' });
    const [monthName, yearName] = name.label.split(' ').map((label): Widget => ({ look: 'text', label }));
    const blanks = Array.from({ length: new Date(year, month % 12).getDay() }, (): Widget => ({
      look: 'text',
      label: '',
    }));
    const days = Array.from({ length: new Date(year, (month % 12) + 1, 0).getDate() }, (_, at): Widget => ({
      look: 'text',
      label: String(at + 1),
      press(phone) {
        calendar.picked = { month, day: at + 1 };
        if (!needsConfirming) confirm!(phone);
      },
    }));
    const weekdays = [...'SMTWTFS'].map((letter): Widget => ({ look: 'text', label: letter }));
    const { previous, next } = calendar;
    calendar.month = month;
    calendar.body = [
      heading === 'apart'
        ? arrowsLast
          ? [monthName!, menu(), yearName!, menu(), previous, next]
          : [previous, monthName!, menu(), next, yearName!, menu()]
        : arrowsLast
          ? { ...name, look: 'row', trail: [previous, next] }
          : [previous, name, next],
      weekdays,
      ...builder.inRows([...blanks, ...days], 7),
    ];
  }
  show(random.integer(2020 * 12, 2030 * 12));
  return Object.assign(widget, { opens: calendar });
}
