import type { Step } from '../../../src/agent/options.js';
import type { RunOptions } from '../../../src/session/options.js';
import type { DrivenPhone } from '../../support/session.js';

/** A task that has been set up on a phone. */
export interface Attempt {
  readonly driven: DrivenPhone;
  readonly options: RunOptions;
  stepped?(step: Step): void;
  /** What was touched, and should not have been. */
  traps?(): string[];
  /** What about the phone, or the run's answer, is not as the task wants it. */
  shortfall(answer?: string): string | undefined;
  close?(): Promise<void>;
}

export interface Trial {
  readonly kind: string;
  /** Which app or phone it is on. */
  readonly place: string;
  readonly goals: readonly string[];
  /** How a right run ends. Without it, `complete`. */
  readonly outcome?: string;
  start(): Promise<Attempt>;
}
