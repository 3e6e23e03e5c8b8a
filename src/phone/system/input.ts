import type { Point } from '../../actions/action.js';
import { directionOf } from '../../actions/geometry.js';
import { viewsAt, type View } from '../ui/view.js';

/** What the phone was told to do. Points are in pixels; a key is named without `KEYCODE_`. */
export type Input =
  | { readonly kind: 'tap'; readonly x: number; readonly y: number }
  | { readonly kind: 'swipe'; readonly from: Point; readonly to: Point; readonly ms: number }
  /** A finger that was held before it moved. */
  | { readonly kind: 'drag'; readonly from: Point; readonly to: Point }
  /** The time between two touches. The phone takes no real time over it. */
  | { readonly kind: 'pause'; readonly ms: number }
  | { readonly kind: 'text'; readonly text: string }
  /** The focused field's whole text, set through accessibility. */
  | { readonly kind: 'set-text'; readonly text: string }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'launch'; readonly packageName: string };

/** Android's own thresholds. */
const TOUCH_SLOP_DP = 8;
export const LONG_PRESS_MS = 400;

const DOUBLE_TAP_MS = { min: 40, max: 300 };

/** Whether the last of some inputs is the second half of a double tap. */
export function isSecondTap(inputs: readonly Input[]): boolean {
  const [first, pause] = inputs.slice(-3, -1);
  const isTouch = first?.kind === 'tap' || first?.kind === 'swipe';
  return isTouch && pause?.kind === 'pause' && pause.ms >= DOUBLE_TAP_MS.min && pause.ms <= DOUBLE_TAP_MS.max;
}

/** A view that cannot be dragged takes the stroke for a swipe. */
export function drag(root: View, from: Point, to: Point): void {
  const drop = viewsAt(root, from).find((view) => view.onDrop)?.onDrop;
  if (drop) drop(to);
  else touch(root, from, to, LONG_PRESS_MS);
}

/** Gives a finger's stroke, in dp, to the innermost view that wants it. */
export function touch(root: View, from: Point, to: Point, ms: number, isSecond = false): void {
  const views = viewsAt(root, from);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(dx, dy) > TOUCH_SLOP_DP) {
    views.find((view) => view.onSwipe)?.onSwipe?.({ dx, dy, to, direction: directionOf({ from, to }) });
    return;
  }
  const handlerOf = (view: View) =>
    (isSecond && view.onDoubleTap) || (ms >= LONG_PRESS_MS && view.onLongPress) || view.onTap;
  views.map(handlerOf).find(Boolean)?.();
}
