import { usualIcon } from '../content/icons.js';
import { label, phrase, word } from '../content/words.js';
import { drawButtonsLeftwards } from './controls.js';
import { fields } from './fields.js';
import { buttons, cards, heading, paragraph, type Section } from './sections.js';
import type { Sketch } from './sketch.js';
import { drawNavigationBar, drawStatusBar, STATUS_BAR_HEIGHT } from './system-bars.js';

const links: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const [size, underlined] = [random.between(12, 18), random.chance(0.5)];
  const colour = theme.dark ? '#8ab4f8' : '#1a0dab';
  for (let x = 16; x < width - 110;) {
    const rect = sketch.text(label(random, 2), x, top + 20, { size, colour, maxWidth: width - x - 8 });
    if (underlined) sketch.fill({ ...rect, y: top + 21 + size * 0.45, height: 1 }, colour);
    x += rect.width + random.between(22, 60);
  }
  return top + 40;
};

function drawCookieBanner(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const top = height - 190;
  sketch.cover({ x: 0, y: top, width, height: 190 }, theme.surface);
  for (const line of [0, 1, 2])
    sketch.text(phrase(random, 6), 16, top + 22 + line * 19, {
      size: 13,
      label: { continues: line > 0 },
    });
  drawButtonsLeftwards(sketch, 2, 8, width - 8, top + 106);
}

export function drawWebPage(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const y = STATUS_BAR_HEIGHT + 26;
  sketch.fill(sketch.bounds, theme.background);
  drawStatusBar(sketch, theme.text);
  sketch.icon(usualIcon(random, 'home'), 24, y, theme.text);
  sketch.fill({ x: 50, y: y - 19, width: width - 140, height: 38 }, theme.surface, 19);
  sketch.ornament('lock', 68, y, theme.faint, 15);
  sketch.text(`example.com/${word(random)}`, 86, y, {
    size: 15,
    maxWidth: width - 190,
    label: { role: 'value' },
  });
  sketch.shape('field', { x: 50, y: y - 19, width: width - 140, height: 38 });
  sketch.icon({ glyph: 'filter_1', names: ['tabs', 'switch tabs'] }, width - 64, y, theme.text, 20);
  sketch.icon(usualIcon(random, 'more_vert'), width - 22, y, theme.text);
  let top = y + 32;
  while (top < height * 0.85)
    top = random.pick([links, links, heading, heading, paragraph, cards, fields, buttons])(sketch, top);
  if (random.chance(0.3)) drawCookieBanner(sketch);
  drawNavigationBar(sketch, theme.faint, theme.background);
}
