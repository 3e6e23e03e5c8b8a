import type { Action, Direction, Point } from '../actions/action.js';
import { directionOf, type FingerPath } from '../actions/geometry.js';

// The text that the 2.5B model reads and writes for an action: Android in the Wild's four fields.

/** The only swipes that the model was taught, by what comes into view. */
export const SWIPES: Record<Direction, FingerPath> = {
  down: { from: { x: 0.5, y: 0.8 }, to: { x: 0.5, y: 0.2 } },
  up: { from: { x: 0.5, y: 0.2 }, to: { x: 0.5, y: 0.8 } },
  right: { from: { x: 0.8, y: 0.5 }, to: { x: 0.2, y: 0.5 } },
  left: { from: { x: 0.2, y: 0.5 }, to: { x: 0.8, y: 0.5 } },
};

/** The types that need no other field. */
export const BARE_TYPES = new Map<string, Action>([
  ['PRESS_BACK', { kind: 'PRESS', key: 'back' }],
  ['PRESS_HOME', { kind: 'PRESS', key: 'home' }],
  ['PRESS_ENTER', { kind: 'PRESS', key: 'enter' }],
  ['STATUS_TASK_COMPLETE', { kind: 'STOP', status: 'complete' }],
  ['STATUS_TASK_IMPOSSIBLE', { kind: 'STOP', status: 'impossible' }],
]);

export const DECIMALS = 4;

/** By Android in the Wild's rule, a finger that moves no further than this has tapped. */
const TAP_DISTANCE = 0.04;
const NOWHERE: Point = { x: -1, y: -1 };

export interface Fields {
  readonly type: string;
  readonly from?: Point;
  readonly to?: Point;
  readonly text?: string;
}

/** As Python prints a rounded float. */
function formatNumber(value: number): string {
  const rounded = Number(value.toFixed(DECIMALS));
  return Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded);
}

export function formatPoint({ x, y }: Point): string {
  return `${formatNumber(y)}, ${formatNumber(x)}`;
}

/** The form that the history takes. */
export function formatFields({ type, from = NOWHERE, to = from, text = '' }: Fields): string {
  const points = `"touch_point": "[${formatPoint(from)}]", "lift_point": "[${formatPoint(to)}]"`;
  return `"action_type": "${type}", ${points}, "typed_text": "${text}"`;
}

/** The form that an answer takes. */
export function formatAnswer(fields: Fields): string {
  return `Action Plan: [${fields.type}]; Action Decision: ${formatFields(fields)}`;
}

/** Undefined for an action that the string has no words for. Typed text loses its quotes, as in the authors' data. */
export function fieldsOf(action: Action): Fields | undefined {
  switch (action.kind) {
    case 'CLICK':
      return { type: 'DUAL_POINT', from: action };
    case 'SCROLL':
      return { type: 'DUAL_POINT', ...SWIPES[action.direction] };
    case 'TYPE':
      return { type: 'TYPE', text: action.text.replace(/["'\\]/g, '') };
    case 'PRESS':
      return bare(`PRESS_${action.key}`);
    case 'STOP':
      return bare(`STATUS_TASK_${action.status}`);
    case 'LONG_PRESS':
    case 'DOUBLE_TAP':
    case 'SWIPE':
    case 'DRAG':
    case 'OPEN':
    case 'WAIT':
      return undefined;
  }
}

function bare(name: string): Fields | undefined {
  const type = name.toUpperCase();
  return BARE_TYPES.has(type) ? { type } : undefined;
}

export function actionOf({ type, from = NOWHERE, to = from, text = '' }: Fields): Action | undefined {
  if (type === 'TYPE') return { kind: 'TYPE', text };
  if (type !== 'DUAL_POINT') return BARE_TYPES.get(type);
  if (![from.x, from.y, to.x, to.y].every((value) => value >= 0 && value <= 1)) return undefined;
  if (Math.hypot(to.x - from.x, to.y - from.y) <= TAP_DISTANCE)
    return { kind: 'CLICK', x: from.x, y: from.y };
  return { kind: 'SCROLL', direction: directionOf({ from, to }), finger: { from, to } };
}

const POINT = String.raw`"\[(-?[\d.]+), *(-?[\d.]+)\]"`;
const ACTION_STRING = new RegExp(
  String.raw`^(?:Action Plan: \[[\w, ]*\] ?; Action Decision: )?"action_type": "(\w+)", ` +
    String.raw`"touch_point": ${POINT}, "lift_point": ${POINT}, "typed_text": "(.*)"$`,
  's',
);

/** Reads either form. Undefined if the text is not an action. */
export function parseActionString(text: string): Action | undefined {
  const [, type, fromY, fromX, toY, toX, typed] = ACTION_STRING.exec(text.trim()) ?? [];
  if (type === undefined) return undefined;
  const [from, to] = [
    { x: Number(fromX), y: Number(fromY) },
    { x: Number(toX), y: Number(toY) },
  ];
  return actionOf({ type, from, to, text: typed });
}
