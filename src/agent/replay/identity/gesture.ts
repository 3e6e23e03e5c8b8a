import { type Action, isTouch, movedTo, type Point } from '../../../actions/action.js';
import { pictureOf, showsAlike } from '../../../screen/find/picture.js';
import { holdsMiddle } from '../../../vision/boxes.js';
import type { Comparison } from './comparison.js';
import { listedIn } from './layout.js';
import type { Mismatch } from './mismatch.js';
import { mismatchOfForm } from './page.js';
import { contextOf } from './row.js';
import type { Scene, Thing } from './scene.js';
import { aimAt, boxRound, findTarget, targetAt } from './target.js';
import { holdsNamedValue } from './variable.js';

// Aims a recorded gesture at another screen, which is the right page.

/** Where a touch has no target to be named, this many dp round it must look the same. */
const PATCH = 72;

export const inDp = ({ width, height }: Scene, { x, y }: Point): Point => ({ x: x * width, y: y * height });

export function asFractions({ width, height }: Scene, { x, y }: Point): Point {
  const fraction = (value: number): number => Number(Math.min(Math.max(value, 0), 1).toFixed(4));
  return { x: fraction(x / width), y: fraction(y / height) };
}

/** What a gesture acts on. A swipe across a row of a list may delete it, so that row is its target. */
export function targetOf(scene: Scene, action?: Action): Thing | undefined {
  if (action && isTouch(action)) return targetAt(scene, inDp(scene, action));
  if (action?.kind !== 'SCROLL' || !action.finger || ['up', 'down'].includes(action.direction))
    return undefined;
  const { y } = inDp(scene, action.finger.from);
  return (
    [...listedIn(scene)].find(({ box }) => y > box[1] - 16 && y < box[3] + 16) ??
    scene.things.find(({ kind, box }) => kind === 'slider' && y > box[1] - 8 && y < box[3] + 8)
  );
}

/** For a key of the keyboard, a place on a map or a bare part of the page. It may keep its distance from either end. */
async function samePlace({ from, to }: Comparison, point: Point): Promise<Point | Mismatch> {
  const places = [...new Set([0, Math.round(to.height - from.height)])].map((y) => ({
    x: point.x,
    y: point.y + y,
  }));
  const [recorded, current] = await Promise.all([pictureOf(from.screen), pictureOf(to.screen)]);
  const patch = boxRound(point, PATCH);
  const isBare = (scene: Scene, at: Point): boolean =>
    !targetAt(scene, at) &&
    (scene.isDialog || !scene.inkAt(boxRound(at, PATCH / 2))) &&
    !(scene.keyboard && holdsMiddle(scene.keyboard, boxRound(at, 0)));
  const place = places.find(
    (each) =>
      each.y > 0 &&
      each.y < to.height &&
      (showsAlike(recorded, current, patch, { x: 0, y: each.y - point.y }) ||
        (isBare(from, point) && isBare(to, each))),
  );
  return place ?? { of: 'state', why: 'the place to touch looks different' };
}

/** A touch follows its goal's value only in its target or its row. Otherwise today's must be in the old one's place. */
function mismatchOfNamedValue(comparison: Comparison, target?: Thing): Mismatch | undefined {
  const { from } = comparison;
  const named = from.words.filter(holdsNamedValue);
  if (named.length === 0) return undefined;
  if (target && target.kind !== 'image' && [target, ...contextOf(from, target)].some(holdsNamedValue))
    return undefined;
  const expected = named.filter(
    (thing) => !comparison.partnersOf(thing).some(({ box }) => holdsMiddle(thing.box, box)),
  );
  return expected[0] && { of: 'state', why: "today's value is not in the place of $expected", expected };
}

export async function aim(comparison: Comparison, action: Action): Promise<Action | Mismatch> {
  const { from, to } = comparison;
  const target = targetOf(from, action);
  const found = target && findTarget(comparison, target);
  if (action.kind === 'SCROLL') {
    if (!target || !found || !action.finger) return action;
    if ('why' in found) return found;
    const shifted = (point: Point): Point =>
      asFractions(to, { x: point.x * to.width, y: point.y * from.height + found.box[1] - target.box[1] });
    return { ...action, finger: { from: shifted(action.finger.from), to: shifted(action.finger.to) } };
  }
  if (!isTouch(action))
    return (action.kind === 'PRESS' && action.key === 'enter' && mismatchOfForm(comparison, 1)) || action;

  const misplaced = mismatchOfNamedValue(comparison, target);
  if (misplaced) return misplaced;
  const point = inDp(from, action);
  let aimed = found && !('why' in found) ? aimAt(comparison, target, point, found) : found;
  // The reader draws a photograph's or a drawing's outline differently each time.
  if (!aimed || ('why' in aimed && target?.kind === 'image')) aimed = await samePlace(comparison, point);
  if ('why' in aimed) return aimed;
  const moved = mismatchOfForm(comparison) ?? movedTo(action, asFractions(to, aimed));
  if (action.kind !== 'DRAG' || !('to' in moved)) return moved;
  // What it is dropped on is a second target.
  const drop = await aim(comparison, { kind: 'CLICK', ...action.to });
  return 'x' in drop ? { ...moved, to: { x: drop.x, y: drop.y } } : drop;
}
