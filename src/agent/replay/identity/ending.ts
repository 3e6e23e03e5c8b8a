import type { Point } from '../../../actions/action.js';
import { holdsMiddle, overlapAcross, overlapDown } from '../../../vision/boxes.js';
import { Comparison } from './comparison.js';
import { isHomeScreen, listedIn, rise, rowOf } from './layout.js';
import type { Mismatch } from './mismatch.js';
import { mismatchOfPage, missing } from './page.js';
import { isPassing, lastingPartOf } from './passing.js';
import { hasSameRow, mismatchOfSwitches } from './row.js';
import type { Scene, Thing } from './scene.js';
import { areSpeltAlike, lettersOf, unlikeness } from './spelling.js';
import { findTarget, targetAt } from './target.js';

// Whether a flow has ended as recorded, given that it is on the right page.

export interface LastGesture {
  /** The recorded screen before it. */
  readonly before: Scene;
  /** Where it touched that, in dp. */
  readonly point?: Point;
  /** All that the flow typed. */
  readonly typed: readonly string[];
}

/** A gesture that brings more lines of a list than this has brought the list, whose rows may be others. */
const FEW_ROWS = 4;

/** Each switch whose row is on both screens must be in the same state. */
function mismatchOfAnySwitch(comparison: Comparison): Mismatch | undefined {
  const { from, pairs } = comparison;
  for (const control of from.things.filter(({ kind }) => kind === 'switch')) {
    const label = rowOf(from, control).find(({ kind }) => kind === 'words');
    const pair = pairs.find(([thing]) => thing === label);
    const mismatch = pair && mismatchOfSwitches(comparison, ...pair);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function mismatchOfEffect(
  comparison: Comparison,
  { before, point, typed }: LastGesture,
): Mismatch | undefined {
  const { from, to, reversed } = comparison;
  const earlier = new Comparison(from, before);
  const isSamePage = !mismatchOfPage(earlier);
  const brought = missing(earlier, from.saying).filter(
    ({ text, unread }) => unread ?? /\d|\p{L}.*\p{L}/u.test(lastingPartOf(text)),
  );
  const isList = brought.filter((thing) => listedIn(from).has(thing)).length > (isSamePage ? FEW_ROWS : 0);
  const isTyped = ({ text }: Thing): boolean =>
    typed.some(
      (each) => each.length > 1 && lettersOf(text).toLowerCase().includes(lettersOf(each).toLowerCase()),
    );
  // A receipt looks like a list. Its rows may be others, but not the same ones with another amount.
  const withoutDigits = ({ text }: Thing): string => lastingPartOf(text).replace(/[\d.,]/g, '');
  const isAmount = (thing: Thing): boolean =>
    /\p{Sc}/u.test(thing.text) &&
    to.saying.some(
      (other) => overlapDown(thing.box, other.box) > 0 && withoutDigits(other) === withoutDigits(thing),
    ) &&
    !missing(comparison, brought).some(({ text }) => !/\d/.test(text));
  const wanted = brought.filter(
    (thing) => isTyped(thing) || !(isList && listedIn(from).has(thing)) || isAmount(thing),
  );
  const hasOnlyAged = ({ text }: Thing): boolean =>
    isPassing(text) &&
    to.saying.some((other) => areSpeltAlike(lastingPartOf(text), lastingPartOf(other.text)));
  const gone = missing(comparison, wanted).filter(
    (thing) => !hasOnlyAged(thing) && !comparison.mayBeOffScreen(thing),
  );
  const fresh = missing(reversed, to.saying);
  const isAltered = (thing: Thing): boolean =>
    fresh.some(
      (other) =>
        (thing.text ? unlikeness(thing.text, other.text) < 0.5 : Math.abs(rise(thing.box, other.box)) < 4) ||
        (overlapDown(thing.box, other.box) > 0 && overlapAcross(thing.box, other.box) > 0),
    );
  // A new page may lack a few of its words, as while a part of it loads, but must have no others in their place.
  const expected =
    isSamePage || gone.length > wanted.length / 2
      ? gone
      : gone.filter((thing) => isTyped(thing) || isAltered(thing));
  if (expected.length > 0)
    return { of: 'state', why: 'expected $expected, but read $read', expected, read: fresh };

  const wasThere = new Comparison(to, before);
  const left =
    isSamePage && !isList
      ? fresh.filter((thing) => wasThere.has(thing) && !reversed.mayBeOffScreen(thing))
      : [];
  if (left.length > 0) return { of: 'state', why: '$read should be gone', read: left };

  // A star that was tapped has no words to show for it.
  const [was, is] = point && isSamePage ? [targetAt(before, point), targetAt(from, point)] : [];
  if (!was || is?.kind !== 'icon' || !holdsMiddle(was.box, is.box) || !hasSameRow(earlier, is, was))
    return undefined;
  const found = findTarget(comparison, is);
  return 'why' in found ? { ...found, of: 'state' } : undefined;
}

/** New words on a page that has not otherwise changed, and that are no row of a list, are a message. */
export function addedWords(comparison: Comparison): Thing[] {
  const { from, to, reversed, pairs } = comparison;
  const hasChanged = missing(comparison, from.saying).some(({ text }) => !isPassing(text));
  if (isHomeScreen(from) || hasChanged || pairs.length === 0) return [];
  const isRow = (thing: Thing): boolean =>
    listedIn(to).has(thing) || (thing.box[1] > to.height / 2 && reversed.mayBeOffScreen(thing));
  return missing(reversed, to.saying).filter(
    (thing) => !isRow(thing) && !isPassing(thing.text) && thing.text.length !== 1,
  );
}

export function mismatchOfEnd(comparison: Comparison, last?: LastGesture): Mismatch | undefined {
  const hasEffect = last && !isHomeScreen(comparison.from);
  return mismatchOfAnySwitch(comparison) ?? (hasEffect ? mismatchOfEffect(comparison, last) : undefined);
}
