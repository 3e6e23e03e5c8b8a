import { BUTTONS, label } from '../content/words.js';
import { square, type Sketch } from './sketch.js';

export function buttonLabel(sketch: Sketch): string {
  const { random, theme } = sketch;
  const text = random.chance(0.55) ? random.pick(BUTTONS) : label(random, 2);
  return theme.shouts ? text.toUpperCase() : text;
}

export type ButtonLook = 'filled' | 'outlined' | 'plain';

const BUTTON_TEXT = { size: 14, medium: true, align: 'center', label: { role: 'button' } } as const;

export function buttonWidth(sketch: Sketch, text: string, look: ButtonLook): number {
  return sketch.measure(text, BUTTON_TEXT) + (look === 'plain' ? 20 : 40);
}

export function drawButton(
  sketch: Sketch,
  text: string,
  left: number,
  y: number,
  look: ButtonLook,
  width?: number,
): void {
  const { theme } = sketch;
  const rect = { x: left, y: y - 19, width: width ?? buttonWidth(sketch, text, look), height: 38 };
  if (look === 'filled') sketch.fill(rect, theme.accent, theme.radius);
  if (look === 'outlined') sketch.outline(rect, theme.faint, theme.radius);
  if (look !== 'plain') sketch.shape('button', rect);
  sketch.text(text, left + rect.width / 2, y, {
    ...BUTTON_TEXT,
    colour: look === 'filled' ? theme.onAccent : theme.accent,
  });
}

/** Up to `count` buttons that end at `right`, as in a dialog. */
export function drawButtonsLeftwards(
  sketch: Sketch,
  count: number,
  left: number,
  right: number,
  y: number,
): void {
  const look = sketch.random.pick(['plain', 'plain', 'plain', 'filled', 'outlined'] as const);
  for (let x = right; count > 0; count--) {
    const text = buttonLabel(sketch);
    x -= buttonWidth(sketch, text, look) + 8;
    if (x >= left) drawButton(sketch, text, x, y, look);
  }
}

export function drawSwitch(sketch: Sketch, x: number, y: number): void {
  const { random, theme } = sketch;
  const on = random.chance(0.5);
  const [width, height] = {
    classic: [random.between(32, 38), 14],
    modern: [random.between(48, 54), random.between(28, 32)],
    vendor: [random.between(36, 50), random.between(20, 28)],
  }[theme.design] as [number, number];
  const track = { x: x - width / 2, y: y - height / 2, width, height };
  const knobX = x + ((on ? 1 : -1) * (width - height)) / 2;
  const knob = (side: number, colour: string): void => sketch.fill(square(knobX, y, side), colour, side / 2);
  const faded = (colour: string): string => colour.replace(/1\)$/, '0.45)');
  if (theme.design === 'classic') {
    sketch.fill(track, faded(on ? theme.accent : theme.faint), 7);
    knob(22, 'rgba(0, 0, 0, 0.25)');
    knob(20, on ? theme.accent : theme.dark ? '#bdbdbd' : '#f5f5f5');
  } else if (theme.design === 'vendor') {
    sketch.fill(track, on ? random.pick([theme.accent, '#34c759']) : faded(theme.faint), height / 2);
    knob(height - random.pick([3, 4, 8]), '#ffffff');
  } else {
    const ticked = theme.radius > 22;
    sketch.fill(track, on ? theme.accent : theme.surface, height / 2);
    if (!on && theme.radius > 15) sketch.outline(track, theme.faint, height / 2, random.between(1, 2));
    knob(height - (on || ticked ? 8 : 16), on ? theme.onAccent : theme.faint);
    if (ticked) sketch.ornament(on ? 'check' : 'close', knobX, y, on ? theme.accent : theme.surface, 15);
  }
  sketch.shape('switch', { ...track, y: y - 11, height: 22 }, { checked: on });
}

export function drawChoiceMark(sketch: Sketch, x: number, y: number, round: boolean): void {
  const on = sketch.random.chance(0.4);
  const glyphs = round
    ? ['radio_button_unchecked', 'radio_button_checked']
    : ['check_box_outline_blank', 'check_box'];
  sketch.ornament(glyphs[Number(on)]!, x, y, on ? sketch.theme.accent : sketch.theme.faint);
  sketch.shape('switch', square(x, y, 22), { checked: on });
}
