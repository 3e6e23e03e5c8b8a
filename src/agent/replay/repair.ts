import {
  type Action,
  type Direction,
  isInside,
  isTouch,
  type Point,
  type Touch,
} from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import type { UiNode } from '../../device/ui-tree.js';
import type { StoredStep } from '../../episode/schema.js';
import type { Model } from '../../model/model.js';
import { boxAround } from '../../screen/hide.js';
import { askAboutPhone } from '../model-policy.js';
import type { Decision } from '../policy.js';
import { plain } from '../words.js';
import type { Comparison } from './identity/comparison.js';
import { asFractions, inDp, targetOf } from './identity/gesture.js';
import { isHomeScreen, standsAlone } from './identity/layout.js';
import { tellsOfFailure } from './identity/message.js';
import { mismatchOfForm, missing } from './identity/page.js';
import { movedTarget, shapeDifference, restyledTargets } from './identity/restyled.js';
import type { Thing } from './identity/scene.js';
import { areSpeltAlike } from './identity/spelling.js';
import { boxRound, mismatchOfState } from './identity/target.js';
import type { Miss } from './matcher.js';
import type { Moment } from './moment.js';
import { frontViews, labelAt, names } from './views.js';

const MAX_SCROLLS = 24;
const MAX_DISMISSALS = 2;

/** How far a restyled icon's shape may differ: by itself, and if the model takes it for the step's target too. */
const [SAME_SHAPE, SIMILAR_SHAPE] = [0.3, 0.55];

export interface RepairOptions {
  /** Gives the model. It is called only for an icon that nothing else can vouch for. */
  readonly heal: (signal?: AbortSignal) => Promise<Model>;
  /** The buttons that may be pressed to get a dialog or a new page out of the way. */
  readonly dismiss?: readonly string[];
}

/**
 * Looks for the target of one step that diverged. It may scroll, press a button that `dismiss` lists, and touch
 * that very target where it has moved or been restyled. It may do nothing else.
 */
export class Repair {
  /** The ways that are left to scroll, once the search has begun. */
  private directions?: Direction[];
  private scrolls = 0;
  private dismissals = 0;
  /** The decision that touches the target. */
  private last?: Decision;

  /** With no `step`, as on the last screen, it can only dismiss. */
  constructor(
    private readonly step: StoredStep | undefined,
    /** Its icon shows a state, so one that is drawn otherwise may be in the other state. */
    private readonly isToggle: boolean,
    private readonly options: RepairOptions,
  ) {}

  /** Whether it has only scrolled since it was on the right page. */
  get isSearching(): boolean {
    return this.directions !== undefined;
  }

  /** Whether a decision is the step itself, and not the way to it. */
  completes(decision: Decision): boolean {
    return decision === this.last;
  }

  async next({ mismatch, comparison }: Miss, moment: Moment): Promise<Decision | undefined> {
    const { screen, guard, signal } = moment;
    if (mismatch.isFinal) return undefined;
    const front = frontViews((await guard.treeOf(screen, signal)) ?? [], screen);
    const target = comparison && targetOf(comparison.from, this.step?.action);
    if (!comparison || !target || !this.step || mismatch.of !== 'target')
      return this.dismissal(comparison, front, moment);
    const { action, intent } = this.step;
    this.last = isTouch(action) ? await this.find(comparison, target, action, front, moment) : undefined;
    return this.last ?? this.search(comparison, target, intent) ?? this.dismissal(comparison, front, moment);
  }

  taken({ action }: Decision, changed: boolean): void {
    if (action.kind !== 'SCROLL') [this.dismissals, this.directions] = [this.dismissals + 1, undefined];
    else if (this.scrolls++ >= MAX_SCROLLS) this.directions = [];
    else if (!changed) this.directions?.shift();
  }

  private async find(
    comparison: Comparison,
    target: Thing,
    action: Touch,
    front: UiNode[],
    moment: Moment,
  ): Promise<Decision | undefined> {
    const [{ intent }, { screen, guard, signal }] = [this.step!, moment];
    const pointOf = ({ box }: Thing): Point => asFractions(comparison.to, centreOf(box));
    const touch = (thing: Thing): Decision => healed({ ...action, ...pointOf(thing) }, intent);
    // A stroke's other end would be a guess.
    if (mismatchOfForm(comparison) || 'to' in action) return undefined;
    const moved = movedTarget(comparison, target);
    if (moved) {
      // Another colour is only a style, unless the icon is a toggle.
      const mismatch = mismatchOfState(comparison, target, moved);
      return mismatch && (mismatch.of === 'state' || this.isToggle) ? undefined : touch(moved);
    }

    const candidates = restyledTargets(comparison, target).map((thing) => ({
      thing,
      label: labelAt(front, pointOf(thing), screen),
      difference: thing.unread ? 1 : shapeDifference(comparison, target, thing),
    }));
    // A name in the UI tree outranks a likeness, for it or against it.
    const isQuoted = /^(tap|long press) ".*"$/s.test(intent);
    const named = candidates.filter(({ label }) => label && names(intent, label));
    const similar = candidates.filter(
      ({ label, difference }) => !this.isToggle && !(label && isQuoted) && difference <= SIMILAR_SHAPE,
    );
    const [best, rival] = named.length > 0 ? named : similar;
    if (!best || rival) return undefined;
    if (named.length > 0 || best.difference <= SAME_SHAPE) return touch(best.thing);

    const startedAt = performance.now();
    const model = await this.options.heal(signal);
    const loadingMs = performance.now() - startedAt;
    const prediction = await askAboutPhone(model, { goal: intent, screen, history: [] }, guard, signal);
    const agrees =
      isTouch(prediction.action) &&
      isInside(inDp(comparison.to, prediction.action), boxRound(centreOf(best.thing.box), 48));
    return agrees ? { ...prediction, ...touch(best.thing), loadingMs } : undefined;
  }

  /** It swipes sideways only on a home screen, since that may delete a row of a list. */
  private search({ from, to }: Comparison, target: Thing, intent: string): Decision | undefined {
    const scrolling: Direction[] = standsAlone(from, target) && target.kind !== 'words' ? [] : ['down', 'up'];
    const [direction] = (this.directions ??= isHomeScreen(to) ? ['right', 'left', 'down'] : scrolling);
    return direction && healed({ kind: 'SCROLL', direction }, intent);
  }

  /** Nothing that tells of a failure is dismissed, since the flow has then failed. */
  private dismissal(
    comparison: Comparison | undefined,
    front: UiNode[],
    { screen }: Moment,
  ): Decision | undefined {
    const fresh = comparison ? missing(comparison.reversed, comparison.to.saying) : [];
    const hasFailed =
      fresh.some(tellsOfFailure) ||
      (front.some(tellsOfFailure) && !comparison?.from.words.some(tellsOfFailure));
    if (this.dismissals >= MAX_DISMISSALS || hasFailed) return undefined;
    for (const label of this.options.dismiss ?? []) {
      const read = fresh
        .filter(({ text }) => areSpeltAlike(text, label))
        .map(({ box }) => asFractions(comparison!.to, centreOf(box)));
      // The reader cannot name an icon, nor read every script.
      const isNew = !comparison || comparison.to.isDialog || fresh.length > 0;
      const wasThere = comparison?.from.words.some(({ text }) => areSpeltAlike(text, label));
      const listed = front.filter(
        (node) =>
          isNew && !wasThere && [node.text, node.description].some((text) => plain(text) === plain(label)),
      );
      const point = read.at(-1) ?? listed.map(({ bounds }) => centreOf(boxAround(bounds, screen))).at(-1);
      if (point) return healed({ kind: 'CLICK', ...point }, `tap "${label}"`);
    }
    return undefined;
  }
}

const healed = (action: Action, intent: string): Decision => ({
  type: 'act',
  action,
  source: 'healed',
  intent,
});
