import { setTimeout as delay } from 'node:timers/promises';
import { aborted } from 'node:util';
import type { ActionOf } from '../../actions/action.js';
import type { AdbDevice } from '../../device/adb/index.js';
import { moveOfKey, moveOfStroke, type Move } from '../../device/touches/gestures.js';
import type { Happening, Stroke } from '../../device/touches/strokes.js';
import { TouchSource } from '../../device/touches/touch-source.js';
import type { End } from '../../episode/schema.js';
import type { EpisodeWriter } from '../../episode/writer.js';
import { asFault, faultOutcome, IshiftError } from '../../errors.js';
import { looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';
import { Transcriber, type Draft } from './transcriber.js';
import { Watcher, type Snapshot } from './watcher.js';

export interface RecordOptions {
  /** Aborted when the person says that the goal is reached. */
  readonly done: AbortSignal;
  /** Ends the recording as interrupted, or as a fault if its reason is an `IshiftError`. */
  readonly signal?: AbortSignal;
  /** Called once a step is on disk. */
  readonly onStep?: (step: Pick<Draft, 'action' | 'intent'> & { readonly index: number }) => void;
  /** Called when the screen has been taken in, so that the next touch will be recorded in full. */
  readonly onReady?: () => void;
  readonly onWarning?: (text: string) => void;
}

/** How long the last screen and the last typing may take to be read. */
const LAST_LOOK_MS = 30_000;

/** How soon and how near a second tap must come. The time is Android's own. */
const DOUBLE_TAP = { ms: 300, share: 0.04 };

/** Writes what a person does into an episode, each step as soon as it is known. */
export class Recorder {
  private readonly transcriber: Transcriber;
  private readonly snapshotsAtDown = new WeakMap<Stroke, Snapshot>();
  /** Aborted with the first fault. */
  private readonly failure = new AbortController();
  private writing = Promise.resolve();
  private previous?: Draft;
  /** A tap that may turn out to be the first half of a double tap. */
  private held?: { readonly move: ActionOf<'CLICK'>; readonly snapshot: Snapshot; readonly endMs: number };

  private constructor(
    private readonly touches: TouchSource,
    private readonly watcher: Watcher,
    readonly episode: EpisodeWriter,
    private readonly options: RecordOptions,
  ) {
    this.transcriber = new Transcriber((text) => options.onWarning?.(text));
  }

  /** The episode is started only once the phone's touches can be read. */
  static async open(
    device: AdbDevice,
    start: () => Promise<EpisodeWriter>,
    options: RecordOptions,
  ): Promise<Recorder> {
    const touches = await TouchSource.open(device.shell, options.signal);
    const watcher = new Watcher(device, touches, await touches.layout(options.signal));
    return new Recorder(touches, watcher, await start(), options);
  }

  async record(): Promise<End> {
    const { done, signal, onReady } = this.options;
    const [startedAt, stop] = [performance.now(), new AbortController()];
    const ending = AbortSignal.any([done, this.failure.signal, signal ?? []].flat());
    let watching: Promise<void> | undefined;
    const announce = (): void => {
      this.release();
      void this.writing.then(() => ending.aborted || onReady?.());
    };
    const start = (): void => void (watching = this.watcher.watch(announce, stop.signal));
    const listening = this.touches
      .listen(start, (happening) => this.hear(happening, ending.aborted), stop.signal)
      .catch((error: unknown) => stop.signal.aborted || this.failure.abort(asFault(error)));

    await aborted(ending, this);
    const snapshot = await this.lastLook();
    stop.abort();
    await Promise.all([listening, watching]);
    this.release();
    this.write(this.transcriber.endTyping(snapshot));
    await this.writing;
    await this.writeResult(snapshot.screen);
    const end = {
      ...this.outcome(ending.reason === done.reason),
      ms: Math.round(performance.now() - startedAt),
    };
    return this.episode.end(end, this.transcriber.lastScreen(snapshot));
  }

  private hear(happening: Happening, isOver: boolean): void {
    if (isOver && happening.kind !== 'up') return;
    const { snapshot } = this.watcher;
    if (happening.kind === 'key') return this.take(moveOfKey(happening.key), snapshot, 0);
    const { stroke } = happening;
    const axes = this.touches.touchscreens.get(stroke.device);
    if (!axes) return;
    const before = this.snapshotsAtDown.get(stroke);
    if (before)
      return this.take(moveOfStroke(stroke, axes, before.layout, this.touches.habits), before, -1, stroke);
    if (isOver) return;
    this.snapshotsAtDown.set(stroke, snapshot);
    this.watcher.touched(1);
  }

  private take(move: Move | undefined, snapshot: Snapshot, fingers: number, stroke?: Stroke): void {
    if (!move) return;
    this.watcher.touched(fingers);
    const { held } = this;
    if (move.kind !== 'CLICK' || !stroke) {
      this.release();
      this.write(this.transcriber.take(move, snapshot));
    } else if (
      held &&
      stroke.startMs - held.endMs <= DOUBLE_TAP.ms &&
      Math.hypot(move.x - held.move.x, move.y - held.move.y) <= DOUBLE_TAP.share
    ) {
      this.held = undefined;
      this.write(this.transcriber.take({ ...held.move, kind: 'DOUBLE_TAP' }, held.snapshot));
    } else {
      this.release();
      this.held = { move, snapshot, endMs: stroke.endMs };
    }
  }

  private release(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.write(this.transcriber.take(held.move, held.snapshot));
  }

  private write(drafts: readonly Draft[]): void {
    const writeAll = async (): Promise<void> => {
      for (const draft of drafts) {
        const { action, intent, box, field, screen, safeScreen } = draft;
        await this.writeResult(screen);
        const index = await this.episode.step(
          { action, intent, box, field, goal: 1, source: 'person' },
          safeScreen,
        );
        this.previous = draft;
        this.options.onStep?.({ index, action, intent });
      }
    };
    this.writing = this.writing.then(writeAll).catch((error: unknown) => this.failure.abort(asFault(error)));
  }

  private async writeResult(after: Screen | undefined): Promise<void> {
    const { previous } = this;
    this.previous = undefined;
    if (previous)
      await this.episode.result({ changed: previous.screen && after && !looksSame(previous.screen, after) });
  }

  private async lastLook(): Promise<Snapshot> {
    const deadline = performance.now() + LAST_LOOK_MS;
    while (!this.watcher.isReady && !this.failure.signal.aborted && performance.now() < deadline)
      await delay(50);
    return this.watcher.snapshot;
  }

  private outcome(isDone: boolean): Pick<End, 'outcome' | 'reason' | 'fault'> {
    const cause: unknown = this.failure.signal.reason ?? this.options.signal?.reason;
    if (cause instanceof IshiftError) return faultOutcome(cause);
    if (!isDone) return { outcome: 'interrupted' };
    if (this.episode.stepCount > 0) return { outcome: 'complete' };
    const reason =
      'Nothing was recorded. Touch the screen itself: taps from adb or a mirroring tool do not show.';
    return { outcome: 'unsure', reason };
  }
}
