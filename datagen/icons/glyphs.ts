import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as mdi from '@mdi/js';
import { parse } from 'yaml';

const require = createRequire(import.meta.url);

export interface Glyph {
  readonly set: string;
  /** In snake case, without its style. */
  readonly name: string;
  readonly body: string;
  readonly viewBox: string;
  /** The projector that makes the bank does not train on it. */
  readonly isHeldOut: boolean;
}

interface IconifySet {
  readonly width?: number;
  readonly height?: number;
  readonly icons: Record<string, { body: string; width?: number; height?: number }>;
}

const ICONIFY_SETS = `material-symbols lucide tabler ph bi fluent ri heroicons carbon mingcute iconoir uil
  flat-color-icons logos`.split(/\s+/);
const HELD_OUT_SETS = ['bi', 'heroicons', 'iconoir', 'uil'];
const MATERIAL_STYLES = ['filled', 'outlined', 'round', 'sharp', 'two-tone'];
const STYLE =
  /(_(outlined?|rounded|sharp|fill|filled|line|solid|regular|bold|thin|light|duotone|16|20|24))+$/;

/** Names that mean something else in Google's sets than in the others. */
const FALSE_FRIENDS = new Set(
  `arrow_left arrow_right camera pin filter filter_2 filter_3 web book shortcut note monitor files exercise travel
  tag transform label mobile package window stack crop_square stars draw pending sensors move_up move_down more sliders
  speaker_2 volume_mute queue maximize minimize hide password power power_off shop money water gamepad games
  align_center select_all`.split(/\s+/),
);

export const isMaterial = ({ set }: Glyph): boolean => set.startsWith('material');

function iconifyGlyphs(set: string): Glyph[] {
  const { icons, ...size } = require(`@iconify-json/${set}/icons.json`) as IconifySet;
  return Object.entries(icons).map(([key, { body, width = size.width, height = size.height }]) => ({
    set,
    name: key.replaceAll('-', '_').replace(/(?<!^(format|text|type))_.*/, (rest) => rest.replace(STYLE, '')),
    body,
    viewBox: `0 0 ${width ?? 16} ${height ?? 16}`,
    isHeldOut: HELD_OUT_SETS.includes(set) || key.endsWith('-sharp'),
  }));
}

function materialGlyphs(style: string): Glyph[] {
  const folder = join(dirname(require.resolve('@material-design-icons/svg/package.json')), style);
  return readdirSync(folder).map((file) => ({
    set: 'material-icons',
    name: file.replace('.svg', ''),
    body: readFileSync(join(folder, file), 'utf8').replace(/<\/?svg[^>]*>/g, ''),
    viewBox: '0 0 24 24',
    isHeldOut: style === 'sharp' || style === 'two-tone',
  }));
}

function mdiGlyphs(): Glyph[] {
  const paths = Object.entries(mdi as Record<string, unknown>).filter(([key]) => key.startsWith('mdi'));
  return paths.map(([key, path]) => ({
    set: 'mdi',
    name: key
      .replace(/[A-Z]|\d+/g, '_$&')
      .toLowerCase()
      .replace(/^mdi_|_outline$/g, ''),
    body: `<path d="${String(path)}"/>`,
    viewBox: '0 0 24 24',
    isHeldOut: false,
  }));
}

/** Every set's glyphs by the id of the concept that they show, and the long tail of those that show none. */
export function loadGlyphs(): { byConcept: Map<string, Glyph[]>; tail: Glyph[] } {
  const source = readFileSync(new URL('../knowledge/icons.yaml', import.meta.url), 'utf8');
  const concepts = parse(source) as { id: string; glyphs: string }[];
  const drawn = concepts.filter(({ glyphs }) => glyphs);
  const owners = new Map([
    ...drawn.flatMap(({ id, glyphs }) => glyphs.split(' | ').map((name) => [name, id] as const)),
    ...drawn.map(({ id }) => [id, id] as const),
  ]);
  const ownerOf = (glyph: Glyph): string | undefined => {
    const id = owners.get(glyph.name);
    if (glyph.set === 'logos') return id?.startsWith('logo_') ? id : 'logo_other';
    return isMaterial(glyph) && FALSE_FRIENDS.has(glyph.name) ? undefined : id;
  };

  const byConcept = new Map(concepts.map(({ id }) => [id, [] as Glyph[]]));
  const tail: Glyph[] = [];
  const all = [
    ...ICONIFY_SETS.flatMap(iconifyGlyphs),
    ...MATERIAL_STYLES.flatMap(materialGlyphs),
    ...mdiGlyphs(),
  ];
  for (const glyph of all) {
    const owner = ownerOf(glyph);
    if (owner) byConcept.get(owner)!.push(glyph);
    // Fluent's other sizes repeat its drawings.
    else if (!/_\d\d$/.test(glyph.name)) tail.push(glyph);
  }
  // Logos that no held-out set draws have some of their glyphs held out.
  for (const [id, glyphs] of byConcept) {
    if (id !== 'logo_other' && glyphs.some(({ isHeldOut }) => isHeldOut)) continue;
    byConcept.set(
      id,
      glyphs.map((glyph, index) => ({ ...glyph, isHeldOut: index % 4 === 1 })),
    );
  }
  return { byConcept, tail };
}
