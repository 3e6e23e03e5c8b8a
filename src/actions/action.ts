import { z } from 'zod';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const KEYS = [
  'back',
  'home',
  'enter',
  'recents',
  'delete',
  'tab',
  'volume-up',
  'volume-down',
] as const;
export const STOP_STATUSES = ['complete', 'impossible', 'unsure'] as const;

const fraction = z.number().min(0).max(1);

/** Fractions of the screen, from its top left. */
export const pointSchema = z.object({ x: fraction, y: fraction });

export const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('CLICK'), ...pointSchema.shape }),
  z.object({ kind: z.literal('LONG_PRESS'), ...pointSchema.shape }),
  z.object({ kind: z.literal('DOUBLE_TAP'), ...pointSchema.shape }),
  z.object({ kind: z.literal('SWIPE'), ...pointSchema.shape, to: pointSchema }),
  /** The finger is held before it moves. */
  z.object({ kind: z.literal('DRAG'), ...pointSchema.shape, to: pointSchema }),
  z.object({
    kind: z.literal('SCROLL'),
    /** What comes into view: for `down` the finger moves up. */
    direction: z.enum(DIRECTIONS),
    finger: z.object({ from: pointSchema, to: pointSchema }).optional(),
  }),
  z.object({
    kind: z.literal('TYPE'),
    text: z.string(),
    replace: z.boolean().optional().describe('Empty the field first. With no text, that clears it.'),
  }),
  z.object({ kind: z.literal('PRESS'), key: z.enum(KEYS) }),
  z.object({ kind: z.literal('OPEN'), app: z.string().min(1) }),
  z.object({ kind: z.literal('WAIT') }),
  z.object({ kind: z.literal('STOP'), status: z.enum(STOP_STATUSES), answer: z.string().optional() }),
]);

export type Point = z.infer<typeof pointSchema>;
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;
export type Direction = (typeof DIRECTIONS)[number];
export type Key = (typeof KEYS)[number];

/** An action that is sent to the phone. */
export type Gesture = Exclude<Action, { kind: 'WAIT' | 'STOP' }>;

/** An action that is aimed at a point. */
export type Touch = ActionOf<'CLICK' | 'LONG_PRESS' | 'DOUBLE_TAP' | 'SWIPE' | 'DRAG'>;

/** Left, top, right and bottom, as fractions of the screen. */
export type Box = readonly [x1: number, y1: number, x2: number, y2: number];

export function isGesture(action: Action): action is Gesture {
  return action.kind !== 'WAIT' && action.kind !== 'STOP';
}

export function isTouch(action: Action): action is Touch {
  return 'x' in action;
}

/** The same touch on a target that has moved to `point`. The end of a stroke moves with its start. */
export function movedTo(touch: Touch, { x, y }: Point): Touch {
  if (!('to' in touch)) return { ...touch, x, y };
  const within = (share: number): number => Math.min(1, Math.max(0, share));
  return { ...touch, x, y, to: { x: within(touch.to.x + x - touch.x), y: within(touch.to.y + y - touch.y) } };
}

export function isInside({ x, y }: Point, [x1, y1, x2, y2]: Box): boolean {
  return x >= x1 && x <= x2 && y >= y1 && y <= y2;
}
