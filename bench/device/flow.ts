import type { Gesture, Point } from '../../src/actions/action.js';
import { fingerPath, toPixel } from '../../src/actions/geometry.js';
import { runLoop } from '../../src/agent/loop.js';
import type { Policy } from '../../src/agent/policy.js';
import { Readings } from '../../src/agent/readings.js';
import { Secrets } from '../../src/agent/secrets.js';
import { scrollMs } from '../../src/device/adb/commands.js';
import { connectAdb } from '../../src/device/adb/index.js';
import { EpisodeWriter } from '../../src/episode/writer.js';
import { startVirtualPhone, type VirtualPhone, type VirtualPhoneOptions } from '../../src/phone/index.js';
import type { Android } from '../../src/phone/system/android.js';
import { shownViews } from '../../src/phone/ui/view.js';
import type { Size } from '../../src/screen/screen.js';

/** The flow stays in one app, since a session of agent-device belongs to one. */
const APP = 'com.android.settings';
const SWITCHES = ['NFC', 'Bold text', 'Dark theme'];
const BACK = { kind: 'PRESS', key: 'back' } as const;

/** Each step is a name to tap or a gesture, and a text that shows afterwards. */
const FLOW: readonly (readonly [move: string | Gesture, thenShows: string])[] = [
  ['Connected devices', 'NFC'],
  ['NFC', 'NFC'],
  [BACK, 'Battery'],
  [{ kind: 'SCROLL', direction: 'down' }, 'Accessibility'],
  ['Accessibility', 'Bold text'],
  ['Bold text', 'Bold text'],
  [BACK, 'Search settings'],
  ['Search settings', 'Search settings'],
  [{ kind: 'TYPE', text: 'dark' }, 'Dark theme'],
  ['Dark theme', 'Dark theme'],
];

type Move =
  | { kind: 'tap'; point: Point }
  | { kind: 'type'; text: string }
  | { kind: 'back' }
  | { kind: 'swipe'; from: Point; to: Point; ms: number };

export interface RecordedFlow {
  /** The folder that ishift replays. */
  readonly episode: string;
  /** The same gestures for the peers, in pixels. */
  readonly script: readonly (Move & { thenShows: string })[];
}

function tapOn(android: Android, name: string): Gesture {
  const root = android.views();
  const box = [...shownViews(root)].find(([view]) => view.text === name || view.description === name)?.[1];
  if (!box) throw new Error(`The virtual phone shows nothing called ${name}.`);
  return { kind: 'CLICK', x: (box.x + box.w / 2) / root.box.w, y: (box.y + box.h / 2) / root.box.h };
}

function moveOf(gesture: Gesture, size: Size): Move {
  if (gesture.kind === 'CLICK') return { kind: 'tap', point: toPixel(gesture, size) };
  if (gesture.kind === 'TYPE') return { kind: 'type', text: gesture.text };
  if (gesture.kind !== 'SCROLL') return { kind: 'back' };
  const path = fingerPath(gesture);
  return {
    kind: 'swipe',
    from: toPixel(path.from, size),
    to: toPixel(path.to, size),
    ms: scrollMs(path, size),
  };
}

/** A fresh phone, on the flow's first screen. */
export async function startPhone(options?: VirtualPhoneOptions): Promise<VirtualPhone> {
  const phone = await startVirtualPhone(options);
  phone.android.receive({ kind: 'launch', packageName: APP });
  return phone;
}

/** Records the flow on a phone of its own, whose clock shows another time than it will in a replay. */
export async function recordFlow(folder: string, size?: Size): Promise<RecordedFlow> {
  const phone = await startPhone({ size, uptime: () => 2e7 + performance.now() });
  const script: RecordedFlow['script'][number][] = [];
  const policy: Policy = {
    decide() {
      const [move] = FLOW[script.length] ?? [];
      if (!move) return Promise.resolve({ type: 'end', outcome: 'complete' });
      const action = typeof move === 'string' ? tapOn(phone.android, move) : move;
      return Promise.resolve({ type: 'act', source: 'person', intent: `step ${script.length + 1}`, action });
    },
    taken: ({ action }, screen) =>
      void script.push({ ...moveOf(action as Gesture, screen), thenShows: FLOW[script.length]![1] }),
  };
  try {
    const goals = ['turn on three switches'];
    const device = await connectAdb({ serial: phone.serial, server: phone.server });
    const episode = await EpisodeWriter.create({ goals }, folder);
    await runLoop({ device, policy, goals, secrets: new Secrets(), readings: new Readings() }, episode, {});
    if (!didFlow(phone.android)) throw new Error('The flow could not be recorded.');
    return { episode: folder, script };
  } finally {
    await phone.close();
  }
}

/** Whether the phone took one gesture for each step, and holds what the flow should leave. */
export function didFlow({ inputs, storage }: Android): boolean {
  const gestures = inputs.filter(({ kind }) => kind !== 'launch');
  return gestures.length === FLOW.length && SWITCHES.every((name) => storage.switchedOn.has(name));
}
