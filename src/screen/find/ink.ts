import type { Box } from '../../actions/action.js';
import type { Screen } from '../screen.js';
import { type Colour, colourAt, groundOf, medianColour } from './ground.js';
import { lumaOf, type Plane } from './plane.js';

/** The shape of an icon or of a line of writing, without its colours: 0 is its ground, and 1 is full ink. */
export interface Ink extends Plane {
  /** The smallest box round the ink, in the plane. */
  readonly extent: Box;
  /** The same on the screen. */
  readonly box: Box;
  readonly colour: Colour;
  /** How far its colour is from its ground's, up to 255. */
  readonly contrast: number;
  /** The part of the plane that a badge hides. */
  readonly badge?: Box;
}

const LEAST_CONTRAST = 16;
const INKED = 0.35;

/** Shares of a box's height. Ink may reach a little out of its box, as accents do. */
const [MARGIN, OVERHANG] = [0.45, 0.18];

/** A cursor after some words is thinner and taller than any letter. Both are shares of the box's height. */
const CURSOR = { width: 0.1, height: 0.8 };

/** A badge is a strong colour, unlike that of the icon and of its ground. */
const BADGE_COLOUR = 70;

interface Blot {
  readonly pixels: number[];
  readonly box: Box;
}

/** The groups of touching pixels that are set. It clears them. */
function blotsOf(open: Uint8Array, width: number): Blot[] {
  const height = open.length / width;
  const blots: Blot[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const pixels = [start];
    let [left, top, right, bottom] = [width, height, 0, 0];
    const visit = (pixel: number): void => {
      if (open[pixel]) pixels.push(pixel);
      open[pixel] = 0;
    };
    open[start] = 0;
    for (const pixel of pixels) {
      const x = pixel % width;
      const y = (pixel - x) / width;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
      if (x > 0) visit(pixel - 1);
      if (x < width - 1) visit(pixel + 1);
      if (y > 0) visit(pixel - width);
      if (y < height - 1) visit(pixel + width);
    }
    blots.push({ pixels, box: [left, top, right, bottom] });
  }
  return blots;
}

const around = (boxes: readonly Box[], by = 0): Box =>
  [0, 1, 2, 3].map((side) =>
    side < 2
      ? Math.min(...boxes.map((box) => box[side]!)) - by
      : Math.max(...boxes.map((box) => box[side]!)) + by,
  ) as unknown as Box;

export const holds = (box: Box, x: number, y: number): boolean =>
  x >= box[0] && x < box[2] && y >= box[1] && y < box[3];

/** A part of a screen, whose edge is repeated where it reaches past that. */
export function cropOf(
  { width: columns, height: rows, rgba }: Screen,
  [left, top, right, bottom]: Box,
): Screen {
  const [width, height] = [right - left, bottom - top];
  const to = new Uint8Array(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.min(Math.max(top + y, 0), rows - 1) * columns;
    for (let x = 0; x < width; x++, at += 4) {
      const from = 4 * (row + Math.min(Math.max(left + x, 0), columns - 1));
      to[at] = rgba[from]!;
      to[at + 1] = rgba[from + 1]!;
      to[at + 2] = rgba[from + 2]!;
    }
  }
  return { width, height, rgba: to };
}

function distancesFrom({ rgba }: Screen, [red, green, blue]: Colour): Uint8Array {
  const distances = new Uint8Array(rgba.length / 4);
  for (let at = 0; at < distances.length; at++) {
    distances[at] = Math.max(
      Math.abs(rgba[4 * at]! - red),
      Math.abs(rgba[4 * at + 1]! - green),
      Math.abs(rgba[4 * at + 2]! - blue),
    );
  }
  return distances;
}

/** The strongest colour in a box, and how far it is from the ground. */
function strongestIn(crop: Screen, fromGround: Uint8Array, box: Box): { colour: Colour; contrast: number } {
  const [left, top, right, bottom] = box.map(Math.round) as unknown as Box;
  const row = (y: number): Uint8Array => fromGround.subarray(y * crop.width + left, y * crop.width + right);
  let contrast = 0;
  for (let y = top; y < bottom; y++)
    for (const distance of row(y)) if (distance > contrast) contrast = distance;
  const strong: Colour[] = [];
  for (let y = top; y < bottom; y++) {
    const x = row(y).findIndex((distance) => distance > 0.85 * contrast);
    if (x >= 0) strong.push(colourAt(crop, left + x, y));
  }
  return { colour: medianColour(strong), contrast };
}

/** A solid dot of a third colour on the upper right corner of `inner`. */
function badgeOn(crop: Screen, inner: Box, fromGround: Uint8Array, ink: Colour): Box | undefined {
  const [left, top, right, bottom] = inner;
  const [fromInk, size] = [distancesFrom(crop, ink), bottom - top];
  const strange = new Uint8Array(fromInk.length);
  for (let at = 0; at < strange.length; at++) {
    if (fromInk[at]! <= BADGE_COLOUR || fromGround[at]! <= BADGE_COLOUR) continue;
    const [red, green, blue] = [crop.rgba[4 * at]!, crop.rgba[4 * at + 1]!, crop.rgba[4 * at + 2]!];
    strange[at] = Number(Math.max(red, green, blue) - Math.min(red, green, blue) > BADGE_COLOUR);
  }
  const badge = blotsOf(strange, crop.width).find(({ pixels, box: [x1, y1, x2, y2] }) => {
    const isSolid = pixels.length > 0.4 * (x2 - x1) * (y2 - y1) && Math.min(x2 - x1, y2 - y1) > size / 6;
    return isSolid && x1 > (left + right) / 2 - size / 10 && y2 < top + 0.65 * size;
  });
  return badge && around([badge.box], Math.ceil(size / 12));
}

/** What is drawn in a box, which need not fit it well. Its neighbours and any frame round it are left out. */
export function inkAt(screen: Screen, given: Box): Ink | undefined {
  const size = Math.min(given[3] - given[1], 1.5 * (given[2] - given[0]));
  const outer = around([given], MARGIN * size).map(Math.round) as unknown as Box;
  const [[left, top], crop] = [outer, cropOf(screen, outer)];
  const { width, height, rgba } = crop;
  const inner = given.map((side, at) => side - (at % 2 ? top : left)) as unknown as Box;
  const ground = groundOf(screen, around([given], size / 12));
  const fromGround = distancesFrom(crop, ground);

  // The lower left part has no badge on it.
  const clear: Box = [
    inner[0],
    inner[1] + size / 3,
    inner[2] - Math.min(size, inner[2] - inner[0]) / 3,
    inner[3],
  ];
  const { colour, contrast } = strongestIn(crop, fromGround, clear);
  if (contrast < LEAST_CONTRAST) return undefined;
  const badge = inner[2] - inner[0] < 1.5 * size ? badgeOn(crop, inner, fromGround, colour) : undefined;

  // Compression smears colour more than brightness, so brightness is used wherever it shows the ink.
  const base = lumaOf(...ground);
  const depth = Math.abs(lumaOf(...colour) - base);
  const [strengths, inked] = [new Float32Array(width * height), new Uint8Array(width * height)];
  for (let at = 0; at < inked.length; at++) {
    if (fromGround[at] === 0 || (badge && holds(badge, at % width, Math.floor(at / width)))) continue;
    const luma = lumaOf(rgba[4 * at]!, rgba[4 * at + 1]!, rgba[4 * at + 2]!);
    strengths[at] = Math.min(
      1,
      depth > contrast / 3 ? Math.abs(luma - base) / depth : fromGround[at]! / contrast,
    );
    inked[at] = Number(strengths[at]! > INKED);
  }
  const reach = around([inner], OVERHANG * size);
  const blots = blotsOf(inked, width).filter(
    ({ box: [x1, y1, x2, y2] }) =>
      !(x2 - x1 < CURSOR.width * size && y2 - y1 > CURSOR.height * size && x2 > inner[0] + size) &&
      x1 > 0 &&
      y1 > 0 &&
      x2 < width &&
      y2 < height &&
      holds(reach, (x1 + x2) / 2, (y1 + y2) / 2),
  );
  if (blots.length === 0) return undefined;
  const values = new Float32Array(width * height);
  const withRim = [0, -1, 1, -width, width];
  for (const { pixels } of blots)
    for (const by of withRim) for (const at of pixels) values[at + by] = strengths[at + by]!;
  const extent = around(blots.map(({ box }) => box));
  const box = extent.map((side, at) => side + (at % 2 ? top : left)) as unknown as Box;
  return { width, height, values, extent, box, colour, contrast, badge };
}

/** The ink with its holes filled, which an outlined icon shares with the solid one. */
export function silhouetteOf(ink: Ink): Ink {
  const values = ink.values.map(() => 1);
  const [outside] = blotsOf(
    Uint8Array.from(ink.values, (value) => Number(value <= INKED)),
    ink.width,
  );
  for (const pixel of outside?.pixels ?? []) values[pixel] = ink.values[pixel]!;
  return { ...ink, values };
}
