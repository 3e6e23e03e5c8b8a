import { usualIcon } from '../content/icons.js';
import { label, NOUNS, SEARCH_NAMES, value } from '../content/words.js';
import { buttonLabel, buttonWidth, drawButton } from './controls.js';
import { drawAvatar } from './pictures.js';
import { shortcuts, type Section } from './sections.js';
import type { Sketch } from './sketch.js';

export function drawTitleBar(sketch: Sketch, top: number, title: string): number {
  const { random, theme, width } = sketch;
  const height = random.between(54, 66);
  const y = top + height / 2;
  sketch.fill({ x: 0, y: 0, width, height: top + height }, theme.bar);
  const lead = random.pick(['arrow_back', 'arrow_back', 'menu', 'close', undefined] as const);
  if (lead) sketch.icon(usualIcon(random, lead), 28, y, theme.onBar);
  let right = width - 2;
  if (random.chance(0.55)) sketch.icon(usualIcon(random, 'more_vert'), (right -= 42) + 21, y, theme.onBar);
  if (random.chance(0.28)) {
    const text = buttonLabel(sketch);
    const look = theme.bar === theme.background && random.chance(0.5) ? 'filled' : 'plain';
    right -= buttonWidth(sketch, text, look) + 8;
    if (look === 'filled') drawButton(sketch, text, right, y, look);
    else
      sketch.text(text, right + 10, y, {
        size: 14,
        medium: true,
        colour: theme.onBar,
        label: { role: 'button' },
      });
  } else {
    const usual = random.shuffled([
      'search',
      'search',
      'edit',
      'star_border',
      'share',
      'delete',
      undefined,
      undefined,
    ] as const);
    for (const glyph of new Set(usual.slice(0, random.integer(0, 3)))) {
      sketch.icon(usualIcon(random, glyph), (right -= 48) + 24, y, theme.onBar);
    }
  }
  const left = lead ? random.pick([58, 72]) : 16;
  const large = theme.bar === theme.background && random.chance(0.2);
  if (large) sketch.text(title, 24, top + height + 56, { size: 34 });
  else if (right - left > 70) {
    sketch.text(title, left, y, {
      size: 21,
      medium: theme.shouts,
      colour: theme.onBar,
      maxWidth: right - left,
    });
  }
  return top + height + (large ? 100 : 0);
}

export const searchBar: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const y = top + 32;
  if (random.chance(0.8))
    sketch.fill(
      { x: 14, y: y - 24, width: width - 28, height: 48 },
      theme.surface,
      Math.max(8, theme.radius),
    );
  const lead = random.pick(['menu', 'search', 'arrow_back'] as const);
  sketch.icon(usualIcon(random, lead), 40, y, theme.text);
  const hint = random.pick([
    'Search',
    'Search here',
    `Search ${random.pick(NOUNS)}`,
    `Search in ${random.pick(NOUNS)}`,
    `Search for ${random.pick(NOUNS)}`,
    `Find ${random.pick(NOUNS)}`,
  ]);
  const query = random.chance(0.12) ? value(random) : undefined;
  const style = { colour: query ? theme.text : theme.faint, size: random.pick([16, 16, 18]) };
  sketch.text(query ?? hint, 70, y, {
    ...style,
    maxWidth: width - 180,
    label: { role: query ? 'value' : 'label' },
  });
  sketch.shape('field', { x: 14, y: y - 24, width: width - 28, height: 48 });
  sketch.name(SEARCH_NAMES);
  if (lead === 'arrow_back')
    sketch.icon(usualIcon(random, random.pick(['close', 'mic'])), width - 40, y, theme.text);
  else if (random.chance(0.7)) {
    sketch.icon(usualIcon(random, random.pick(['mic', 'more_vert'])), width - 84, y, theme.text);
    drawAvatar(sketch, width - 42, y, 30, label(random));
    sketch.name(usualIcon(random, 'account_circle').names);
  }
  return top + 64;
};

export const tabs: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const count = random.integer(2, 4);
  const cell = width / count;
  sketch.fill({ x: 0, y: top, width, height: 46 }, theme.bar);
  for (let index = 0; index < count; index++) {
    const text = label(random, 1);
    const style = {
      size: 14,
      medium: true,
      align: 'center',
      colour: theme.onBar,
      maxWidth: cell - 8,
    } as const;
    sketch.text(theme.shouts ? text.toUpperCase() : text, cell * (index + 0.5), top + 22, style);
  }
  sketch.fill({ x: cell * random.integer(0, count - 1), y: top + 43, width: cell, height: 3 }, theme.accent);
  return top + 46;
};

/** Returns where it starts. */
export function drawBottomBar(sketch: Sketch, bottom: number): number {
  const top = bottom - 76;
  sketch.cover(
    { x: 0, y: top, width: sketch.width, height: 76 },
    sketch.random.pick([sketch.theme.surface, sketch.theme.background]),
  );
  shortcuts(sketch, top);
  return top;
}

export function drawFloatingButton(sketch: Sketch, bottom: number): void {
  const { random, theme, width } = sketch;
  const text = random.chance(0.25) ? label(random, 2) : '';
  const side = text ? sketch.measure(text, { size: 14, medium: true }) + 70 : 56;
  const rect = { x: width - 16 - side, y: bottom - 72, width: side, height: 56 };
  const [fill, ink] = random.chance(0.7) ? [theme.accent, theme.onAccent] : [theme.surface, theme.accent];
  sketch.cover(rect, fill, theme.radius > 10 ? 16 : 28);
  sketch.icon(
    usualIcon(random, random.pick(['add', 'add', 'add', 'edit', 'person_add', undefined])),
    rect.x + 28,
    bottom - 44,
    ink,
  );
  if (!text) return;
  sketch.shape('button', rect);
  sketch.text(text, rect.x + 50, bottom - 44, {
    size: 14,
    medium: true,
    colour: ink,
    label: { role: 'button' },
  });
}
