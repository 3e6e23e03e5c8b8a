import type { Box, Point } from '../../../actions/action.js';
import { centreOf } from '../../../actions/geometry.js';
import { cheapest, heightOf, holdsMiddle } from '../../../vision/boxes.js';
import { Comparison } from './comparison.js';
import type { Mismatch } from './mismatch.js';
import { mismatchOfForm, missing } from './page.js';
import type { Scene, Thing } from './scene.js';
import { lettersOf } from './spelling.js';
import { findTarget, targetAt } from './target.js';

// Whether the field that has the focus is the one that a recording typed into. Lengths are in dp.

const SLACK = 10;

/** Where the typing went. The text on the next screen says so more surely than a cursor does. */
export function typedAt(before: Scene, after: Scene | undefined, text: string): Point | undefined {
  const focused = before.fields.find((field) => field.focused);
  if (!after) return focused && centreOf(focused.box);
  const brought = missing(new Comparison(after, before), after.words);
  const start = lettersOf(text).toLowerCase().slice(0, 4);
  const isTyped = (thing: Thing): boolean =>
    thing.unread ? !!after.fieldOf(thing) : lettersOf(thing.text).toLowerCase().includes(start);
  const typed = brought.filter(isTyped);
  if (focused && (typed.length === 0 || typed.some(({ box }) => holdsMiddle(focused.box, box))))
    return centreOf(focused.box);
  const place = typed.find((thing) => after.fieldOf(thing)) ?? typed[0];
  return place && { x: place.box[0] + heightOf(place.box), y: centreOf(place.box).y };
}

const labelNear = (scene: Scene, point: Point): Thing | undefined => {
  const target = targetAt(scene, point);
  if (target?.kind === 'words') return target;
  return cheapest(scene.saying, ({ box }) =>
    box[1] < point.y + SLACK ? Math.abs(point.y - centreOf(box).y) : Infinity,
  );
};

/** `focus` is the bounds of the field that has the focus: `none` if none has, and undefined if the phone cannot tell. */
export function mismatchOfFocus(
  comparison: Comparison,
  typed: Point | undefined,
  focus: Box | 'none' | undefined,
): Mismatch | undefined {
  const { from, to } = comparison;
  const label = typed && labelNear(from, typed);
  // With no field to be seen, as in a game, the rest of the page is all that there is to go by.
  if (!typed || !label) return mismatchOfForm(comparison, 1);
  const found = findTarget(comparison, label);
  if ('why' in found) return { ...found, of: 'focus' };
  const field = focus ?? to.fields.find(({ focused }) => focused)?.box;
  const elsewhere = (read?: Thing): Mismatch => ({
    of: 'focus',
    why: `the focus should be at $expected, but is ${read ? 'at $read' : 'not'}`,
    expected: [label],
    read: read && [read],
  });
  if (field === 'none') return elsewhere();
  // Some fields show their focus only by a cursor, which blinks.
  if (!field) return from.fields.some(({ focused }) => focused) ? elsewhere() : undefined;
  // A label that floats above its field in focus sinks into it otherwise, so its shift would overshoot.
  const own = to.fields.find(({ box }) => holdsMiddle(box, found.box));
  if (own && !holdsMiddle(field, own.box) && !holdsMiddle(own.box, field))
    return elsewhere(labelNear(to, centreOf(field)));
  const [was, is] = [centreOf(label.box), centreOf(found.box)];
  const [x, y] = [typed.x + found.box[0] - label.box[0], typed.y + is.y - was.y];
  const isThere =
    y > field[1] - SLACK && y < field[3] + SLACK && x > field[0] - 4 * SLACK && x < field[2] + 4 * SLACK;
  return isThere ? undefined : elsewhere(labelNear(to, centreOf(field)));
}
