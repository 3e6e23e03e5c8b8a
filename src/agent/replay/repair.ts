import type { Action } from '../../actions/action.js';
import { HISTORY_LENGTH, type Model, type PastAction } from '../../model/model.js';
import type { Screen } from '../../screen/screen.js';
import { askAboutPhone } from '../model-policy.js';
import type { Decision } from '../policy.js';
import type { SecretGuard } from '../secret-guard.js';
import { StuckDetector } from '../stuck.js';
import { objectionToRepair } from './same-target.js';

const MAX_STEPS = 12;
const MAX_DETOURS = 2;

/** The model works on one step that diverged, from the step's intent. */
export class Repair {
  private progress = new StuckDetector();
  private steps = 0;
  private detours = 0;
  /** The latest action that served the intent and had an effect. */
  private achieved?: Action;

  /** Why the model's latest choice was not taken. */
  objection?: string;

  /** With no `intent`, all that it can do is to press a button that `dismiss` lists. */
  constructor(
    private readonly model: Model,
    private readonly intent: string | undefined,
    private history: readonly PastAction[],
    private readonly dismiss: readonly string[],
  ) {}

  /** Whether the model has just done a thing of this kind. Opening an app by hand is a tap. */
  hasDone({ kind }: Action): boolean {
    return this.achieved?.kind === kind || (kind === 'OPEN' && this.achieved?.kind === 'CLICK');
  }

  /** The next step, `done` once the model has made a gesture like the last `recorded` one and is content, or nothing. */
  async next(
    screen: Screen,
    guard: SecretGuard,
    recorded: readonly Action[],
    signal?: AbortSignal,
  ): Promise<Decision | 'done' | undefined> {
    if (this.steps >= MAX_STEPS) return undefined;
    const { intent, history } = this;
    const [wanted, nodes] = [recorded.at(-1), await guard.treeOf(screen, signal)];
    if (intent !== undefined) {
      const prediction = await askAboutPhone(this.model, { goal: intent, screen, history }, guard, signal);
      const chosen = prediction.action;
      // The recording knows whether its text took the place of the field's.
      const isSameText = (each: Action): boolean =>
        each.kind === 'TYPE' && chosen.kind === 'TYPE' && each.text === chosen.text;
      const action = recorded.find(isSameText) ?? chosen;
      if (action.kind === 'STOP') {
        if (action.status === 'complete' && wanted && this.hasDone(wanted)) return 'done';
      } else if (!this.progress.objection(screen, action)) {
        this.objection = objectionToRepair(action, intent, recorded, nodes, screen);
        if (!this.objection) return { type: 'act', ...prediction, action, source: 'healed', intent };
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
    const nodes = await guard.treeOf(screen, signal);
    for (const intent of this.dismiss.map((label) => `tap "${label}"`)) {
      const prediction = await askAboutPhone(
        this.model,
        { goal: intent, screen, history: [] },
        guard,
        signal,
      );
      const { action } = prediction;
      if (action.kind === 'CLICK' && !objectionToRepair(action, intent, [], nodes, screen)) {
        return { type: 'act', ...prediction, source: 'healed', intent };
      }
    }
    return undefined;
  }
}
