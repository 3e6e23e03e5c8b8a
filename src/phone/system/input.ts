import type { Point } from '../../actions/action.js';
import { directionOf } from '../../actions/geometry.js';
import { viewsAt, type View } from '../ui/view.js';

/** What the phone was told to do. Points are in pixels; a key is named without `KEYCODE_`. */
export type Input =
  | { readonly kind: 'tap'; readonly x: number; readonly y: number }
  | { readonly kind: 'swipe'; readonly from: Point; readonly to: Point; readonly ms: number }
  | { readonly kind: 'text'; readonly text: string }
  /** The focused field's whole text, set through accessibility. */
  | { readonly kind: 'set-text'; readonly text: string }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'launch'; readonly packageName: string };

/** Android's own thresholds. */
const TOUCH_SLOP_DP = 8;
export const LONG_PRESS_MS = 400;

/** Gives a finger's stroke, in dp, to the innermost view that wants it. */
export function touch(root: View, from: Point, to: Point, ms: number): void {
  const views = viewsAt(root, from);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(dx, dy) > TOUCH_SLOP_DP) {
    views.find((view) => view.onSwipe)?.onSwipe?.({ dx, dy, direction: directionOf({ from, to }) });
    return;
  }
  const handlerOf = (view: View) => (ms >= LONG_PRESS_MS && view.onLongPress) || view.onTap;
  views.map(handlerOf).find(Boolean)?.();
}
