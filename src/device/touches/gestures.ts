import type { Gesture, Key, Point } from '../../actions/action.js';
import { directionOf } from '../../actions/geometry.js';
import type { Axes, Range } from './getevent.js';
import { holds, type Layout } from './layout.js';
import type { Stroke } from './strokes.js';

/** The person's own settings. */
export interface Habits {
  readonly longPressMs: number;
  /** True where swipes from the edges stand for the back, home and recents keys. */
  readonly navigatesByGesture: boolean;
}

/** What a person did. The character of a `typing` key is never worked out. */
export type Move =
  Gesture | { readonly kind: 'typing' } | { readonly kind: 'unrecordable'; readonly why: string };

/** Phones are about this many density-independent pixels (dp) across. */
const TYPICAL_WIDTH_DP = 400;
const [SLOP_DP, EDGE_DP, BAR_DP, KEY_DP] = [8, 24, 48, 56];

/** A swipe up from the edge that rests this long before it lifts opens the recent apps. */
const REST_MS = 200;

const KEYS = new Map<string, Key>([
  ['BACK', 'back'],
  ['HOME', 'home'],
  ['HOMEPAGE', 'home'],
  ['APPSELECT', 'recents'],
  ['ENTER', 'enter'],
  ['KPENTER', 'enter'],
  ['TAB', 'tab'],
  ['VOLUMEUP', 'volume-up'],
  ['VOLUMEDOWN', 'volume-down'],
]);
const TYPING_KEY =
  /^((KP)?\w|(BACK)?SPACE|(BACK)?SLASH|MINUS|EQUAL|DOT|COMMA|SEMICOLON|APOSTROPHE|GRAVE|\w+BRACE)$/;

/** A hardware key, such as one of the keyboard that an emulator borrows from its host. */
export function moveOfKey(name: string): Move | undefined {
  const key = KEYS.get(name);
  if (key) return { kind: 'PRESS', key };
  return TYPING_KEY.test(name) ? { kind: 'typing' } : undefined;
}

const share = (value: number, { min, max }: Range): number =>
  Math.min(1, Math.max(0, (value - min) / (max - min + 1)));

/** A touchscreen reports in its natural position, however the picture is turned. */
function onScreen(raw: Point, axes: Axes, rotation: number): Point {
  let point = { x: share(raw.x, axes.x), y: share(raw.y, axes.y) };
  for (let turn = 0; turn < rotation; turn++) point = { x: point.y, y: 1 - point.x };
  return { x: Number(point.x.toFixed(4)), y: Number(point.y.toFixed(4)) };
}

/** The points below are in pixels, and `dp` is the pixels in one. */
function keyboardMove({ x, y }: Point, layout: Layout, habits: Habits, dp: number): Move | undefined {
  const { keyboard, navigationBar: bar, size } = layout;
  if (!keyboard || !holds(keyboard, x, y) || (bar && holds(bar, x, y))) return undefined;
  const [, top, right, end] = keyboard;
  // With gesture navigation the bar is thin, but an upright keyboard still keeps a full bar's height clear.
  const strip = habits.navigatesByGesture && size.height > size.width ? BAR_DP * dp : 0;
  const bottom = Math.min(end, size.height - strip, bar && bar[1] > top ? bar[1] : end);
  // Keyboards do not show in the UI tree, but they agree on where Enter goes.
  const isEnter = holds(
    [right - KEY_DP * dp, bottom - Math.min(KEY_DP * dp, (bottom - top) / 4), right, bottom],
    x,
    y,
  );
  return isEnter ? { kind: 'PRESS', key: 'enter' } : { kind: 'typing' };
}

function edgeKey(
  from: Point,
  direction: string,
  rests: boolean,
  { size }: Layout,
  dp: number,
): Key | undefined {
  const edge = EDGE_DP * dp;
  if (direction === 'down' && from.y > size.height - edge) return rests ? 'recents' : 'home';
  const isBack =
    (direction === 'left' && from.x < edge) || (direction === 'right' && from.x > size.width - edge);
  return isBack ? 'back' : undefined;
}

export function moveOfStroke(stroke: Stroke, axes: Axes, layout: Layout, habits: Habits): Move {
  const { width, height } = layout.size;
  const path = stroke.points.map((raw) => {
    const at = onScreen(raw, axes, layout.rotation);
    return { at, x: at.x * width, y: at.y * height, ms: raw.ms };
  });
  const [from, to] = [path[0], path.at(-1)];
  if (!from || !to) return { kind: 'unrecordable', why: 'the phone did not say where it was' };
  const dp = Math.min(width, height) / TYPICAL_WIDTH_DP;
  const isNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= SLOP_DP * dp;

  // Android takes a swipe from the bottom edge for itself, even where the keyboard reaches that far.
  const leavesApp =
    habits.navigatesByGesture && from.y > height - EDGE_DP * dp && from.y - to.y > KEY_DP * dp;
  const key = leavesApp ? undefined : keyboardMove(from, layout, habits, dp);
  if (key) return key;
  if (stroke.hadCompany) return { kind: 'unrecordable', why: 'it used more than one finger' };
  if (path.every((point) => isNear(point, from))) {
    return { kind: stroke.endMs - stroke.startMs >= habits.longPressMs ? 'LONG_PRESS' : 'CLICK', ...from.at };
  }
  if (isNear(from, to)) return { kind: 'unrecordable', why: 'it ended where it began' };

  const departure = path.find((point) => !isNear(point, from))!;
  if (departure.ms - stroke.startMs >= habits.longPressMs) return { kind: 'DRAG', ...from.at, to: to.at };

  const direction = directionOf({ from, to });
  const arrival = path[path.findLastIndex((point) => !isNear(point, to)) + 1] ?? to;
  const edge =
    habits.navigatesByGesture && edgeKey(from, direction, stroke.endMs - arrival.ms >= REST_MS, layout, dp);
  return edge
    ? { kind: 'PRESS', key: edge }
    : { kind: 'SCROLL', direction, finger: { from: from.at, to: to.at } };
}
