import { anyGlyph, usualIcon } from '../content/icons.js';
import { label, personName, phrase, word } from '../content/words.js';
import { drawChoiceMark, drawSwitch } from './controls.js';
import { drawAvatar } from './pictures.js';
import type { Section } from './sections.js';
import { square, type Sketch, type TextStyle } from './sketch.js';
import { vividColour } from './theme.js';

type Lead = 'none' | 'glyph' | 'badge' | 'avatar' | 'choice';
type Trail = 'none' | 'switch' | 'box' | 'icon' | 'value' | 'chevron';

function drawLead(sketch: Sketch, lead: Lead, y: number, text: string, round: boolean): void {
  const { random } = sketch;
  if (lead === 'badge') sketch.fill(square(36, y, 38), vividColour(random), 19);
  if (lead === 'glyph' || lead === 'badge')
    sketch.glyph(anyGlyph(random), 36, y, lead === 'badge' ? '#ffffff' : undefined);
  if (lead === 'avatar') drawAvatar(sketch, 36, y, 40, text);
  if (lead === 'choice') drawChoiceMark(sketch, 32, y, round);
}

function drawTrail(sketch: Sketch, trail: Trail, right: number, y: number): void {
  const { random, theme } = sketch;
  if (trail === 'switch' && random.chance(0.8)) return drawSwitch(sketch, right - 26, y);
  if (trail === 'box' && random.chance(0.8)) return drawChoiceMark(sketch, right - 14, y, false);
  if (trail === 'icon' && random.chance(0.6)) sketch.icon(usualIcon(random), right - 14, y);
  if (trail === 'chevron') sketch.ornament('chevron_right', right - 10, y);
  if (trail === 'value')
    sketch.text(label(random, 1), right, y, { size: 13, colour: theme.faint, align: 'right', maxWidth: 72 });
}

/** One label on two lines. */
function drawWrapped(sketch: Sketch, left: number, y: number, style: TextStyle): void {
  const lines = [phrase(sketch.random, 3), phrase(sketch.random, sketch.random.integer(1, 2)).toLowerCase()];
  for (const [at, line] of lines.entries())
    sketch.text(line, left, y - 11 + 22 * at, { ...style, label: { continues: at > 0 } });
}

function drawRows(sketch: Sketch, top: number, lead: Lead, trail: Trail): number {
  const { random, theme, width } = sketch;
  const [twoLines, ruled, round] = [random.chance(0.45), random.chance(0.3), random.chance(0.6)];
  const height = twoLines ? random.between(62, 84) : random.between(46, 62);
  const left = lead === 'none' ? random.pick([16, 24, 24, 72]) : random.between(62, 80);
  const right = width - random.between(14, 26);
  const size = random.pick([14, 15, 16, 16, 16, 18, 20]);
  const maxWidth = width - left - (trail === 'none' ? 16 : 94);
  const count = random.integer(2, 10);
  // Rows that share a word teach the model to read the whole label.
  const stem = random.chance(0.25) ? phrase(random, 1) : undefined;
  const related = (): string =>
    random.pick([
      `${stem} ${word(random)}`,
      `${phrase(random, 1)} ${stem}`,
      `${stem}, ${word(random)}`,
      stem!,
    ]);
  if (theme.design === 'vendor')
    sketch.fill({ x: 8, y: top, width: width - 16, height: count * height }, theme.surface, 22);
  for (let row = 0; row < count && top < sketch.height; row++, top += height) {
    const y = top + height / 2;
    const named = stem && random.chance(0.7) ? related() : label(random, 3);
    const text = lead === 'avatar' && random.chance(0.7) ? personName(random) : named;
    drawLead(sketch, lead, y, text, round);
    drawTrail(sketch, trail, right, y);
    const style = { size, maxWidth, medium: random.chance(0.1) };
    const detailed = twoLines && random.chance(0.8);
    if (twoLines && !detailed && random.chance(0.4)) drawWrapped(sketch, left, y, style);
    else
      sketch.text(text, left, detailed ? y - 10 : y, {
        ...style,
        colour: random.chance(0.06) ? theme.accent : theme.text,
      });
    if (detailed) {
      const summary = stem && random.chance(0.3) ? related() : label(random, 4);
      sketch.text(summary, left, y + 12, { ...style, size: 14, medium: false, colour: theme.faint });
    }
    if (ruled) sketch.fill({ x: left, y: top + height - 1, width, height: 1 }, theme.surface);
  }
  return top + (theme.design === 'vendor' ? 14 : 0);
}

export const rows: Section = (sketch, top) =>
  drawRows(
    sketch,
    top,
    sketch.random.pick(['none', 'none', 'glyph', 'glyph', 'badge', 'avatar', 'avatar', 'choice']),
    sketch.random.pick(['none', 'none', 'none', 'icon', 'value', 'chevron']),
  );

export const switchRows: Section = (sketch, top) =>
  drawRows(
    sketch,
    top,
    sketch.random.pick(['none', 'none', 'none', 'glyph', 'badge']),
    sketch.random.chance(0.85) ? 'switch' : 'box',
  );
