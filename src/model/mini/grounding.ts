import { argmax } from '../../runtime/vectors.js';
import type { Candidate } from '../model.js';
import { type Mark, MARKS, type Sight } from '../screen-facts.js';
import type { Reading } from './reading.js';
import { labelAt } from './transcript.js';

/** The weight of a switch in the row of patches above the name, in the same row, and in the row below. */
const SWITCH_REACH = [0.7, 1, 0.9];
const MIN_SWITCH = 0.4;

/** A patch with this probability is reported as a candidate, and turns "impossible" into "unsure". */
const MIN_CANDIDATE = 0.15;
const MAX_CANDIDATES = 3;

/** Patches this near a candidate, in rows and columns, are part of it. */
const SAME_THING = [2, 6] as const;

/** Where the pointer found a name on a screen. */
export class Grounding {
  /** For each patch, the probability that the name is there. */
  readonly probabilities: Float32Array;
  readonly anchor: number;

  constructor(
    private readonly reading: Reading,
    found: Float32Array,
  ) {
    this.probabilities = found.map((logit) => 1 / (1 + Math.exp(-logit)));
    this.anchor = argmax(found);
  }

  get confidence(): number {
    return this.probabilities[this.anchor]!;
  }

  sight(threshold: number): Sight {
    if (this.confidence < threshold) return 'absent';
    const [on, off] = [this.switchBeside('on'), this.switchBeside('off')];
    if (Math.max(on, off) > MIN_SWITCH) return on > off ? 'on' : 'off';
    return this.mark(this.anchor, 'title') > 0.5 ? 'title' : 'seen';
  }

  /** For each patch, its probabilities and its marks. */
  hints(): Float32Array {
    return Float32Array.from(
      [...this.probabilities].flatMap((probabilities, patch) => [
        probabilities,
        ...MARKS.map((mark) => this.mark(patch, mark)),
      ]),
    );
  }

  /** The likeliest things, best first. */
  candidates(): Candidate[] {
    const { layout } = this.reading;
    const isApart = (a: number, b: number): boolean =>
      Math.abs(layout.rowOf(a) - layout.rowOf(b)) > SAME_THING[0] ||
      Math.abs(layout.columnOf(a) - layout.columnOf(b)) > SAME_THING[1];
    const patches: number[] = [];
    while (patches.length < MAX_CANDIDATES) {
      const next = argmax(this.probabilities, (patch) => patches.every((other) => isApart(patch, other)));
      if (next < 0 || this.probabilities[next]! < MIN_CANDIDATE) break;
      patches.push(next);
    }
    return patches.map((patch) => ({
      x: (layout.columnOf(patch) + 0.5) / layout.grid.columns,
      y: (layout.rowOf(patch) + 0.5) / layout.grid.rows,
      confidence: this.probabilities[patch]!,
      text: labelAt(this.reading, patch),
    }));
  }

  private mark(patch: number, mark: Mark): number {
    return this.reading.marks[patch * MARKS.length + MARKS.indexOf(mark)]!;
  }

  private switchBeside(state: Mark): number {
    const { layout } = this.reading;
    const top = layout.rowOf(this.anchor) - 1;
    return Math.max(
      ...this.probabilities.map(
        (_, patch) => this.mark(patch, state) * (SWITCH_REACH[layout.rowOf(patch) - top] ?? 0),
      ),
    );
  }
}
