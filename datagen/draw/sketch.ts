import { createCanvas, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { glyphSvg, type Icon, usualNamesOf } from '../content/icons.js';
import type { Random } from '../random.js';
import { ASCENT, DESCENT, type LineLabel, type ShapeLabel } from '../vision/labels.js';
import { Labeller } from './labeller.js';
import { randomTheme, type Styles, type Theme } from './theme.js';

/** In density-independent pixels. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface TextStyle {
  readonly size?: number;
  readonly colour?: string;
  readonly medium?: boolean;
  readonly align?: 'left' | 'center' | 'right';
  readonly maxWidth?: number;
  /** What the detector is taught about it, if it is more than plain text. */
  readonly label?: Partial<LineLabel>;
}

/** Width and height in dp: mostly an upright phone, sometimes a tablet, and either may lie on its side. */
function randomSize(random: Random): [number, number] {
  const tablet = random.chance(0.05);
  const short = random.pick(
    tablet ? [600, 600, 720, 800] : [360, 360, 384, 393, 411, 411, 411, 432, 448, 480],
  );
  const long = Math.round(
    short * (tablet ? 1.6 : random.pick([1.78, 2, 2.05, 2.11, 2.17, 2.22, 2.22, 2.22])),
  );
  return random.chance(tablet ? 0.5 : 0.05) ? [long, short] : [short, long];
}

export function square(centreX: number, centreY: number, side: number): Rect {
  return { x: centreX - side / 2, y: centreY - side / 2, width: side, height: side };
}

/** A screen being drawn, and its labels. */
export class Sketch {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  /** In lower case, the names of what is drawn, so that a launcher seldom shows an app twice. */
  readonly drawnNames = new Set<string>();
  readonly labeller = new Labeller();
  private readonly pixelsPerDp: number;
  private readonly context: SKRSContext2D;
  /** Painting is put off because SVG loads asynchronously, and layout is simpler without that. */
  private readonly strokes: ((context: SKRSContext2D) => void | Promise<void>)[] = [];

  constructor(
    readonly random: Random,
    styles: Styles,
  ) {
    [this.width, this.height] = randomSize(random);
    this.theme = randomTheme(random, styles);
    this.pixelsPerDp = random.between(540, 760) / Math.min(this.width, this.height);
    const [width, height] = [this.width, this.height].map((side) => Math.round(side * this.pixelsPerDp));
    this.context = createCanvas(width, height).getContext('2d');
    this.context.scale(this.pixelsPerDp, this.pixelsPerDp);
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  paint(stroke: (context: SKRSContext2D) => void | Promise<void>): void {
    this.strokes.push(stroke);
  }

  name(names: readonly string[]): void {
    for (const name of names) this.drawnNames.add(name.toLowerCase());
  }

  fill({ x, y, width, height }: Rect, colour: string, radius = 0): void {
    this.paint((context) => {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fill();
    });
  }

  outline({ x, y, width, height }: Rect, colour: string, radius = 0, thickness = 1): void {
    this.paint((context) => {
      context.strokeStyle = colour;
      context.lineWidth = thickness;
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.stroke();
    });
  }

  /** Fills an area and forgets what is under it. */
  cover(area: Rect, colour: string, radius = 0): void {
    this.labeller.cover(area);
    this.fill(area, colour, radius);
  }

  /** Lays a scrim over everything, which can then be read but not touched. */
  dim(): void {
    this.labeller.dim();
    this.fill(this.bounds, `rgba(0, 0, 0, ${this.random.between(0.3, 0.62).toFixed(2)})`);
  }

  measure(text: string, style: TextStyle = {}): number {
    const font = this.fontOf(style);
    if (this.context.font !== font) this.context.font = font;
    return this.context.measureText(text).width;
  }

  /** Writes one line, centred on `middle` and cut off at its `maxWidth`. */
  text(text: string, x: number, middle: number, style: TextStyle = {}): Rect {
    const { size = 16, colour = this.theme.text, align = 'left', maxWidth = this.width - 32 } = style;
    let shown = text;
    for (let kept = text.length - 1; kept > 2 && this.measure(shown, style) > maxWidth; kept--) {
      shown = `${text.slice(0, kept).trimEnd()}…`;
    }
    const width = this.measure(shown, style);
    const left = x - { left: 0, center: width / 2, right: width }[align];
    this.paint((context) => {
      context.font = this.fontOf(style);
      context.fillStyle = colour;
      context.fillText(shown, left, middle + size * 0.35);
    });
    const rect = { x: left, y: middle - size * 0.7, width, height: size * 1.4 };
    const [baseline, em] = [middle + size * 0.35, size * this.theme.fontScale];
    const box = [left, baseline - ASCENT * em, left + width, baseline + DESCENT * em] as const;
    this.labeller.line({ text: shown, box, role: 'text', ...style.label });
    this.name([text]);
    return rect;
  }

  /** Tells the detector of a control or a picture. An icon inside a switch or a picture is then a part of it. */
  shape(kind: ShapeLabel['kind'], rect: Rect, state: Pick<ShapeLabel, 'checked' | 'focused'> = {}): void {
    this.labeller.shape(kind, rect, state);
  }

  svg(source: string, { x, y, width, height }: Rect): void {
    this.shape('icon', { x, y, width, height });
    const side = Math.ceil(width * this.pixelsPerDp);
    const sized = source.replace('width="24" height="24"', `width="${side}" height="${side}"`);
    this.paint(async (context) =>
      context.drawImage(await loadImage(Buffer.from(sized)), x, y, width, height),
    );
  }

  /** A glyph that nobody would mean by any name, as in the status bar. */
  ornament(glyph: string, x: number, y: number, colour = this.theme.faint, size = 24): void {
    this.svg(glyphSvg(glyph, this.theme.iconStyle, colour), square(x, y, size));
  }

  glyph(glyph: string, x: number, y: number, colour?: string, size?: number): void {
    for (const name of usualNamesOf(glyph)) this.drawnNames.add(name);
    this.ornament(glyph, x, y, colour, size);
  }

  icon({ glyph, names }: Icon, x: number, y: number, colour?: string, size = 24): void {
    this.glyph(glyph, x, y, colour, size);
    this.name(names);
  }

  async finish(): Promise<{ width: number; height: number; rgba: Uint8Array }> {
    for (const stroke of this.strokes) await stroke(this.context);
    const { width, height } = this.context.canvas;
    return { width, height, rgba: new Uint8Array(this.context.getImageData(0, 0, width, height).data) };
  }

  private fontOf({ size = 16, medium = false }: TextStyle): string {
    return `${(size * this.theme.fontScale).toFixed(1)}px ${this.theme.font}${medium ? this.theme.strongWeight : '400Regular'}`;
  }
}
