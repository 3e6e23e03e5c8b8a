import type { Box } from '../../src/actions/action.js';
import { type Labels, type LineLabel, scaled, type ShapeLabel, visible } from '../vision/labels.js';

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const EVERYWHERE: Box = [-Infinity, -Infinity, Infinity, Infinity];

const boxOf = ({ x, y, width, height }: Area): Box => [x, y, x + width, y + height];

function holdsMiddleOf({ box }: ShapeLabel, [left, top, right, bottom]: Box): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x > box[0] && x < box[2] && y > box[1] && y < box[3];
}

/** Keeps the detector's labels for a screen as it is drawn. */
export class Labeller {
  private lines: LineLabel[] = [];
  private shapes: ShapeLabel[] = [];
  private dimmed = false;
  private panel?: Box;
  private keys?: Box;

  line(line: LineLabel): void {
    this.lines.push(line);
  }

  shape(kind: ShapeLabel['kind'], area: Area, state: Partial<ShapeLabel>): void {
    const shape = { kind, box: boxOf(area), ...state };
    const whole = (other: ShapeLabel): boolean => other.kind === 'icon' || other.kind === 'image';
    if (kind === 'icon' && this.shapes.some((other) => whole(other) && holdsMiddleOf(other, shape.box)))
      return;
    if (kind === 'switch') this.shapes = this.shapes.filter((other) => !holdsMiddleOf(shape, other.box));
    this.shapes.push(shape);
  }

  /** The next thing to cover the screen is the panel above this scrim. */
  dim(): void {
    this.dimmed = true;
  }

  cover(area: Area): void {
    if (this.dimmed) this.panel ??= boxOf(area);
    this.lines = this.lines.flatMap((line) => visible(line, EVERYWHERE, [boxOf(area)]));
    this.shapes = this.shapes.flatMap((shape) => visible(shape, EVERYWHERE, [boxOf(area)]));
  }

  /** A keyboard is one element, so its keys are forgotten. */
  keyboard(area: Area): void {
    this.cover(area);
    this.keys = boxOf(area);
  }

  finish(width: number, height: number): Labels {
    const screen: Box = [0, 0, width, height];
    const lines = this.lines.flatMap((line) => visible(line, screen, []));
    const shapes = this.shapes.flatMap((shape) => visible(shape, screen, []));
    return scaled({ lines, shapes, panel: this.panel, keyboard: this.keys }, width, height);
  }
}
