// Dates as goals and calendars write them in English. MiniLM's meanings cannot tell which of two months comes first.

/** As much of a date as a text gives. January is month 1. */
export type PartialDate = Readonly<Partial<Record<'year' | 'month' | 'day', number>>>;

export const MONTHS =
  'January February March April May June July August September October November December'.split(' ');

const MONTH = `(?<month>${MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|Sept)\\b\\.?`;
const DAY = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b';
const YEAR = '(?<year>(?:19|20)\\d\\d)\\b';

/** The fullest forms come first. Figures count only after a year, since 4/5 may be in April or in May. */
const FORMS = [
  `\\b${YEAR}[-/.](?<month>1[0-2]|0?[1-9])\\b(?:[-/.]${DAY})?`,
  `\\b${MONTH} ${DAY}(?![:.]\\d| ?[ap]m\\b)(?:,? ${YEAR})?`,
  `\\b${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`,
  `\\b${MONTH},? ${YEAR}`,
  `^${MONTH}$`,
  `^${YEAR}$`,
].map((form) => new RegExp(form, 'gi'));

const monthOf = (text: string): number =>
  Number(text) || 1 + MONTHS.findIndex((name) => name.toLowerCase().startsWith(text.toLowerCase()));

export function datesIn(text: string): PartialDate[] {
  const dates: PartialDate[] = [];
  for (const form of FORMS) {
    for (const { groups } of text.matchAll(form)) {
      const { year, month, day } = groups!;
      dates.push({
        ...(year && { year: Number(year) }),
        ...(month && { month: monthOf(month) }),
        ...(day && { day: Number(day) }),
      });
    }
    text = text.replace(form, '|');
  }
  return dates;
}

/** The sign of `a` less `b`, by the parts that both have. With no years to go by, months take the shorter way round. */
export function compareDates(a: PartialDate, b: PartialDate): number | undefined {
  const [years, months, days] = (['year', 'month', 'day'] as const).map((part) => a[part]! - b[part]!) as [
    number,
    number,
    number,
  ];
  const gaps = [years, Number.isNaN(years) ? ((months + 18) % 12) - 6 : months, days];
  const known = gaps.filter((gap) => !Number.isNaN(gap));
  return known.length > 0 ? Math.sign(known.find((gap) => gap !== 0) ?? 0) : undefined;
}
