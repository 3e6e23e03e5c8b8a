import type { Gesture } from '../actions/action.js';
import { pathWithin } from '../actions/geometry.js';
import type { Size } from '../screen/screen.js';
import { areaOf, type Bounds, type UiNode, type UiWindow } from './ui-tree.js';
import { contentWindows, isKeyboard } from './visible-text.js';

/** Where a finger has to be to scroll what is in front, in pixels. */
export interface ScrollArea {
  /** Without it, the whole screen. */
  readonly window?: Bounds;
  readonly keyboard?: Bounds;
}

const largest = (nodes: readonly UiNode[]): Bounds | undefined =>
  nodes.map(({ bounds }) => bounds).sort((a, b) => areaOf(b) - areaOf(a))[0];

/** A sheet's window fills the screen, and a dialog's has a title and buttons, so only their views show what scrolls. */
export function largestList(nodes: readonly UiNode[] = []): Bounds | undefined {
  return largest(nodes.filter(({ scrollable, displayed }) => scrollable && displayed));
}

/** For a phone that gives only its views. They do not say which window is a sheet, so any large list is taken for one. */
export function scrollAreaOfViews(windows: readonly UiWindow[] = []): ScrollArea {
  const nodes = contentWindows(windows).flatMap((window) => window.nodes);
  const [list, root] = [largestList(nodes), largest(nodes)];
  const keys = windows.find(isKeyboard)?.nodes;
  return {
    window: list && root && areaOf(list) >= areaOf(root) / 4 ? list : root,
    keyboard: (keys?.find(({ id }) => id === 'android:id/inputArea') ?? keys?.[0])?.bounds,
  };
}

/**
 * Gives a path to a scroll that names only its direction. The phone is asked for no other gesture.
 * Undefined if what was to be scrolled has gone.
 */
export async function aimScroll<Aimed extends Gesture>(
  gesture: Aimed,
  { width, height }: Size,
  findArea: () => Promise<ScrollArea | undefined>,
): Promise<Aimed | undefined> {
  if (gesture.kind !== 'SCROLL' || gesture.finger) return gesture;
  const area = await findArea();
  if (!area) return undefined;
  const { window: [left, top, right, end] = [0, 0, width, height], keyboard } = area;
  const bottom = Math.min(end, height, keyboard && keyboard[1] > top ? keyboard[1] : end);
  const [x1, y1, x2] = [Math.max(0, left) / width, Math.max(0, top) / height, Math.min(right, width) / width];
  if (x2 <= x1 || bottom / height <= y1) return gesture;
  return { ...gesture, finger: pathWithin(gesture.direction, [x1, y1, x2, bottom / height]) };
}
