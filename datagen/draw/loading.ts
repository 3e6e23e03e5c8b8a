import { anyApp, artworkSvg } from '../content/apps.js';
import { label } from '../content/words.js';
import { drawTitleBar } from './app-bars.js';
import { square, type Sketch } from './sketch.js';
import { drawNavigationBar, drawStatusBar, STATUS_BAR_HEIGHT } from './system-bars.js';

function drawSpinner(sketch: Sketch, middle: number): void {
  const { random, theme, width } = sketch;
  const [radius, from, sweep] = [random.between(14, 28), random.between(0, 7), random.between(1.2, 5.4)];
  const thickness = random.between(3, 5);
  sketch.shape('spinner', square(width / 2, middle, 2 * radius + thickness));
  sketch.paint((context) => {
    context.strokeStyle = theme.accent;
    context.lineWidth = thickness;
    context.beginPath();
    context.arc(width / 2, middle, radius, from, from + sweep);
    context.stroke();
  });
}

function drawProgressBar(sketch: Sketch, middle: number): void {
  const { random, theme, width } = sketch;
  const track = { x: width * 0.2, y: middle, width: width * 0.6, height: random.between(3, 8) };
  sketch.fill(track, theme.surface, 3);
  sketch.fill({ ...track, width: track.width * random.between(0.1, 0.9) }, theme.accent, 3);
}

/** Grey shapes where rows will be. */
function drawSkeleton(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const [pitch, pictured] = [random.between(60, 100), random.chance(0.6)];
  for (let y = 130; y < height - 100; y += pitch) {
    if (pictured) sketch.fill(square(38, y, 44), theme.surface, theme.radius);
    for (const line of [-16, 4])
      sketch.fill(
        { x: pictured ? 76 : 16, y: y + line, width: width * random.between(0.3, 0.7), height: 12 },
        theme.surface,
        6,
      );
  }
}

function drawSplash(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const [glyph, colour] = anyApp(random).artwork.split('#') as [string, string?];
  const side = random.between(70, 150);
  if (colour) sketch.ornament(glyph, width / 2, height / 2, theme.accent, side);
  else sketch.svg(artworkSvg(glyph), square(width / 2, height / 2, side));
}

export function drawLoadingPage(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const draw = random.pick([
    drawSpinner,
    drawSpinner,
    drawSpinner,
    drawSpinner,
    drawProgressBar,
    drawSkeleton,
    drawSplash,
  ]);
  const titled = draw !== drawSplash && random.chance(0.6);
  const middle = height * random.between(0.38, 0.55);
  sketch.fill(sketch.bounds, theme.background);
  if (titled) drawTitleBar(sketch, STATUS_BAR_HEIGHT, label(random));
  drawStatusBar(sketch, titled ? theme.onBar : theme.text);
  if (random.chance(0.95)) draw(sketch, middle);
  if ((draw === drawSpinner || draw === drawProgressBar) && random.chance(0.5)) {
    const text = random.pick([
      'Loading…',
      'Loading',
      'Please wait',
      'Just a moment…',
      'Checking info…',
      'Connecting…',
    ]);
    sketch.text(text, width / 2, middle + 54, {
      size: random.pick([14, 16]),
      colour: theme.faint,
      align: 'center',
    });
  }
  drawNavigationBar(sketch, theme.faint, theme.background);
}
