import { z } from 'zod';
import type { Point } from '../../actions/action.js';
import type { Input } from '../system/input.js';

const duration = z.number().min(0);

const oneFinger = z.object({
  actions: z.tuple([
    z.object({
      type: z.literal('pointer'),
      actions: z.array(
        z.discriminatedUnion('type', [
          z.object({ type: z.literal('pointerMove'), x: z.number(), y: z.number(), duration }),
          z.object({ type: z.literal('pause'), duration }),
          z.object({ type: z.enum(['pointerDown', 'pointerUp']) }),
        ]),
      ),
    }),
  ]),
});

/** A finger that stays still for less than this has tapped. */
const TAP_MS = 200;
/** One that rests this long before it moves is dragging. */
const HOLD_MS = 400;

/** The strokes of a W3C action sequence. Only one finger is supported, aimed from the corner of the screen. */
export function strokesOf(body: unknown): Input[] {
  const strokes: Input[] = [];
  let at: Point = { x: 0, y: 0 };
  let down: { from: Point; ms: number; heldMs: number } | undefined;
  for (const action of oneFinger.parse(body).actions[0].actions) {
    if (action.type === 'pointerMove') at = { x: action.x, y: action.y };
    if (down && 'duration' in action) down.ms += action.duration;
    if (action.type === 'pause' && down?.from === at) down.heldMs += action.duration;
    if (action.type === 'pause' && !down) strokes.push({ kind: 'pause', ms: action.duration });
    if (action.type === 'pointerDown') down = { from: at, ms: 0, heldMs: 0 };
    if (action.type === 'pointerUp' && down) {
      const isTap = down.from === at && down.ms < TAP_MS;
      const { from, ms, heldMs } = down;
      if (from !== at && heldMs >= HOLD_MS) strokes.push({ kind: 'drag', from, to: at });
      else strokes.push(isTap ? { kind: 'tap', ...at } : { kind: 'swipe', from, ms, to: at });
      down = undefined;
    }
  }
  return strokes;
}
