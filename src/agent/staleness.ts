import { isTouch, type Action, type Point } from '../actions/action.js';
import type { Device } from '../device/device.js';
import type { Settled } from '../device/settle.js';
import { CELL_COUNT, changedCells } from '../screen/compare.js';

const GRID = Math.sqrt(CELL_COUNT);

/** A change this small, away from the target, is a spinner or a timer and not another screen. */
const MAX_MINOR_CELLS = CELL_COUNT / 50;

/** A region that has spoilt this many decisions in a row is a slow animation, such as a carousel. */
const MAX_REPEATS = 2;

function cellAt({ x, y }: Point): number {
  const along = (fraction: number): number => Math.min(Math.floor(fraction * GRID), GRID - 1);
  return along(y) * GRID + along(x);
}

function withNeighbours(cells: Iterable<number>): Set<number> {
  const row = (cell: number): number[] =>
    [cell - 1, cell, cell + 1].filter((other) => Math.floor(other / GRID) === Math.floor(cell / GRID));
  return new Set([...cells].flatMap((cell) => [cell - GRID, cell, cell + GRID].flatMap(row)));
}

/** Tells, for one step, whether the phone has moved on from the screen that a decision was made on. */
export class StalenessCheck {
  private readonly repeats = new Map<number, number>();

  constructor(private readonly device: Pick<Device, 'capture'>) {}

  async isStale({ screen, still }: Settled, action: Action, signal?: AbortSignal): Promise<boolean> {
    const now = await this.device.capture(signal, screen);
    const isRotated = (frame: typeof now): boolean =>
      frame.width !== screen.width || frame.height !== screen.height;
    if (isRotated(now)) return true;

    const changed = changedCells(screen, now);
    let news = [...changed].filter((cell) => (this.repeats.get(cell) ?? 0) < MAX_REPEATS);
    for (const cell of withNeighbours(changed)) this.repeats.set(cell, (this.repeats.get(cell) ?? 0) + 1);

    if (!still && news.length > 0) {
      const next = await this.device.capture(signal);
      if (isRotated(next)) return true;
      const moving = withNeighbours(changedCells(now, next));
      news = news.filter((cell) => !moving.has(cell));
    }
    const target = withNeighbours(isTouch(action) ? [cellAt(action)] : []);
    return news.length > MAX_MINOR_CELLS || news.some((cell) => target.has(cell));
  }
}
