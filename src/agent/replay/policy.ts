import { isGesture, type Action } from '../../actions/action.js';
import type { StoredStep } from '../../episode/schema.js';
import type { Model, Observation } from '../../model/model.js';
import { looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';
import type { Decision, Ending, Policy, Verdict } from '../policy.js';
import { typesSecret, type SecretGuard } from '../secret-guard.js';
import { objectionTo } from './objection.js';
import { whyUnfinished, type Cue, type Match, type Recording } from './recording.js';
import { Repair } from './repair.js';
import { frontViews } from './same-target.js';

export const DEFAULT_WAIT_MS = 10_000;

/** Enough for a dialog, or for the top of a page. */
const MAX_QUOTED_TEXTS = 6;

export interface ReplayPolicyOptions {
  /** How long each screen may take to appear. */
  readonly waitMs?: number;
  /** Gives the model that repairs a divergence. It is called only if there is one. */
  readonly heal?: (signal?: AbortSignal) => Promise<Model>;
  /** The buttons that a repair may press to get a dialog or a new page out of the way. */
  readonly dismiss?: readonly string[];
}

/** The screen between two goals may have been a passing one, and the next cue is checked anyway. */
const isBetweenGoals = ({ isLast, step }: Cue): boolean => !isLast && step?.action.kind === 'STOP';

/** Follows a recording, and has the model bridge the places where the phone does not. */
export class ReplayPolicy implements Policy {
  /** For each step taken, the recorded step that it repeated. A healed step has none. */
  readonly origins: (StoredStep | undefined)[] = [];
  private position = 0;
  private deadline?: number;
  /** The screen that a gesture has yet to change, though it did when it was recorded. */
  private unchanged?: Screen;
  private repair?: Repair;
  /** Why the current step could not be taken, on a screen that looked right. */
  private objection?: string;

  constructor(
    private readonly recording: Recording,
    private readonly options: ReplayPolicyOptions = {},
  ) {}

  async decide(observation: Observation, guard: SecretGuard, signal?: AbortSignal): Promise<Verdict> {
    const { screen } = observation;
    const cue = this.recording.cues[this.position];
    if (!cue) return { type: 'end', outcome: 'complete' };
    if (this.repair)
      return (await this.rejoin(screen, guard, signal)) ?? this.heal(this.repair, observation, guard, signal);

    this.deadline ??= performance.now() + (this.options.waitMs ?? DEFAULT_WAIT_MS);
    const isLate = performance.now() >= this.deadline;
    if (!isLate && this.unchanged && looksSame(this.unchanged, screen)) return { type: 'look-again' };
    const match = isBetweenGoals(cue) ? cue.step : await this.match(cue, screen, guard, signal, isLate);
    if (match) return this.repeat(cue, match.action);
    if (!isLate) return { type: 'look-again' };
    if (!this.options.heal) return this.divergence(cue, screen, guard, signal);

    const startedAt = performance.now();
    const model = await this.options.heal(signal);
    const loadingMs = performance.now() - startedAt;
    const intent = cue.isLast ? undefined : cue.step?.intent;
    const history = intent === observation.goal ? observation.history : [];
    this.repair = new Repair(model, intent, history, this.options.dismiss ?? []);
    const verdict = await this.heal(this.repair, observation, guard, signal);
    return verdict.type === 'act' ? { ...verdict, loadingMs } : verdict;
  }

  prepare(screen: Screen, after?: Decision): void {
    if (this.repair) return;
    const ahead = this.recording.cues.slice(this.position + (after ? 1 : 0));
    const [cue, next] = ahead.filter((each) => !isBetweenGoals(each));
    if (cue) this.recording.startMatching(cue, screen);
    this.recording.prepare(next);
  }

  taken(decision: Decision, screen: Screen, changed: boolean): void {
    const step = decision.source === 'healed' ? undefined : this.recording.cues[this.position]?.step;
    this.origins.push(step);
    if (!step) return this.repair?.taken(decision, screen, changed);
    if (isGesture(step.action)) this.unchanged = step.result?.changed && !changed ? screen : undefined;
    this.moveTo(this.position + 1);
  }

  private moveTo(position: number): void {
    this.position = position;
    this.deadline = this.repair = this.objection = undefined;
  }

  private async match(
    cue: Cue,
    screen: Screen,
    guard: SecretGuard,
    signal?: AbortSignal,
    thorough = false,
  ): Promise<Match> {
    let match = await this.recording.match(cue, screen, thorough);
    // In another layout, a secret is not where it was blanked.
    if (!match && cue.screen?.hidden?.length) {
      match = await this.recording.match(cue, await guard.conceal(screen, signal), thorough);
    }
    const objection = match && cue.step && (await objectionTo(cue.step, screen, guard, signal));
    this.objection = objection ?? this.objection;
    return objection ? undefined : match;
  }

  private repeat({ step, isLast }: Cue, action?: Action): Verdict {
    const reason = isLast ? whyUnfinished(this.recording.episode) : undefined;
    if (reason) return { type: 'end', outcome: 'diverged', reason };
    if (!step || !action) return { type: 'end', outcome: 'complete' };
    this.recording.prepare(this.recording.cues[this.position + 1]);
    return { type: 'act', action, source: 'recording', intent: step.intent };
  }

  /** The gestures from here on that one intent stands for: the rest of a model's goal, or a person's step. */
  private span(): StoredStep[] {
    const rest = this.recording.cues.slice(this.position).map(({ step }) => step);
    const others = rest.findIndex((step) => !step || step.intent !== rest[0]?.intent);
    const alike = rest.slice(0, others < 0 ? undefined : others) as StoredStep[];
    const stop = alike.findIndex(({ action }) => action.kind === 'STOP');
    // Scrolls that share a person's intent were added by an earlier repair, on the way to the step itself.
    return alike.slice(
      0,
      stop >= 0 ? stop : alike.findIndex(({ action }) => action.kind !== 'SCROLL') + 1 || 1,
    );
  }

  /** Goes back to the recording: at the step that diverged if it can, or else after what the model has done. */
  private async rejoin(
    screen: Screen,
    guard: SecretGuard,
    signal?: AbortSignal,
  ): Promise<Verdict | undefined> {
    const after = this.span().flatMap(({ action }, at) => (this.repair?.hasDone(action) ? [at + 1] : []));
    for (const skipped of [0, ...after]) {
      const cue = this.recording.cues[this.position + skipped];
      const match = cue?.screen && (await this.match(cue, screen, guard, signal));
      if (!match) continue;
      this.moveTo(this.position + skipped);
      return this.repeat(cue, match.action);
    }
    return undefined;
  }

  private async heal(
    repair: Repair,
    { screen }: Observation,
    guard: SecretGuard,
    signal?: AbortSignal,
  ): Promise<Verdict> {
    const span = this.span();
    this.unchanged = undefined;
    const next = await repair.next(
      screen,
      guard,
      span.map(({ action }) => action),
      signal,
    );
    const cue = this.recording.cues[this.position]!;
    if (!next) return this.divergence(cue, screen, guard, signal);
    if (next !== 'done') {
      // The model may type a secret only where the recording could.
      const typing = typesSecret(next.action) ? span.find(({ action }) => typesSecret(action)) : undefined;
      const objection = typing && (await objectionTo(typing, screen, guard, signal));
      this.objection = objection ?? this.objection;
      return objection ? this.divergence(cue, screen, guard, signal) : next;
    }
    this.moveTo(this.position + span.length);
    return { type: 'look-again' };
  }

  private async divergence(
    cue: Cue,
    screen: Screen,
    guard: SecretGuard,
    signal?: AbortSignal,
  ): Promise<Ending> {
    const { step, isLast } = cue;
    const { episode } = this.recording;
    const index = step?.index ?? (episode.steps.at(-1)?.index ?? 0) + 1;
    const intent = isLast || !step ? 'the last screen' : step.intent;
    const what = isLast ? 'The last screen' : `The screen for step ${index} (${intent})`;
    const because = (objection?: string): string => (objection ? `: ${objection}` : '');
    const unrepaired = this.repair
      ? `, and the model could not repair it${because(this.repair.objection)}`
      : '';
    const front = frontViews((await guard.treeOf(screen, signal)) ?? [], screen);
    const texts = guard.quotable(front).slice(0, MAX_QUOTED_TEXTS);
    const shown =
      texts.length > 0 ? ` The phone shows ${texts.map((text) => JSON.stringify(text)).join(', ')}.` : '';
    return {
      type: 'end',
      outcome: 'diverged',
      reason: `${what} is not as recorded${because(this.objection)}${unrepaired}.${shown}`,
      expected: {
        step: index,
        intent,
        action: step?.action,
        screen: await this.recording.expectedScreen(cue),
      },
    };
  }
}
