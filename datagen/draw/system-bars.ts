import { square, type Sketch } from './sketch.js';

export const STATUS_BAR_HEIGHT = 30;

export function drawStatusBar(sketch: Sketch, colour: string): void {
  const { random, width } = sketch;
  const time = `${random.integer(1, 12)}:${random.integer(10, 59)}`;
  const clockOnLeft = random.chance(0.8);
  sketch.text(time, clockOnLeft ? 18 : width - 46, 14, { size: 13, colour, medium: true });
  ['battery_full', 'signal_cellular_4_bar', 'wifi'].forEach((glyph, index) => {
    sketch.ornament(glyph, width - (clockOnLeft ? 22 : 60) - index * 19, 14, colour, 15);
  });
  for (let index = random.integer(0, 3); index > 0; index--) {
    sketch.ornament(
      random.pick([
        'settings',
        'mail',
        'shield',
        'sd_card',
        'android',
        'place',
        'download',
        'info',
        'message',
      ]),
      54 + index * 20,
      14,
      colour,
      14,
    );
  }
}

/** Draws three buttons or a gesture handle, and returns where the app's own area ends. */
export function drawNavigationBar(sketch: Sketch, colour: string, background?: string): number {
  const { random, width, height } = sketch;
  const buttons = random.chance(0.5);
  const top = height - (buttons ? 48 : 22);
  const black = buttons && random.chance(0.5);
  const fill = black ? '#000000' : background;
  if (fill) sketch.cover({ x: 0, y: top, width, height: height - top }, fill);
  const ink = black ? '#eeeeee' : colour;
  if (buttons) {
    sketch.ornament('arrow_left', width * 0.24, top + 24, ink, 44);
    sketch.fill(square(width / 2, top + 24, 15), ink, 8);
    sketch.fill(square(width * 0.76, top + 24, 14), ink, 2);
    for (const across of [0.5, 0.76]) sketch.shape('icon', square(width * across, top + 24, 20));
  } else {
    sketch.fill({ x: width / 2 - 50, y: top + 10, width: 100, height: 4 }, ink, 2);
  }
  return top;
}

export function drawKeyboard(sketch: Sketch, bottom: number): void {
  const { random, theme, width } = sketch;
  const top = bottom - 255;
  const key = width / 10;
  const [bordered, upper] = [random.chance(0.6), random.chance(0.4)];
  sketch.cover({ x: 0, y: top, width, height: bottom - top }, theme.surface);
  ['apps', 'gif', 'content_paste', 'palette', 'mic'].forEach((glyph, index) => {
    sketch.ornament(glyph, (width * (index + 0.5)) / 5, top + 22);
  });
  ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].forEach((letters, row) => {
    [...(upper ? letters.toUpperCase() : letters)].forEach((letter, column) => {
      const [x, y] = [(column + 0.5 + (10 - letters.length) / 2) * key, top + 70 + row * 52];
      if (bordered)
        sketch.fill({ x: x - key / 2 + 2, y: y - 22, width: key - 4, height: 44 }, theme.background, 5);
      sketch.text(letter, x, y, { size: 21, align: 'center' });
    });
  });
  sketch.icon({ glyph: 'backspace', names: ['backspace'] }, width - key * 0.7, top + 174, theme.text);
  sketch.text('?123', 12, top + 226, { size: 14 });
  sketch.fill({ x: key * 3, y: top + 208, width: key * 4, height: 38 }, theme.background, 5);
  sketch.fill({ x: width - key * 1.5, y: top + 208, width: key * 1.4, height: 38 }, theme.accent, 19);
  sketch.ornament('keyboard_return', width - key * 0.8, top + 227, theme.onAccent);
  sketch.labeller.keyboard({ x: 0, y: top, width, height: bottom - top });
}
