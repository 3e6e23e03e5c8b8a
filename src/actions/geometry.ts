import type { ActionOf, Box, Direction, Point } from './action.js';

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
