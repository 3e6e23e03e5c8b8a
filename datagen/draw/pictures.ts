import { anyEmoji, artworkSvg } from '../content/apps.js';
import { label } from '../content/words.js';
import { square, type Rect, type Sketch } from './sketch.js';
import { hsl, vividColour } from './theme.js';

function clipped(sketch: Sketch, rect: Rect, radius: number, draw: () => void): void {
  sketch.paint((context) => {
    context.save();
    context.beginPath();
    context.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
    context.clip();
  });
  draw();
  sketch.paint((context) => context.restore());
}

/** A gradient under blobs, ridges or grain, as wallpapers and photos have. */
export function drawScenery(sketch: Sketch, rect: Rect, lightness: number, radius = 0): void {
  const { random } = sketch;
  const hue = random.between(0, 360);
  const spread = random.pick([20, 60, 160]);
  const shade = (alpha = 1): string =>
    hsl(hue + random.between(0, spread), random.between(10, 80), lightness + random.between(-16, 16), alpha);
  const anyX = (): number => rect.x + random.between(0, rect.width);
  const anyY = (): number => rect.y + random.between(0, rect.height);
  clipped(sketch, rect, radius, () =>
    sketch.paint((context) => {
      const gradient = context.createLinearGradient(anyX(), rect.y, anyX(), rect.y + rect.height);
      for (const stop of [0, 0.5, 1]) gradient.addColorStop(stop, shade());
      context.fillStyle = gradient;
      context.fillRect(rect.x, rect.y, rect.width, rect.height);
      for (let ridge = random.pick([0, 0, 2, 5]); ridge > 0; ridge--) {
        const roughness = random.pick([3, 10, 25]);
        context.fillStyle = shade(0.7);
        context.beginPath();
        context.moveTo(rect.x, rect.y + rect.height);
        for (let x = 0, y = anyY(); x < rect.width + 8; x += 8) {
          context.lineTo(rect.x + x, (y += random.between(-roughness, roughness)));
        }
        context.lineTo(rect.x + rect.width, rect.y + rect.height);
        context.fill();
      }
      const [count, size] = random.pick([
        [0, 0],
        [0, 0],
        [5, 0.6],
        [5, 0.6],
        [40, 0.15],
        [40, 0.15],
        [1500, 0.02],
      ] as const);
      for (let blob = 0; blob < count; blob++) {
        context.fillStyle = shade(0.45);
        context.beginPath();
        const [across, down] = [random.between(0.2, 1), random.between(0.2, 1)];
        context.ellipse(anyX(), anyY(), rect.width * size * across, rect.width * size * down, blob, 0, 7);
        context.fill();
      }
    }),
  );
}

export function drawPhoto(sketch: Sketch, rect: Rect, radius = 0): void {
  drawScenery(sketch, rect, sketch.random.between(25, 80), radius);
  sketch.shape('image', rect);
  const side = Math.min(rect.width, rect.height) * 0.7;
  const subject = square(rect.x + rect.width / 2, rect.y + rect.height / 2, side);
  if (sketch.random.chance(0.6)) sketch.svg(artworkSvg(anyEmoji(sketch.random)), subject);
}

export function drawAvatar(sketch: Sketch, x: number, y: number, side: number, name: string): void {
  if (sketch.random.chance(0.25)) return drawPhoto(sketch, square(x, y, side), side / 2);
  sketch.fill(square(x, y, side), vividColour(sketch.random), side / 2);
  sketch.text(name.charAt(0), x, y, { size: side / 2, colour: '#ffffff', align: 'center' });
}

export function drawBadge(sketch: Sketch, x: number, y: number): void {
  const { random } = sketch;
  sketch.fill(square(x, y, 16), random.chance(0.6) ? '#d93025' : vividColour(random), 8);
  if (random.chance(0.5)) return;
  sketch.text(`${random.integer(1, 9)}`, x, y, { size: 10, colour: '#ffffff', align: 'center' });
}

export function drawMap(sketch: Sketch): void {
  const { random, theme, width, height } = sketch;
  const anyX = (): number => random.between(-40, width + 40);
  const anyY = (): number => random.between(-40, height + 40);
  sketch.fill(sketch.bounds, theme.dark ? hsl(215, 25, 18) : hsl(random.pick([40, 210]), 20, 92));
  for (let area = 0; area < 9; area++) {
    const colour = hsl(random.pick([125, 125, 205]), 50, theme.dark ? 22 : 80);
    sketch.fill(square(anyX(), anyY(), random.between(40, 200)), colour, random.between(0, 60));
  }
  const slant = random.between(-200, 200);
  sketch.paint((context) => {
    for (let road = 0; road < 36; road++) {
      const [x, y] = [anyX(), anyY()];
      context.strokeStyle = road % 12 ? hsl(0, 0, theme.dark ? 35 : 100) : hsl(45, 85, theme.dark ? 35 : 72);
      context.lineWidth = random.between(2, 8);
      context.beginPath();
      context.moveTo(road % 2 ? x : 0, road % 2 ? 0 : y);
      context.lineTo(road % 2 ? x + slant : width, road % 2 ? height : y - slant / 4);
      context.stroke();
    }
  });
  for (let y = 190; y < height - 170; y += random.between(50, 130)) {
    const x = random.between(20, width - 140);
    sketch.glyph('place', x, y, vividColour(random));
    sketch.text(label(random, 2), x + 14, y, { size: 12, colour: theme.faint, maxWidth: 120 });
  }
}
