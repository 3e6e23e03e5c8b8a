import { anyApp, artworkSvg, preinstalledApp, type App } from '../content/apps.js';
import { usualIcon } from '../content/icons.js';
import { label, SEARCH_NAMES } from '../content/words.js';
import { drawBadge, drawScenery } from './pictures.js';
import { square, type Sketch } from './sketch.js';
import { drawNavigationBar, drawStatusBar } from './system-bars.js';
import { vividColour } from './theme.js';

interface Grid {
  readonly columns: number;
  /** The margin on each side. */
  readonly left: number;
  readonly rowHeight: number;
  readonly iconSide: number;
  readonly iconRadius: number;
  readonly labelSize: number;
  readonly labelGap: number;
  readonly ink: string;
}

function drawAppIcon(
  sketch: Sketch,
  { artwork }: App,
  x: number,
  y: number,
  { iconSide, iconRadius }: Grid,
): void {
  const { random } = sketch;
  const tile = square(x, y, iconSide);
  const [glyph, colour] = artwork.split('#') as [string, string?];
  sketch.shape('icon', tile);
  if (colour) {
    const inverted = random.chance(0.45);
    sketch.fill(tile, inverted ? '#ffffff' : `#${colour}`, iconRadius);
    sketch.ornament(glyph, x, y, inverted ? `#${colour}` : '#ffffff', iconSide * random.between(0.52, 0.7));
    return;
  }
  const bare = random.chance(0.22);
  if (!bare)
    sketch.fill(
      tile,
      artwork.startsWith('logo') || random.chance(0.5) ? '#ffffff' : vividColour(random),
      iconRadius,
    );
  sketch.svg(artworkSvg(artwork), square(x, y, iconSide * (bare ? 0.92 : random.between(0.58, 0.8))));
}

function drawClosedFolder(sketch: Sketch, x: number, y: number, grid: Grid): void {
  const side = grid.iconSide * 0.34;
  sketch.fill(square(x, y, grid.iconSide), sketch.theme.surface, grid.iconRadius);
  sketch.shape('icon', square(x, y, grid.iconSide));
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ] as const) {
    const app = anyApp(sketch.random);
    sketch.name(app.names);
    const small = { ...grid, iconSide: side, iconRadius: grid.iconRadius * 0.34 };
    drawAppIcon(sketch, app, x + across * side * 0.56, y + down * side * 0.56, small);
  }
}

function drawRow(sketch: Sketch, grid: Grid, y: number, filled: number, labelled: boolean): void {
  const { random } = sketch;
  const cell = (sketch.width - 2 * grid.left) / grid.columns;
  for (let column = 0; column < grid.columns; column++) {
    const app = labelled || random.chance(0.15) ? anyApp(random) : preinstalledApp(random);
    const repeated = sketch.drawnNames.has(app.names[0]!.toLowerCase());
    if (!random.chance(filled) || (repeated && random.chance(labelled ? 0.8 : 0.5))) continue;
    const x = grid.left + cell * (column + 0.5);
    const icon = square(x, y, grid.iconSide);
    const isFolder = labelled && random.chance(0.04);
    const names = isFolder ? [label(random, 1)] : app.names;
    if (isFolder) drawClosedFolder(sketch, x, y, grid);
    else drawAppIcon(sketch, app, x, y, grid);
    if (random.chance(0.06)) drawBadge(sketch, icon.x + icon.width - 6, icon.y + 6);
    if (labelled) {
      const style = {
        size: grid.labelSize,
        colour: grid.ink,
        align: 'center',
        maxWidth: cell - 4,
      } as const;
      sketch.text(names[0]!, x, icon.y + icon.height + grid.labelGap, style);
    }
    if (labelled || app.recognisable) sketch.name(names);
  }
}

function drawSearchPill(sketch: Sketch, y: number, hint?: string): void {
  const { random, theme, width } = sketch;
  const rect = { x: 20, y: y - 24, width: width - 40, height: 48 };
  sketch.fill(rect, theme.surface, random.pick([24, 24, 6]));
  if (random.chance(0.7)) sketch.svg(artworkSvg('logo:google-icon'), square(46, y, 24));
  else sketch.ornament('search', 46, y);
  if (hint) sketch.text(hint, 72, y, { colour: theme.faint, label: { role: 'label' } });
  sketch.shape('field', rect);
  sketch.icon(usualIcon(random, 'mic'), width - 48, y, theme.accent);
  sketch.name(SEARCH_NAMES);
}

function randomGrid(sketch: Sketch, ink: string): Grid {
  const { random } = sketch;
  const columns = sketch.width > 500 ? random.integer(6, 7) : random.pick([4, 4, 4, 5, 5]);
  const iconSide = Math.min(random.between(46, 62), (sketch.width / columns) * 0.72);
  return {
    columns,
    left: random.between(4, 20),
    rowHeight: iconSide + random.between(36, 68),
    iconSide,
    iconRadius: iconSide * random.pick([0.5, 0.5, 0.5, 0.32, 0.2]),
    labelSize: random.between(11.5, 14.5),
    labelGap: random.between(12, 19),
    ink,
  };
}

export function drawHome(sketch: Sketch): void {
  const { random, width } = sketch;
  const light = random.chance(0.2);
  const grid = randomGrid(sketch, light ? '#202124' : '#ffffff');
  drawScenery(sketch, sketch.bounds, light ? random.between(72, 88) : random.between(8, 50));
  drawStatusBar(sketch, grid.ink);
  let bottom = drawNavigationBar(sketch, grid.ink);
  const searchAt = random.pick(['top', 'bottom', 'bottom', 'nowhere']);
  if (searchAt === 'bottom') drawSearchPill(sketch, (bottom -= 70) + 32);
  const labelledDock = random.chance(0.2);
  drawRow(sketch, grid, bottom - (labelledDock ? 60 : 44), 0.95, labelledDock);
  if (random.chance(0.3)) sketch.ornament('expand_less', width / 2, bottom - 98, grid.ink, 18);
  let top = 50;
  if (searchAt === 'top') drawSearchPill(sketch, (top += 66) - 36);
  if (random.chance(0.55)) {
    const clock = random.chance(0.4);
    const day = `${random.pick(['Mon', 'Tuesday', 'Wed', 'Friday', 'Sun'])}, ${random.pick(['Jan', 'May', 'Oct'])}`;
    const text = clock
      ? `${random.integer(1, 12)}:${random.integer(10, 59)}`
      : `${day} ${random.integer(1, 28)}`;
    const centred = random.chance(0.5);
    const style = {
      size: clock ? 56 : 22,
      colour: grid.ink,
      align: centred ? 'center' : 'left',
    } as const;
    sketch.text(text, centred ? width / 2 : 30, (top += 95) - 45, style);
  }
  const filled = random.pick([0.25, 0.6, 0.9, 1, 1]);
  // Some launchers hide their labels, and only there is an icon all that tells an app.
  const labelled = random.chance(0.75);
  const rows = Array.from({ length: 8 }, (_, row) => bottom - 165 - row * grid.rowHeight).filter(
    (y) => y > top + 30,
  );
  const count = labelled ? random.pick([1, 2, 3, 4, 6]) : 6;
  for (const y of random.chance(0.7) ? rows.slice(0, count) : rows.slice(-count))
    drawRow(sketch, grid, y, filled, labelled);
}

export function drawOpenFolder(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  drawHome(sketch);
  const columns = random.integer(2, 4);
  const plain = randomGrid(sketch, theme.text);
  const grid = { ...plain, columns, left: Math.max(16, (width - columns * random.between(80, 96)) / 2) };
  const rows = random.integer(1, height > 500 ? 3 : 2);
  const tall = rows * grid.rowHeight + 64;
  const top = random.between(40, Math.max(41, height - tall - 80));
  if (random.chance(0.5)) sketch.dim();
  const panel = { x: grid.left - 8, y: top, width: width - 2 * grid.left + 16, height: tall };
  sketch.cover(panel, random.pick([theme.surface, theme.background]), random.between(8, 28));
  const nameOnTop = random.chance(0.3);
  for (let row = 0; row < rows; row++)
    drawRow(sketch, grid, top + (nameOnTop ? 56 : 16) + grid.iconSide / 2 + row * grid.rowHeight, 0.95, true);
  sketch.text(label(random, 1), width / 2, nameOnTop ? top + 26 : top + tall - 26, {
    align: 'center',
    size: 15,
  });
}

export function drawDrawer(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const grid = randomGrid(sketch, theme.text);
  drawScenery(sketch, sketch.bounds, theme.dark ? 15 : 60);
  const top = random.pick([0, 0, 36]);
  const sheet = theme.background.replace(/1\)$/, `${random.pick([1, 1, 0.85])})`);
  sketch.fill({ x: 0, y: top, width, height: height + 30 }, sheet, top && 24);
  const last = height * random.pick([0.6, 1, 1, 1]);
  const scrolled = random.chance(0.3) ? random.between(0, 70) : 0;
  for (let y = top + random.between(135, 165) - scrolled; y < last; y += grid.rowHeight)
    drawRow(sketch, grid, y, 1, true);
  if (scrolled) sketch.cover({ x: 0, y: top, width, height: 102 }, theme.background, top && 24);
  drawStatusBar(sketch, theme.text);
  drawSearchPill(sketch, top + 66, random.pick(['Search apps', 'Search your phone and more', 'Search']));
  drawNavigationBar(sketch, theme.faint, theme.background);
}
