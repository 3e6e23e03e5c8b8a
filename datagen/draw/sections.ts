import { anyGlyph, usualIcon } from '../content/icons.js';
import { label, personName, phrase } from '../content/words.js';
import { buttonLabel, buttonWidth, drawButton, drawButtonsLeftwards } from './controls.js';
import { drawAvatar, drawBadge, drawPhoto } from './pictures.js';
import { square, type Sketch } from './sketch.js';

/** Draws a band of a page from `top`, and returns where it ends. */
export type Section = (sketch: Sketch, top: number) => number;

export const buttons: Section = (sketch, top) => {
  const { random, width } = sketch;
  const look = random.pick(['filled', 'outlined', 'plain'] as const);
  const text = buttonLabel(sketch);
  random.pick([
    () => drawButton(sketch, text, 24, top + 32, look, width - 48),
    () =>
      drawButton(
        sketch,
        text,
        random.pick([16, 60, (width - buttonWidth(sketch, text, look)) / 2]),
        top + 32,
        look,
      ),
    () => drawButtonsLeftwards(sketch, random.integer(1, 3), 8, width - 8, top + 32),
  ])();
  return top + 64;
};

export const chips: Section = (sketch, top) => {
  const { random, theme } = sketch;
  for (let x = 14; x < sketch.width;) {
    const text = label(random, random.pick([1, 1, 2]));
    const indent = random.pick([12, 34]);
    const rect = { x, y: top + 8, width: sketch.measure(text, { size: 14 }) + indent + 12, height: 32 };
    sketch.fill(rect, theme.surface, Math.max(8, theme.radius));
    if (indent > 12) sketch.glyph(anyGlyph(random), x + 18, top + 24, theme.text, 18);
    sketch.shape('button', rect);
    sketch.text(text, x + indent, top + 24, { size: 14, label: { role: 'button' } });
    x += rect.width + 8;
  }
  return top + 48;
};

/** Icons side by side, with or without their names beneath. */
export const shortcuts: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const count = random.integer(3, 5);
  const [labelled, ringed] = [random.chance(0.65), random.chance(0.4)];
  for (let index = 0; index < count; index++) {
    const x = (width * (index + 0.5)) / count;
    const icon = usualIcon(random);
    if (ringed) sketch.fill(square(x, top + 26, 42), theme.surface, 21);
    if (random.chance(0.08)) drawBadge(sketch, x + 12, top + 14);
    if (!labelled) sketch.icon(icon, x, top + 26, theme.accent);
    else {
      const text = random.chance(0.5)
        ? icon.names[0]!.replace(/^./, (letter) => letter.toUpperCase())
        : label(random, 1);
      sketch.glyph(icon.glyph, x, top + 26, theme.accent);
      sketch.text(text, x, top + (ringed ? 60 : 52), {
        size: 12.5,
        medium: true,
        align: 'center',
        maxWidth: width / count - 4,
      });
    }
  }
  return top + 74;
};

export const toolbar: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const height = random.between(48, 68);
  const coloured = random.chance(0.3);
  if (coloured) sketch.fill({ x: 0, y: top, width, height }, theme.accent);
  const ink = coloured ? theme.onAccent : random.pick([theme.text, theme.text, theme.faint]);
  for (let x = random.between(26, 70); x < width - 20; x += random.between(44, 90))
    sketch.icon(usualIcon(random), x, top + height / 2, ink, random.pick([20, 24, 24, 24, 24, 30]));
  return top + height;
};

export const cards: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const count = random.integer(1, 3);
  const [side, height] = [(width - 16) / count - 16, random.between(80, 150)];
  for (let index = 0; index < count; index++) {
    const x = 16 + index * (side + 16);
    drawPhoto(sketch, { x, y: top + 8, width: side, height }, theme.radius / 2);
    sketch.text(label(random, 5 - count), x, top + height + 26, { size: 15, medium: true, maxWidth: side });
    sketch.text(label(random, 2), x, top + height + 46, { size: 13, colour: theme.faint, maxWidth: side });
  }
  return top + height + 66;
};

/** Digits and signs, as in a dialler or a calculator. */
export const keypad: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const lines = random.pick([
    ['123', '456', '789', '*0#'],
    ['789/', '456*', '123+', '%0='],
  ]);
  const [size, height, filled] = [random.between(20, 34), random.between(56, 84), random.chance(0.5)];
  lines.forEach((keys, row) => {
    [...keys].forEach((key, column) => {
      const [x, y] = [(width * (column + 0.5)) / keys.length, top + height * (row + 0.5)];
      if (filled) sketch.fill(square(x, y, height - 6), theme.surface, height / 2);
      sketch.text(key, x, y, { size, align: 'center', label: { role: 'button' } });
    });
  });
  return top + height * lines.length;
};

export const heading: Section = (sketch, top) => {
  const { random, theme } = sketch;
  const size = random.pick([14, 14, 20, 28]);
  sketch.text(label(random), random.pick([16, 24]), top + 14 + size / 2, {
    size,
    medium: size < 28,
    colour: size > 14 ? theme.text : theme.accent,
  });
  return top + size + 26;
};

export const paragraph: Section = (sketch, top) => {
  for (let line = 0, lines = sketch.random.integer(2, 4); line < lines; line++) {
    sketch.text(phrase(sketch.random, 7), 16, (top += 21), {
      size: 14,
      colour: sketch.theme.faint,
      label: { continues: line > 0 },
    });
  }
  return top + 20;
};

/** A large picture and a name, as on a profile or an empty page. */
export const portrait: Section = (sketch, top) => {
  const { random, theme, width } = sketch;
  const name = random.chance(0.5) ? personName(random) : label(random);
  const side = random.between(80, 150);
  const y = top + 20 + side / 2;
  if (random.chance(0.5)) drawAvatar(sketch, width / 2, y, side, name);
  else {
    sketch.fill(square(width / 2, y, side), theme.surface, side / 2);
    sketch.icon(
      usualIcon(random, random.pick(['add_a_photo', 'photo_camera', 'person', 'image'])),
      width / 2,
      y,
      theme.accent,
      side * 0.4,
    );
  }
  sketch.text(name, width / 2, top + side + 52, { size: random.pick([15, 22, 28]), align: 'center' });
  return top + side + 84;
};
