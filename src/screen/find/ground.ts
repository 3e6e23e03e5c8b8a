import type { Box } from '../../actions/action.js';
import type { Screen } from '../screen.js';

// What things are drawn on: fills and rules. Boxes are in the screen's own pixels.

export type Colour = readonly [red: number, green: number, blue: number];

/** Two flat colours that are further apart than this are not the same fill. */
export const SAME_FILL = 5;

export function colourAt({ width, height, rgba }: Screen, x: number, y: number): Colour {
  const within = (value: number, size: number): number => Math.min(Math.max(Math.round(value), 0), size - 1);
  const at = 4 * (within(y, height) * width + within(x, width));
  return [rgba[at]!, rgba[at + 1]!, rgba[at + 2]!];
}

export const colourDistance = (a: Colour, b: Colour): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const saturationOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

export function medianColour(colours: readonly Colour[]): Colour {
  const median = (channel: number): number =>
    Uint8Array.from(colours, (colour) => colour[channel]!).sort()[colours.length >> 1]!;
  return [median(0), median(1), median(2)];
}

/** The colour along most of a box's outline. */
export function groundOf(screen: Screen, [left, top, right, bottom]: Box): Colour {
  const outline = Array.from({ length: 16 }, (_, at) => {
    const [x, y] = [left + ((right - left) * at) / 15, top + ((bottom - top) * at) / 15];
    const points = [x, top, x, bottom, left, y, right, y];
    return [0, 2, 4, 6].map((first) => colourAt(screen, points[first]!, points[first + 1]!));
  });
  return medianColour(outline.flat());
}

/** The button, bar, card or page that a box lies on: how far its ground reaches each way. */
export function fillAround(screen: Screen, box: Box): { colour: Colour; box: Box } {
  const colour = groundOf(screen, box);
  const [left, top, right, bottom] = box;
  const walk = (x: number, y: number, dx: number, dy: number): number => {
    const { width, height, rgba } = screen;
    [x, y] = [
      Math.min(Math.max(Math.round(x), 0), width - 1),
      Math.min(Math.max(Math.round(y), 0), height - 1),
    ];
    const isGround = (at: number): boolean =>
      Math.abs(rgba[at]! - colour[0]) <= SAME_FILL &&
      Math.abs(rgba[at + 1]! - colour[1]) <= SAME_FILL &&
      Math.abs(rgba[at + 2]! - colour[2]) <= SAME_FILL;
    while (
      x + dx >= 0 &&
      y + dy >= 0 &&
      x + dx < width &&
      y + dy < height &&
      isGround(4 * ((y + dy) * width + x + dx))
    ) {
      x += dx;
      y += dy;
    }
    return dx ? x : y;
  };
  // Other words may stand in the way of one line, but seldom of all.
  const slack = (bottom - top) / 5;
  const rows = [top - slack, (top + bottom) / 2, bottom + slack];
  const columns = [left - slack, (left + right) / 2, right + slack];
  return {
    colour,
    box: [
      Math.min(...rows.map((y) => walk(left, y, -1, 0))),
      Math.min(...columns.map((x) => walk(x, top, 0, -1))),
      Math.max(...rows.map((y) => walk(right, y, 1, 0))),
      Math.max(...columns.map((x) => walk(x, bottom, 0, 1))),
    ],
  };
}

/** Whether a divider, or the edge of a card, runs right across a box. */
export function hasRule(screen: Screen, [left, top, right, bottom]: Box): boolean {
  const columns = Array.from({ length: 12 }, (_, at) => left + ((right - left) * at) / 11);
  for (let y = Math.ceil(top); y < bottom; y++) {
    const changes = (x: number): boolean =>
      colourDistance(colourAt(screen, x, y), colourAt(screen, x, y - 2)) > SAME_FILL;
    if (columns.filter(changes).length >= columns.length - 1) return true;
  }
  return false;
}
