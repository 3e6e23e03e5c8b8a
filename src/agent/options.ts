import type { Action, Gesture } from '../actions/action.js';
import type { Device, Inspector } from '../device/device.js';
import type { SettleOptions } from '../device/settle.js';
import type { Undo } from '../device/set-up.js';
import type { Goal, Instruction } from '../episode/goal.js';
import type { Findings, Part, Source } from '../episode/schema.js';
import type { IshiftError } from '../errors.js';
import type { Candidate, Path } from '../model/model.js';
import type { Check } from './checks.js';
import type { Policy } from './policy.js';
import type { Readings } from './readings.js';
import type { Secrets } from './secrets.js';

/** A step that has been taken. With `--json` it is printed as it is. */
export interface Step extends Findings {
  readonly type: 'step';
  readonly index: number;
  readonly action: Action;
  readonly path?: Path;
  readonly source: Source;
  readonly ms: { capture: number; decide: number; act: number; settle: number };
  readonly stages?: Readonly<Record<string, number>>;
  readonly confidence?: number;
  readonly candidates?: readonly Candidate[];
  readonly changed?: boolean;
  /** Which of the run's goals it serves, from 1. */
  readonly goal: number;
  readonly part?: Part;
  readonly intent: string;
}

/** What a caller may set on any run or replay. */
export interface LoopOptions {
  /** For the whole run. A STOP counts. */
  readonly maxSteps?: number;
  /** For the whole run, from its first look at the screen. */
  readonly timeoutMs?: number;
  /** Made on the phone once every goal is complete. */
  readonly checks?: readonly Check[];
  /** How long a check that fails is tried again. */
  readonly checkPatienceMs?: number;
  /** The packages that gestures may land in. Without it, any. */
  readonly apps?: readonly string[];
  /** Asked before each gesture, and with none before a set-up step. False ends the run as interrupted. */
  readonly confirm?: (gesture: Gesture | undefined, intent: string, signal: AbortSignal) => Promise<boolean>;
  readonly settling?: Omit<SettleOptions, 'signal'>;
  readonly onStep?: (step: Step) => void;
  /** Hears of a fault with its stack and cause, which the episode does not keep. */
  readonly onFault?: (fault: IshiftError) => void;
  /** Ends the run as interrupted, or as a fault if its reason is an `IshiftError`. */
  readonly signal?: AbortSignal;
}

/** What the loop pursues up to one STOP: a goal, or a part of one. */
export interface Leg {
  readonly goal: Goal;
  readonly part?: Part;
  /** In a replay, the step that takes the place of words which end in "if it appears". */
  readonly instruction?: Instruction;
}

export interface LoopParts {
  readonly device: Device & Inspector;
  readonly policy: Policy;
  readonly goals: readonly Goal[];
  /** For a replay, the legs of each goal. The policy then has a STOP for each, and the gestures of each `do`. */
  readonly recorded?: readonly (readonly Leg[])[];
  /** Hears how to put back what a set-up step changes. */
  readonly onChange?: (undo: Undo) => void;
  readonly secrets: Secrets;
  readonly readings: Readings;
  /** Where the run's part of the phone's log starts. Without it, a failure has no log. */
  readonly logMark?: Promise<string | undefined>;
}
