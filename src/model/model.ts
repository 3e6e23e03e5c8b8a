import type { Action, Box, Point } from '../actions/action.js';
import type { Precision, Provider } from '../runtime/hardware.js';
import type { Progress } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import type { Element } from '../vision/element.js';
import type { Settings } from './settings.js';

export { type Precision, PRECISIONS, type Provider, PROVIDERS } from '../runtime/hardware.js';
export type { Progress };

export const PATHS = ['fast', 'slow'] as const;
export type Path = (typeof PATHS)[number];

/** A model sees this many past actions and no more. */
export const HISTORY_LENGTH = 2;

export interface PastAction {
  readonly action: Action;
  /** Whether the screen changed after it. */
  readonly changed: boolean;
  /** What it touched, as the model read it. An icon's text is its likeliest name. */
  readonly touched?: Pick<Element, 'kind' | 'text'>;
}

/** All that a decision is made from. */
export interface Observation {
  readonly goal: string;
  readonly screen: Screen;
  /** The screen as `src/vision` reads it. With it, a model that needs a reading does not make its own. */
  readonly elements?: readonly Element[];
  /** The actions taken for this goal, oldest first. */
  readonly history: readonly PastAction[];
}

/** Where a pointing model looked: probabilities, row by row over the whole screen. */
export interface HeatMap {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;
}

/** Something that might be a goal's target. */
export interface Candidate extends Point {
  readonly confidence: number;
  /** Its label, as the model reads it. */
  readonly text?: string;
}

export interface Prediction {
  readonly action: Action;
  readonly path: Path;
  /** For a touch, how sure the model is of the point, in 0..1. */
  readonly confidence?: number;
  readonly heatMap?: HeatMap;
  /** For an unsure STOP, what came nearest to the target, best first. */
  readonly candidates?: readonly Candidate[];
  /** For a touch, what the next step's history should say of it. */
  readonly touched?: PastAction['touched'];
  /** The goal's parts, if the model marks several. The action is then the first part's. */
  readonly parts?: readonly string[];
  /** For a STOP, what its status leaves unsaid. */
  readonly finding?: 'skipped' | 'false' | 'covered' | 'ambiguous';
  /** For a STOP that falls short: the goal's words for what it looked for, and the texts that it read, in order. */
  readonly sought?: string;
  readonly seen?: readonly string[];
  /** Milliseconds in each stage that ran. */
  readonly stages: Readonly<Record<string, number>>;
}

export interface ModelInfo {
  readonly name: string;
  readonly provider: string;
  readonly precision: string;
}

export interface Model {
  readonly info: ModelInfo;
  /** Calls may overlap; they are answered in turn. */
  predict(observation: Observation, signal?: AbortSignal): Promise<Prediction>;
  /** Starts to encode a screen that it may soon be asked about. A later call replaces one that has not finished. */
  prepare?(screen: Screen): void;
  /** The likeliest name of the icon in each box, or nothing if the model names none. */
  nameIcons?(screen: Screen, boxes: readonly Box[], signal?: AbortSignal): Promise<string[] | undefined>;
  close(): Promise<void>;
}

/** How a long job reports, and how it is stopped. */
export interface Job {
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

export interface ModelOptions extends Job {
  /** A name, hub id, folder or URL. Without it, the user's default. */
  readonly model?: string;
  readonly provider?: Provider;
  /** Without it, int8 on the CPU and fp16 on a GPU. */
  readonly precision?: Precision;
  /** Processor threads for a decision. Without it, a number that suits the machine. */
  readonly threads?: number;
  /** False makes every screen cost what a new one does. Decisions are the same either way. */
  readonly reuseScreens?: boolean;
  /** A touch that the model is less sure of than this is not made. Without it, the checkpoint's own threshold. */
  readonly minConfidence?: number;
  /** Overrides the checkpoint's own settings. */
  readonly settings?: Partial<Settings>;
}
