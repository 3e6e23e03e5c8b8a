import type { Box } from '../../actions/action.js';
import type { Screen, Size } from '../../screen/screen.js';
import type { Grey } from '../../vision/crop.js';
import { resampleGrey } from '../../vision/resample.js';
import { DINO_PATCH } from '../compiler/networks/dinov2.js';
import { IMAGENET, patchesOf } from '../inference/patches.js';

// The reader's boxes are loose, and icons come in every colour. DINOv2 is shown each one's shape alone, at one size.

export const ICON_SIDE = 4 * DINO_PATCH;

/** The share of the picture's side that the ink spans. */
const FILL = 0.88;
/** How far ink may reach past its box, as a share of the box's shorter side. */
const MARGIN = 0.22;
/** A larger box is sampled at every second pixel, or fewer. */
const LARGEST_SIDE = 110;
/** What counts as ink, as a share of the strongest. */
const THRESHOLD = 0.3;
/** A difference of colour below this is noise. */
const FAINTEST = 12;

type Colour = readonly [red: number, green: number, blue: number];

/** The pixels in and around `box`, which is in its own pixels. */
interface Crop extends Size {
  readonly rgb: Uint8Array;
  readonly box: Box;
}

/** How far each pixel of a crop is from the ground, from 0 to 255. */
interface Ink extends Grey {
  /** Without it, nothing stands clear of the crop's edge, as in a photo. */
  readonly bounds?: Box;
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

function cropOf({ width: columns, height: rows, rgba }: Screen, [left, top, right, bottom]: Box): Crop {
  const step = Math.max(1, Math.ceil(Math.max(right - left, bottom - top) / LARGEST_SIDE));
  const across = Math.max(1, Math.round((right - left) / step));
  const down = Math.max(1, Math.round((bottom - top) / step));
  const margin = Math.ceil(MARGIN * Math.min(across, down));
  const [width, height] = [across + 2 * margin, down + 2 * margin];
  const rgb = new Uint8Array(3 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const row = clamp(Math.round(top) + (y - margin) * step, 0, rows - 1) * columns;
    for (let x = 0; x < width; x++) {
      const from = 4 * (row + clamp(Math.round(left) + (x - margin) * step, 0, columns - 1));
      for (let channel = 0; channel < 3; channel++) rgb[to++] = rgba[from + channel]!;
    }
  }
  return { width, height, rgb, box: [margin, margin, margin + across, margin + down] };
}

function medianColour({ rgb }: Crop, places: readonly number[]): Colour {
  const median = (channel: number): number =>
    new Uint8Array(places.map((at) => rgb[3 * at + channel]!)).sort()[places.length >> 1]!;
  return [median(0), median(1), median(2)];
}

/** Mostly the difference in brightness, which compression keeps sharp, with enough of the hue to see red on green. */
function distance(rgb: Uint8Array, at: number, red: number, green: number, blue: number): number {
  red -= rgb[3 * at]!;
  green -= rgb[3 * at + 1]!;
  blue -= rgb[3 * at + 2]!;
  return Math.sqrt(0.3 * red * red + 0.55 * green * green + 0.15 * blue * blue);
}

/** The pixels just outside the box. */
function frameOf({ width, box: [left, top, right, bottom] }: Crop): number[] {
  const places = [];
  for (let x = left; x < right; x++) places.push((top - 1) * width + x, bottom * width + x);
  for (let y = top; y < bottom; y++) places.push(y * width + left - 1, y * width + right);
  return places;
}

/** Takes the blot of ink that holds `start` out of `unseen`. Gives its bounds, and its pixels at the start of `queue`. */
function takeBlot(
  { width, height }: Size,
  unseen: Uint8Array,
  start: number,
  queue: Int32Array,
): [Int32Array, Box] {
  let left = width;
  let right = 0;
  let last = start;
  let count = 1;
  queue[0] = start;
  unseen[start] = 0;
  for (let next = 0; next < count; next++) {
    const at = queue[next]!;
    const x = at % width;
    if (x < left) left = x;
    if (x >= right) right = x + 1;
    if (at > last) last = at;
    if (x > 0 && unseen[at - 1]) unseen[(queue[count++] = at - 1)] = 0;
    if (x + 1 < width && unseen[at + 1]) unseen[(queue[count++] = at + 1)] = 0;
    if (at >= width && unseen[at - width]) unseen[(queue[count++] = at - width)] = 0;
    if (at + width < width * height && unseen[at + width]) unseen[(queue[count++] = at + width)] = 0;
  }
  // Blots are taken from the top down, so none has a pixel before its start.
  return [queue.subarray(0, count), [left, Math.floor(start / width), right, Math.floor(last / width) + 1]];
}

const shrunk = ([left, top, right, bottom]: Box, by: number): Box => [
  left + by,
  top + by,
  right - by,
  bottom - by,
];

// Each loop over the pixels has a function to itself, which V8 then compiles sooner and keeps compiled.

function distancesOf({ rgb }: Crop, [red, green, blue]: Colour): Float32Array {
  const distances = new Float32Array(rgb.length / 3);
  for (let at = 0; at < distances.length; at++) distances[at] = distance(rgb, at, red, green, blue);
  return distances;
}

function strongestOver(distances: Float32Array, width: number, [left, top, right, bottom]: Box): number {
  let strongest = FAINTEST;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++)
      if (distances[y * width + x]! > strongest) strongest = distances[y * width + x]!;
  return strongest;
}

/** Each pixel's shade, and whether it is ink. */
function shadesOf(distances: Float32Array, strongest: number): [Uint8Array, Uint8Array] {
  const [shades, isInk] = [new Uint8Array(distances.length), new Uint8Array(distances.length)];
  for (let at = 0; at < shades.length; at++) {
    const shade = (300 * distances[at]!) / strongest - 20;
    shades[at] = shade < 0 ? 0 : shade > 255 ? 255 : shade;
    if (distances[at]! > THRESHOLD * strongest) isInk[at] = 1;
  }
  return [shades, isInk];
}

/** Blots that miss the box or run off the crop are neighbours, or what lies around a button, and are wiped. */
function inkOf(crop: Crop, ground: Colour): Ink {
  const { width, height, box } = crop;
  const distances = distancesOf(crop, ground);
  // A box's corners may lie outside a round button.
  const inset = Math.floor(0.12 * Math.min(box[2] - box[0], box[3] - box[1]));
  const [pixels, unseen] = shadesOf(distances, strongestOver(distances, width, shrunk(box, inset)));

  const [kept, queue] = [pixels.slice(), new Int32Array(pixels.length)];
  let bounds: Box | undefined;
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const [places, [left, top, right, bottom]] = takeBlot(crop, unseen, start, queue);
    const runsOff = left === 0 || top === 0 || right === width || bottom === height;
    if (runsOff || right <= box[0] || bottom <= box[1] || left >= box[2] || top >= box[3]) {
      for (const at of places) kept[at] = 0;
    } else {
      const [x0, y0, x1, y1] = bounds ?? [left, top, right, bottom];
      bounds = [Math.min(x0, left), Math.min(y0, top), Math.max(x1, right), Math.max(y1, bottom)];
    }
  }
  const middle = shrunk(box, 2 * inset);
  const isIcon = sumOver(kept, width, middle) >= 0.5 * sumOver(pixels, width, middle);
  return isIcon ? { width, height, pixels: kept, bounds } : { width, height, pixels };
}

function sumOver(pixels: Uint8Array, width: number, [left, top, right, bottom]: Box): number {
  let sum = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += pixels[y * width + x]!;
  return sum;
}

/** The glyph on a disc or a tile of one colour, if that is what the ink is. */
function glyphOnDisc(crop: Crop, { pixels, bounds }: Ink): Ink | undefined {
  if (!bounds) return undefined;
  const [left, top, right, bottom] = bounds;
  const [across, down] = [right - left, bottom - top];
  if (Math.abs(across - down) > 0.1 * across || across < 12) return undefined;
  const rim = Array.from({ length: 48 }, (_, turn) => {
    const [radius, angle] = [turn % 2 ? 0.43 : 0.37, (turn * Math.PI) / 24];
    const x = Math.floor(left + across * (0.5 + radius * Math.cos(angle)));
    return Math.floor(top + down * (0.5 + radius * Math.sin(angle))) * crop.width + x;
  });
  const colour = medianColour(crop, rim);
  if (rim.some((at) => pixels[at]! < 255 * THRESHOLD || distance(crop.rgb, at, ...colour) > 40))
    return undefined;
  const inset = Math.round(0.1 * across);
  const glyph = inkOf({ ...crop, box: shrunk(bounds, inset) }, colour);
  return glyph.bounds && glyph;
}

/** What DINOv2 is shown of a box: dark ink on white, centred, `ICON_SIDE` pixels square. */
export function iconPicture(screen: Screen, box: Box): Uint8Array {
  const inPixels = box.map((side, at) => side * (at % 2 ? screen.height : screen.width));
  const crop = cropOf(screen, inPixels as unknown as Box);
  const whole = inkOf(crop, medianColour(crop, frameOf(crop)));
  const ink = glyphOnDisc(crop, whole) ?? whole;

  const [left, top, right, bottom] = ink.bounds ?? crop.box;
  const [width, height] = [right - left, bottom - top];
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    pixels.set(ink.pixels.subarray((top + y) * ink.width + left, (top + y) * ink.width + right), y * width);
  const scale = (FILL * ICON_SIDE) / Math.max(width, height);
  // Even sides keep the ink in the very middle.
  const [across, down] = [width, height].map((side) => 2 * Math.ceil((side * scale) / 2)) as [number, number];
  const scaled = resampleGrey({ width, height, pixels }, { width: across, height: down });

  const picture = new Uint8Array(ICON_SIDE ** 2).fill(255);
  const corner = ((ICON_SIDE - down) * ICON_SIDE + ICON_SIDE - across) / 2;
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++)
      picture[corner + y * ICON_SIDE + x] = 255 - Math.round(scaled[y * across + x]!);
  }
  return picture;
}

/** DINOv2's input for one picture: [16 patches, 588]. */
export function iconPatches(picture: Uint8Array): Float32Array {
  const rgb = new Uint8Array(3 * picture.length);
  for (let at = 0; at < rgb.length; at++) rgb[at] = picture[Math.floor(at / 3)]!;
  return patchesOf({ width: ICON_SIDE, height: ICON_SIDE, rgb }, DINO_PATCH, IMAGENET).data as Float32Array;
}
