import { isGesture, type Action } from '../../actions/action.js';
import { isLegible } from '../../device/read-by-sight.js';
import type { StoredStep } from '../../episode/schema.js';
import type { Observation } from '../../model/model.js';
import { areIdentical, looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';
import { CHECK_PATIENCE_MS } from '../checks.js';
import type { Decision, Means, Policy, Verdict } from '../policy.js';
import type { Readings } from '../readings.js';
import type { SecretGuard } from '../secret-guard.js';
import { divergence } from './divergence.js';
import { Matcher } from './matcher.js';
import { isJudged, whyUnfinished, type Cue, type Recording } from './recording.js';
import { Repair, type RepairOptions } from './repair.js';
import { Scenes } from './scenes.js';

export const DEFAULT_WAIT_MS = 10_000;

/** For this many gestures after a scroll, the page may not be where it was in the recording. */
const SCROLL_MEMORY = 3;

const typesLegibly = (cue?: Cue): boolean =>
  cue?.step?.action.kind === 'TYPE' && isLegible(cue.step.action.text);

/** Without `heal`, nothing is repaired. */
export interface ReplayPolicyOptions extends Partial<RepairOptions> {
  /** How long each screen may take to appear. */
  readonly waitMs?: number;
  /** How long a target may take that may not come at all. */
  readonly checkPatienceMs?: number;
}

/** The screen between two goals may have been a passing one, and the next cue is checked anyway. */
const isBetweenGoals = (cue: Cue): boolean =>
  !cue.isLast && cue.step?.action.kind === 'STOP' && !isJudged(cue) && !cue.isOptional;

/** Follows a recording, and has a repair bridge the places where the phone does not. */
export class ReplayPolicy implements Policy {
  /** For each step taken, the recorded step that it repeated. A healed step has none. */
  readonly origins: (StoredStep | undefined)[] = [];
  private readonly scenes: Scenes;
  private readonly matcher: Matcher;
  private position = 0;
  private deadline?: number;
  /** The screen that a gesture has yet to change, though it did when it was recorded. */
  private unchanged?: Screen;
  /** The last two screens that were wrong for the current cue, as a cursor blinks. They need not be read again. */
  private wrong: Screen[] = [];
  private repair?: Repair;
  private readsTyping?: boolean;
  private sinceScroll = Infinity;
  /** The current cue is the STOP of an optional goal whose target did not come. */
  private hasSkipped = false;

  constructor(
    private readonly recording: Recording,
    readings: Readings,
    private readonly options: ReplayPolicyOptions = {},
  ) {
    this.scenes = new Scenes(recording, readings);
    this.matcher = new Matcher(recording, this.scenes);
  }

  async decide({ screen, goal }: Observation, guard: SecretGuard, signal?: AbortSignal): Promise<Verdict> {
    const cue = this.recording.cues[this.position];
    if (!cue) return { type: 'end', outcome: 'complete' };
    if (isBetweenGoals(cue)) return this.repeat(cue, cue.step?.action);

    this.recording.variables.turnTo(cue.step, goal);
    const { waitMs = DEFAULT_WAIT_MS, checkPatienceMs = CHECK_PATIENCE_MS, heal, dismiss } = this.options;
    const maySkip = cue.isOptional && isGesture(cue.step!.action);
    this.deadline ??= performance.now() + (maySkip ? Math.min(waitMs, checkPatienceMs) : waitMs);
    const isLate = performance.now() >= this.deadline;
    const isOld = (this.unchanged && looksSame(this.unchanged, screen)) || this.isKnownWrong(screen);
    if (!isLate && isOld) return { type: 'look-again' };
    const moment = {
      screen,
      guard,
      signal,
      isScrolled: this.sinceScroll < SCROLL_MEMORY,
      isSearched: this.repair?.isSearching,
    };
    const match = await this.matcher.match(cue, moment);
    if (!('mismatch' in match)) return this.repeat(cue, match.action);
    // The focus may move with no more to see than a cursor.
    this.wrong = match.mismatch.of === 'focus' ? [] : [screen, ...this.wrong.slice(0, 1)];
    if (!isLate && !match.mismatch.isFinal) return { type: 'look-again' };
    if (maySkip && !match.mismatch.isFinal) return this.skip();

    if (heal && !this.repair) {
      const isToggle = await this.recording.isToggle(cue);
      this.repair = new Repair(cue.isLast ? undefined : cue.step, isToggle, { heal, dismiss });
    }
    return (await this.repair?.next(match, moment)) ?? divergence(this.recording, cue, match, moment, !!heal);
  }

  prepare(screen: Screen, after: Decision | undefined, { readings, readsTyping }: Means): void {
    this.readsTyping = readsTyping;
    if (this.repair) return;
    const ahead = this.recording.cues.slice(this.position + (after ? 1 : 0));
    const [cue, next] = ahead.filter((each) => !isBetweenGoals(each));
    if (cue && !this.isKnownWrong(screen)) this.matcher.prepare(cue, screen);
    if (next) this.matcher.prepare(next);
    if (readsTyping && typesLegibly(cue) && !this.isKnownWrong(screen)) void readings.of(screen);
  }

  /** Only a gesture's screen is awaited. One that a check or the end is to judge gets the whole wait. */
  async awaits(screen: Screen): Promise<boolean> {
    const ahead = this.recording.cues.slice(this.position + 1);
    const cue = ahead.find((each) => !isBetweenGoals(each) || each.step?.source === 'caller');
    if (this.repair || !cue?.step || !isGesture(cue.step.action) || !cue.screen) return false;
    // A damaged screenshot is reported when its cue comes up.
    const recorded = await this.recording.screenOf(cue.screen).catch(() => undefined);
    return !!recorded && areIdentical(recorded, screen);
  }

  taken(decision: Decision, screen: Screen, changed: boolean): void {
    const { action, source } = decision;
    const step = this.recording.cues[this.position]?.step;
    this.origins.push(source === 'healed' ? undefined : step);
    if (step) this.recording.variables.learn(step, decision.findings?.values);
    if (isGesture(action)) this.sinceScroll = action.kind === 'SCROLL' ? 0 : this.sinceScroll + 1;
    this.wrong = [];
    if (source === 'healed' && !this.repair?.completes(decision)) {
      this.repair?.taken(decision, changed);
      this.unchanged = undefined;
      // What a dialog was hiding may take its time to come.
      if (action.kind !== 'SCROLL') this.deadline = undefined;
      return;
    }
    if (isGesture(action)) this.unchanged = step?.result?.changed && !changed ? screen : undefined;
    this.position++;
    this.hasSkipped = false;
    this.deadline = this.repair = undefined;
  }

  /** The reader remembers lines. Those of the recorded screens round a text are read while the phone is busy with a gesture. */
  private readAhead(): void {
    const [next, later] = this.recording.cues
      .slice(this.position + 1)
      .filter((each) => !isBetweenGoals(each));
    if (this.readsTyping && (typesLegibly(next) || typesLegibly(later)))
      this.scenes.recorded(later?.screen).catch(() => undefined);
  }

  private skip(): Verdict {
    while (this.recording.cues[this.position]!.step!.action.kind !== 'STOP') this.position++;
    [this.hasSkipped, this.deadline, this.wrong] = [true, undefined, []];
    return { type: 'look-again' };
  }

  private isKnownWrong({ rgba }: Screen): boolean {
    return this.wrong.some((each) => Buffer.compare(each.rgba, rgba) === 0);
  }

  private repeat({ step, isLast }: Cue, action?: Action): Verdict {
    const reason = isLast ? whyUnfinished(this.recording.episode) : undefined;
    if (reason) return { type: 'end', outcome: 'diverged', reason };
    if (!step || !action) return { type: 'end', outcome: 'complete' };
    const next = this.recording.cues[this.position + 1];
    if (next) this.matcher.prepare(next);
    if (isGesture(action)) this.readAhead();
    const { intent, touched, skipped } = step;
    return {
      type: 'act',
      // An answer was true of the recorded screen, and no model is here to read today's.
      action: action.kind === 'STOP' ? { kind: 'STOP', status: action.status } : action,
      source: 'recording',
      intent,
      touched,
      findings: skipped || this.hasSkipped ? { skipped: true } : undefined,
    };
  }
}
