import { setTimeout as delay } from 'node:timers/promises';
import type { Screen } from '../screen/screen.js';

/** What the phone showed at some moment between two times, which are those of `performance.now`. */
export interface Look {
  readonly screen: Screen;
  readonly askedAt: number;
  readonly answeredAt: number;
  /** True if the screen was seen to stop moving before it was taken, and not to start again before it came. */
  readonly followsLull?: boolean;
  /** When the screen last moved, if the driver has seen all that was drawn since. */
  readonly stillSince?: number;
}

/** Where the looks ended. */
export interface Settled {
  readonly screen: Screen;
  /** Whether it differs from the screen before, leaving out a clock, a cursor and a small endless animation. */
  readonly changed: boolean;
  /** False if it was still moving at the deadline. */
  readonly still: boolean;
  /** When it was last known to be still, if that was before the wait ended. */
  readonly stillAt?: number;
}

/** What a driver needs to know to time its looks at a screen that is settling. */
export interface Pace {
  /** How long the screen is expected to move. */
  readonly motionMs: number;
  /** How far apart two looks must be to prove that it is still. */
  readonly quietMs: number;
  /** When a look at an unchanged screen would end the wait. It follows the looks that have been given. */
  readonly dueAt: () => number;
  readonly signal?: AbortSignal;
}

/** Looks start no closer together than this, so that a fast phone is not kept busy. */
export const POLL_MS = 60;

export async function sleepUntil(time: number, signal?: AbortSignal): Promise<void> {
  const pause = time - performance.now();
  // A timer can fire a millisecond early.
  if (pause > 0) await delay(Math.ceil(pause) + 1, undefined, { signal }).catch(() => undefined);
  signal?.throwIfAborted();
}

/** When to look again. A look just short of `dueAt` would prove nothing, and delay the one that does. */
export function nextLookAt(askedAt: number, dueAt: number): number {
  const now = performance.now();
  const next = Math.max(now, askedAt + POLL_MS);
  const wouldOverrun = next + Math.max(POLL_MS, now - askedAt) > dueAt;
  return next < dueAt && wouldOverrun ? dueAt : next;
}

/** Looks by taking one whole frame after another. */
export async function* poll(
  camera: { capture(signal?: AbortSignal): Promise<Screen> },
  { dueAt, signal }: Pace,
): AsyncGenerator<Look, never> {
  for (;;) {
    const askedAt = performance.now();
    const screen = await camera.capture(signal);
    yield { screen, askedAt, answeredAt: performance.now() };
    await sleepUntil(nextLookAt(askedAt, dueAt()), signal);
  }
}
