// A time, a date or a serial number is new each time, and the rest of its line is not.

const MONTH =
  '(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\\b\\.?';
const DAY = '\\d\\d?(st|nd|rd|th)?';
const WEEKDAY = '(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?,? ';

const PASSING = new RegExp(
  [
    '\\d+(:\\d\\d)+( ?[ap]\\.?m\\b\\.?)?',
    '\\d{1,4}(?<mark>[/.-])\\d\\d?\\k<mark>\\d{1,4}',
    `\\b(${WEEKDAY})?(${MONTH} ${DAY}|${DAY} ${MONTH})(,? \\d{4})?`,
    '#\\s?\\w*\\d\\w*',
    '\\b\\w*\\d{6}\\w*',
    '\\b(\\d+ ?|an? |a few )?[a-z]+\\.? ago\\b',
  ].join('|'),
  'gi',
);

export const lastingPartOf = (text: string): string => text.replace(PASSING, '');

export const isPassing = (text: string): boolean => lastingPartOf(text) !== text;
