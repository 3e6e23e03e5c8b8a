import { IshiftError } from '../errors.js';
import { DIRECTIONS, KEYS, type Direction, type Gesture, type Point } from './action.js';

// Reads what `ishift do` and a suite's `do` take.

/** A gesture that is aimed by a label, and so gets its points only on the screen. */
export type Aimed = { readonly label: string } & (
  | { readonly kind: 'CLICK' | 'LONG_PRESS' | 'DOUBLE_TAP' | 'FOCUS' }
  | { readonly kind: 'SWIPE'; /** Where the finger goes. */ readonly direction: Direction }
  | { readonly kind: 'DRAG'; readonly onto: string }
  | { readonly kind: 'SLIDE'; /** From 0 to 1. */ readonly value: number }
);

export type Order = Gesture | Aimed;

export const isAimed = (order: Order): order is Aimed => 'label' in order;

const FORMS = {
  click: 'click X Y, or click LABEL',
  'long-press': 'long-press X Y, or long-press LABEL',
  'double-tap': 'double-tap X Y, or double-tap LABEL',
  swipe: 'swipe X1 Y1 X2 Y2, or swipe left on LABEL',
  drag: 'drag X1 Y1 X2 Y2, or drag LABEL to LABEL',
  slide: 'slide LABEL to 70%',
  scroll: `scroll ${DIRECTIONS.join('|')}`,
  type: 'type TEXT, type TEXT --replace, or type TEXT into LABEL',
  clear: 'clear, or clear LABEL',
  press: `press ${KEYS.join('|')}`,
  open: 'open APP',
};

type Verb = keyof typeof FORMS;

const TOUCHES = { click: 'CLICK', 'long-press': 'LONG_PRESS', 'double-tap': 'DOUBLE_TAP' } as const;

function badGesture(problem: string, remedy: string): IshiftError {
  return new IshiftError('usage/bad-arguments', problem, remedy);
}

/** Splits a line at its spaces, but not inside quotes. Nothing else in it has a meaning. */
export function splitWords(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"(?!\S)|'([^']*)'(?!\S)|“([^”]*)”(?!\S)|(\S+)/g)].map(
    ([, double, single, curly, bare]) => {
      if (bare === undefined || !/^["'“]/.test(bare)) return (double ?? single ?? curly ?? bare)!;
      throw badGesture(
        `The quote in ${bare} is not closed.`,
        'Close it, or put the other kind of quote round it.',
      );
    },
  );
}

const quoted = (word: string): string =>
  !word.includes('"') ? `"${word}"` : word.includes("'") ? `“${word}”` : `'${word}'`;

export const joinWords = (words: readonly string[]): string =>
  words.map((word) => (/^[^\s"'“]+$/.test(word) ? word : quoted(word))).join(' ');

const isNumber = (word: string): boolean => word.trim() !== '' && !Number.isNaN(Number(word));

function pointsOf(words: readonly string[]): Point[] {
  const shares = words.map((word, at) => {
    if (isNumber(word) && Number(word) >= 0 && Number(word) <= 1) return Number(word);
    const problem = `${at % 2 ? 'Y' : 'X'}, a share of the screen, must be a number from 0 to 1, not "${word}".`;
    throw badGesture(problem, 'Count from the top left. Put quotes round a label that has spaces.');
  });
  return shares.flatMap((x, at) => (at % 2 ? [] : [{ x, y: shares[at + 1]! }]));
}

/** Undefined if the words are in none of the verb's forms. */
function ordersOf(verb: Verb, words: readonly string[]): Order[] | undefined {
  const [first = '', second = ''] = words;
  const oneOf = <Word extends string>(choices: readonly Word[]) =>
    choices.find((word) => word === first.toLowerCase());
  /** The one word after the first, which may follow a word such as "to". */
  const after = (joint: RegExp): string | undefined =>
    words.length === 2 || (words.length === 3 && joint.test(second)) ? words.at(-1) : undefined;
  if (verb !== 'type' && words.some((word) => word.trim() === '')) return undefined;

  switch (verb) {
    case 'click':
    case 'long-press':
    case 'double-tap':
      if (words.length === 2 && words.some(isNumber) && (isNumber(first) || /^[\d.,%]+$/.test(first)))
        return [{ kind: TOUCHES[verb], ...pointsOf(words)[0]! } as Gesture];
      // One share alone is a point that lacks its other half.
      return words.length === 0 || /^0?\.\d+$/.test(words.join(' '))
        ? undefined
        : [{ kind: TOUCHES[verb], label: words.join(' ') }];
    case 'swipe':
    case 'drag': {
      if (words.length === 4 && isNumber(first)) {
        const [from, to] = pointsOf(words) as [Point, Point];
        return [{ kind: verb === 'swipe' ? 'SWIPE' : 'DRAG', ...from, to } as Gesture];
      }
      const [direction, other] = [oneOf(DIRECTIONS), after(/^(on|to|onto)$/i)];
      if (other === undefined || /^(on|to|onto)$/i.test(other)) return undefined;
      if (verb === 'drag') return [{ kind: 'DRAG', label: first, onto: other }];
      return direction && [{ kind: 'SWIPE', direction, label: other }];
    }
    case 'slide': {
      const percent = /^(\d+(?:\.\d+)?)%$/.exec(after(/^to$/i) ?? '')?.[1];
      return Number(percent) <= 100
        ? [{ kind: 'SLIDE', label: first, value: Number(percent) / 100 }]
        : undefined;
    }
    case 'type':
      if (words.length === 1) return [{ kind: 'TYPE', text: first }];
      if (words.length === 2 && second === '--replace') return [{ kind: 'TYPE', text: first, replace: true }];
      if (words.length < 3 || !/^(--)?into$/i.test(second)) return undefined;
      return [
        { kind: 'FOCUS', label: words.slice(2).join(' ') },
        { kind: 'TYPE', text: first, replace: true },
      ];
    case 'clear':
      return [
        ...(words.length > 0 ? [{ kind: 'FOCUS', label: words.join(' ') } as const] : []),
        { kind: 'TYPE', text: '', replace: true },
      ];
    case 'scroll': {
      const direction = oneOf(DIRECTIONS);
      return direction && words.length === 1 ? [{ kind: 'SCROLL', direction }] : undefined;
    }
    case 'press': {
      const key = oneOf(KEYS);
      return key && words.length === 1 ? [{ kind: 'PRESS', key }] : undefined;
    }
    case 'open':
      return words.length > 0 ? [{ kind: 'OPEN', app: words.join(' ') }] : undefined;
  }
}

/** The gestures that some words ask for. Typing into a field that they name takes two. */
export function parseOrders(given: readonly string[]): Order[] {
  const isTwoWords = /^(long press|double tap)$/i.test(given.slice(0, 2).join(' '));
  const [word = '', ...words] = isTwoWords ? [given.slice(0, 2).join('-'), ...given.slice(2)] : given;
  const verb = word.toLowerCase().replace(/^tap$/, 'click');
  if (!Object.hasOwn(FORMS, verb))
    throw badGesture(`"${word}" is no gesture.`, `Start with one of ${Object.keys(FORMS).join(', ')}.`);
  const orders = ordersOf(verb as Verb, words);
  if (orders) return orders;
  throw badGesture(
    `"${joinWords(given)}" is not a whole gesture.`,
    `Write ${FORMS[verb as Verb]}. Put quotes round words that belong together.`,
  );
}

/** The words that ask for a gesture. Those of its `intent` are used, if they name its target in a form that is read here. */
export function formatOrder(gesture: Gesture, intent = ''): string {
  if (/^(?:double tap|swipe \w+ on|drag "[^"]+" to) "[^"]+"$/.test(intent)) return intent;
  const point = ({ x, y }: Point): string => `${x} ${y}`;
  switch (gesture.kind) {
    case 'CLICK':
    case 'LONG_PRESS':
    case 'DOUBLE_TAP':
      return `${gesture.kind.toLowerCase().replace('_', '-')} ${point(gesture)}`;
    case 'SWIPE':
    case 'DRAG':
      return `${gesture.kind.toLowerCase()} ${point(gesture)} ${point(gesture.to)}`;
    case 'SCROLL':
      return `scroll ${gesture.direction}`;
    case 'TYPE':
      return gesture.text === ''
        ? 'clear'
        : `type ${quoted(gesture.text)}${gesture.replace ? ' --replace' : ''}`;
    case 'PRESS':
      return `press ${gesture.key}`;
    case 'OPEN':
      return joinWords(['open', gesture.app]);
  }
}
