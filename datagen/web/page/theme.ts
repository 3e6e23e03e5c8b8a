import type { Random } from '../../random.js';

export interface Theme {
  readonly dark: boolean;
  readonly background: string;
  readonly surface: string;
  readonly text: string;
  readonly faint: string;
  readonly rule: string;
  readonly accent: string;
  readonly onAccent: string;
  readonly tint: string;
}

/** As hex, which every library's theming takes. */
export function colour(hue: number, saturation: number, lightness: number): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.fillStyle = `hsl(${hue} ${saturation}% ${lightness}%)`;
  return context.fillStyle;
}

export function randomTheme(random: Random): Theme {
  const dark = random.chance(0.3);
  const hue = random.chance(0.35) ? random.between(200, 230) : random.between(0, 360);
  const tint = random.chance(0.6) ? 0 : random.between(5, 45);
  const pale = dark && random.chance(0.6);
  return {
    dark,
    background: colour(hue, tint, dark ? random.between(0, 20) : Math.min(100, random.between(93, 106))),
    surface: colour(hue, tint, dark ? random.between(14, 27) : random.pick([100, random.between(89, 97)])),
    text: colour(hue, 5, dark ? random.between(85, 100) : random.between(0, 24)),
    faint: colour(hue, 5, dark ? random.between(55, 76) : random.between(35, 62)),
    rule: colour(hue, 5, dark ? random.between(22, 36) : random.between(80, 94)),
    accent: colour(hue, random.between(45, 100), pale ? random.between(62, 82) : random.between(32, 55)),
    onAccent: pale ? colour(hue, 50, 12) : '#ffffff',
    tint: colour(hue, 55, dark ? 26 : 90),
  };
}

export function setVariables(variables: Record<string, string>): void {
  for (const [name, value] of Object.entries(variables)) document.body.style.setProperty(`--${name}`, value);
}
