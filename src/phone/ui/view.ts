import type { Direction, Point } from '../../actions/action.js';

/** In density-independent pixels (dp), from the top left of the screen. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly medium?: boolean;
  readonly centred?: boolean;
}

/** A finger's travel in dp. `direction` names what comes into view. */
export interface Swipe {
  readonly dx: number;
  readonly dy: number;
  readonly direction: Direction;
  /** Where it lifted. */
  readonly to: Point;
}

/** One tree of these is what the phone draws, what a finger hits, and what the UI dump lists. */
export interface View {
  readonly box: Rect;
  /** Drawn in order, so later ones lie on top. */
  readonly children?: readonly View[];

  readonly fill?: string;
  readonly stroke?: string;
  readonly radius?: number;
  /** SVG of our own making, in dp from the view's corner. */
  readonly art?: string;
  /** A path on a 24 x 24 grid, centred in the view. */
  readonly icon?: { readonly path: string; readonly color: string; readonly size: number };
  /** One line, cut short if it does not fit. It is drawn only if there is a `style`. */
  readonly text?: string;
  readonly style?: TextStyle;

  /** The class under `android.widget`. */
  readonly widget?: string;
  readonly id?: string;
  readonly description?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly focused?: boolean;
  readonly password?: boolean;
  /** It hides what its children draw outside it. */
  readonly scrollable?: boolean;

  readonly onTap?: () => void;
  readonly onLongPress?: () => void;
  readonly onDoubleTap?: () => void;
  /** It was held, dragged and let go there. */
  readonly onDrop?: (to: Point) => void;
  readonly onSwipe?: (swipe: Swipe) => void;
}

export const rect = (x: number, y: number, w: number, h: number): Rect => ({ x, y, w, h });

export function inset({ x, y, w, h }: Rect, across: number, down = across): Rect {
  return rect(x + across, y + down, w - 2 * across, h - 2 * down);
}

/** What is left of `box` under its first `height` dp. */
export function below({ x, y, w, h }: Rect, height: number): Rect {
  return rect(x, y + height, w, h - height);
}

/** The `index`th of `count` equal columns. */
export function column({ x, y, w, h }: Rect, index: number, count: number): Rect {
  return rect(x + (w * index) / count, y, w / count, h);
}

export function overlap(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [w, h] = [Math.min(a.x + a.w, b.x + b.w) - x, Math.min(a.y + a.h, b.y + b.h) - y];
  return w > 0 && h > 0 ? rect(x, y, w, h) : undefined;
}

/** The views under a point, innermost first. A filled view shields those behind it. */
export function viewsAt(view: View, point: Point): View[] {
  const { x, y, w, h } = view.box;
  if (point.x < x || point.x >= x + w || point.y < y || point.y >= y + h) return [];
  for (const child of view.children?.toReversed() ?? []) {
    const hit = viewsAt(child, point);
    if (hit.some(({ fill, onTap, onSwipe }) => fill ?? onTap ?? onSwipe)) return [...hit, view];
  }
  return [view];
}

/** Every view that shows, parents first, with the part of it that does. */
export function* shownViews(view: View, clip = view.box): Generator<[View, Rect]> {
  const shown = overlap(view.box, clip);
  if (!shown) return;
  yield [view, shown];
  for (const child of view.children ?? []) yield* shownViews(child, shown);
}
