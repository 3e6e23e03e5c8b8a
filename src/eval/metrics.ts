import type { Score, ScoreFigures } from '../report/score.js';
import type { StepResult } from './result.js';

const Z_95 = 1.96;

const share = (part: number, whole: number): number => (whole === 0 ? 0 : Number((part / whole).toFixed(4)));

/** Wilson's interval, which stays honest for the small samples that are common here. */
function intervalOf(hits: number, steps: number): [number, number] {
  const centre = hits + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((hits * (steps - hits)) / Math.max(steps, 1) + Z_95 ** 2 / 4);
  return [Math.abs(share(centre - reach, steps + Z_95 ** 2)), share(centre + reach, steps + Z_95 ** 2)];
}

class Count {
  steps = 0;
  hits = 0;
  private timed = 0;
  private ms = 0;

  add({ hit, ms }: StepResult): void {
    this.steps += 1;
    this.hits += Number(hit);
    this.timed += Number(ms !== undefined);
    this.ms += ms ?? 0;
  }

  get score(): Score {
    const { steps, hits } = this;
    return {
      steps,
      hits,
      accuracy: share(hits, steps),
      meanMs: Math.round(this.ms / Math.max(this.timed, 1)),
    };
  }
}

class Breakdown {
  private readonly counts = new Map<string, Count>();

  add(name: string | undefined, result: StepResult): void {
    if (name === undefined) return;
    if (!this.counts.has(name)) this.counts.set(name, new Count());
    this.counts.get(name)!.add(result);
  }

  get scores(): Record<string, Score> {
    return Object.fromEntries(
      [...this.counts.keys()].sort().map((name) => [name, this.counts.get(name)!.score]),
    );
  }
}

/** Running totals, so that memory does not grow with the number of steps. */
export class Metrics {
  readonly all = new Count();
  private readonly byKind = new Breakdown();
  private readonly byPath = new Breakdown();
  private readonly byGroup = new Breakdown();
  private kindHits = 0;
  private unanswered = 0;

  add(result: StepResult): void {
    this.all.add(result);
    this.byKind.add(result.expected?.kind ?? 'OTHER', result);
    this.byPath.add(result.path, result);
    this.byGroup.add(result.group, result);
    this.kindHits += Number(result.kindHit);
    this.unanswered += Number(!result.action);
  }

  get figures(): ScoreFigures {
    const { steps, hits } = this.all;
    const [byKind, byPath, byGroup] = [this.byKind.scores, this.byPath.scores, this.byGroup.scores];
    const groups = Object.values(byGroup).map((group) => group.hits / group.steps);
    const groupSum = groups.reduce((sum, accuracy) => sum + accuracy, 0);
    return {
      ...this.all.score,
      interval: intervalOf(hits, steps),
      kindAccuracy: share(this.kindHits, steps),
      slowShare: share(byPath.slow?.steps ?? 0, steps),
      unanswered: this.unanswered,
      groupMean: groups.length > 1 ? share(groupSum, groups.length) : undefined,
      byKind,
      byPath,
      byGroup,
    };
  }
}
