import { areIdentical, CELL_COUNT, changedCells, looksSame } from '../screen/compare.js';
import type { Screen } from '../screen/screen.js';
import type { Device } from './device.js';
import { poll, type Look, type Settled } from './watch.js';

export interface SettleOptions {
  /** How long a gesture may take to show any effect. */
  readonly changeTimeoutMs?: number;
  /** How long motion may then go on. */
  readonly stillTimeoutMs?: number;
  /** How long a screen must stay the same to be called still. */
  readonly quietMs?: number;
  readonly signal?: AbortSignal;
}

/** Lets work on a screen begin while the phone is still proving that it has come to rest. */
export interface Foresight {
  /** Hears of a frame that will probably be the result, and is then that very object. */
  readonly onLikely?: (screen: Screen) => void;
  /** How long the screen is expected to move. An earlier frame is likely only once it has been seen twice. */
  readonly motionMs?: number;
  /** Whether a frame is the very picture that the motion is known to end on. After a lull, that needs no more proof. */
  readonly isAwaited?: (screen: Screen) => Promise<boolean>;
}

export type { Settled };

type Camera = Pick<Device, 'capture' | 'watch'>;

/** Motion over more of the screen than this is content, not a spinner or a banner. */
const MAX_ANIMATED_CELLS = CELL_COUNT / 4;

/** Most of Android's transitions are over by the time that a capture begun this late reads the screen. */
const USUAL_MOTION_MS = 250;

/** A screen that proves this many guesses wrong is probably a video. */
const MAX_GUESSES = 2;

/**
 * Waits for the screen to differ from `before`, then to stop moving.
 * With no `before`, it waits for stillness alone and `changed` is false.
 */
export async function settle(
  device: Camera,
  before: Screen | undefined,
  options: SettleOptions & Foresight = {},
): Promise<Settled> {
  const { changeTimeoutMs = 1500, stillTimeoutMs = 2000, quietMs = 150, signal } = options;
  const { onLikely, isAwaited, motionMs = before ? USUAL_MOTION_MS : 0 } = options;
  const startedAt = performance.now();
  const restless = new Set<number>();
  const guesses = new Set<Screen>();
  /** The first look that showed the screen as it is now. */
  let held: Look | undefined;
  let changedAt: number | undefined;
  let dueAt = startedAt;
  const pace = { motionMs, quietMs, dueAt: () => dueAt, signal };

  for await (const look of device.watch?.(pace) ?? poll(device, pace)) {
    // A frame is dated from when it was asked for, so a slow capture never cuts a deadline short.
    const { screen, askedAt: now } = look;
    const previous = held?.screen;
    const isRepeat = previous !== undefined && looksSame(previous, screen);
    if (!held || !isRepeat) held = look;
    // A capture that stalled may have read the screen only just before the next one did.
    const isFarApart = now - held.askedAt >= quietMs && look.answeredAt - held.answeredAt >= quietMs / 2;
    const isQuiet = isFarApart || now - (look.stillSince ?? now) >= quietMs;

    if (before && looksSame(before, screen)) {
      // Also after a ripple has come and gone: the gesture's real effect may be yet to show.
      dueAt = startedAt + changeTimeoutMs;
      if (now >= dueAt) return { screen, changed: false, still: true };
    } else if (isRepeat && isQuiet) {
      // Work on the earlier frame may be done already. After the faint end of a fade, it is of no use.
      const result = areIdentical(held.screen, screen) ? held.screen : screen;
      return { screen: result, changed: before !== undefined, still: true };
    } else {
      dueAt = held.askedAt + quietMs;
      changedAt ??= now;
      if (previous && now - changedAt >= stillTimeoutMs / 2) {
        for (const cell of changedCells(previous, screen)) restless.add(cell);
      }
      if (now - changedAt >= stillTimeoutMs) {
        const isAnimation = (cell: number) => restless.size <= MAX_ANIMATED_CELLS && restless.has(cell);
        const changes = before ? [...changedCells(before, screen)] : [];
        return { screen, changed: !changes.every(isAnimation), still: false };
      }
      const mayBeOver = look.followsLull || now - startedAt >= motionMs;
      const isLikely = isRepeat || (mayBeOver && guesses.size < MAX_GUESSES);
      if (isLikely && !guesses.has(held.screen)) {
        guesses.add(held.screen);
        onLikely?.(held.screen);
      }
      if (before && look.followsLull && (await isAwaited?.(screen)))
        return { screen, changed: true, still: true, stillAt: look.answeredAt };
    }
  }
  throw new Error('A watch never ends by itself.');
}
