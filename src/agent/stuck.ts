import { isTouch, type Action } from '../actions/action.js';
import { formatAction } from '../actions/text.js';
import { looksSame } from '../screen/compare.js';
import type { Screen } from '../screen/screen.js';

/** An action may be tried this often on one screen. */
const MAX_TRIES = 2;

/** Enough past steps to hold every try of a cycle three steps long. */
const MEMORY = 3 * MAX_TRIES;

const MAX_IDLE_STEPS = 5;

/** Touches this close, as a share of the screen, aim at the same thing. */
const SAME_SPOT = 0.03;

function isSameAction(a: Action, b: Action): boolean {
  if (a.kind === 'TYPE' && b.kind === 'TYPE') return a.text === b.text;
  if (!isTouch(a) || !isTouch(b)) return formatAction(a) === formatAction(b);
  return a.kind === b.kind && Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT;
}

/** Notices a goal that makes no progress. Scrolling that moves the content never repeats a screen. */
export class StuckDetector {
  private recent: { screen: Screen; action: Action }[] = [];
  private idleSteps = 0;

  record(screen: Screen, action: Action, changed: boolean): void {
    this.recent = [...this.recent, { screen, action }].slice(-MEMORY);
    this.idleSteps = changed ? 0 : this.idleSteps + 1;
  }

  /** Why taking `action` now would be going round in circles, if it would. */
  objection(screen: Screen, action: Action): string | undefined {
    if (action.kind === 'STOP') return undefined;
    if (this.idleSteps >= MAX_IDLE_STEPS) return `The last ${this.idleSteps} steps changed nothing.`;
    if (action.kind === 'WAIT') return undefined;
    // Idle steps were on this very screen, even if an animation makes its frames differ.
    const firstIdle = this.recent.length - this.idleSteps;
    const tries = this.recent.filter(
      (past, at) => isSameAction(past.action, action) && (at >= firstIdle || looksSame(past.screen, screen)),
    );
    if (tries.length < MAX_TRIES) return undefined;
    return `${formatAction(action)} was already tried ${tries.length} times on this screen.`;
  }
}
