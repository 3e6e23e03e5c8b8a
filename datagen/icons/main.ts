import { mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import type { Box } from '../../src/actions/action.js';
import { iconPicture } from '../../src/model/mini/icon-patches.js';
import { drawPhoto } from '../draw/pictures.js';
import { Sketch } from '../draw/sketch.js';
import { Random } from '../random.js';
import { type Glyph, isMaterial, loadGlyphs } from './glyphs.js';
import { readRealScreens } from './real.js';
import * as painters from './render.js';

const options = await yargs(hideBin(process.argv))
  .usage('Renders the icons that "python -m ishift.mini.align" trains on.')
  .options({
    out: { type: 'string', demandOption: true, describe: 'The folder to write' },
    real: { type: 'string', describe: 'A folder of real screens, with their trees in screens.jsonl' },
    each: {
      type: 'number',
      default: 200,
      describe: 'How many of each concept; common ones get three times that',
    },
    tail: { type: 'number', default: 16_000, describe: 'How many glyphs that show no concept' },
    seed: { type: 'number', default: 0 },
  })
  .strict()
  .parse();

const COMMON =
  `arrow_back arrow_forward chevron_right expand_more expand_less menu more_vert more_horiz close cancel
  check add add_circle search settings tune filter_list home refresh edit delete share send favorite star bookmark person
  account_circle notifications mail chat call photo_camera mic play_arrow info help visibility visibility_off
  calendar_today location_on shopping_cart download logo_other photo avatar other`.split(/\s+/);
/** Some apps draw these facing the other way. */
const REVERSIBLE =
  `search edit chat call refresh sync key build sell push_pin attach_file shopping_cart content_copy
  visibility_off tune`.split(/\s+/);
const HELD_OUT_SHARE = 0.25;
const [DRAWN_PICTURES, REAL_REPEATS] = [60, 10];

/** A line of `labels.jsonl`. An icon has a `concept`, or else `text` that says what it is. */
interface Label {
  readonly concept?: string;
  readonly text?: string;
  readonly isHeldOut: boolean;
  readonly isReal?: true;
}

const random = new Random(options.seed);
mkdirSync(options.out, { recursive: true });
const pixelsFile = openSync(join(options.out, 'pictures.bin'), 'w');
const labelsFile = openSync(join(options.out, 'labels.jsonl'), 'w');

function save({ screen, box }: painters.Rendering, label: Label): void {
  writeSync(pixelsFile, iconPicture(screen, box));
  writeSync(labelsFile, `${JSON.stringify(label)}\n`);
}

function cutOut({
  screen: { width, height, rgba },
  box: [left, top, right, bottom],
}: painters.Rendering): Canvas {
  const canvas = createCanvas(Math.ceil((right - left) * width), Math.ceil((bottom - top) * height));
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
  canvas.getContext('2d').putImageData(pixels, -Math.round(left * width), -Math.round(top * height));
  return canvas;
}

async function drawPicture(): Promise<painters.Rendering> {
  const sketch = new Sketch(random, 'training');
  drawPhoto(sketch, { x: 0, y: 0, width: 120, height: 120 });
  return { screen: await sketch.finish(), box: [0, 0, 120 / sketch.width, 120 / sketch.height] };
}

/** Android's apps mostly use Google's sets, and a concept's own glyph more than its kin. */
function pickGlyph(id: string, glyphs: readonly Glyph[], isHeldOut: boolean): Glyph {
  const wantsMaterial = random.chance(isHeldOut ? 0.35 : 0.4);
  const filters = [
    (glyph: Glyph) => glyph.isHeldOut === isHeldOut,
    (glyph: Glyph) => isMaterial(glyph) === wantsMaterial,
    ...(wantsMaterial && random.chance(0.3) ? [(glyph: Glyph) => glyph.name === id] : []),
  ];
  return random.pick(filters.reduce((left, keeps) => (left.some(keeps) ? left.filter(keeps) : left), glyphs));
}

const real = options.real ? await readRealScreens(options.real) : { icons: [], pictures: [] };
const pictures = real.pictures.map(cutOut);
for (let count = 0; count < DRAWN_PICTURES; count++) pictures.push(cutOut(await drawPicture()));
const { byConcept, tail } = loadGlyphs();

function painterOf(id: string, isHeldOut: boolean): painters.Painter {
  const picture = random.pick(pictures.filter((_, index) => (index % 4 === 0) === isHeldOut));
  if (id === 'photo')
    return painters.picturePainter(
      random,
      picture,
      random.pick([0, 0, 0.1]),
      random.pick([1, 1, 1, 0.7, 1.5]),
    );
  if (id === 'avatar')
    return random.chance(0.5)
      ? painters.initialPainter(random)
      : painters.picturePainter(random, picture, 0.5);
  if (id === 'other') return painters.fragmentPainter(random);
  const isMirrored = REVERSIBLE.includes(id) && random.chance(0.15);
  return painters.glyphPainter(random, pickGlyph(id, byConcept.get(id)!, isHeldOut), isMirrored);
}

for (const concept of byConcept.keys()) {
  const total = options.each * (COMMON.includes(concept) ? 3 : 1);
  for (let count = 0; count < total; count++) {
    const isHeldOut = count < HELD_OUT_SHARE * total;
    save(await painters.render(random, painterOf(concept, isHeldOut), pictures), { concept, isHeldOut });
  }
}
for (const glyph of random.shuffled(tail).slice(0, options.tail)) {
  const rendering = await painters.render(random, painters.glyphPainter(random, glyph), pictures);
  save(rendering, { text: glyph.name.replaceAll('_', ' '), isHeldOut: glyph.isHeldOut });
}
for (const [index, picture] of real.pictures.entries())
  save(picture, { concept: 'photo', isHeldOut: index % 4 === 0, isReal: true });
for (const { screen, box, description } of real.icons) {
  for (let count = 0; count < REAL_REPEATS; count++) {
    const moved = box.map(
      (side, at) => side + random.between(-0.1, 0.1) * (box[2 + (at % 2)]! - box[at % 2]!),
    );
    save({ screen, box: moved as unknown as Box }, { text: description, isHeldOut: true, isReal: true });
  }
}
