import type { ActionOf, Box, Direction, Point, Touch } from './action.js';

export interface FingerPath {
  readonly from: Point;
  readonly to: Point;
}

/** These keep clear of the edges, where Android's own back, home and shade gestures start. */
const USUAL_PATHS: Record<Direction, FingerPath> = {
  down: { from: { x: 0.5, y: 0.72 }, to: { x: 0.5, y: 0.28 } },
  up: { from: { x: 0.5, y: 0.28 }, to: { x: 0.5, y: 0.72 } },
  right: { from: { x: 0.85, y: 0.5 }, to: { x: 0.15, y: 0.5 } },
  left: { from: { x: 0.15, y: 0.5 }, to: { x: 0.85, y: 0.5 } },
};

export function fingerPath({ direction, finger }: ActionOf<'SCROLL'>): FingerPath {
  return finger ?? USUAL_PATHS[direction];
}

/** The share of an area, on each side, that may be a title or a bar and not scroll. */
const MARGIN = 0.1;

/**
 * The usual path, if it starts well inside `area` and would skip none of its content. Otherwise that path scaled
 * into the area. A touch stays with the view that it starts on, so it may end anywhere.
 */
export function pathWithin(direction: Direction, [left, top, right, bottom]: Box): FingerPath {
  const { from, to } = USUAL_PATHS[direction];
  const fits = (axis: keyof Point, low: number, high: number): boolean => {
    const reach = (high - low) * (0.5 - MARGIN);
    return Math.abs(from[axis] - (low + high) / 2) <= reach && Math.abs(to[axis] - from[axis]) <= 2 * reach;
  };
  if (fits('x', left, right) && fits('y', top, bottom)) return { from, to };
  const scaled = ({ x, y }: Point): Point => ({ x: left + x * (right - left), y: top + y * (bottom - top) });
  return { from: scaled(from), to: scaled(to) };
}

/** What comes into view when a finger moves so. Give both axes in the same unit, such as pixels. */
export function directionOf({ from, to }: FingerPath): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'right' : 'left';
  return dy < 0 ? 'down' : 'up';
}

/** The pixel that holds a point. A fraction of 1 is the last pixel, not one past it. */
export function toPixel({ x, y }: Point, { width, height }: { width: number; height: number }): Point {
  return {
    x: Math.min(Math.floor(x * width), width - 1),
    y: Math.min(Math.floor(y * height), height - 1),
  };
}

export function centreOf([x1, y1, x2, y2]: readonly [number, number, number, number]): Point {
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
}

/** A finger keeps this far from the sides, where Android's own gestures start. */
const EDGE = 0.12;
/** Shares of the screen: how far a swipe goes up or down, and the least that it goes across. */
const [TRAVEL_DOWN, TRAVEL_ACROSS] = [0.35, 0.5];

export const within = (share: number, margin = 0): number =>
  Number(Math.min(1 - margin, Math.max(margin, share)).toFixed(4));
export const rounded = ({ x, y }: Point): Point => ({ x: within(x), y: within(y) });

/** A short label leaves a finger no room, so the swipe then starts further along its row. */
export function swipeOn(box: Box, direction: Direction): Touch {
  const { x, y } = rounded(centreOf(box));
  if (direction === 'up' || direction === 'down')
    return {
      kind: 'SWIPE',
      x,
      y,
      to: { x, y: within(y + (direction === 'up' ? -TRAVEL_DOWN : TRAVEL_DOWN), 0.03) },
    };
  const [from, to] =
    direction === 'left'
      ? [Math.max(x, EDGE + TRAVEL_ACROSS), 0.03]
      : [Math.min(x, 1 - EDGE - TRAVEL_ACROSS), 0.97];
  return { kind: 'SWIPE', x: within(from, EDGE), y, to: { x: to, y } };
}

/** The stroke that takes a slider's thumb to a share of its track. `value` is where the thumb is, if that is known. */
export function slideOn(
  { box, value }: { readonly box: Box; readonly value?: unknown },
  share: number,
): Touch {
  const at = (place: number): Point => rounded({ x: box[0] + place * (box[2] - box[0]), y: centreOf(box).y });
  // Going a little past an end makes sure of reaching it.
  const end = share === 0 ? -0.03 : share === 1 ? 1.03 : share;
  return {
    kind: 'SWIPE',
    ...at(typeof value === 'number' ? Math.min(0.98, Math.max(0.02, value)) : 0.5),
    to: at(end),
  };
}

/** The path that scrolls a box's row to the right, as in a strip of tabs. */
export function pathAlongRow(box: Box): FingerPath {
  const [{ from, to }, { y }] = [USUAL_PATHS.right, rounded(centreOf(box))];
  return { from: { ...from, y }, to: { ...to, y } };
}
