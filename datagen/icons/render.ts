import { type Canvas, createCanvas, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import type { Box } from '../../src/actions/action.js';
import type { Screen } from '../../src/screen/screen.js';
import { sharp } from '../../src/screen/sharp.js';
import { label } from '../content/words.js';
import { hsl, vividColour } from '../draw/theme.js';
import type { Random } from '../random.js';
import type { Glyph } from './glyphs.js';

/** A piece of a screen, and the box that the reader might give for what is in its middle. */
export interface Rendering {
  readonly screen: Screen;
  readonly box: Box;
}

/** Draws in a square of `side` pixels around the origin, in the context's fill colour. */
export type Painter = (context: SKRSContext2D, side: number, colour: string) => void | Promise<void>;

/** The canvas is this many times as wide as the icon. */
const ROOM = 2.4;

function shade(random: Random, isDark: boolean): string {
  const saturation = random.chance(0.6) ? random.between(0, 12) : random.between(40, 95);
  return hsl(random.between(0, 360), saturation, isDark ? random.between(3, 48) : random.between(76, 100));
}

export function glyphPainter(random: Random, { set, body, viewBox }: Glyph, isMirrored = false): Painter {
  return async (context, side, colour) => {
    if (isMirrored) context.scale(-1, 1);
    const unit = Number(viewBox.split(' ')[2]) / 24;
    const weight = random.between(0.55, 1.35);
    const bolder =
      set !== 'logos' && random.chance(0.15)
        ? `stroke="${colour}" stroke-width="${0.6 * weight * unit}"`
        : '';
    const shapes = body
      .replaceAll('currentColor', colour)
      .replace(/stroke-width="([\d.]+)"/g, (_, width: string) => `stroke-width="${Number(width) * weight}"`);
    const pixels = Math.ceil(side);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${viewBox}">
      <g fill="${set === 'logos' ? '#000' : colour}" ${bolder}>${shapes}</g></svg>`;
    context.drawImage(await loadImage(Buffer.from(svg)), -side / 2, -side / 2, side, side);
  };
}

function fillTile(context: SKRSContext2D, side: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, radius * side);
  context.fill();
}

export function picturePainter(random: Random, picture: Canvas, radius: number, aspect = 1): Painter {
  return (context, side) => {
    const [width, height] = [picture.width, picture.height].map((each) => each * random.between(0.6, 1));
    const [x, y] = [random.between(0, picture.width - width!), random.between(0, picture.height - height!)];
    const [across, down] = [side * Math.min(aspect, 1), side / Math.max(aspect, 1)];
    context.beginPath();
    context.roundRect(-across / 2, -down / 2, across, down, radius * side);
    context.clip();
    context.drawImage(picture, x, y, width!, height!, -across / 2, -down / 2, across, down);
  };
}

function write(context: SKRSContext2D, text: string, size: number, y = 0): void {
  context.font = `${size.toFixed(0)}px Roboto500Medium`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, 0, y);
}

export function initialPainter(random: Random): Painter {
  return (context, side) => {
    fillTile(context, side, 0.5, vividColour(random));
    context.fillStyle = '#fff';
    const initials = [label(random, 1), random.chance(0.25) ? label(random, 1) : ''];
    write(context, initials.map((word) => word.charAt(0).toUpperCase()).join(''), side * 0.48, side * 0.03);
  };
}

/** What the reader takes for an icon by mistake: scraps of words, and stray shapes. */
export function fragmentPainter(random: Random): Painter {
  return (context, side) => {
    if (random.chance(0.4))
      return write(context, label(random, 2).slice(0, random.integer(2, 9)), side * 0.7);
    const any = (): number => random.between(-0.8, 0.8) * side;
    for (let count = random.integer(1, 4); count > 0; count--) {
      context.beginPath();
      if (random.chance(0.5)) context.rect(any(), any(), any(), any());
      else context.ellipse(any(), any(), Math.abs(any()), Math.abs(any()), count, 0, random.between(2, 7));
      context.fill();
      context.fillStyle = vividColour(random);
    }
  };
}

/** As a screenshot that was scaled or compressed on its way. */
async function degraded(random: Random, { width, height, rgba }: Screen): Promise<Screen> {
  const raw = { width, height, channels: 4 } as const;
  const image = sharp(rgba, { raw }).blur(random.chance(0.5) && random.between(0.4, 1));
  const jpeg = await image.jpeg({ quality: random.integer(45, 92), optimiseCoding: false }).toBuffer();
  return { width, height, rgba: await sharp(jpeg).ensureAlpha().raw().toBuffer() };
}

/** One icon at a real size, in any colours, perhaps on a disc, with a badge or over its label. */
export async function render(
  random: Random,
  paint: Painter,
  backdrops: readonly Canvas[],
): Promise<Rendering> {
  const side = random.chance(0.2) ? random.between(16, 28) : random.between(28, 64);
  const width = Math.round(ROOM * side);
  const context = createCanvas(width, width).getContext('2d');
  let isDark = random.chance(0.4);
  context.fillStyle = shade(random, isDark);
  context.fillRect(0, 0, width, width);
  if (random.chance(0.06)) {
    context.globalAlpha = random.between(0.1, 0.45);
    context.drawImage(random.pick(backdrops), -width, -width, 3 * width, 3 * width);
    context.globalAlpha = 1;
  }
  context.translate(width / 2 + random.between(-1, 1), width / 2 + random.between(-1, 1));

  let boxSide = side * random.between(0.85, 1.15);
  if (random.chance(0.14)) {
    const disc = side * random.between(1.2, 2);
    if (random.chance(0.75)) isDark = !isDark;
    fillTile(context, disc, random.pick([0.5, 0.5, 0.5, 0.2]), shade(random, isDark));
    if (random.chance(0.5)) boxSide = disc * random.between(0.8, 1.08);
  } else if (random.chance(0.1)) {
    context.fillStyle = shade(random, !isDark);
    write(context, label(random, 1), side / 2, side * random.between(0.75, 0.95));
  }

  context.save();
  context.scale(random.between(0.92, 1.08), random.between(0.92, 1.08));
  const level = (): number => (isDark ? random.integer(175, 255) : random.integer(0, 120));
  const levels = random.chance(0.7)
    ? Array<number>(3).fill(level())
    : [level(), level(), random.integer(0, 255)];
  const colour = `#${Buffer.from(levels).toString('hex')}`;
  context.fillStyle = colour;
  await paint(context, side, colour);
  context.restore();
  if (random.chance(0.03)) {
    context.translate(side * 0.36, -side * 0.36);
    fillTile(context, side * random.between(0.25, 0.55), 0.5, '#d93025');
  }

  const screen = { width, height: width, rgba: context.canvas.data() };
  const box = [-1, -1, 1, 1].map(
    (sign) => 0.5 + ((sign / 2 + random.between(-0.06, 0.06)) * boxSide) / width,
  );
  return { screen: random.chance(0.3) ? await degraded(random, screen) : screen, box: box as unknown as Box };
}
