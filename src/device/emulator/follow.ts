import { areIdentical, looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';
import { POLL_MS, sleepUntil, type Look, type Pace } from '../watch.js';
import type { EmulatorClient, Frame } from './client.js';

/** Whole frames at 60 a second would take a core from the emulator. Motion shows as well at a sixth of the size. */
const THUMBNAIL = { width: 400, height: 400 };

/** Nearly three frames with no motion. A whole frame is fetched then, and worked on while the quiet goes on. */
const LULL_MS = 45;

/** Motion that outlasts any transition is a spinner or a video, of which settling needs whole frames. */
const MAX_TRANSITION_MS = 500;

/** A stream that sends nothing for this long, although it has something to send, has stalled. */
const STALL_MS = 1000;

/** A frame's own date is trusted this far back, in case the clock has been set. */
const MAX_LAG_MS = 40;

/** Thumbnails from the emulator's stream, and when they last moved. */
class Motion {
  /** The latest thumbnail. Each time that the emulator draws, it is another object. */
  last?: Screen;
  /** The first thumbnail that looks like the latest. */
  held?: { readonly screen: Screen; readonly takenAt: number; readonly arrivedAt: number };
  private failure?: Error;
  private onNews?: () => void;
  private ending = new AbortController();
  /** How many thumbnails have come, on any stream. */
  private count = 0;

  constructor(
    private readonly client: EmulatorClient,
    private readonly signal?: AbortSignal,
  ) {
    this.open();
  }

  /** The emulator listens for drawing only after a stream's first frame, so the next may be lost. A new stream has it. */
  catchUp(): void {
    if (this.count > 1) return;
    this.close();
    this.ending = new AbortController();
    this.open();
  }

  close(): void {
    this.ending.abort();
  }

  /** Waits until `time`, unless the emulator draws. Says whether `thumbnail` is still the latest. */
  async stays(thumbnail: Screen | undefined, time: number): Promise<boolean> {
    if (this.last === thumbnail && !this.failure) {
      const news = new AbortController();
      this.onNews = () => news.abort();
      await sleepUntil(time, news.signal).catch(() => undefined);
    }
    this.signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    return this.last === thumbnail;
  }

  /** Waits for a thumbnail that is known to be owed. */
  async expectAfter(thumbnail: Screen | undefined): Promise<void> {
    if (await this.stays(thumbnail, performance.now() + STALL_MS)) throw new Error('its stream stalled');
  }

  /** Waits until nothing has moved for `ms`, and says whether that came before the deadline. */
  async lull(ms: number, deadline: number): Promise<boolean> {
    await this.expectAfter(undefined);
    const endsAt = (): number => this.held!.arrivedAt + ms;
    while (performance.now() < Math.min(endsAt(), deadline))
      await this.stays(this.last, Math.min(endsAt(), deadline));
    return performance.now() >= endsAt();
  }

  private open(): void {
    const { signal: ended } = this.ending;
    const frames = this.client.frames(
      THUMBNAIL,
      AbortSignal.any(this.signal ? [this.signal, ended] : [ended]),
    );
    this.read(frames).catch((error: Error) => {
      if (ended.aborted) return;
      this.failure = error;
      this.onNews?.();
    });
  }

  private async read(frames: AsyncIterable<Frame>): Promise<never> {
    for await (const { screen, takenAt } of frames) {
      const arrivedAt = performance.now();
      if (!this.held || !looksSame(this.held.screen, screen))
        this.held = {
          screen,
          arrivedAt,
          takenAt: Math.min(arrivedAt, Math.max(takenAt, arrivedAt - MAX_LAG_MS)),
        };
      this.last = screen;
      this.count++;
      this.onNews?.();
    }
    throw new Error('its stream ended');
  }
}

/**
 * Looks at a settling screen when the emulator's stream says that it is worth it. A stream that has stalled is as
 * silent as a still screen, so silence counts only once a thumbnail that was asked for agrees with the stream's last.
 * It ends if `capture` has no frame to give, and throws if the stream fails.
 */
export async function* follow(
  client: EmulatorClient,
  capture: () => Promise<Screen | undefined>,
  { quietMs, dueAt, signal }: Pace,
): AsyncGenerator<Look, void> {
  const motion = new Motion(client, signal);
  try {
    for (let deadline = performance.now() + MAX_TRANSITION_MS; ;) {
      const hasLull = await motion.lull(Math.min(LULL_MS, quietMs), deadline);
      const [thumbnail, held] = [motion.last!, motion.held!];
      const stillSince = held.takenAt;
      const fetchedAt = performance.now();
      const screen = await capture();
      if (!screen) return;
      const followsLull = hasLull && motion.held === held;
      yield { screen, askedAt: fetchedAt, answeredAt: performance.now(), followsLull };

      for (let time = stillSince + quietMs; await motion.stays(thumbnail, time); time = dueAt()) {
        const askedAt = performance.now();
        const isRight = areIdentical(thumbnail, (await client.screenshot(signal, THUMBNAIL)).screen);
        if (!isRight) {
          motion.catchUp();
          await motion.expectAfter(thumbnail);
        }
        if (motion.last !== thumbnail) break;
        yield { screen, askedAt, answeredAt: performance.now(), stillSince };
      }
      await sleepUntil(fetchedAt + POLL_MS, signal);
      deadline = Math.max(deadline, performance.now() + 2 * POLL_MS);
    }
  } finally {
    motion.close();
  }
}
