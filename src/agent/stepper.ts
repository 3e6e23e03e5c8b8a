import { setTimeout as delay } from 'node:timers/promises';
import { isGesture, type Action } from '../actions/action.js';
import { formatAction } from '../actions/text.js';
import type { Obstacle } from '../device/device.js';
import { type Foresight, settle, type Settled } from '../device/settle.js';
import { compactHeat } from '../episode/heat.js';
import type { EpisodeWriter } from '../episode/writer.js';
import type { PastAction } from '../model/model.js';
import type { SafeScreen } from '../screen/hide.js';
import type { Screen } from '../screen/screen.js';
import { objectionOutside } from './app-guard.js';
import { claimOf, disprove } from './claims.js';
import { objectionIfCovered } from './cover-guard.js';
import type { LoopOptions, LoopParts, Step } from './options.js';
import type { Decision, Ending, Policy, Question, Split } from './policy.js';
import { SecretGuard, typesSecret } from './secret-guard.js';
import { sendGesture } from './secrets.js';
import { StalenessCheck } from './staleness.js';
import { Stopwatch } from './stopwatch.js';
import { assertTyped } from './typed-text.js';

const MAX_STALE_DECISIONS = 8;

/** The least time that a WAIT lasts, so that a spinner does not end it at once. */
const WAIT_MS = 500;

/** A replayed gesture that is ready this soon after a still screen's last capture gains nothing from another. */
const FRESH_MS = 100;

export type Taken = PastAction & Pick<Decision, 'finding' | 'reason'>;

/** The goal that a step serves, and the part of it. */
export type Place = Pick<Step, 'goal' | 'part'>;

/** Takes one step at a time: look, decide, make sure, write, act, settle. */
export class Stepper {
  /** The screen as it is believed to be now. It is unknown from a gesture until the phone has settled. */
  private seen?: Settled;
  /** When it was last shown to be at rest. */
  private provenAt = -Infinity;
  private readonly guard: SecretGuard;

  constructor(
    private readonly parts: LoopParts,
    private readonly episode: EpisodeWriter,
    private readonly options: LoopOptions,
    private readonly signal: AbortSignal,
  ) {
    this.guard = new SecretGuard(parts.device, parts.secrets.known, parts.readings);
  }

  /** The screen as it may be stored, unless a gesture was cut short. */
  async lastScreen(signal: AbortSignal): Promise<SafeScreen | undefined> {
    return this.seen && this.guard.conceal(this.seen.screen, signal);
  }

  /** Does something that is no gesture, and after which the screen may be another. */
  async aside<Result>(work: (screen: Screen) => Promise<Result>, changesScreen = false): Promise<Result> {
    // An app may be on a screen that forbids capture, and a launch is the way out of it.
    const before = this.seen?.screen ?? (await this.parts.device.capture(this.signal).catch(() => undefined));
    this.seen = undefined;
    const result = await work(before ?? { width: 1, height: 1, rgba: new Uint8Array(4) });
    this.seen = await this.settle(changesScreen ? before : undefined);
    return result;
  }

  async step(
    place: Place,
    observation: Omit<Question, 'screen'>,
    policy = this.parts.policy,
  ): Promise<Taken | Ending | Split> {
    const { device, secrets } = this.parts;
    const staleness = new StalenessCheck(device);
    const clock = new Stopwatch();
    let claim = claimOf(observation.goal);
    for (let looks = 0, stale = 0; stale < MAX_STALE_DECISIONS; this.seen = undefined) {
      const seen = (this.seen ??= await clock.time('capture', () => this.settle()));
      const { screen } = seen;
      this.signal.throwIfAborted();
      // The first look is usually the one that is kept, so it is encoded while the policy thinks.
      if (looks++ === 0) this.episode.prepare(screen);
      const verdict = await clock.time('decide', () =>
        policy.decide({ ...observation, screen }, this.guard, this.signal),
      );
      if (verdict.type === 'end' || verdict.type === 'split') return verdict;
      if (verdict.type === 'look-again') continue;
      clock.add('decide', -(verdict.loadingMs ?? 0));

      const action = verdict.path ? secrets.sanitise(verdict.action, verdict.intent) : verdict.action;
      if (claim && action.kind === 'STOP' && action.status === 'complete') {
        // The screen may change during a wait, so the step is decided afresh on the one that follows it.
        this.seen = undefined;
        const failure = await disprove(claim, this.parts, this.options, this.signal);
        if (failure) return this.settle().then((last) => ((this.seen = last), failure));
        claim = undefined;
        continue;
      }
      // Reading the UI tree takes time, so it comes before the last look.
      await clock.time('capture', () => this.guard.conceal(screen, this.signal));
      const covered = await clock.time('decide', () =>
        objectionIfCovered(verdict, screen, this.guard, this.signal),
      );
      // A dialog may be on its way out.
      if (covered && (await staleness.isStale(seen, action, this.signal))) {
        stale++;
        continue;
      }
      if (covered) return { type: 'end', outcome: 'impossible', reason: covered };
      const refusal = await this.refusalOf(action, verdict.intent, screen);
      if (refusal) return refusal;
      // This comes last, since a person may take any time to confirm.
      const isFresh = verdict.source === 'recording' && performance.now() - this.provenAt <= FRESH_MS;
      const isStale =
        !isFresh && (await clock.time('capture', () => staleness.isStale(seen, action, this.signal)));
      const givesUp = action.kind === 'STOP' && action.status !== 'complete';
      if (isStale || (givesUp && (await this.unblock())?.cleared)) {
        stale++;
        continue;
      }
      const changed = await this.take({ ...verdict, action }, place, screen, clock, policy);
      policy.taken?.(verdict, screen, changed);
      const { touched, finding, reason } = verdict;
      return { action, changed, touched, finding, reason };
    }
    return {
      type: 'end',
      outcome: 'stuck',
      reason: 'The screen kept changing before a step could be taken.',
    };
  }

  /** Has the phone look for a lock screen or an error dialog. It costs a call, so it is for when something looks wrong. */
  async unblock(): Promise<Obstacle | undefined> {
    const obstacle = await this.parts.device.unblock?.(this.signal);
    if (obstacle?.cleared) this.seen = await this.settle(this.seen?.screen);
    return obstacle;
  }

  private async refusalOf(action: Action, intent: string, screen: Screen): Promise<Ending | undefined> {
    if (!isGesture(action)) return undefined;
    const objection = typesSecret(action) && (await this.guard.objectionToTyping(screen));
    if (objection) {
      return {
        type: 'end',
        outcome: 'check-failed',
        reason: `${formatAction(action)} was not sent: ${objection}.`,
      };
    }
    const { apps = [], confirm } = this.options;
    const outside = async (): Promise<Ending | undefined> => {
      const reason = await objectionOutside(apps, action, this.parts.device, this.signal);
      return reason === undefined ? undefined : { type: 'end', outcome: 'check-failed', reason };
    };
    const refusal = await outside();
    if (refusal || !confirm) return refusal;
    if (await confirm(action, intent, this.signal)) return outside();
    return { type: 'end', outcome: 'interrupted', reason: `${formatAction(action)} was not confirmed.` };
  }

  private async take(
    decision: Decision,
    place: Place,
    screen: Screen,
    clock: Stopwatch,
    policy: Policy,
  ): Promise<boolean> {
    const { action, source, intent, path, box, heatMap, candidates } = decision;
    const confidence = decision.confidence && Number(decision.confidence.toFixed(3));
    const stages = decision.stages && Stopwatch.rounded(decision.stages);
    const step = { action, path, source, stages, confidence, ...place, intent, ...decision.findings };
    this.signal.throwIfAborted();
    const field = await this.guard.beforeAction(action, screen);
    const isQuotable = decision.touched && (await this.guard.quotableOn(screen))(decision.touched.text);
    const touched = isQuotable ? decision.touched : undefined;
    const index = await this.episode.step(
      { ...step, box, touched, field, ms: clock.ms, heatMap: heatMap && compactHeat(heatMap) },
      await this.guard.conceal(screen),
    );
    let changed: boolean | undefined;
    try {
      if (action.kind === 'STOP') return false;
      this.seen = undefined;
      const isChecked = await clock.time('act', () => this.act(decision, screen));
      try {
        // Text may yet be corrected as it is typed.
        const isAwaited = action.kind === 'TYPE' ? undefined : policy.awaits?.bind(policy);
        // Typing may have waited for the next screen already, to read its text there.
        const seen = (this.seen ??= await clock.time('settle', () =>
          this.settle(screen, decision, { isAwaited }),
        ));
        changed = seen.changed;
        if (!isChecked) await assertTyped(action, [screen, seen.screen], this.parts, this.signal);
        return changed;
      } finally {
        await this.episode.result({ changed, ms: clock.ms });
      }
    } finally {
      this.options.onStep?.({ type: 'step', index, ...step, candidates, ms: clock.ms, changed });
    }
  }

  private act(decision: Decision, before: Screen): Promise<boolean> {
    const { device, secrets, readings } = this.parts;
    const { action } = decision;
    if (!isGesture(action)) return delay(WAIT_MS, true, { signal: this.signal });
    return sendGesture(device, action, before, secrets, this.signal, {
      before,
      settle: () => this.settle(before, decision, { onLikely: (screen) => void readings.of(screen) }),
      read: (screen) => readings.of(screen, this.signal),
      onProven: (settled) => (this.seen = settled),
    });
  }

  private async settle(
    before?: Screen,
    after?: Decision,
    { onLikely, isAwaited }: Foresight = {},
  ): Promise<Settled> {
    const { device, policy, readings } = this.parts;
    const settled = await settle(device, before, {
      ...this.options.settling,
      signal: this.signal,
      isAwaited,
      // Text starts no transition.
      motionMs: after?.action.kind === 'TYPE' ? 0 : undefined,
      onLikely: (screen) => {
        onLikely?.(screen);
        this.episode.prepare(screen);
        policy.prepare?.(screen, after, { readings, readsTyping: device.readsTyping });
      },
    });
    // A gesture that has shown no effect may yet do so.
    this.provenAt =
      settled.still && (settled.changed || !before) ? (settled.stillAt ?? performance.now()) : -Infinity;
    return settled;
  }
}
