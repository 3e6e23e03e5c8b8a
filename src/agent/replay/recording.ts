import { LRUCache } from 'lru-cache';
import { isGesture, isInside, isTouch } from '../../actions/action.js';
import { loadScreen } from '../../episode/read.js';
import type { Episode, Screenshot, StoredStep } from '../../episode/schema.js';
import { CELL_COUNT, changedArea, changedCells } from '../../screen/compare.js';
import { blur, type SafeScreen } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import { isStatement, needsJudging } from '../claims.js';
import { isOptional } from '../optional.js';
import { goalOf, instructionFor, stepsBeside } from '../parts.js';
import { typesSecret } from '../secret-guard.js';
import { Variables } from './variables.js';

/** Something that a replay does once the screen is right for it. */
export interface Cue {
  /** Absent at the end of an episode whose last goal was not completed. */
  readonly step?: StoredStep;
  readonly screen?: Screenshot;
  readonly isLast: boolean;
  /** Its goal ends in "if it appears", and has no label by which to look for its target afresh. */
  readonly isOptional?: boolean;
  /** It ends a statement in a person's own words, which the model found true with no touch. */
  readonly isStated?: boolean;
}

/** Whether a model found a statement true of the cue's screen. */
export const isJudged = ({ step, isStated }: Cue): boolean =>
  step?.action.kind === 'STOP' && (!!isStated || needsJudging(step.intent));

const CACHED_SCREENS = 6;

/** A WAIT is left out, since a replay waits for each screen anyway. */
function cuesOf(episode: Episode): Cue[] {
  const { steps, end } = episode;
  const completes = (step?: StoredStep): boolean =>
    step?.action.kind === 'STOP' && step.action.status === 'complete';
  // The STOP that a replay makes up for an unfinished goal has no screen to compare.
  const isSeen = (step?: StoredStep): boolean => completes(step) && !!step?.screen;
  const isLater = (next: StoredStep | undefined, { goal, part }: StoredStep): boolean =>
    !!next && (next.goal > goal || (next.part?.index ?? 0) > (part?.index ?? 0));
  const mayNotCome = (step: StoredStep): boolean => {
    const goal = goalOf(episode, step);
    if (typeof goal !== 'string' || !isOptional(goal) || instructionFor(episode, step)) return false;
    const own = stepsBeside(episode, step);
    return isSeen(own.at(-1)) && own.find(({ action }) => action.kind !== 'WAIT') === step;
  };
  const isStated = (step?: StoredStep): boolean => {
    const goal = step && isSeen(step) && goalOf(episode, step);
    if (typeof goal !== 'string' || !isStatement(goal) || isOptional(goal)) return false;
    return stepsBeside(episode, step!).every(({ action }) => !isGesture(action) || action.kind === 'SCROLL');
  };
  const cues = steps
    .filter((step, at) => isGesture(step.action) || (completes(step) && isLater(steps[at + 1], step)))
    .map((step) => ({
      step,
      screen: step.screen,
      isLast: false,
      isOptional: mayNotCome(step),
      isStated: isStated(step),
    }));
  const last = steps.at(-1);
  const screen = end?.screen ?? (last?.action.kind === 'STOP' ? last.screen : undefined);
  return [
    ...cues,
    { step: completes(last) ? last : undefined, screen, isLast: true, isStated: isStated(last) },
  ];
}

/** Why an episode may lack steps, if it may. It then cannot show that a flow works. */
export function whyUnfinished({ steps, end }: Episode): string | undefined {
  const unfinished = `The recording is unfinished: it stops after ${steps.length} ${steps.length === 1 ? 'step' : 'steps'}`;
  if (!end) return `${unfinished}, with no end. Record it again, or restore it from a copy.`;
  const isUnwritten = ['environment/disk-full', 'environment/cannot-write'].includes(end.fault?.code ?? '');
  return isUnwritten ? `${unfinished}, where it could not be written. Record it again.` : undefined;
}

/** An episode as a list of cues, with their screens. */
export class Recording {
  readonly cues: readonly Cue[];
  readonly variables: Variables;
  private readonly screens = new LRUCache<string, Promise<Screen>>({ max: CACHED_SCREENS });

  /** `endsInCheck` says that what the last screen shows is checked after the last gesture. */
  constructor(
    readonly episode: Episode,
    readonly endsInCheck = false,
  ) {
    this.cues = cuesOf(episode);
    this.variables = new Variables(episode);
  }

  screenOf(screenshot: Screenshot): Promise<Screen> {
    const screen = this.screens.get(screenshot.file) ?? loadScreen(this.episode, screenshot);
    this.screens.set(screenshot.file, screen);
    return screen;
  }

  /** The cues before one, nearest first. */
  before(cue: Cue): Cue[] {
    return this.cues.slice(0, this.cues.indexOf(cue)).reverse();
  }

  after(cue: Cue): Cue[] {
    return this.cues.slice(this.cues.indexOf(cue) + 1);
  }

  /** Whether a cue's touch changed its own target and little else, as a touch on a star does. */
  async isToggle(cue: Cue): Promise<boolean> {
    const [action, next] = [cue.step?.action, this.after(cue)[0]?.screen];
    if (!action || !isTouch(action) || !cue.screen || !next) return false;
    const [before, after] = [await this.screenOf(cue.screen), await this.screenOf(next)];
    const area = changedArea(before, after);
    return !!area && isInside(action, area) && changedCells(before, after).size < CELL_COUNT / 8;
  }

  /** Release 0.1.0 did not blank secrets. */
  mayShowSecret({ step, screen }: Cue): boolean {
    const before = this.episode.steps.filter(({ index }) => index < (step?.index ?? Infinity));
    return !screen?.hidden && !screen?.blurred && before.some(({ action }) => typesSecret(action));
  }

  /** A cue's screen, to store beside the one that came. One that may show a secret is blurred. */
  async expectedScreen(cue: Cue): Promise<SafeScreen | undefined> {
    if (!cue.screen) return undefined;
    const [{ hidden, blurred }, loaded] = [cue.screen, await this.screenOf(cue.screen)];
    return this.mayShowSecret(cue) ? blur(loaded) : { ...loaded, hidden, blurred };
  }
}
