import type { Action, Box } from '../actions/action.js';
import type { Findings, Outcome, Source } from '../episode/schema.js';
import type { Prediction, Observation } from '../model/model.js';
import type { SafeScreen } from '../screen/hide.js';
import type { Screen } from '../screen/screen.js';
import type { Readings } from './readings.js';
import type { SecretGuard } from './secret-guard.js';

export interface Decision extends Partial<Prediction> {
  readonly type: 'act';
  readonly action: Action;
  readonly source: Source;
  /** What the step is for, in words. */
  readonly intent: string;
  readonly box?: Box;
  readonly findings?: Findings;
  /** For a STOP that is not `complete`, why. */
  readonly reason?: string;
  /** Time spent loading a model, which is left out of the step's own. */
  readonly loadingMs?: number;
}

/** The end of a run, for a reason that is not a STOP. */
export interface Ending {
  readonly type: 'end';
  readonly outcome: Outcome;
  readonly reason?: string;
  readonly expected?: {
    readonly step: number;
    readonly intent: string;
    readonly action?: Action;
    readonly screen?: SafeScreen;
  };
}

/** The goal is to be pursued one part at a time. */
export interface Split {
  readonly type: 'split';
  readonly parts: readonly string[];
}

export interface Question extends Observation {
  /** The goal as it was written, with no value put in, for as long as it may be split. */
  readonly whole?: string;
}

/** `look-again` asks for a newer screen, and leaves no step. */
export type Verdict = Decision | Ending | Split | { readonly type: 'look-again' };

/** What a policy may work ahead with. */
export interface Means {
  readonly readings: Readings;
  /** Whether the phone judges typing by reading the screens round it. */
  readonly readsTyping?: boolean;
}

export interface Policy {
  /** What it will type, if that is known beforehand, so that the secrets in it can be read. */
  readonly texts?: readonly string[];
  /** A decision is dropped, and another asked for, if the screen changes before it can be taken. */
  decide(question: Question, guard: SecretGuard, signal?: AbortSignal): Promise<Verdict>;
  /**
   * Hears of a screen that it will probably be asked about, so that it can start on it while the phone
   * settles. `after` is the decision whose gesture led there, which `taken` has yet to hear of.
   */
  prepare?(screen: Screen, after: Decision | undefined, means: Means): void;
  /** Whether it knows that the gesture of its latest decision leads to this very picture. */
  awaits?(screen: Screen): Promise<boolean>;
  /** Hears that its latest decision was taken, and whether that changed the screen. */
  taken?(decision: Decision, screen: Screen, changed: boolean): void;
}
