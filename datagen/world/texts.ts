import { faker } from '@faker-js/faker/locale/en';
import { MONTHS } from '../../src/model/mini/dates.js';
import { capitalised, phrase, word } from '../content/words.js';
import type { Random } from '../random.js';
import type { Knowledge } from './knowledge.js';

/** The first letter of each, and how many follow it. */
const SCRIPTS = [
  [0x430, 32],
  [0x3b1, 17],
  [0x3042, 80],
  [0x30a2, 80],
  [0x4e00, 6000],
  [0xac00, 11000],
  [0x628, 18],
] as const;

const ACCENTED: Record<string, string> = { a: 'áàä', e: 'éè', i: 'í', o: 'óö', u: 'üú', n: 'ñ', c: 'ç' };

/** Made-up words for labels, and for what people type. */
export class Texts {
  constructor(
    private readonly random: Random,
    private readonly knowledge: Knowledge,
  ) {
    faker.seed(random.integer(0, 2 ** 30));
  }

  /** One of a list in labels.yaml. */
  of(list: string): string {
    return this.random.pick(this.knowledge.labels[list]!);
  }

  number(): string {
    return String(this.random.integer(1, 10 ** this.random.pick([1, 1, 2, 2, 3, 4, 6]) - 1));
  }

  amount(): string {
    const { random } = this;
    const sum = `${random.integer(1, random.pick([9, 99, 999]))}${random.pick(['', '.00', '.99', '.50', '.25'])}`;
    return random.pick([`$${sum}`, `$${sum}`, `€${sum}`, `£${sum}`, `${sum} USD`, `-$${sum}`, sum]);
  }

  date(): string {
    const { random } = this;
    const [month, day] = [random.integer(0, 11), random.integer(1, 28)];
    const short = MONTHS[month]!.slice(0, 3);
    const weekday = random.pick(['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']);
    return random.pick([
      `${weekday}, ${short} ${day}`,
      `${day} ${short}`,
      `${month + 1}/${day}/${random.integer(2019, 2030)}`,
    ]);
  }

  /** Something that a field of this kind holds. */
  value(holds?: string): string {
    const { random } = this;
    const kinds: Record<string, () => string> = {
      person: () => `${faker.person.firstName()} ${faker.person.lastName()}`,
      'first-name': () => faker.person.firstName(),
      'last-name': () => faker.person.lastName(),
      email: () => faker.internet.exampleEmail().toLowerCase(),
      user: () => faker.internet.username(),
      password: () =>
        random.pick([
          faker.internet.password({ length: 9 }),
          `${word(random)}${random.pick(['', '#', '-', '!'])}${this.number()}`,
        ]),
      phone: () =>
        faker.helpers.replaceSymbols(
          random.pick(['555-01##', '(###) 555-01##', '+44 7700 900###', '###55501##', '555 01##']),
        ),
      number: () => this.number(),
      amount: () => this.amount(),
      date: () => this.date(),
      time: () => `${random.integer(1, 12)}:${random.integer(10, 59)}${random.pick(['', ' AM', ' PM'])}`,
      address: () => faker.location.streetAddress(),
      city: () => faker.location.city(),
      url: () => `${random.pick(['', 'www.', 'https://'])}${word(random)}.example`,
      sentence: () => (random.chance(0.3) ? this.of('sentences') : phrase(random, random.integer(2, 6))),
      item: () =>
        random.chance(0.7)
          ? random.pick(random.pick(this.knowledge.apps).items)
          : phrase(random, random.integer(1, 3)),
      query: () => random.pick(random.pick(this.knowledge.apps).searches),
    };
    return (kinds[holds ?? ''] ?? random.pick(Object.values(kinds)))();
  }

  /** Words in one other script. */
  foreign(script = this.random.integer(0, SCRIPTS.length - 1)): string {
    const { random } = this;
    const [first, count] = SCRIPTS[script % SCRIPTS.length]!;
    const letter = (): number => first + random.integer(0, count - 1);
    const words = Array.from({ length: random.pick([1, 1, 2, 3]) }, () =>
      String.fromCodePoint(...Array.from({ length: random.integer(2, count > 50 ? 5 : 9) }, letter)),
    );
    return capitalised(words.join(count > 50 && random.chance(0.5) ? '' : ' '));
  }

  /** Any label at all. */
  label(): string {
    const { random } = this;
    const accented = (text: string): string =>
      text.replace(/[aeiounc]/g, (letter) =>
        random.chance(0.2) ? random.pick([...ACCENTED[letter]!]) : letter,
      );
    const short = (): string => phrase(random, random.integer(1, 3));
    return random.weighted<() => string>([
      [4, short],
      [3, () => this.of(random.pick(['buttons', 'headings', 'checkboxes', 'fields', 'apps', 'amounts']))],
      [2, () => this.value()],
      [
        1,
        () =>
          `${short()}${random.pick([' ', ' #', ': ', ' - '])}${random.chance(0.6) ? this.number() : this.amount()}`,
      ],
      [
        0.5,
        () =>
          `${short()} ${random.pick(['(*)', '[*]', '& *', '/ *', '• *', '+ *']).replace('*', this.value())}`,
      ],
      [0.3, () => accented(short())],
      [0.3, () => this.foreign()],
    ])();
  }

  /** A label that differs from this one by a digit, a word or an ending, and so means something else. */
  nearMiss(label: string): string {
    const { random } = this;
    const words = label.split(' ');
    const at = random.integer(0, words.length - 1);
    const other = /^[\p{ASCII}]+$/u.test(label) ? word(random) : this.foreign();
    if (/\d/.test(label) && random.chance(0.75)) {
      const { index, 0: digit } = random.pick([...label.matchAll(/\d/g)]);
      const changed = random.pick([
        `${(Number(digit) + random.integer(1, 9)) % 10}`,
        `${(Number(digit) + 1) % 10}`,
        `${digit}0`,
      ]);
      return label.slice(0, index) + changed + label.slice(index + 1);
    }
    return random.weighted<() => string>([
      [
        words.length > 1 ? 5 : 0,
        () => words.with(at, random.chance(0.5) ? capitalised(other) : other).join(' '),
      ],
      [words.length > 1 ? 1.5 : 0, () => words.toSpliced(random.pick([0, -1]), 1).join(' ')],
      [
        2,
        () =>
          random.pick([`${label} ${other}`, `${capitalised(other)} ${label}`, `${label} ${this.number()}`]),
      ],
      [0.7, () => random.pick([`${label}s`, `Un${label.toLowerCase()}`, `${label}ed`])],
    ])();
  }
}
