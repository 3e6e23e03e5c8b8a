import { isTouch, type Action, type Box, type Point } from '../actions/action.js';
import { fingerPath } from '../actions/geometry.js';
import type { Heat } from '../episode/schema.js';
import { encodeScaled, type EncodedScreen } from '../screen/scaled.js';
import type { Screen, Size } from '../screen/screen.js';
import { html, type Content, type Html } from './html.js';

/** Enough to read a phone's text, at about 40 kB a screen. */
const LONGEST_SIDE = 900;
/** Marks are sized on a canvas of this width, whatever the screen's. */
const CANVAS_WIDTH = 240;

export interface Mark {
  /** A plain action is blue, a right one green, and a wrong one red and dashed. */
  readonly tone: 'action' | 'right' | 'wrong';
  /** Touches and scrolls are drawn; other actions have no place on the screen. */
  readonly action?: Action;
  readonly boxes?: readonly Box[];
}

/** A screen made small enough to put in a page. */
export function pictureOf(screen: Screen): Promise<EncodedScreen> {
  return encodeScaled(screen, LONGEST_SIDE, 'jpeg');
}

const round = (value: number): number => Number(value.toFixed(1));

const place = ({ x, y }: Point, { width, height }: Size): Point => ({
  x: round(x * width),
  y: round(y * height),
});

function rectangle([x1, y1, x2, y2]: Box, canvas: Size, opacity = 1): Html {
  const [corner, size] = [place({ x: x1, y: y1 }, canvas), place({ x: x2 - x1, y: y2 - y1 }, canvas)];
  return html`<rect
    x="${corner.x}"
    y="${corner.y}"
    width="${size.x}"
    height="${size.y}"
    opacity="${opacity}"
  />`;
}

function gesture(action: Action, canvas: Size): Content {
  if (isTouch(action) && !('to' in action)) {
    const { x, y } = place(action, canvas);
    const radii = action.kind === 'CLICK' ? [1, 10] : [1, 10, 17];
    return radii.map((radius) => html`<circle cx="${x}" cy="${y}" r="${radius}" />`);
  }
  if (action.kind !== 'SCROLL' && !('to' in action)) return undefined;
  const finger = 'to' in action ? { from: action, to: action.to } : fingerPath(action);
  const [from, to] = [place(finger.from, canvas), place(finger.to, canvas)];
  const degrees = round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return html`<path d="M${from.x} ${from.y}L${to.x} ${to.y}" />
    <path d="M-12 -8L0 0L-12 8" transform="translate(${to.x} ${to.y}) rotate(${degrees})" />`;
}

/** A white line under each mark keeps it visible on a screen of any colour. */
function drawMark({ tone, action, boxes = [] }: Mark, canvas: Size): Html {
  const shapes = [boxes.map((box) => rectangle(box, canvas)), action && gesture(action, canvas)];
  return html`<g class="halo">${shapes}</g><g class="${tone}">${shapes}</g>`;
}

function drawHeat({ columns, rows, cells }: Heat, canvas: Size): Html {
  const peak = cells.reduce((most, [, , probability]) => Math.max(most, probability), Number.MIN_VALUE);
  const squares = cells.map(([column, row, probability]) => {
    const cell: Box = [column / columns, row / rows, (column + 1) / columns, (row + 1) / rows];
    return rectangle(cell, canvas, Number(((0.7 * probability) / peak).toFixed(2)));
  });
  return html`<g class="heat">${squares}</g>`;
}

/** A screen with gestures, boxes and a heat map drawn on it. `description` is for those who cannot see it. */
export function screenFigure(
  picture: EncodedScreen,
  description: string,
  marks: readonly Mark[] = [],
  heat?: Heat,
): Html {
  const canvas = { width: CANVAS_WIDTH, height: round((CANVAS_WIDTH * picture.height) / picture.width) };
  return html`<svg
    class="screen"
    viewBox="0 0 ${canvas.width} ${canvas.height}"
    role="img"
    aria-label="${description}"
  >
    <image href="${picture.url}" width="${canvas.width}" height="${canvas.height}" />
    ${heat && drawHeat(heat, canvas)} ${marks.map((mark) => drawMark(mark, canvas))}
  </svg>`;
}
