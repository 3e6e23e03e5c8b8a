import { type Box, isInside, type Point } from '../../../actions/action.js';
import { centreOf } from '../../../actions/geometry.js';
import { colourDistance } from '../../../screen/find/ground.js';
import { areaOf, cheapest, heightOf, holdsMiddle, middleOf, widthOf } from '../../../vision/boxes.js';
import { type Comparison, SAME_COLOUR } from './comparison.js';
import { captionPairOf, outlineOf, rowOf, titleOf } from './layout.js';
import type { Mismatch } from './mismatch.js';
import {
  contextOf,
  hasSameRow,
  haveSameState,
  isInLongerWords,
  mismatchOfSwitches,
  moved,
  selfComparison,
  twinsOf,
} from './row.js';
import { lineHeightOf, type Scene, type Thing, wordless } from './scene.js';
import { unlikeness } from './spelling.js';

// Finds what a recorded touch was aimed at, and the same thing on another screen. Lengths are in dp.

/** A finger hits a control from this far away. Beside a label, it hits the label's row from the second. */
const [TOUCH_SLOP, ROW_REACH] = [12, 24];
const ICON = 26;

/** A disabled label has less than this share of its contrast. */
const FADED = 0.6;

const gapsTo = ([left, top, right, bottom]: Box, { x, y }: Point): [across: number, down: number] => [
  Math.max(0, left - x, x - right),
  Math.max(0, top - y, y - bottom),
];

export const boxRound = ({ x, y }: Point, side: number): Box => [
  x - side / 2,
  y - side / 2,
  x + side / 2,
  y + side / 2,
];

/** An icon that the reader missed. */
function iconAt(scene: Scene, place: Box): Thing | undefined {
  const ink = scene.inkAt(place);
  const box = ink && scene.inDp(ink.box);
  if (
    !box ||
    Math.max(widthOf(box), heightOf(box)) < 6 ||
    scene.words.some((words) => holdsMiddle(words.box, box))
  )
    return undefined;
  return wordless('icon', boxRound(centreOf(box), Math.max(widthOf(place), widthOf(box), heightOf(box))));
}

/** What a touch at a point is aimed at. In the empty part of a row or a field that is its label, and for an app's icon its name. */
export function targetAt(scene: Scene, point: Point): Thing | undefined {
  if (scene.keyboard && isInside(point, scene.keyboard)) return undefined;
  const things = scene.things.filter((thing) => !scene.isBadge(thing) || isInside(point, thing.box));
  const touched = cheapest(things, (thing) => {
    const gap = Math.hypot(...gapsTo(outlineOf(thing), point));
    return gap > (thing.kind === 'image' ? 0 : TOUCH_SLOP)
      ? Infinity
      : gap + (areaOf(thing.box) > 100 ** 2 ? 2 * TOUCH_SLOP : 0) + (scene.isBadge(thing) ? TOUCH_SLOP : 0);
  });
  if (touched) return captionPairOf(scene, touched)?.[1] ?? touched;
  const field = scene.fields.find(({ box }) => isInside(point, box));
  const label = cheapest(scene.saying, (thing) => {
    const [across, down] = gapsTo(thing.box, point);
    if (field)
      return scene.fieldOf(thing) === field || thing.text === field.text ? down + across / 100 : Infinity;
    return down > ROW_REACH ? Infinity : down + across / 10 + (thing.button ? ROW_REACH : 0);
  });
  return (field ? undefined : iconAt(scene, boxRound(point, ICON))) ?? label;
}

/** What could be the target on the other screen, whatever its row. */
function candidatesFor(comparison: Comparison, target: Thing): Thing[] {
  const { from, to } = comparison;
  const isTitle = (scene: Scene, { box }: Thing): boolean =>
    titleOf(scene).some((title) => holdsMiddle(title.box, box));
  const alike = target.kind === 'switch' ? to.things.filter(({ kind }) => kind === 'switch') : [];
  const seen = [...new Set([...alike, ...comparison.partnersOf(target)])].filter(
    (thing) => isTitle(from, target) || !isTitle(to, thing) || thing.button,
  );
  if (target.kind === 'hidden' || target.kind === 'slider') return seen;
  // The reader misses some, so the pixels are searched where it should be: in its old place, or beside its row's words.
  const [left, top, right, bottom] = target.box;
  const [label] = contextOf(from, target);
  const places: Box[] = [
    target.box,
    [left, top + to.height - from.height, right, bottom + to.height - from.height],
    ...(label ? comparison.partnersOf(label).map((partner) => moved(target.box, label, partner)) : []),
  ];
  for (const place of places) {
    const ink = isInLongerWords(to, place) ? undefined : to.inkAt(place);
    const thing = ink && wordless('icon', boxLike(place, to.inDp(ink.box)));
    if (thing && !seen.some(({ box }) => holdsMiddle(box, thing.box)) && comparison.isSame(target, thing))
      seen.push(thing);
  }
  return seen;
}

/** A box of one's size, round the middle of another. */
function boxLike(size: Box, place: Box): Box {
  const [x, y] = middleOf(place);
  return [x - widthOf(size) / 2, y - heightOf(size) / 2, x + widthOf(size) / 2, y + heightOf(size) / 2];
}

/** A heart that has turned red, or a button that is greyed out, is not in the state that was recorded. */
export function mismatchOfState(comparison: Comparison, target: Thing, found: Thing): Mismatch | undefined {
  const [was, is] = [comparison.from.inkAt(target.box), comparison.to.inkAt(found.box)];
  const things = { expected: [target], read: [found] };
  if (target.kind === 'switch' && !haveSameState(comparison, target, found))
    return { of: 'state', why: 'expected $expected, but read $read', ...things };
  if (was && is && target.enabled && found.enabled === false && is.contrast < FADED * was.contrast)
    return { of: 'state', why: '$read is disabled', ...things };
  if (
    was &&
    is &&
    target.kind === 'icon' &&
    colourDistance(was.colour, is.colour) > 2 * SAME_COLOUR &&
    comparison.hasSameLook
  )
    return { of: 'target', why: 'the icon has another colour', ...things };
  return mismatchOfSwitches(comparison, target, found);
}

/** The row that is most like the recorded one, to quote in its place. */
function nearestRow({ from, to }: Comparison, row: readonly Thing[], candidates: readonly Thing[]): Thing[] {
  const textOf = (things: readonly Thing[]): string => things.map(({ text }) => text).join(' ');
  const rows = (candidates.length > 0 ? candidates : to.saying).map((thing) => [
    thing,
    ...contextOf(to, thing),
  ]);
  const away = ([thing]: Thing[]): number =>
    Math.hypot(...gapsTo(thing!.box, centreOf(row[0]!.box))) / from.height;
  return cheapest(rows, (each) => unlikeness(textOf(row), textOf(each)) + away(each)) ?? [];
}

function wordsOver(scene: Scene, { box }: Thing, doubles: readonly Thing[]): Thing | undefined {
  const isOver = (thing: Thing): boolean =>
    thing.box[3] < box[1] && !doubles.includes(thing) && !/^\P{L}+$/u.test(thing.text);
  return scene.saying.findLast(isOver);
}

/** The same target on the other screen: the same words or icon, in the same row and state. */
export function findTarget(comparison: Comparison, target: Thing): Thing | Mismatch {
  const { from, to } = comparison;
  const candidates = candidatesFor(comparison, target);
  let found = candidates.filter((each) => hasSameRow(comparison, target, each));
  const expected = [target, ...contextOf(from, target)];
  if (found.length === 0)
    return {
      of: 'target',
      why: 'expected $expected, but read $read',
      expected,
      read: nearestRow(comparison, expected, candidates),
    };

  // Rows that say the same are told apart by their order and by the words over them.
  let doubles = [
    target,
    ...twinsOf(from, target).filter(
      (twin) =>
        hasSameRow(selfComparison(from), target, twin) && (twin.button ?? !titleOf(from).includes(twin)),
    ),
  ];
  const isSameKind = ({ button }: Thing): boolean => !button === !target.button;
  if (found.length !== doubles.length)
    [found, doubles] = [found.filter(isSameKind), doubles.filter(isSameKind)];
  if (found.length !== doubles.length)
    return {
      of: 'state',
      why: `${found.length} things fit $expected, where ${doubles.length} did`,
      expected,
    };
  const inOrder = (things: Thing[]): Thing[] =>
    things.sort((a, b) => (Math.abs(a.box[1] - b.box[1]) > 8 ? a.box[1] - b.box[1] : a.box[0] - b.box[0]));
  const thing = inOrder(found)[inOrder(doubles).indexOf(target)]!;
  const [was, is] = doubles.length > 1 ? [wordsOver(from, target, doubles), wordsOver(to, thing, found)] : [];
  if (was && !(is && comparison.isSame(was, is)))
    return {
      of: 'target',
      why: 'expected $expected, but read $read',
      expected: [was, target],
      read: is ? [is, thing] : [thing],
    };
  return mismatchOfState(comparison, target, thing) ?? thing;
}

/** Where to touch `found`, to do what a touch at `point` did to `target`. */
export function aimAt({ from, to }: Comparison, target: Thing, point: Point, found: Thing): Point {
  const carried = (was: Box, is: Box): Point => {
    const along = (value: number, axis: 0 | 1): number =>
      is[axis] +
      Math.min(Math.max((value - was[axis]) / (was[axis + 2]! - was[axis]), 0.1), 0.9) *
        (is[axis + 2]! - is[axis]);
    return { x: along(point.x, 0), y: along(point.y, 1) };
  };
  const [was, is] = [outlineOf(target), outlineOf(found)];
  if (target.kind === 'slider')
    return { x: is[0] + ((point.x - was[0]) / widthOf(was)) * widthOf(is), y: middleOf(is)[1] };
  const icons = [captionPairOf(from, target)?.[0], captionPairOf(to, found)?.[0]];
  if (icons[0] && icons[1] && point.y < target.box[1]) return carried(icons[0].box, icons[1].box);
  if (icons[0] ?? Math.hypot(...gapsTo(was, point)) <= TOUCH_SLOP / 2) return carried(target.box, found.box);
  // The touch was on the label's row or field. It keeps its place there, unless something else now has that.
  const scale = found.kind === 'words' ? lineHeightOf(found) / lineHeightOf(target) : 1;
  const sideways = middleOf(is)[0] - middleOf(was)[0];
  const beside = {
    x: point.x + (Math.abs(is[0] - was[0]) > ICON && Math.abs(sideways) > ICON ? sideways : 0),
    y: middleOf(is)[1] + (point.y - middleOf(was)[1]) * Math.min(scale, 1),
  };
  const hit = beside.x > 0 && beside.x < to.width ? targetAt(to, beside) : undefined;
  const isSameRow =
    hit &&
    (holdsMiddle(hit.box, found.box) ||
      (hit.kind === 'words' && !hit.button && rowOf(to, found).includes(hit)));
  return isSameRow ? beside : centreOf(found.box);
}
