import { isTouch } from '../../actions/action.js';
import { describeGoal } from '../../episode/goal.js';
import type { Retyped } from '../../episode/regoal.js';
import type { Episode, StoredStep } from '../../episode/schema.js';
import { isGivenValues } from '../goal.js';
import { goalOf } from '../parts.js';
import { NOT_SHOWN } from '../secrets.js';
import { hasWords } from '../words.js';
import type { Variable } from './identity/variable.js';

/** The values on a recording's screens that are others today. One that is read is known from its `read` step on. */
export class Variables {
  /** Those that count for the step in hand. */
  current: readonly Variable[] = [];
  private readonly read = new Map<string, Variable>();

  constructor(private readonly episode: Episode & Partial<Retyped>) {}

  /** Whether the step in hand is aimed by a value that has changed. */
  get isRetargeted(): boolean {
    return this.current.some(({ isNamed }) => isNamed);
  }

  /** Hears what a recorded step has read today. */
  learn({ values = {} }: StoredStep, today: StoredStep['values'] = {}): void {
    for (const [name, was] of Object.entries(values)) this.read.set(name, { was, now: today[name] ?? was });
  }

  /** Takes a step in hand. `intent` is its goal with today's values in it. */
  turnTo(step: StoredStep | undefined, intent: string): void {
    const goal = step && isTouch(step.action) ? goalOf(this.episode, step) : undefined;
    const aimedBy = typeof goal === 'string' && isGivenValues(goal) ? goal : '';
    const read = [...this.read].flatMap(([name, { was, now }]) => {
      const isNamed = aimedBy.includes(`\${${name}}`);
      const hasChanged = was === NOT_SHOWN ? isNamed && intent !== step?.intent : was !== now;
      return hasChanged ? [{ was, now, isNamed }] : [];
    });
    // A goal that spells the old value out still means that one.
    const isKept = ({ was }: Variable): boolean => goal !== undefined && hasWords(describeGoal(goal), was);
    const all: Variable[] = [...(this.episode.retyped ?? []), ...read];
    this.current = [
      ...all.filter((each) => !each.isNamed && !isKept(each)),
      ...all.filter(({ isNamed }) => isNamed),
    ];
  }
}
