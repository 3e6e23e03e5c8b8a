import type { Screenshot } from '../../episode/schema.js';
import { blank, type SafeScreen } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import type { Reading } from '../../vision/element.js';
import type { Readings } from '../readings.js';
import type { SecretGuard } from '../secret-guard.js';
import { Comparison } from './identity/comparison.js';
import { withAgreedDialog } from './identity/page.js';
import { Scene } from './identity/scene.js';
import { markVariable } from './identity/variable.js';
import type { Recording } from './recording.js';

/** `screen` with what was blanked in a recorded one blanked too. Apps lay out from the top, by the width. */
export function blankedLike({ hidden = [], width, height }: Screenshot, screen: Screen): SafeScreen {
  if (hidden.length === 0) return screen;
  const stretch = (height / width) * (screen.width / screen.height);
  return blank(
    screen,
    hidden.map(([x1, y1, x2, y2]) => [x1, y1 * stretch, x2, y2 * stretch]),
  );
}

const made = new WeakMap<Reading, Scene>();

/** Reads the screens of a recording and of the phone. Each method gives nothing if the reader cannot run. */
export class Scenes {
  constructor(
    private readonly recording: Recording,
    private readonly readings: Readings,
  ) {}

  async of(screen: SafeScreen, signal?: AbortSignal): Promise<Scene | undefined> {
    const reading = await this.readings.of(screen, signal);
    if (reading && !made.has(reading)) made.set(reading, Scene.of(screen, reading, screen.hidden));
    return reading && made.get(reading);
  }

  async recorded(screenshot: Screenshot | undefined, signal?: AbortSignal): Promise<Scene | undefined> {
    if (!screenshot || screenshot.blurred) return undefined;
    const screen = { ...(await this.recording.screenOf(screenshot)), hidden: screenshot.hidden };
    const scene = await this.of(screen, signal);
    if (scene) markVariable(scene, this.recording.variables.current);
    return scene;
  }

  /** A recorded screen against the phone's, on which secrets are blanked as they would be in a recording. */
  async compare(
    screenshot: Screenshot,
    shown: Screen,
    guard: SecretGuard,
    signal?: AbortSignal,
  ): Promise<Comparison | undefined> {
    const from = await this.recorded(screenshot, signal);
    if (!from) return undefined;
    const safe = await guard.conceal(shown, signal);
    const to = await this.of(
      safe.hidden?.length && screenshot.hidden ? safe : blankedLike(screenshot, shown),
      signal,
    );
    if (!to) return undefined;
    const comparison = new Comparison(from, to);
    await comparison.settleDoubts((screen, boxes) =>
      this.readings.reader.reread(screen, boxes).catch(() => undefined),
    );
    return withAgreedDialog(comparison);
  }
}
