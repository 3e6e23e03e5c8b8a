import { anyGlyph, usualIcon } from '../content/icons.js';
import { FIELDS, label, value } from '../content/words.js';
import type { Section } from './sections.js';
import type { Rect, Sketch } from './sketch.js';

/** `captioned` has its label above an empty box, as forms on the web do. */
const LOOKS = ['underlined', 'outlined', 'outlined', 'filled', 'captioned'] as const;

function drawField(sketch: Sketch, box: Rect, look: (typeof LOOKS)[number]): void {
  const { random, theme } = sketch;
  const y = box.y + box.height / 2;
  const hint = random.chance(0.6) ? random.pick(FIELDS) : label(random, 2);
  const focused = random.chance(0.15);
  const ink = focused ? theme.accent : theme.faint;
  if (look === 'filled') sketch.fill(box, theme.surface, 4);
  if (look === 'outlined' || look === 'captioned') sketch.outline(box, ink, 5, focused ? 2 : 1);
  else sketch.fill({ ...box, y: box.y + box.height - 4, height: 1.2 }, ink);
  const x = box.x + (look === 'underlined' ? 4 : 14);
  const typed = random.chance(0.3) ? random.pick([value(random), value(random), '••••••••']) : undefined;
  const raised = { underlined: y - 15, filled: y - 13, outlined: box.y, captioned: box.y - 13 }[look];
  const isRaised = look === 'captioned' || typed !== undefined;
  const size = look === 'captioned' ? 14 : isRaised ? 12 : 16;
  if (typed && look === 'outlined')
    sketch.fill(
      { x: x - 4, y: box.y - 4, width: sketch.measure(hint, { size }) + 8, height: 8 },
      theme.background,
    );
  const hintX = look === 'captioned' ? box.x : x;
  sketch.text(hint, hintX, isRaised ? raised : y, {
    size,
    colour: ink,
    maxWidth: box.width,
    label: { role: 'label' },
  });
  if (typed) {
    sketch.text(typed, x, look === 'underlined' || look === 'filled' ? y + 6 : y, {
      maxWidth: box.width - 50,
      label: { role: 'value' },
    });
  } else if (focused) sketch.fill({ x: x - 1, y: y - 10, width: 2, height: 20 }, theme.accent);
  sketch.shape('field', box, { focused });
  if (random.chance(0.25)) {
    const glyph = random.pick(['close', 'cancel', 'expand_more', 'arrow_drop_down', 'visibility'] as const);
    sketch.icon(usualIcon(random, glyph), box.x + box.width - 20, y);
  }
}

export const fields: Section = (sketch, top) => {
  const { random, width } = sketch;
  const look = random.pick(LOOKS);
  const left = random.pick([16, 24, 24, 60, 72]);
  const [gap, height] = look === 'captioned' ? [34, 42] : [10, random.between(50, 56)];
  for (let count = random.integer(2, 5); count > 0; count--, top += gap + height + random.between(4, 14)) {
    if (left > 40 && random.chance(0.6)) sketch.glyph(anyGlyph(random), 30, top + gap + height / 2);
    drawField(
      sketch,
      { x: left, y: top + gap, width: width - left - random.pick([20, 20, 56]), height },
      look,
    );
  }
  return top;
};
