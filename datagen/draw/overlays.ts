import { anyGlyph } from '../content/icons.js';
import { label, phrase } from '../content/words.js';
import { buttonLabel, drawButton, drawButtonsLeftwards, drawChoiceMark } from './controls.js';
import type { Rect, Sketch } from './sketch.js';

const ITEM_HEIGHT = 48;

function drawPanel(sketch: Sketch, rect: Rect, radius: number): void {
  const { theme, random } = sketch;
  sketch.fill(
    { x: rect.x - 2, y: rect.y - 1, width: rect.width + 4, height: rect.height + 5 },
    'rgba(0, 0, 0, 0.14)',
    radius + 2,
  );
  sketch.cover(rect, theme.dark || random.chance(0.4) ? theme.surface : theme.background, radius);
}

function drawItems(
  sketch: Sketch,
  { x, y, width }: Rect,
  count: number,
  lead: 'none' | 'glyph' | 'choice',
): void {
  const { random } = sketch;
  const indent = lead === 'none' ? 20 : 66;
  const [size, round] = [random.pick([14, 16, 16]), random.chance(0.6)];
  for (let index = 0; index < count; index++) {
    const middle = y + ITEM_HEIGHT * (index + 0.5);
    if (lead === 'glyph') sketch.glyph(anyGlyph(random), x + 32, middle);
    if (lead === 'choice') drawChoiceMark(sketch, x + 34, middle, round);
    sketch.text(label(random), x + indent, middle, { size, maxWidth: width - indent - 10 });
  }
}

function drawDialog(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const [lines, choices] = random.chance(0.55) ? [random.integer(0, 3), 0] : [0, random.integer(2, 8)];
  const stacked = choices === 0 && random.chance(0.3) ? random.integer(2, 3) : 0;
  const tall = 130 + lines * 22 + choices * ITEM_HEIGHT + Math.max(0, stacked - 1) * 54;
  const margin = Math.max(random.between(22, 48), (width - 460) / 2);
  const rect = { x: margin, y: (height - tall) / 2, width: width - 2 * margin, height: tall };
  const maxWidth = rect.width - 48;
  sketch.dim();
  drawPanel(sketch, rect, theme.radius);
  sketch.text(label(random, 4), margin + 24, rect.y + 36, {
    size: random.pick([16, 20, 23]),
    medium: theme.shouts,
    maxWidth,
  });
  for (let line = 0; line < lines; line++) {
    sketch.text(phrase(random, 6), margin + 24, rect.y + 74 + line * 22, {
      size: 15,
      colour: theme.faint,
      maxWidth,
      label: { continues: line > 0 },
    });
  }
  drawItems(sketch, { ...rect, y: rect.y + 64 }, choices, random.pick(['none', 'choice', 'choice']));
  const bottom = rect.y + tall - 32;
  const look = random.pick(['plain', 'filled', 'outlined'] as const);
  for (let index = 0; index < stacked; index++)
    drawButton(sketch, buttonLabel(sketch), margin + 24, bottom - index * 54, look, maxWidth);
  if (!stacked)
    drawButtonsLeftwards(sketch, random.pick([1, 2, 2, 2, 3]), margin, width - margin - 4, bottom);
}

function drawMenu(sketch: Sketch): void {
  const { random } = sketch;
  const count = random.integer(2, 8);
  const width = random.between(170, 240);
  const fromBar = random.chance(0.65);
  const x = fromBar ? sketch.width - width - 6 : random.between(16, sketch.width - width);
  const y = fromBar ? random.between(32, 90) : random.between(100, sketch.height - count * ITEM_HEIGHT - 50);
  const rect = { x, y, width, height: count * ITEM_HEIGHT };
  drawPanel(sketch, rect, 4);
  drawItems(sketch, rect, count, 'none');
}

function drawSheet(sketch: Sketch): void {
  const count = sketch.random.integer(2, 7);
  const height = count * ITEM_HEIGHT + 70;
  const rect = { x: 0, y: sketch.height - height, width: sketch.width, height: height + 30 };
  sketch.dim();
  drawPanel(sketch, rect, sketch.theme.radius);
  drawItems(sketch, { ...rect, y: rect.y + 24 }, count, sketch.random.pick(['none', 'glyph', 'glyph']));
}

function drawSideDrawer(sketch: Sketch): void {
  const { random } = sketch;
  const rect = { ...sketch.bounds, width: Math.min(sketch.width, 420) * random.between(0.72, 0.86) };
  sketch.dim();
  drawPanel(sketch, rect, 0);
  sketch.text(label(random, 2), 20, 66, { size: 21, maxWidth: rect.width - 30 });
  drawItems(sketch, { ...rect, y: random.between(96, 170) }, random.integer(5, 10), 'glyph');
}

function drawSnackbar(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const y = height - random.between(80, 160);
  sketch.cover({ x: 10, y: y - 24, width: width - 20, height: 48 }, theme.text, 4);
  sketch.text(label(random, 4), 26, y, { size: 14, colour: theme.background, maxWidth: width - 190 });
  sketch.text(buttonLabel(sketch), width - 26, y, {
    size: 14,
    medium: true,
    colour: theme.surface,
    align: 'right',
    label: { role: 'button' },
  });
}

export function drawOverlay(sketch: Sketch): void {
  sketch.random.weighted([
    [4, drawDialog],
    [2, drawMenu],
    [1, drawSheet],
    [1, drawSideDrawer],
    [0.6, drawSnackbar],
  ])(sketch);
}
