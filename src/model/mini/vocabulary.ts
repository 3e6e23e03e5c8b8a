import type { Action } from '../../actions/action.js';

/** Tokens that ishift-mini is fed, as rows of its trained `control_embeddings`. */
export const CONTROL_TOKENS = ['<bot>', '<eot>', '<bop>', '<ctrl>', '<eop>'] as const;
export type ControlToken = (typeof CONTROL_TOKENS)[number];

/** Actions that need only one token. */
export const PLAIN_ACTIONS = {
  'scroll up': { kind: 'SCROLL', direction: 'up' },
  'scroll down': { kind: 'SCROLL', direction: 'down' },
  'scroll left': { kind: 'SCROLL', direction: 'left' },
  'scroll right': { kind: 'SCROLL', direction: 'right' },
  'press back': { kind: 'PRESS', key: 'back' },
  'press home': { kind: 'PRESS', key: 'home' },
  'press enter': { kind: 'PRESS', key: 'enter' },
  'press recents': { kind: 'PRESS', key: 'recents' },
  wait: { kind: 'WAIT' },
  'stop complete': { kind: 'STOP', status: 'complete' },
  'stop impossible': { kind: 'STOP', status: 'impossible' },
  'stop unsure': { kind: 'STOP', status: 'unsure' },
} as const satisfies Record<string, Action>;

/** What may follow `<eot>`, as rows of `choice_head`. `<bop>` starts the slow path. */
export const CHOICE_TOKENS = [
  '<bop>',
  'type',
  ...(Object.keys(PLAIN_ACTIONS) as (keyof typeof PLAIN_ACTIONS)[]),
] as const;
export type ChoiceToken = (typeof CHOICE_TOKENS)[number];

/** What may follow `<eop>`, as rows of `touch_head`. */
export const TOUCH_TOKENS = ['CLICK', 'LONG_PRESS'] as const;

/** An action in the words of the history and of `CHOICE_TOKENS`. */
export function verbOf(action: Action): string {
  switch (action.kind) {
    case 'CLICK':
    case 'DOUBLE_TAP':
    case 'OPEN':
      return 'tap';
    case 'SWIPE':
    case 'DRAG':
      return action.kind.toLowerCase();
    case 'LONG_PRESS':
      return 'hold';
    case 'SCROLL':
      return `scroll ${action.direction}`;
    case 'TYPE':
      return 'type';
    case 'PRESS':
      return `press ${action.key}`;
    case 'WAIT':
      return 'wait';
    case 'STOP':
      return `stop ${action.status}`;
  }
}
