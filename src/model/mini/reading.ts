import { cellsOf } from '../inference/patches.js';
import { BLOCK, type Grid } from './pixels.js';

/** The patches that were computed, and where they lie. */
export class Layout {
  /** For each grid cell, the index of its patch. A skipped cell has the number of patches. */
  readonly slots: Int32Array;

  constructor(
    readonly grid: Grid,
    /** For each patch, its grid cell. */
    readonly places: Int32Array,
  ) {
    this.slots = new Int32Array(grid.rows * grid.columns).fill(places.length);
    places.forEach((place, patch) => (this.slots[place] = patch));
  }

  rowOf(patch: number): number {
    return Math.floor(this.places[patch]! / this.grid.columns);
  }

  columnOf(patch: number): number {
    return this.places[patch]! % this.grid.columns;
  }

  slotAt(row: number, column: number): number {
    const { rows, columns } = this.grid;
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    return isInside ? this.slots[row * columns + column]! : this.places.length;
  }

  /** The slots of each patch's 3 by 3 neighbourhood. */
  neighbours(): Int32Array {
    return Int32Array.from({ length: 9 * this.places.length }, (_, at) => {
      const patch = Math.floor(at / 9);
      return this.slotAt(
        this.rowOf(patch) + Math.floor((at % 9) / 3) - 1,
        this.columnOf(patch) + (at % 3) - 1,
      );
    });
  }

  /** The slots of each block. */
  blocks(): Int32Array {
    const cells = cellsOf({ width: this.grid.columns, height: this.grid.rows }, 1, BLOCK);
    return Int32Array.from(cells, ([row, column]) => this.slotAt(row, column));
  }
}

/** What the model makes of a screen before it knows the goal. All but `page` and `tokens` go patch by patch. */
export interface Reading {
  readonly layout: Layout;
  readonly features: Float32Array;
  /** At each point of a patch, the probabilities of the letter before, at and after it. */
  readonly letters: Float32Array;
  /** The probability of each of `MARKS`. */
  readonly marks: Float32Array;
  readonly page: Float32Array;
  readonly tokens: Float32Array;
}
