import type { Action } from '../../actions/action.js';
import { HISTORY_LENGTH, type Model, type PastAction } from '../../model/model.js';
import type { Screen } from '../../screen/screen.js';
import { askAboutPhone } from '../model-policy.js';
import type { Decision } from '../policy.js';
import type { SecretGuard } from '../secret-guard.js';
import { StuckDetector } from '../stuck.js';

const MAX_STEPS = 12;
const MAX_DETOURS = 2;
const MIN_DETOUR_CONFIDENCE = 0.5;

/** What the model is asked for when a new page is in the way: first to decline it, then to go through it. */
const DETOURS = [
  ['Skip', 'Not now', 'No thanks', 'Got it', 'Close'],
  ['Continue', 'Next', 'More'],
].map((names) => names.map((name) => `tap "${name}"`));

/** The model works on one step that diverged, from the step's intent. */
export class Repair {
  private progress = new StuckDetector();
  private steps = 0;
  private detours = 0;
  /** The latest action that served the intent and had an effect. */
  private achieved?: Action;

  /** With no `intent`, all that it can do is to get a new page out of the way. */
  constructor(
    private readonly model: Model,
    private readonly intent: string | undefined,
    private history: readonly PastAction[],
  ) {}

  /** Whether the model has just done a thing of this kind. Opening an app by hand is a tap. */
  hasDone({ kind }: Action): boolean {
    return this.achieved?.kind === kind || (kind === 'OPEN' && this.achieved?.kind === 'CLICK');
  }

  /** The next step, `done` once the model has made a gesture like `wanted` and is content, or nothing. */
  async next(
    screen: Screen,
    guard: SecretGuard,
    wanted?: Action,
    signal?: AbortSignal,
  ): Promise<Decision | 'done' | undefined> {
    if (this.steps >= MAX_STEPS) return undefined;
    const { intent, history } = this;
    if (intent !== undefined) {
      const prediction = await askAboutPhone(this.model, { goal: intent, screen, history }, guard, signal);
      const { action } = prediction;
      if (action.kind === 'STOP') {
        if (action.status === 'complete' && wanted && this.hasDone(wanted)) return 'done';
      } else if (!this.progress.objection(screen, action)) {
        return { type: 'act', ...prediction, source: 'healed', intent };
      }
    }
    return this.detours < MAX_DETOURS ? this.detour(screen, guard, signal) : undefined;
  }

  taken({ action, intent }: Decision, screen: Screen, changed: boolean): void {
    this.steps++;
    if (intent === this.intent) {
      this.progress.record(screen, action, changed);
      this.history = [...this.history, { action, changed }].slice(-HISTORY_LENGTH);
      if (changed && action.kind !== 'WAIT') this.achieved = action;
      return;
    }
    this.detours++;
    this.progress = new StuckDetector();
    this.history = [];
    this.achieved = undefined;
  }

  private async detour(
    screen: Screen,
    guard: SecretGuard,
    signal?: AbortSignal,
  ): Promise<Decision | undefined> {
    for (const goals of DETOURS) {
      const taps: Decision[] = [];
      for (const goal of goals) {
        const prediction = await askAboutPhone(this.model, { goal, screen, history: [] }, guard, signal);
        const isSure = (prediction.confidence ?? 1) >= MIN_DETOUR_CONFIDENCE;
        if (prediction.action.kind !== 'CLICK' || !isSure) continue;
        taps.push({ type: 'act', ...prediction, source: 'healed', intent: goal });
      }
      if (taps.length > 0) return taps.sort((a, b) => (b.confidence ?? 1) - (a.confidence ?? 1))[0];
    }
    return undefined;
  }
}
