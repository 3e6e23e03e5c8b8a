import type { Action, Point } from '../../src/actions/action.js';
import type { Readings } from '../../src/agent/readings.js';
import { describeMismatch } from '../../src/agent/replay/identity/mismatch.js';
import { Matcher } from '../../src/agent/replay/matcher.js';
import { Recording } from '../../src/agent/replay/recording.js';
import { Scenes } from '../../src/agent/replay/scenes.js';
import type { Screen } from '../../src/screen/screen.js';

/** A phone with no secrets and no UI tree. */
const guard = { conceal: async (screen) => screen, treeOf: async () => undefined };

/** Holds a recorded screen against another, as a replay would for that action, or else at its end. */
export async function matchScreens(
  readings: Readings,
  recorded: Screen,
  action: Action | undefined,
  shown: Screen,
) {
  const screen = { file: 'recorded.png', width: recorded.width, height: recorded.height };
  const steps = action ? [{ index: 1, goal: 1, intent: '', source: 'person', action, screen }] : [];
  const recording = new Recording({ header: { goals: ['a step'] }, steps, end: { screen } } as never);
  recording.screenOf = async () => recorded;
  const matcher = new Matcher(recording, new Scenes(recording, readings));
  const match = await matcher.match(recording.cues[0]!, { screen: shown, guard } as never);
  return 'mismatch' in match ? describeMismatch(match.mismatch) : match.action;
}

/** Where a replay would repeat a tap, or why it would not. */
export const findTap = (readings: Readings, recorded: Screen, point: Point, shown: Screen) =>
  matchScreens(readings, recorded, { kind: 'CLICK', ...point }, shown) as Promise<Point | string>;
