import { type Action, isGesture, isTouch, movedTo, type Point } from '../../actions/action.js';
import type { Screenshot } from '../../episode/schema.js';
import { areIdentical, CELL_COUNT, changedCells } from '../../screen/compare.js';
import { offsetBetween, SHORT_SIDE } from '../../screen/find/picture.js';
import { boxAround } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import { typesSecret } from '../secret-guard.js';
import { textsTypedIn } from '../secrets.js';
import { Comparison } from './identity/comparison.js';
import { addedWords, type LastGesture, mismatchOfEnd } from './identity/ending.js';
import { mismatchOfFocus, typedAt } from './identity/focus.js';
import { aim, inDp, targetOf } from './identity/gesture.js';
import { newMessages, tellsOfFailure } from './identity/message.js';
import type { Mismatch } from './identity/mismatch.js';
import { mismatchOfPage, mismatchOfWords, missing } from './identity/page.js';
import { holdsNamedValue } from './identity/variable.js';
import { focusOn, type Moment } from './moment.js';
import { mismatchOfMosaic } from './mosaic.js';
import { objectionTo } from './objection.js';
import { isJudged, type Cue, type Recording } from './recording.js';
import { blankedLike, type Scenes } from './scenes.js';
import { mismatchOfUnpictured } from './unpictured.js';

/** A cue's action aimed at the phone's screen, or how that screen is wrong for it. */
export type Match = { readonly action?: Action } | Miss;

export interface Miss {
  readonly mismatch: Mismatch;
  /** The recorded screen against the phone's, if they could be read. */
  readonly comparison?: Comparison;
}

/** A message lasts for some seconds, in which a replay may take this many steps. */
const MESSAGE_STEPS = 3;

const GRID = Math.sqrt(CELL_COUNT);

const miss = (why: string, of: Mismatch['of'] = 'picture'): Miss => ({ mismatch: { of, why } });

/** Holds a cue against the phone's screen: by its pixels first, and by what can be read on it if those differ. */
export class Matcher {
  private readonly offsets = new WeakMap<Screen, { file: string; offset: Promise<Point | undefined> }>();
  private hasRead = false;

  constructor(
    private readonly recording: Recording,
    private readonly scenes: Scenes,
  ) {}

  async match(cue: Cue, moment: Moment): Promise<Match> {
    const { screen, guard, signal } = moment;
    if (this.recording.variables.isRetargeted && !(await this.showsNamedValue(cue, moment)))
      return miss('its goal names a value that has changed, and the old one cannot be read in the recording');
    const match = cue.screen
      ? await this.compare(cue, cue.screen, moment)
      : await this.withoutPicture(cue, moment);
    const objection =
      !('mismatch' in match) && cue.step && (await objectionTo(cue.step, screen, guard, signal));
    return objection ? miss(objection, 'focus') : match;
  }

  /** Begins the slow parts of `match` while the phone is busy. A failure is reported when the cue comes up. */
  prepare({ screen: screenshot }: Cue, shown?: Screen): void {
    const begin = async (recorded: Screenshot): Promise<void> => {
      await this.recording.screenOf(recorded);
      const needsReading = shown
        ? !recorded.blurred && !(await this.offsetOf(recorded, shown))
        : this.hasRead;
      if (needsReading) await this.scenes.recorded(recorded);
      if (needsReading && shown && !recorded.hidden) await this.scenes.of(shown);
    };
    if (screenshot) begin(screenshot).catch(() => undefined);
  }

  /** How far the recorded picture has moved, in dp, if the phone shows the very same. */
  private offsetOf(screenshot: Screenshot, shown: Screen): Promise<Point | undefined> {
    const measure = async (): Promise<Point | undefined> => {
      const [stored, screen] = [await this.recording.screenOf(screenshot), blankedLike(screenshot, shown)];
      if (areIdentical(stored, screen)) return { x: 0, y: 0 };
      return offsetBetween(stored, screen);
    };
    if (this.offsets.get(shown)?.file !== screenshot.file)
      this.offsets.set(shown, { file: screenshot.file, offset: measure() });
    return this.offsets.get(shown)!.offset;
  }

  /** A touch can follow a new value only if the recording shows where its goal met the old one. */
  private async showsNamedValue({ step, screen }: Cue, { signal }: Moment): Promise<boolean> {
    if (!screen || screen.blurred) return false;
    for (const each of this.recording.cues) {
      if (!each.step || each.step.goal !== step?.goal || !isTouch(each.step.action)) continue;
      if ((await this.scenes.recorded(each.screen, signal))?.words.some(holdsNamedValue)) return true;
    }
    return false;
  }

  /** What the last gesture brought may follow from a value that has changed, as a sum does. A check then judges it. */
  private isLeftToCheck({ isLast }: Cue): boolean {
    return isLast && this.recording.endsInCheck && this.recording.variables.current.length > 0;
  }

  private async withoutPicture(cue: Cue, moment: Moment): Promise<Match> {
    const mismatch = await mismatchOfUnpictured(cue, this.recording, this.scenes, moment);
    return mismatch ? { mismatch } : { action: cue.step?.action };
  }

  private async compare(cue: Cue, screenshot: Screenshot, moment: Moment): Promise<Match> {
    const { screen, guard, signal } = moment;
    const action = cue.step?.action;
    if (screenshot.blurred) {
      if (this.isLeftToCheck(cue)) return { action };
      const mismatch = await mismatchOfMosaic(screenshot, await this.recording.screenOf(screenshot), moment);
      return mismatch ? { mismatch } : { action };
    }
    const offset = this.recording.variables.isRetargeted
      ? undefined
      : await this.offsetOf(screenshot, screen);
    if (offset && action && isTouch(action)) {
      const scale = Math.min(screen.width, screen.height) / SHORT_SIDE;
      const [x, y] = [
        action.x + (offset.x * scale) / screen.width,
        action.y + (offset.y * scale) / screen.height,
      ];
      if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) return { action: movedTo(action, { x, y }) };
    } else if (offset && (action?.kind !== 'TYPE' || (await this.hasPlainFocus(cue, screenshot, moment))))
      return { action };

    const comparison = await this.scenes.compare(screenshot, screen, guard, signal);
    if (!comparison)
      return offset
        ? miss('another field has the focus', 'focus')
        : miss('its pixels differ, and the reader cannot run on this computer');
    this.hasRead = true;
    const found = await this.identify(cue, comparison, moment);
    return found && 'why' in found ? { mismatch: found, comparison } : { action: found };
  }

  private async identify(
    cue: Cue,
    comparison: Comparison,
    moment: Moment,
  ): Promise<Action | Mismatch | undefined> {
    const action = cue.step?.action;
    const mismatch =
      mismatchOfPage(comparison, { ...moment, target: targetOf(comparison.from, action) }) ??
      (await this.mismatchOfMessage(cue, comparison, moment));
    if (mismatch) return mismatch;
    if (isJudged(cue)) return mismatchOfWords(comparison) ?? mismatchOfEnd(comparison) ?? action;
    if (this.isLeftToCheck(cue)) return mismatchOfEnd(comparison) ?? action;
    if (cue.isLast || !action)
      return mismatchOfEnd(comparison, await this.lastGesture(cue, moment)) ?? action;
    if (action.kind !== 'TYPE') return aim(comparison, action);
    // The UI tree has named a secret's field, whose picture is blank.
    if (typesSecret(action) && cue.step?.field) return action;
    const after = await this.scenes.recorded(this.recording.after(cue)[0]?.screen, moment.signal);
    const [typed, focus] = [typedAt(comparison.from, after, action.text), await focusOn(moment)];
    return (
      mismatchOfFocus(comparison, typed, typeof focus === 'object' ? comparison.to.inDp(focus) : focus) ??
      action
    );
  }

  private async mismatchOfMessage(
    cue: Cue,
    comparison: Comparison,
    { signal }: Moment,
  ): Promise<Mismatch | undefined> {
    const bars = newMessages(comparison);
    let read = bars.length > 0 || !cue.isLast ? bars : addedWords(comparison);
    const earlier = this.recording.before(cue);
    for (const { screen } of [...earlier.slice(0, MESSAGE_STEPS), ...this.recording.after(cue).slice(0, 1)]) {
      const scene = read.length > 0 ? await this.scenes.recorded(screen, signal) : undefined;
      if (scene) read = missing(new Comparison(comparison.to, scene), read);
    }
    if (read.length === 0) return undefined;
    // A person's last screen is captured late, when a harmless message may have come and gone.
    const isPrompt = cue.isLast && bars.length > 0 && earlier[0]?.step?.source !== 'person';
    const isFinal = read.some(
      (thing) => tellsOfFailure(thing) || (isPrompt && !/(…|\.\.\.)$/.test(thing.text)),
    );
    return { of: 'message', why: 'there is a new message: $read', read, isFinal };
  }

  private async lastGesture(cue: Cue, { signal }: Moment): Promise<LastGesture | undefined> {
    const { step, screen } =
      this.recording.before(cue).find((each) => each.step && isGesture(each.step.action)) ?? {};
    // What a secret leaves on the screen changes with its value, and no two scrolls end in the same place.
    if (!step || typesSecret(step.action) || step.action.kind === 'SCROLL') return undefined;
    const before = await this.scenes.recorded(screen, signal);
    const { episode, variables } = this.recording;
    const typed = [...textsTypedIn(episode.steps), ...variables.current.map(({ was }) => was)];
    return before && { before, typed, point: isTouch(step.action) ? inDp(before, step.action) : undefined };
  }

  /**
   * Equal pixels do not show a focus that only a cursor marks. They do if the step before changed the screen, and
   * otherwise the field in focus must be where the recorded typing showed.
   */
  private async hasPlainFocus(cue: Cue, screenshot: Screenshot, moment: Moment): Promise<boolean> {
    const [previous, next] = [this.recording.before(cue)[0]?.step, this.recording.after(cue)[0]?.screen];
    if (cue.step?.field || (previous?.result?.changed && isTouch(previous.action)) || !next || next.blurred)
      return true;
    const focus = await focusOn(moment);
    if (typeof focus !== 'object') return focus === undefined;
    const [, top, , bottom] = boxAround(focus, moment.screen);
    const cells = changedCells(
      await this.recording.screenOf(screenshot),
      await this.recording.screenOf(next),
    );
    const isInField = (cell: number): boolean =>
      Math.abs((Math.floor(cell / GRID) + 0.5) / GRID - (top + bottom) / 2) < (bottom - top + 0.5 / GRID) / 2;
    return cells.size === 0 || [...cells].some(isInField);
  }
}
