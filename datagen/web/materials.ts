import { mkdir, readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import { anyApp, anyEmoji, artworkSvg } from '../content/apps.js';
import { anyGlyph, glyphSvg } from '../content/icons.js';
import { BUTTONS, FIELDS, label } from '../content/words.js';
import { Random } from '../random.js';
import type { Material } from './material.js';

/** One language's text, as `python -m ishift.vision phrases` writes it. */
interface Language extends Pick<Material, 'language' | 'phrases' | 'numbers'> {
  readonly script: string;
}

interface IconSet {
  readonly icons: Record<string, { body: string; width?: number; height?: number }>;
  readonly width?: number;
  readonly height?: number;
}

const FONTS = {
  training: [
    ...Array<string>(9).fill('Roboto'),
    ...[
      'Google Sans',
      'Google Sans',
      'Inter',
      'Inter',
      'Open Sans',
      'Noto Sans',
      'Montserrat',
      'Lato',
      'Manrope',
    ],
    ...['Liberation Sans', 'Roboto Condensed', 'Noto Serif', 'Outfit', 'PT Sans', 'Quicksand', 'DejaVu Sans'],
  ],
  development: ['Roboto', 'Roboto', 'Nunito Sans', 'Rubik'],
};

/** What a phone falls back to. The page's language chooses among the faces of Noto CJK. */
const FALLBACKS = '"Noto Sans", "Noto Naskh Arabic", sans-serif';
const CJK = { ja: 'JP', ko: 'KR', 'zh-Hant': 'TC' } as Record<string, string>;

/** Debian's `mate-backgrounds`. */
const PHOTOGRAPHS = '/usr/share/backgrounds/mate/nature';
const PHOTO_COUNT = 120;

/** These glyphs are drawn as controls or as text, so they would teach the wrong kind. */
const NOT_ICONS =
  /check.?box|radio|toggle|^circle|^square|^crop|^lens|panorama|letter|number|text|^abc|\d|spinner|loader|check.circle|^adjust|trip.origin/;

const require = createRequire(import.meta.url);
const ICON_SETS = ['tabler', 'ph', 'fa6-solid', 'bi'].map((name) => {
  const set = require(`@iconify-json/${name}/icons.json`) as IconSet;
  return { set, names: Object.keys(set.icons).filter((icon) => !NOT_ICONS.test(icon)) };
});

const filling = (svg: string): string => svg.replace('width="24" height="24"', 'width="100%" height="100%"');
const drawn = (body: string, width = 24, height = 24): string =>
  `<svg width="100%" height="100%" viewBox="0 0 ${width} ${height}">${body}</svg>`;

function anyIcon(random: Random): string {
  const glyph = anyGlyph(random);
  if (random.chance(0.55) && !NOT_ICONS.test(glyph))
    return filling(
      glyphSvg(glyph, random.pick(['filled', 'outlined', 'round', 'line'] as const), 'currentColor'),
    );
  const { set, names } = random.pick(ICON_SETS);
  const { body, width = set.width ?? 16, height = set.height ?? 16 } = set.icons[random.pick(names)]!;
  return drawn(body, width, height);
}

function systemIcons(random: Random): Record<string, string> {
  const names = [
    'wifi',
    'signal_cellular_4_bar',
    'battery_full',
    'arrow_back',
    'chevron_left',
    'chevron_right',
    'menu',
    'close',
    'more_vert',
  ];
  const style = random.pick(['filled', 'round', 'line'] as const);
  const paint = `fill="${random.pick(['none', 'currentColor'])}" stroke="currentColor" stroke-width="2"`;
  return {
    ...Object.fromEntries(names.map((name) => [name, filling(glyphSvg(name, style, 'currentColor'))])),
    back: drawn(`<path d="M19 4v16L5 12z" ${paint}/>`),
    ring: drawn(`<circle cx="12" cy="12" r="8" ${paint}/>`),
    square: drawn(`<rect x="4" y="4" width="16" height="16" rx="${random.pick([1, 6])}" ${paint}/>`),
    bars: drawn(`<path d="M5 4v16M12 4v16M19 4v16" ${paint}/>`),
  };
}

async function cutPhotos(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length === PHOTO_COUNT) return;
  const random = new Random(0);
  const files = (await readdir(PHOTOGRAPHS)).sort();
  const wholes = await Promise.all(
    files.map((file) => sharp(join(PHOTOGRAPHS, file)).resize(1200, 900).toBuffer()),
  );
  for (let index = 0; index < PHOTO_COUNT; index++) {
    const side = random.integer(250, 900);
    await sharp(random.pick(wholes))
      .extract({
        left: random.integer(0, 1200 - side),
        top: random.integer(0, 900 - side),
        width: side,
        height: side,
      })
      .resize(420)
      .modulate({ hue: random.integer(0, 359), saturation: random.between(0.2, 1.2) })
      .toFile(join(folder, `${index}.jpg`));
  }
}

/** Prepares `folder`, and returns what chooses each screen's words, font and pictures. */
export async function openMaterials(
  folder: string,
  phrasesFile: string,
  styles: keyof typeof FONTS,
): Promise<(random: Random) => Material & { script: string }> {
  await cutPhotos(join(folder, 'photos'));
  const languages = JSON.parse(await readFile(phrasesFile, 'utf8')) as Language[];
  const some = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
  return (random) => {
    const { script, language, phrases, numbers } = random.pick(languages);
    const usual = (words: number): string[] =>
      language === 'en' && words < 3
        ? some(20, () => random.pick([random.pick(BUTTONS), random.pick(FIELDS), label(random, words + 1)]))
        : [];
    const artwork = (): string => (random.chance(0.5) ? anyEmoji(random) : anyApp(random).artwork);
    return {
      seed: random.integer(0, 2 ** 30),
      script,
      language,
      font: `"${random.pick(FONTS[styles])}", "Roboto", "Noto Sans CJK ${CJK[language] ?? 'SC'}", ${FALLBACKS}`,
      phrases: phrases.map((all, words) => [...some(40, () => random.pick(all)), ...usual(words)]),
      numbers: some(30, () => random.pick(numbers)),
      icons: some(24, () => anyIcon(random)),
      artwork: [anyEmoji(random), ...some(6, artwork)]
        .filter((name) => !name.includes('#'))
        .map((name) => filling(artworkSvg(name))),
      systemIcons: systemIcons(random),
      photos: some(3, () => `photos/${random.integer(0, PHOTO_COUNT - 1)}.jpg`),
    };
  };
}
