import type { Box } from '../../../actions/action.js';
import { cheapest, heightOf, holdsMiddle, middleOf, overlapDown, widthOf } from '../../../vision/boxes.js';
import { Comparison, SAME_INK } from './comparison.js';
import { headingOf, outlineOf, rise, rowOf, standsAlone } from './layout.js';
import type { Mismatch } from './mismatch.js';
import { lineHeightOf, memoised, type Scene, type Thing, wordless } from './scene.js';

// Whether a thing stands in the same row on two screens, and whether that row's switches are alike.

/** How far the inks of two switches differ at most when they are alike, and at least when one has flipped. */
const [SAME_SWITCH, FLIPPED_SWITCH, SWITCH_DETAIL] = [0.3, 0.6, 10];

/** A switch that is less sure than this, and that the other screen lacks, is some other round thing. */
const SURE_SWITCH = 0.85;

export const selfComparison = memoised((scene: Scene) => new Comparison(scene, scene));

/** The others that look like it, such as the Add buttons of a list. */
export function twinsOf(scene: Scene, thing: Thing): Thing[] {
  const alike =
    thing.kind === 'switch'
      ? scene.things.filter(({ kind }) => kind === 'switch')
      : selfComparison(scene).partnersOf(thing);
  return alike.filter(({ box }) => !holdsMiddle(box, thing.box));
}

const wordsAmong = (things: readonly Thing[]): Thing[] => things.filter(({ kind }) => kind === 'words');

/** The words that say which one it is: its row's, and for a control those of the card that it ends. */
export function contextOf(scene: Scene, thing: Thing): Thing[] {
  const row = wordsAmong(rowOf(scene, thing));
  if (standsAlone(scene, thing) || (!thing.button && scene.fieldOf(thing)) || scene.isDialog) return row;
  const twins = twinsOf(scene, thing);
  const labels = row.filter(({ button }) => !button);
  if (thing.kind === 'words' && !thing.button && twins.length === 0) return row;
  const heading = headingOf(scene, [thing, ...row], twins);
  if (labels.length === 0) return [...heading, ...row];
  // What stands over a whole row is a section's heading, unless the row is only a price or its twins have one too.
  const isPrice = labels.every(({ text }) => /\d/.test(text) && !/\p{L}{4}/u.test(text));
  const isRepeated =
    twins.length > 0 &&
    twins.filter((twin) => headingOf(scene, [twin, ...rowOf(scene, twin)], [thing, ...twins]).length > 0)
      .length >
      twins.length / 2;
  return isPrice || isRepeated ? [...heading, ...row] : row;
}

/** The words among `wanted`, beside `thing`, that are not beside `other`. One that is in its place counts, row or not. */
function lacking(
  comparison: Comparison,
  wanted: readonly Thing[],
  thing: Thing,
  other: Thing,
  found: readonly Thing[],
): Thing[] {
  return wanted.filter((each) => {
    const offset = rise(each.box, thing.box);
    const isBeside = ({ box }: Thing): boolean =>
      found.some((member) => holdsMiddle(member.box, box) || holdsMiddle(box, member.box)) ||
      Math.abs(rise(box, other.box) - offset) < 0.6 * lineHeightOf(each) + 0.2 * Math.abs(offset);
    // One line of a label that has grown a second is not that label.
    const isWhole = ({ box }: Thing): boolean =>
      comparison.to.words.every(
        (label) => !holdsMiddle(label.box, box) || label.lines.length < 2 || comparison.reversed.has(label),
      );
    if (comparison.partnersOf(each).some((partner) => isBeside(partner) && isWhole(partner))) return false;
    // The reader may have missed it, or taken it for an icon.
    const place = moved(each.box, thing, other);
    return isInLongerWords(comparison.to, place) || !comparison.lookAlike(each.box, place, SAME_INK.writing);
  });
}

/** Equal pixels prove nothing where they are only a part of a label. */
export const isInLongerWords = ({ words }: Scene, place: Box): boolean =>
  words.some(
    ({ box }) =>
      holdsMiddle(box, place) && (widthOf(box) > widthOf(place) + 4 || heightOf(box) > 1.5 * heightOf(place)),
  );

/** Where a box beside `thing` would be beside `other`. */
export function moved([left, top, right, bottom]: Box, thing: Thing, other: Thing): Box {
  const down = rise(other.box, thing.box);
  return [left, top + down, right, bottom + down];
}

export function haveSameState(comparison: Comparison, a: Thing, b: Thing): boolean {
  if (a.kind !== b.kind) return comparison.lookAlike(a.box, b.box, SAME_SWITCH, SWITCH_DETAIL);
  // Shapes cannot overrule this. On a faint track, the ink is only the thumb, which is the same at either end.
  if (a.checked !== b.checked) return false;
  // Where nothing else has changed its look, the pixels are a second witness.
  const isComparable =
    Math.abs(widthOf(a.box) - widthOf(b.box)) < 3 &&
    Math.min(a.confidence, b.confidence) < 0.9 &&
    comparison.hasSameLook;
  return !isComparable || comparison.lookAlike(a.box, b.box, FLIPPED_SWITCH, SWITCH_DETAIL);
}

/** The switch beside `thing` that is not so beside `other`, with what is there. */
function flippedSwitch(comparison: Comparison, thing: Thing, other: Thing): [Thing, Thing] | undefined {
  const { from, to } = comparison;
  for (const control of rowOf(from, thing).filter(({ kind }) => kind === 'switch')) {
    const place = moved(control.box, thing, other);
    const distanceTo = ({ kind, box }: Thing): number => {
      const apart = Math.abs(middleOf(box)[0] - middleOf(place)[0]);
      return overlapDown(box, place) > -4 && (kind === 'switch' || (kind === 'icon' && apart < 24))
        ? apart
        : Infinity;
    };
    const counterpart = cheapest(to.things, distanceTo) ?? wordless('icon', place);
    if (counterpart.kind !== 'switch' && control.confidence < SURE_SWITCH) continue;
    if (!haveSameState(comparison, control, counterpart)) return [control, counterpart];
  }
  return undefined;
}

export function mismatchOfSwitches(comparison: Comparison, thing: Thing, other: Thing): Mismatch | undefined {
  const [was, is] =
    flippedSwitch(comparison, thing, other) ??
    flippedSwitch(comparison.reversed, other, thing)?.reverse() ??
    [];
  if (!was || !is) return undefined;
  return {
    of: 'state',
    why: 'expected $expected, but read $read',
    expected: [thing, was],
    read: [other, is],
  };
}

/** Whether `other` has the words round it that `thing` had, and no more in its row. */
export function hasSameRow(comparison: Comparison, thing: Thing, other: Thing): boolean {
  const { from, to, reversed } = comparison;
  const [context, found] = [contextOf(from, thing), contextOf(to, other)];
  const added =
    standsAlone(from, thing) &&
    Math.abs(from.height - outlineOf(thing)[3] - (to.height - outlineOf(other)[3])) < 16
      ? []
      : wordsAmong(rowOf(to, other));
  return (
    lacking(comparison, context, thing, other, found).length +
      lacking(reversed, added, other, thing, context).length ===
    0
  );
}
