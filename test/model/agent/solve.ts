import type { Gesture, Point } from '../../../src/actions/action.js';
import type { WebPhone } from '../../support/web/phone.js';
import type { Move } from './web-task.js';

const MAX_SCROLLS = 3;

/** Scrolls, as a person would have to, until a touch in the middle of the control lands on it. */
async function reach(phone: WebPhone, id: string): Promise<Point> {
  for (let scrolls = 0; scrolls <= MAX_SCROLLS; scrolls++) {
    const point = await phone.pointOf(id).catch(() => undefined);
    if (point && (await phone.idsAt(point)).includes(id)) return point;
    await phone.perform({ kind: 'SCROLL', direction: 'down' });
  }
  throw new Error(`"${id}" cannot be reached.`);
}

async function gestureOf(phone: WebPhone, move: Move): Promise<Gesture> {
  if (typeof move === 'string') return { kind: 'CLICK', ...(await reach(phone, move)) };
  if ('kind' in move) return move;
  const { x, y } = await reach(phone, move.on);
  if ('onto' in move) return { kind: 'DRAG', x, y, to: await phone.pointOf(move.onto) };
  if ('share' in move) {
    const [left, , right] = await phone.boxOf(move.on);
    return { kind: 'SWIPE', x, y, to: { x: left + move.share * (right - left), y } };
  }
  if (move.how === 'double tap') return { kind: 'DOUBLE_TAP', x, y };
  return { kind: 'SWIPE', x, y, to: { x: move.how === 'left' ? 0.05 : 0.95, y } };
}

/** Makes a scripted solution's moves with real gestures. */
export async function solve(phone: WebPhone, solution: readonly Move[]): Promise<void> {
  for (const move of solution) await phone.perform(await gestureOf(phone, move));
}
