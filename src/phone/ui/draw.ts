import type { Screen, Size } from '../../screen/screen.js';
import { sharp } from '../../screen/sharp.js';
import { fitStart, glyphsOf, UNITS_PER_EM, widthOf, type Glyph } from './font.js';
import { overlap, type Rect, type TextStyle, type View } from './view.js';

/** Half the height of Roboto's capitals, in ems: what centres a line in its box. */
const BASELINE_DROP = 0.355;

/** Enough for a blinking cursor's two frames. */
const KEPT_FRAMES = 2;

function drawText(whole: string, style: TextStyle, box: Rect, used: Set<Glyph>): string {
  const text = fitStart(whole, style, box.w);
  const x = box.x + (style.centred ? (box.w - widthOf(text, style)) / 2 : 0);
  const y = box.y + box.h / 2 + style.size * BASELINE_DROP;
  const scale = style.size / UNITS_PER_EM;
  let svg = `<g fill="${style.color}" transform="translate(${x} ${y}) scale(${scale} ${-scale})">`;
  let pen = 0;
  for (const glyph of glyphsOf(text, style)) {
    used.add(glyph);
    svg += `<use href="#${glyph.id}" x="${pen}"/>`;
    pen += glyph.advance;
  }
  return `${svg}</g>`;
}

function drawView(view: View, clip: Rect, used: Set<Glyph>): string {
  const shown = overlap(view.box, clip);
  if (!shown) return '';
  const { box, fill, stroke, radius = 0, art, icon, text, style } = view;
  const place = `x="${box.x}" y="${box.y}" width="${box.w}" height="${box.h}"`;
  let svg = '';
  if (fill ?? stroke) {
    svg += `<rect ${place} rx="${radius}" fill="${fill ?? 'none'}" stroke="${stroke ?? 'none'}"/>`;
  }
  if (art) svg += `<g transform="translate(${box.x} ${box.y})">${art}</g>`;
  if (icon) {
    const corner = `${box.x + (box.w - icon.size) / 2} ${box.y + (box.h - icon.size) / 2}`;
    svg += `<path transform="translate(${corner}) scale(${icon.size / 24})" fill="${icon.color}" d="${icon.path}"/>`;
  }
  if (text && style) svg += drawText(text, style, box, used);
  for (const child of view.children ?? []) svg += drawView(child, shown, used);
  return view.scrollable ? `<svg ${place} viewBox="${box.x} ${box.y} ${box.w} ${box.h}">${svg}</svg>` : svg;
}

function toSvg(root: View, { width, height }: Size): string {
  const used = new Set<Glyph>();
  const body = drawView(root, root.box, used);
  const outlines = [...used].map(({ id, path }) => `<path id="${id}" d="${path}"/>`).join('');
  const frame = `width="${width}" height="${height}" viewBox="0 0 ${root.box.w} ${root.box.h}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><defs>${outlines}</defs>${body}</svg>`;
}

/** Turns view trees into pixels, and does so only when the picture has changed. */
export class Painter {
  private readonly frames = new Map<string, Promise<Buffer>>();

  async paint(root: View, size: Size): Promise<Screen> {
    const svg = toSvg(root, size);
    const frame = this.frames.get(svg) ?? sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
    this.frames.set(svg, frame);
    for (const old of [...this.frames.keys()].slice(0, -KEPT_FRAMES)) this.frames.delete(old);
    return { ...size, rgba: await frame };
  }
}
