import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import type { IconStyle } from '../content/icons.js';
import type { Random } from '../random.js';

const FONTS = {
  Roboto: 'roboto',
  GoogleSans: 'google-sans',
  Inter: 'inter',
  OpenSans: 'open-sans',
  Outfit: 'outfit',
  Montserrat: 'montserrat',
  NotoSerif: 'noto-serif',
  RobotoCondensed: 'roboto-condensed',
  NunitoSans: 'nunito-sans',
  Rubik: 'rubik',
};

/** Training never sees the development styles, so scores on them say how the model takes a style that is new to it. */
const STYLES = {
  training: {
    fonts: [
      ...[
        'Roboto',
        'Roboto',
        'Roboto',
        'Roboto',
        'Roboto',
        'Roboto',
        'GoogleSans',
        'GoogleSans',
        'GoogleSans',
      ],
      ...['Inter', 'OpenSans', 'Outfit', 'Montserrat', 'NotoSerif', 'RobotoCondensed'],
    ],
    icons: ['filled', 'filled', 'filled', 'outlined', 'outlined', 'symbol', 'symbol', 'round', 'line'],
  },
  development: { fonts: ['NunitoSans', 'Rubik'], icons: ['sharp', 'two-tone'] },
} as const;

export type Styles = keyof typeof STYLES;

for (const [family, name] of Object.entries(FONTS)) {
  for (const weight of ['400Regular', '500Medium', '700Bold']) {
    const file = `@expo-google-fonts/${name}/${weight}/${family}_${weight}.ttf`;
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), `${family}${weight}`);
  }
}

export interface Theme {
  readonly dark: boolean;
  readonly font: string;
  readonly fontScale: number;
  readonly strongWeight: string;
  /** Material 2, Material 3, or a vendor's own, which also sets rows on rounded cards. */
  readonly design: 'classic' | 'modern' | 'vendor';
  readonly iconStyle: IconStyle;
  /** Material 2 writes buttons and tabs in upper case. */
  readonly shouts: boolean;
  readonly radius: number;
  readonly background: string;
  readonly surface: string;
  readonly text: string;
  readonly faint: string;
  readonly accent: string;
  readonly onAccent: string;
  readonly bar: string;
  readonly onBar: string;
}

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsla(${Math.round(hue) % 360}, ${Math.round(saturation)}%, ${Math.round(lightness)}%, ${alpha})`;
}

export function vividColour(random: Random): string {
  return hsl(random.between(0, 360), random.between(45, 85), random.between(35, 58));
}

export function randomTheme(random: Random, styles: Styles): Theme {
  const dark = random.chance(0.27);
  const design = random.pick(['classic', 'classic', 'modern', 'modern', 'vendor'] as const);
  const classic = design === 'classic';
  const hue = random.chance(0.4) ? random.between(200, 230) : random.between(0, 360);
  const tint = classic ? 0 : random.between(5, 45);
  const background = hsl(hue, tint, dark ? random.between(0, 14) : random.between(96, 100));
  const text = hsl(hue, 5, dark ? random.between(86, 100) : random.between(5, 22));
  const colouredBar = classic && random.chance(0.6);
  return {
    dark,
    design,
    font: random.pick(STYLES[styles].fonts),
    fontScale: random.between(0.9, random.chance(0.1) ? 1.35 : 1.12),
    strongWeight: random.chance(0.7) ? '500Medium' : '700Bold',
    iconStyle: random.pick(STYLES[styles].icons),
    shouts: classic && random.chance(0.85),
    radius: classic ? random.between(2, 6) : random.between(12, 28),
    background,
    surface: hsl(hue, tint, dark ? random.between(17, 25) : random.between(89, 95)),
    text,
    faint: hsl(hue, 5, dark ? random.between(60, 76) : random.between(30, 60)),
    accent: hsl(hue, random.between(45, 85), dark ? random.between(60, 82) : random.between(32, 48)),
    onAccent: dark ? hsl(hue, 50, 14) : '#ffffff',
    bar: colouredBar ? hsl(hue, random.between(20, 85), random.between(25, 48)) : background,
    onBar: colouredBar ? '#ffffff' : text,
  };
}
