import { anyApp } from '../content/apps.js';
import { anyGlyph } from '../content/icons.js';
import { label, NOUNS, phrase } from '../content/words.js';
import { drawBottomBar, drawFloatingButton, drawTitleBar, searchBar, tabs } from './app-bars.js';
import { fields } from './fields.js';
import { drawOverlay } from './overlays.js';
import { drawMap } from './pictures.js';
import { rows, switchRows } from './rows.js';
import {
  buttons,
  cards,
  chips,
  heading,
  keypad,
  paragraph,
  portrait,
  shortcuts,
  toolbar,
  type Section,
} from './sections.js';
import type { Sketch } from './sketch.js';
import { drawKeyboard, drawNavigationBar, drawStatusBar, STATUS_BAR_HEIGHT } from './system-bars.js';

type Mix = readonly (readonly [weight: number, section: Section])[];

const LIST: Mix = [
  [8, rows],
  [2, heading],
  [0.5, chips],
  [0.5, buttons],
];
const SETTINGS: Mix = [
  [7, switchRows],
  [1, rows],
  [1.5, heading],
];
const FORM: Mix = [
  [6, fields],
  [2, buttons],
  [1, heading],
  [0.7, portrait],
  [0.5, rows],
];
const FEED: Mix = [
  [2, cards],
  [2, rows],
  [2, shortcuts],
  [1, chips],
  [2, buttons],
  [1.5, heading],
  [1, paragraph],
  [1, portrait],
  [0.4, keypad],
];
/** Other pages show only a few icons, too few to learn each one's names from. */
const TOOLS: Mix = [
  [9, toolbar],
  [1, shortcuts],
  [1, heading],
  [1, buttons],
];

function drawBottom(sketch: Sketch, keyboardChance: number): void {
  const { random, theme } = sketch;
  let bottom = drawNavigationBar(sketch, theme.faint, theme.background);
  if (random.chance(keyboardChance)) return drawKeyboard(sketch, bottom);
  if (random.chance(0.3)) bottom = drawBottomBar(sketch, bottom);
  if (random.chance(0.35)) drawFloatingButton(sketch, bottom);
}

export function drawAppPage(sketch: Sketch): void {
  const { random, theme } = sketch;
  sketch.fill(sketch.bounds, theme.background);
  const searching = random.chance(0.22);
  const title = random.chance(0.4) ? anyApp(random).names[0]! : label(random);
  let top = STATUS_BAR_HEIGHT + random.between(-6, 20);
  top = searching ? searchBar(sketch, top) : drawTitleBar(sketch, top, title);
  drawStatusBar(sketch, searching ? theme.text : theme.onBar);
  if (!searching && random.chance(0.2)) top = random.pick([tabs, tabs, searchBar])(sketch, top);
  const mix = random.weighted([
    [3, LIST],
    [2.2, SETTINGS],
    [2, FORM],
    [1.6, FEED],
    [2, TOOLS],
  ]);
  const end = sketch.height * (mix === TOOLS ? 0.9 : random.pick([0.2, 0.35, 0.5, 0.9, 0.9, 0.9]));
  while (top < end) top = random.weighted(mix)(sketch, top);
  drawBottom(sketch, mix !== TOOLS && (mix === FORM || searching) ? 0.3 : 0.02);
  if (random.chance(mix === TOOLS || mix === SETTINGS ? 0.05 : 0.35)) drawOverlay(sketch);
}

/** A page with nothing on it yet, or one that greets the user. It is easily taken for one that is loading. */
export function drawEmptyPage(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  sketch.fill(sketch.bounds, theme.background);
  const titled = random.chance(0.8);
  if (titled) drawTitleBar(sketch, STATUS_BAR_HEIGHT, anyApp(random).names[0]!);
  drawStatusBar(sketch, titled ? theme.onBar : theme.text);
  const middle = height * random.between(0.35, 0.55);
  if (random.chance(0.8))
    sketch.glyph(
      anyGlyph(random),
      width / 2,
      middle - 70,
      random.pick([theme.accent, theme.faint]),
      random.between(56, 110),
    );
  const message = random.pick([`No ${random.pick(NOUNS)} yet`, label(random, 4), phrase(random, 3)]);
  sketch.text(message, width / 2, middle + 10, {
    size: random.pick([14, 16, 22]),
    colour: theme.faint,
    align: 'center',
  });
  if (!titled || random.chance(0.3)) buttons(sketch, random.pick([middle + 50, height - 170]));
  drawBottom(sketch, 0);
}

export function drawMapPage(sketch: Sketch): void {
  drawMap(sketch);
  drawStatusBar(sketch, sketch.theme.text);
  chips(sketch, searchBar(sketch, STATUS_BAR_HEIGHT));
  drawBottom(sketch, 0);
}
