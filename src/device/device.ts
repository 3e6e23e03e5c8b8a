import type { Gesture } from '../actions/action.js';
import type { Screen, Size } from '../screen/screen.js';
import type { Sight } from './read-by-sight.js';
import type { SetUp } from './set-up.js';
import type { UiNode, UiWindow } from './ui-tree.js';
import type { Look, Pace } from './watch.js';

export const DRIVERS = ['adb', 'appium'] as const;
export type Driver = (typeof DRIVERS)[number];

/** Asks whether ishift may install something on a person's phone. With nobody to ask, the answer is no. */
export type Consent = (question: string) => Promise<boolean>;

/** Something that was taking the phone's input. One that is not cleared is an app's own hang or crash. */
export interface Obstacle {
  readonly cleared: boolean;
  readonly description: string;
}

/** All that the loop needs of a phone. */
export interface Device {
  readonly serial: string;
  /** Whether `perform` has a use for a `Sight`. */
  readonly readsTyping?: boolean;
  /** One frame, now. Retried on a passing fault. It may be `known` itself, if the phone shows those very pixels. */
  capture(signal?: AbortSignal, known?: Screen): Promise<Screen>;
  /** Looks at a screen that is settling, for a driver that has a cheaper way than one capture after another. */
  watch?(pace: Pace): AsyncGenerator<Look, never>;
  /**
   * Sends a gesture aimed at a screen of the given size. It is never retried,
   * since one that timed out may have landed. `onUnchecked` hears of text that could not be read back.
   * A driver may read it back by `sight`.
   */
  perform(
    gesture: Gesture,
    aimedAt: Size,
    signal?: AbortSignal,
    onUnchecked?: () => void,
    sight?: Sight,
  ): Promise<void>;
  /** For when something looks wrong. Finds a lock screen or an error dialog, and clears it if it is the system's. */
  unblock?(signal?: AbortSignal): Promise<Obstacle | undefined>;
  close(): Promise<void>;
}

/** Set-up and checks. No policy sees these. */
export interface Inspector {
  readonly setUp: SetUp;
  /** The package in front, if the phone can tell. */
  foregroundApp(signal?: AbortSignal): Promise<string | undefined>;
  /** The active window's views, or undefined where they cannot be read. */
  uiTree(signal?: AbortSignal): Promise<UiNode[] | undefined>;
  /** Every window that is not behind a dialog, or undefined where they cannot be read. */
  windows(signal?: AbortSignal): Promise<UiWindow[] | undefined>;
  /** The texts and descriptions that a person can see, in any window. Undefined where they cannot be read. */
  visibleTexts(signal?: AbortSignal): Promise<string[] | undefined>;
}
