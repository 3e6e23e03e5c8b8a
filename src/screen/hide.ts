import type { Box } from '../actions/action.js';
import type { Screen, Size } from './screen.js';

/** A screen as it may be stored or sent. */
export interface SafeScreen extends Screen {
  /** The areas that were blanked. It is empty if secrets were looked for and none was on the screen. */
  readonly hidden?: readonly Box[];
  /** It is a mosaic, in which nothing can be read. */
  readonly blurred?: true;
  /** For a mosaic, the lines that could be read before, but for any that could be a secret. */
  readonly lines?: readonly { readonly text: string; readonly box: Box }[];
}

const GREY = 128;

/** With more than this share blanked, too little would be left to tell one page from another. */
const MAX_HIDDEN_SHARE = 0.5;

/** A tile of the mosaic is about three letters wide, and has too few shades to say which. */
const TILES = { across: 16, down: 32 };
const SHADE_STEP = 16;

/** Another value of a secret, or a spinner, changes a few tiles. */
const MAX_CHANGED_TILES = 0.03 * TILES.across * TILES.down;

/** Bounds in pixels as a box, rounded outwards so that it covers all of them. */
export function boxAround([left, top, right, bottom]: Box, { width, height }: Size): Box {
  const share = (value: number, round: (value: number) => number): number =>
    Math.min(1, Math.max(0, round(value * 1e4) / 1e4));
  return [
    share((left - 1) / width, Math.floor),
    share((top - 1) / height, Math.floor),
    share((right + 1) / width, Math.ceil),
    share((bottom + 1) / height, Math.ceil),
  ];
}

/** Calls `visit` with the start and the end, in bytes, of each row of a box. */
function eachRow(
  { width, height }: Size,
  [x1, y1, x2, y2]: Box,
  visit: (start: number, end: number) => void,
): void {
  const [left, right] = [Math.round(x1 * width), Math.round(x2 * width)];
  for (let y = Math.round(y1 * height); y < Math.min(height, Math.round(y2 * height)); y++) {
    visit(4 * (y * width + left), 4 * (y * width + right));
  }
}

const tiles = Array.from({ length: TILES.across * TILES.down }, (_, at): Box => {
  const [column, row] = [at % TILES.across, Math.floor(at / TILES.across)];
  return [column / TILES.across, row / TILES.down, (column + 1) / TILES.across, (row + 1) / TILES.down];
});

function meanColour(screen: Screen, box: Box): number[] {
  let [red, green, blue, count] = [0, 0, 0, 0];
  eachRow(screen, box, (start, end) => {
    for (let at = start; at < end; at += 4, count++) {
      red += screen.rgba[at]!;
      green += screen.rgba[at + 1]!;
      blue += screen.rgba[at + 2]!;
    }
  });
  return [red, green, blue].map((sum) => sum / Math.max(1, count));
}

export function blur(screen: Screen): SafeScreen {
  const rgba = Buffer.alloc(screen.rgba.length);
  for (const tile of tiles) {
    const shades = meanColour(screen, tile).map((mean) =>
      Math.min(255, SHADE_STEP * Math.round(mean / SHADE_STEP)),
    );
    const pixel = Uint8Array.of(...shades, 255);
    eachRow(screen, tile, (start, end) => rgba.fill(pixel, start, end));
  }
  return { width: screen.width, height: screen.height, rgba, blurred: true };
}

/** Whether `screen` could be the one that a mosaic was made of. The top row holds the clock. */
export function fitsBlurred(mosaic: Screen, screen: Screen): boolean {
  const changed = tiles.slice(TILES.across).filter((tile) => {
    const [was, now] = [meanColour(mosaic, tile), meanColour(screen, tile)];
    return was.some((mean, channel) => Math.abs(mean - now[channel]!) > SHADE_STEP);
  });
  return changed.length <= MAX_CHANGED_TILES;
}

export function blank(screen: Screen, hidden: readonly Box[]): SafeScreen {
  if (hidden.length === 0) return { ...screen, hidden };
  const rgba = Buffer.from(screen.rgba);
  const pixel = Uint8Array.of(GREY, GREY, GREY, 255);
  for (const box of hidden) eachRow(screen, box, (start, end) => rgba.fill(pixel, start, end));
  return { width: screen.width, height: screen.height, rgba, hidden };
}

/** Blanks the boxes, or blurs the whole where they cover most of it. A dialog's `backdrop` may be any size. */
export function hide(screen: Screen, boxes: readonly Box[], backdrop: readonly Box[] = []): SafeScreen {
  const share = boxes.reduce((sum, [x1, y1, x2, y2]) => sum + (x2 - x1) * (y2 - y1), 0);
  return share > MAX_HIDDEN_SHARE ? blur(screen) : blank(screen, [...boxes, ...backdrop]);
}
