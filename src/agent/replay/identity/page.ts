import { holdsMiddle, middleOf, union } from '../../../vision/boxes.js';
import { Comparison, NAVIGATION_BAR } from './comparison.js';
import { boxOfAll, isHomeScreen, listedIn, rise, titleOf } from './layout.js';
import type { Mismatch } from './mismatch.js';
import type { Scene, Thing } from './scene.js';

// Whether two screens are the same page, or the same dialog. Lengths are in dp.

/** A title stays about this near its place, whatever the status bar and the size of text. */
const TITLE_DRIFT = 24;

/** With no title to go by, this share of the words must agree. After a scroll, the second share is enough. */
const [SAME_WORDS, SAME_AFTER_SCROLL] = [0.5, 0.3];

/** A dialog with this many labels may scroll. A page with fewer than the second is known by its icons too. */
const [LONG_DIALOG, FEW_WORDS] = [9, 3];

/** A dialog keeps at least this far from the sides of the screen. */
const CARD_INSET = 18;

/** A scrim leaves what is behind it less than this share of its contrast. */
const DIMMED = 0.75;

const OTHER_DIALOG = 'the dialog should say $expected, but says $read';

export const missing = (comparison: Comparison, things: readonly Thing[]): Thing[] =>
  things.filter((thing) => !comparison.has(thing));

/** The reader may miss a faint scrim on one of two screens. That one gets the other's dialog, if it has all its words. */
export function withAgreedDialog(comparison: Comparison): Comparison {
  const { from, to } = comparison;
  if (from.isDialog === to.isDialog) return comparison;
  const seen = from.isDialog ? comparison : comparison.reversed;
  const { pairs } = seen;
  if (pairs.length < 2 || missing(seen, seen.from.saying).length > 0) return comparison;
  const [left, top, right, bottom] = boxOfAll(pairs.map(([, partner]) => partner));
  const other = seen.to.withDialog([left - 12, top - 24, right + 12, bottom + 24]);
  return from.isDialog ? new Comparison(from, other) : new Comparison(other, to);
}

const contrastOf = (scene: Scene, { lines }: Thing): number => scene.inkAt(lines[0]!.box)?.contrast ?? 0;

/** The reader may draw a dialog too large, round some dim words of the page. */
function isBesideDialog({ from, pairs }: Comparison, thing: Thing): boolean {
  if (pairs.length === 0) return false;
  const panel = pairs.map(([each]) => from.fillAround(each.box).box).reduce(union);
  const brightest = Math.max(...pairs.map(([each]) => contrastOf(from, each)));
  return !holdsMiddle(panel, thing.box) && contrastOf(from, thing) < DIMMED * brightest;
}

/** The words of a dialog whose scrim the reader missed: new ones, in front of the old ones that are now dim. */
function inFrontOfScrim(comparison: Comparison): Thing[] {
  const { from, to, pairs } = comparison;

  const dimmed = pairs.filter(([a, b]) => contrastOf(to, b) < DIMMED * contrastOf(from, a));
  if (dimmed.length <= pairs.length / 2) return [];
  const brightest = Math.max(...dimmed.map(([, thing]) => contrastOf(to, thing)));
  const fresh = missing(comparison.reversed, to.saying);
  return fresh.filter((thing) => DIMMED * contrastOf(to, thing) > brightest);
}

/** The words on a card in the middle of the screen, if all round it are dim. The reader may miss that it is a dialog. */
function onBrightCard(scene: Scene): Thing[] {
  const isOnCard = ({ box }: Thing): boolean => {
    const [left, top, right] = scene.fillAround(box).box;
    return left > CARD_INSET && Math.abs(scene.width - right - left) < CARD_INSET && top > scene.height / 5;
  };
  const inside = scene.saying.filter((thing) => !thing.button && isOnCard(thing));
  if (inside.length === 0) return [];
  const bright = Math.max(...inside.map((thing) => contrastOf(scene, thing)));
  const top = Math.min(...inside.map(({ box }) => box[1]));
  const above = scene.saying.filter(({ box }) => box[3] < top);
  return above.length > 0 && above.every((thing) => contrastOf(scene, thing) < DIMMED * bright) ? inside : [];
}

/** Every word counts, but for the other rows of a long list that the step chooses from. */
function mismatchOfDialog(comparison: Comparison, target?: Thing): Mismatch | undefined {
  const { from, to, reversed } = comparison;
  const isChoice = target && listedIn(from).has(target) && listedIn(from).size > 4 && !target.button;
  const [expected, read] = [comparison, reversed].map((side) => {
    const words = side.from.saying.filter(
      (thing, at) => !isChoice || at === 0 || !listedIn(side.from).has(thing),
    );
    return missing(side, words).filter(
      (thing) =>
        !isBesideDialog(side, thing) &&
        (side.from.saying.length < LONG_DIALOG || !side.mayBeOffScreen(thing)),
    );
  }) as [Thing[], Thing[]];
  if (expected.length + read.length === 0) return undefined;

  return {
    of: 'dialog',
    why: OTHER_DIALOG,
    expected: expected[0] ? expected : from.saying,
    read: read[0] ? read : to.saying,
  };
}

function hasTitle(comparison: Comparison): boolean {
  const other = titleOf(comparison.to);
  return titleOf(comparison.from).every((title) =>
    comparison
      .partnersOf(title)
      .some(
        ({ box }) =>
          Math.abs(rise(box, title.box)) < TITLE_DRIFT ||
          other.some((each) => Math.abs(rise(box, each.box)) < TITLE_DRIFT / 2),
      ),
  );
}

/** A page may have gained or lost much, so it is the larger of the two shares. With nothing on it, it has none. */
function sharedWords(comparison: Comparison): number {
  const shares = [comparison, comparison.reversed].map((side) => {
    const words = side.from.saying.filter(({ text }) => !isHomeScreen(side.from) || !/\d/.test(text));
    const icons = side.from.things.filter(
      ({ kind, box }) => kind === 'icon' && box[3] < side.from.height - NAVIGATION_BAR,
    );
    const things = words.length < FEW_WORDS ? [...words, ...icons] : words;
    return things.length === 0 ? 0 : 1 - missing(side, things).length / things.length;
  });
  return Math.max(...shares);
}

export interface PageOptions {
  /** What the step touches. */
  readonly target?: Thing;
  /** The page may have been scrolled by another distance, and its title with it. */
  readonly isScrolled?: boolean;
  /** A repair has done nothing but scroll since this was the right page. */
  readonly isSearched?: boolean;
}

export function mismatchOfPage(
  comparison: Comparison,
  { target, isScrolled, isSearched }: PageOptions = {},
): Mismatch | undefined {
  const { from, to, reversed } = comparison;
  const covering = to.isDialog ? (from.isDialog ? [] : to.saying) : inFrontOfScrim(comparison);
  if (covering.length > 0 || (to.isDialog && !from.isDialog))
    return {
      of: 'dialog',
      why: covering[0] ? 'a dialog is in the way: $read' : 'the page is covered',
      read: covering,
    };
  if (from.isDialog && !to.isDialog)
    return { of: 'dialog', why: 'a dialog should say $expected, but there is none', expected: from.saying };
  if (from.isDialog) return mismatchOfDialog(comparison, target);

  const [asked, asking] = [comparison, reversed].map((side) => missing(side, onBrightCard(side.from))) as [
    Thing[],
    Thing[],
  ];
  if (asked.length > 0 && onBrightCard(to).length > 0)
    return { of: 'dialog', why: OTHER_DIALOG, expected: asked, read: asking };

  const [expected, read] = [titleOf(from), titleOf(to)];
  const isTitled = expected.length + read.length > 0;
  if (isTitled && hasTitle(comparison) && hasTitle(reversed)) return undefined;
  if (!isTitled && (sharedWords(comparison) >= SAME_WORDS || (isHomeScreen(from) && isHomeScreen(to))))
    return undefined;
  // A row that has scrolled up to a title looks like its second line.
  const isKept = (side: Comparison, [title]: Thing[]): boolean =>
    !!title && side.partnersOf(title).some(({ box }) => Math.abs(rise(box, title.box)) < TITLE_DRIFT);
  if (isScrolled && isKept(comparison, expected) && isKept(reversed, read)) return undefined;
  // A title that has stayed in its place has not scrolled, whatever it now says.
  const isReplaced =
    expected[0] &&
    read[0] &&
    Math.abs(rise(expected[0].box, read[0].box)) < 2 &&
    !listedIn(from).has(expected[0]);
  const hasMoved = comparison.pairs.some(([a, b]) => Math.abs(rise(a.box, b.box)) > 2);
  if (isSearched && !isReplaced) return undefined;
  if (isScrolled && hasMoved && !isReplaced && sharedWords(comparison) >= SAME_AFTER_SCROLL) return undefined;
  return {
    of: 'page',
    why: 'the page should be $expected, but is $read',
    expected: expected[0] ? expected : from.saying,
    read: read[0] ? read : to.saying,
  };
}

/** A statement may be about any of a screen's words, or about a badge. */
export function mismatchOfWords(comparison: Comparison): Mismatch | undefined {
  const [expected, read] = [comparison, comparison.reversed].map((side) =>
    missing(side, [...side.from.saying, ...side.from.words.filter(side.from.isBadge)]),
  ) as [Thing[], Thing[]];
  if (expected.length + read.length === 0) return undefined;
  return { of: 'state', why: 'it said $expected when it was judged, but says $read', expected, read };
}

/** What a form sends depends on all its words, from its title to its last field. */
export function mismatchOfForm(comparison: Comparison, leastFields = 2): Mismatch | undefined {
  // The reader takes some rows for fields, so both screens must have them.
  if (Math.min(comparison.from.fields.length, comparison.to.fields.length) < leastFields) return undefined;
  const [expected, read] = [comparison, comparison.reversed].map((side) => {
    const end = Math.max(0, ...side.from.fields.map(({ box }) => box[3]));
    const blanks = side.to.things.filter(({ kind }) => kind === 'hidden');
    const isBlanked = ({ box }: Thing): boolean =>
      blanks.some((blank) => Math.abs(rise(blank.box, box)) < 48);
    const words = side.from.saying.filter(
      (thing) => middleOf(thing.box)[1] < end && thing.text.length !== 1 && !isBlanked(thing),
    );
    // A cursor stands on the first letter of a hint.
    const isHint = ({ text }: Thing): boolean =>
      side.to.saying.some(
        (other) =>
          side.to.fieldOf(other)?.focused &&
          /^\p{L}.*\p{L}{2}/u.test(text) &&
          (other.text === text.slice(1) || other.text.slice(1) === text),
      );
    return missing(side, words).filter((thing) => !side.mayBeOffScreen(thing) && !isHint(thing));
  }) as [Thing[], Thing[]];
  if (expected.length + read.length === 0) return undefined;
  return { of: 'state', why: 'the form should say $expected, but says $read', expected, read };
}
