import type { Box } from '../../actions/action.js';
import { heightOf, middleOf, overlapAcross, overlapDown } from '../../vision/boxes.js';
import type { Element } from '../../vision/element.js';
import type { PastAction } from '../model.js';
import { deedOf, type Fact, FACTS, type Link, LINKS, RANKS } from './features.js';
import { GoalText, isCut, type Run, spellingOf } from './matches.js';
import type { Word } from './words.js';

/** An icon that ends above this share of the screen is in the status bar. */
const STATUS_BAR = 0.036;

/** Words that start with this many of the same letters share a stem. */
const STEM = 4;

/** Shares of the screen and of a slider's track. */
const [SAME_EDGE, SAME_PLACE] = [0.02, 0.06];

const FACT_PLACES = new Map(FACTS.map((fact, at) => [fact, at]));
const LINK_BITS = Object.fromEntries(LINKS.map((link, at) => [link, 1 << at])) as Record<Link, number>;

export const isWorthAToken = ({ kind, box }: Element): boolean => kind !== 'icon' || box[3] > STATUS_BAR;

/** Whether the slow path looks at it. */
export const isWordless = ({ kind, covered }: Element): boolean =>
  (kind === 'icon' || kind === 'image') && !covered;

/** A number's stem is its value, so "14th" has that of "14". */
const shareStem = (a: string, b: string): boolean =>
  (b.length >= STEM && a.startsWith(b.slice(0, STEM))) || parseInt(a, 10) === parseInt(b, 10);

const pastText = ({ action, touched }: PastAction): string =>
  action.kind === 'TYPE' ? action.text : (touched?.text ?? '');

/** The decoder's input: a token for each word of the goal, each past action and each element, and then `<bot>`. */
export class Prompt {
  readonly words: readonly Word[];
  /** The texts of the tokens between the words and `<bot>`, whose meanings go in beside their facts. */
  readonly texts: readonly string[];
  readonly length: number;
  readonly firstElement: number;
  /** A row for each token. A fact of 1 is stored as 255. */
  readonly facts: Uint8ClampedArray;
  readonly links: Uint16Array;
  readonly boxes: Float32Array;
  private readonly goal: GoalText;
  /** The keys of the texts that the past actions touched. */
  private readonly touched: readonly string[];

  constructor(
    goal: string,
    history: readonly PastAction[],
    readonly elements: readonly Element[],
  ) {
    this.goal = new GoalText(goal);
    this.words = this.goal.words;
    this.touched = history.map(({ touched }) => spellingOf(touched?.text ?? '').key);
    this.texts = [...history.map(pastText), ...elements.map(({ text }) => text)];
    this.firstElement = this.words.length + history.length;
    const length = (this.length = this.firstElement + elements.length + 1);
    this.facts = new Uint8ClampedArray(length * FACTS.length);
    this.links = new Uint16Array(length * length);
    this.boxes = new Float32Array(length * 4);

    this.describeWords(goal);
    this.describeTexts();
    for (const [at, past] of history.entries()) this.describePast(past, at, history.length);
    for (const [at, element] of elements.entries()) {
      this.describeElement(element, this.firstElement + at);
      this.placeElement(element, this.firstElement + at);
    }
    this.state(length - 1, { bot: true });
    for (let token = 0; token < length; token++) this.link(token, token, 'self');
  }

  private state(token: number, facts: Partial<Record<Fact, number | boolean>> = {}): void {
    for (const fact in facts) {
      const value = facts[fact as Fact];
      if (value) this.facts[token * FACTS.length + FACT_PLACES.get(fact as Fact)!] = 255 * Number(value);
    }
  }

  private link(a: number, b: number, link: Link, back = link): void {
    this.links[a * this.length + b]! |= LINK_BITS[link];
    this.links[b * this.length + a]! |= LINK_BITS[back];
  }

  private describeWords(goal: string): void {
    for (const [token, { text, at, quote }] of this.words.entries()) {
      this.state(token, {
        word: true,
        quoted: quote >= 0,
        afterSpace: /\s/.test(goal.charAt(at - 1)),
        capital: /^\p{Lu}/u.test(text),
        allCapitals: /^\p{Lu}{2,}$/u.test(text),
        sign: !/[\p{L}\p{N}]/u.test(text),
        secret: text.startsWith('${'),
        hasDigits: /\p{Nd}/u.test(text),
        firstWord: token === 0,
        lastWord: token === this.words.length - 1,
      });
      for (let other = token - 1; quote >= 0 && this.words[other]?.quote === quote; other--)
        this.link(token, other, 'sameQuote');
    }
  }

  private describeTexts(): void {
    const { goal, words, texts } = this;
    const runs = texts.map((text) => goal.runsOf(text));
    const allRuns = runs.flat();
    const isInsideAnother = ([first, last]: Run): boolean =>
      allRuns.some(([from, to]) => from <= first && last <= to && to - from > last - first);
    const keys = texts.map((text) => spellingOf(text).key);
    for (const [index, text] of texts.entries()) {
      if (text === '') continue;
      const token = words.length + index;
      const own = spellingOf(text).words;
      for (const [at, { key }] of words.entries()) {
        if (own.includes(key)) {
          this.link(token, at, 'hasWord');
          this.state(at, { inSomeLabel: true });
        } else if (own.some((word) => shareStem(word, key))) this.link(token, at, 'hasStem');
      }
      for (const run of runs[index]!) this.linkRun(token, run);
      for (let other = 0; other < index; other++)
        if (keys[index] && keys[other] === keys[index]) this.link(token, words.length + other, 'sameText');
      this.state(token, goal.besideQuotes(text));
      this.state(token, goal.besideDates(text));
      this.state(token, {
        hasText: true,
        capital: /^\p{Lu}/u.test(text),
        allCapitals: !/\p{Ll}/u.test(text) && /\p{Lu}/u.test(text),
        hasDigits: /\p{Nd}/u.test(text),
        wordCount: own.length / 10,
        length: text.length / 30,
        cut: isCut(text),
        inGoal: runs[index]!.length > 0,
        longestInGoal: !runs[index]!.every(isInsideAnother),
        shareInGoal: own.filter((word) => words.some(({ key }) => key === word)).length / (own.length || 1),
      });
    }
  }

  private linkRun(token: number, [first, last]: Run): void {
    const { words } = this;
    for (let at = first; at <= last; at++) {
      this.link(token, at, 'inRun');
      this.state(at, { inSomeRun: true });
    }
    this.link(token, first, 'startsRun');
    this.link(token, last, 'endsRun');
    const before = words.findLastIndex(({ key }, at) => at < first && key !== '');
    const after = words.findIndex(({ key }, at) => at > last && key !== '');
    if (before >= 0) this.link(token, before, 'beforeRun');
    if (after >= 0) this.link(token, after, 'afterRun');
  }

  private describePast({ action, changed, touched }: PastAction, at: number, count: number): void {
    this.state(this.words.length + at, {
      [at === count - 1 ? 'latest' : 'earlier']: true,
      [`did ${deedOf(action)}`]: true,
      ...(touched && { [touched.kind]: true }),
      changed,
    });
  }

  private describeElement(element: Element, token: number): void {
    const { kind, checked, focused, enabled, covered, unread, confidence, value, box } = element;
    this.boxes.set(box, 4 * token);
    this.state(token, {
      element: true,
      [kind]: true,
      checked,
      unchecked: checked === false,
      focused,
      disabled: enabled === false,
      covered,
      unread,
      doubt: 1 - confidence,
      someDoubt: 6 * (1 - confidence),
    });
    if (typeof value === 'number') {
      const isAt = ({ key }: Word): boolean => key !== '' && Math.abs(Number(key) / 100 - value) < SAME_PLACE;
      this.state(token, { place: value, atGoalsNumber: this.words.some(isAt) });
    } else if (value) this.describeValue(value, token);
  }

  private describeValue(value: string, token: number): void {
    const runs = this.goal.runsOf(value);
    const { key } = spellingOf(value);
    this.state(token, this.goal.besideDates(value));
    this.state(token, {
      hasValue: true,
      dots: key === '',
      valueInGoal: runs.length > 0,
      valueIsQuote: this.goal.isQuote(value),
    });
    for (const [first, last] of runs) {
      for (let at = first; at <= last; at++) {
        this.link(token, at, 'inValue');
        this.state(at, { inSomeValue: true });
      }
    }
    for (const [index, text] of this.texts.entries())
      if (key !== '' && spellingOf(text).key === key)
        this.link(token, this.words.length + index, 'sameValue');
  }

  /** Its nearest neighbours, and its rank among those that say the same and those that are in line with it. */
  private placeElement(element: Element, token: number): void {
    const { box, kind, text, covered } = element;
    const [x, y] = middleOf(box);
    const window = this.elements.filter((other) => other.covered === covered);
    const linkNearest = (gapTo: (other: Box) => number, link: Link, back: Link): Element | undefined => {
      let [nearest, least] = [undefined as Element | undefined, Infinity];
      for (const other of window) {
        const gap = gapTo(other.box);
        if (gap > 0 && gap < least) [nearest, least] = [other, gap];
      }
      if (nearest) this.link(token, this.firstElement + this.elements.indexOf(nearest), link, back);
      return nearest;
    };
    linkNearest((other) => (overlapDown(box, other) > 0 ? other[0] - x : 0), 'nextRight', 'nextLeft');
    const under = linkNearest(
      (other) => (overlapAcross(box, other) > 0 ? other[1] - y : 0),
      'nextDown',
      'nextUp',
    );
    if (text && under?.text && under.box[1] - box[3] < heightOf(box) / 2 && this.goal.quotes.length > 0)
      this.state(token, { wrapsIntoQuote: this.goal.isQuote(`${text} ${under.text}`) });

    const { key } = spellingOf(text);
    // A switch or a field repeats its label's text, and is not that label's equal.
    const sortOf = (each: Element): string => (each.kind === 'button' ? 'text' : each.kind);
    const equals = window.filter(
      (other) => sortOf(other) === sortOf(element) && spellingOf(other.text).key === key,
    );
    const column = window.filter(
      (other) =>
        other.kind === kind &&
        Math.abs(other.box[0] - box[0]) < SAME_EDGE &&
        Math.abs(heightOf(other.box) - heightOf(box)) < heightOf(box) / 5,
    );
    if (key !== '' && equals.length > 1) this.state(token, { hasEquals: true });
    if (key !== '') this.rank(token, 'equal', equals.indexOf(element), equals.length);
    this.rank(token, 'column', column.indexOf(element), column.length);
    if (key !== '' && this.touched.includes(key)) this.markFollower(element, column);
  }

  /** The next row after one that was touched, or else the first. A row's own summary lies closer than that. */
  private markFollower({ box }: Element, column: readonly Element[]): void {
    const follower = column.find((other) => other.box[1] - box[3] > heightOf(box)) ?? column[0];
    if (follower && follower.box !== box)
      this.state(this.firstElement + this.elements.indexOf(follower), { followsTouched: true });
  }

  private rank(token: number, among: 'equal' | 'column', index: number, count: number): void {
    if (typeof RANKS[index] === 'number') this.state(token, { [`${among} ${RANKS[index]}`]: true });
    this.state(token, {
      [`${among} last`]: index === count - 1,
      [`${among} lastButOne`]: index === count - 2,
    });
  }
}
