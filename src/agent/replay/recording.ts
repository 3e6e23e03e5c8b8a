import { isGesture, isTouch, type Action } from '../../actions/action.js';
import { loadScreen } from '../../episode/read.js';
import type { Episode, Screenshot, StoredStep } from '../../episode/schema.js';
import { areIdentical } from '../../screen/compare.js';
import { endsAlike, isSamePage, type LastGesture } from '../../screen/find/page.js';
import { pictureOf, type Picture } from '../../screen/find/picture.js';
import { findTarget } from '../../screen/find/target.js';
import { blank, blur, fitsBlurred, type SafeScreen } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import { typesSecret } from '../secret-guard.js';

/** Something that a replay does once the screen is right for it. */
export interface Cue {
  /** Absent at the end of an episode whose last goal was not completed. */
  readonly step?: StoredStep;
  readonly screen?: Screenshot;
  readonly isLast: boolean;
}

/** A cue's action, aimed at the phone's screen. */
export type Match = { action?: Action } | undefined;

interface Recorded {
  readonly screen: Promise<Screen>;
  picture?: Promise<Picture>;
}

/** Two scrolls never end in quite the same place, and one too many does no harm. */
const SAME_PAGE_TO_SCROLL = 0.4;

/** Steps of 3%, nearest first, which reach from a phone 360 dp across to one of 450, and back. */
const ZOOMS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7].map((step) => 1.03 ** step);

const CACHED_SCREENS = 4;

/** A WAIT is left out, since a replay waits for each screen anyway. */
function cuesOf({ steps, end }: Episode): Cue[] {
  const completes = (step?: StoredStep): boolean =>
    step?.action.kind === 'STOP' && step.action.status === 'complete';
  const cues = steps
    .filter(
      (step, at) => isGesture(step.action) || (completes(step) && (steps[at + 1]?.goal ?? 0) > step.goal),
    )
    .map((step) => ({ step, screen: step.screen, isLast: false }));
  const last = steps.at(-1);
  const screen = end?.screen ?? (last?.action.kind === 'STOP' ? last.screen : undefined);
  return [...cues, { step: completes(last) ? last : undefined, screen, isLast: true }];
}

/** `screen` with what was blanked in a recorded one blanked too. Apps lay out from the top, by the width. */
function blankedLike({ hidden = [], width, height }: Screenshot, screen: SafeScreen): Screen {
  if (hidden.length === 0 || screen.hidden) return screen;
  const stretch = (height / width) * (screen.width / screen.height);
  return blank(
    screen,
    hidden.map(([x1, y1, x2, y2]) => [x1, y1 * stretch, x2, y2 * stretch]),
  );
}

/** Why an episode may lack steps, if it may. It then cannot show that a flow works. */
export function whyUnfinished({ steps, end }: Episode): string | undefined {
  const unfinished = `The recording is unfinished: it stops after ${steps.length} ${steps.length === 1 ? 'step' : 'steps'}`;
  if (!end) return `${unfinished}, with no end. Record it again, or restore it from a copy.`;
  const isUnwritten = ['environment/disk-full', 'environment/cannot-write'].includes(end.fault?.code ?? '');
  return isUnwritten ? `${unfinished}, where it could not be written. Record it again.` : undefined;
}

/** An episode as a list of cues, each of which can be held against the phone's screen. */
export class Recording {
  readonly cues: readonly Cue[];
  private readonly screens = new Map<string, Recorded>();
  private started?: { cue: Cue; screen: Screen; zoom: number; match: Promise<Match> };
  /** How much denser the phone's layout is than the recording's, once a screen has shown it. */
  private zoom?: number;

  constructor(readonly episode: Episode) {
    this.cues = cuesOf(episode);
  }

  /**
   * The cue's action, aimed at `screen`, if that is the right screen for it. `thorough` also
   * tries other layout densities, which is slow.
   */
  async match(cue: Cue, screen: Screen, thorough = false): Promise<Match> {
    if (!cue.screen) return { action: cue.step?.action };
    const isSameSize = cue.screen.width === screen.width && cue.screen.height === screen.height;
    const searches = this.zoom === undefined ? thorough || !isSameSize : thorough && !isSameSize;
    for (const zoom of new Set([this.zoom ?? 1, ...(searches ? ZOOMS : [])])) {
      const { started } = this;
      const isStarted = started?.cue === cue && started.screen === screen && started.zoom === zoom;
      const match = await (isStarted ? started.match : this.compare(cue, cue.screen, screen, zoom));
      if (!match) continue;
      this.zoom = zoom;
      return match;
    }
    return undefined;
  }

  /** A cue's screen, to store beside the one that came. One that may show a secret, from 0.1.0, is blurred. */
  async expectedScreen({ step, screen }: Cue): Promise<SafeScreen | undefined> {
    if (!screen) return undefined;
    const { hidden, blurred } = screen;
    const loaded = await loadScreen(this.episode, screen);
    const before = this.episode.steps.filter(({ index }) => index < (step?.index ?? Infinity));
    const mayShowSecret = !hidden && !blurred && before.some(({ action }) => typesSecret(action));
    return mayShowSecret ? blur(loaded) : { ...loaded, hidden, blurred };
  }

  /** Gets a cue's screen ready while the phone is busy with the one before. */
  prepare(cue: Cue | undefined): void {
    // A failure is reported when the cue comes up.
    if (cue?.screen) this.recorded(cue.screen).screen.catch(() => undefined);
  }

  /** Begins what `match` will do, in case the phone stays on this screen. */
  startMatching(cue: Cue, screen: Screen): void {
    if (!cue.screen) return;
    const zoom = this.zoom ?? 1;
    this.started = { cue, screen, zoom, match: this.compare(cue, cue.screen, screen, zoom) };
    this.started.match.catch(() => undefined);
  }

  private async compare(cue: Cue, screenshot: Screenshot, shown: Screen, zoom: number): Promise<Match> {
    const action = cue.step?.action;
    const [stored, screen] = [await this.recorded(screenshot).screen, blankedLike(screenshot, shown)];
    if (screenshot.blurred) return fitsBlurred(stored, screen) ? { action } : undefined;
    if (areIdentical(stored, screen)) return { action };
    const [recorded, current] = await Promise.all([this.pictureOf(screenshot), pictureOf(screen, zoom)]);
    if (cue.isLast) return endsAlike(recorded, current, await this.lastGesture()) ? { action } : undefined;
    if (action && isTouch(action)) {
      const point = findTarget(recorded, action, current);
      return point && { action: { ...action, ...point } };
    }
    const share = action?.kind === 'SCROLL' ? SAME_PAGE_TO_SCROLL : undefined;
    return isSamePage(recorded, current, share) ? { action } : undefined;
  }

  private async lastGesture(): Promise<LastGesture | undefined> {
    const step = this.episode.steps.findLast(({ action }) => isGesture(action));
    if (!step?.screen || step.screen.blurred) return undefined;
    const { action } = step;
    // What a secret leaves on the screen changes with its value.
    if (typesSecret(action)) return undefined;
    return { before: await this.pictureOf(step.screen), point: isTouch(action) ? action : undefined };
  }

  private pictureOf(screenshot: Screenshot): Promise<Picture> {
    const recorded = this.recorded(screenshot);
    return (recorded.picture ??= recorded.screen.then(pictureOf));
  }

  private recorded(screenshot: Screenshot): Recorded {
    const recorded = this.screens.get(screenshot.file) ?? { screen: loadScreen(this.episode, screenshot) };
    this.screens.set(screenshot.file, recorded);
    if (this.screens.size > CACHED_SCREENS) this.screens.delete(this.screens.keys().next().value!);
    return recorded;
  }
}
