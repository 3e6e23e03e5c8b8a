import { type Ink, silhouetteOf } from '../../../screen/find/ink.js';
import { inkDifference } from '../../../screen/find/same-ink.js';
import { holdsMiddle } from '../../../vision/boxes.js';
import type { Comparison } from './comparison.js';
import { rowOf, standsAlone } from './layout.js';
import { contextOf, hasSameRow, mismatchOfSwitches, twinsOf } from './row.js';
import type { Scene, Thing } from './scene.js';

// What a repair may take for a target that a replay cannot find.

const COARSE_DETAIL = 7;
/** A solid icon fills this share of its silhouette. */
const SOLID = 0.92;

/** Whether nothing beside a control says what it acts on. Over a form's button stands only a field. */
function isUnattached(scene: Scene, thing: Thing): boolean {
  return standsAlone(scene, thing) || rowOf(scene, thing).every(({ button }) => button);
}

/** A button that is one of a kind may go anywhere on its page, but not into a row or under another heading. */
export function movedTarget(comparison: Comparison, target: Thing): Thing | undefined {
  const { from, to, reversed } = comparison;
  const [found, another] = comparison.partnersOf(target);
  if (!found || another || twinsOf(from, target).length > 0 || target.kind === 'switch') return undefined;
  if (!isUnattached(from, target) || !isUnattached(to, found)) return undefined;
  const [was, is] = [contextOf(from, target), contextOf(to, found)];
  const isKept = was.every((thing) => comparison.has(thing)) && is.every((thing) => reversed.has(thing));
  const isHeaded = (context: Thing[]): boolean => context.some(({ button }) => !button);
  return isKept && !(isHeaded(was) && isHeaded(is)) ? found : undefined;
}

/** The things in the target's row that could be it in another style: they have no words to be read, and are new. */
export function restyledTargets(comparison: Comparison, target: Thing): Thing[] {
  const { to, reversed } = comparison;
  if (target.kind !== 'icon' && !target.unread) return [];
  const isNew = (thing: Thing): boolean => {
    const earlier = reversed.partnersOf(thing);
    return earlier.length === 0 || earlier.some(({ box }) => holdsMiddle(box, target.box));
  };
  return to.things.filter(
    (thing) =>
      (target.unread ? thing.unread : thing.kind === 'icon') &&
      isNew(thing) &&
      hasSameRow(comparison, target, thing) &&
      !mismatchOfSwitches(comparison, target, thing),
  );
}

const amountOf = ({ values }: Ink): number => values.reduce((sum, value) => sum + value, 0);

/**
 * How far two icons differ when both are blurred, from 0 to 1. A solid icon may have become an outline.
 * Where both have something inside, such as a plus in a ring, that counts.
 */
export function shapeDifference({ from, to }: Comparison, a: Thing, b: Thing): number {
  const [one, other] = [from.inkAt(a.box), to.inkAt(b.box)];
  if (!one || !other) return 1;
  const isSolid = (ink: Ink): boolean => amountOf(ink) > SOLID * amountOf(silhouetteOf(ink));
  return isSolid(one) || isSolid(other)
    ? inkDifference(silhouetteOf(one), silhouetteOf(other), { detail: COARSE_DETAIL })
    : inkDifference(one, other);
}
