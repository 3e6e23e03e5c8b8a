import type { Action } from './action.js';

/** An action as people read it: `CLICK 0.130 0.530`, `TYPE "hello"`, `STOP complete`. */
export function formatAction(action: Action): string {
  switch (action.kind) {
    case 'CLICK':
    case 'LONG_PRESS':
      return `${action.kind} ${action.x.toFixed(3)} ${action.y.toFixed(3)}`;
    case 'SCROLL':
      return `SCROLL ${action.direction}`;
    case 'TYPE':
      return `TYPE ${JSON.stringify(action.text)}${action.replace ? ' replace' : ''}`;
    case 'PRESS':
      return `PRESS ${action.key}`;
    case 'OPEN':
      return `OPEN ${JSON.stringify(action.app)}`;
    case 'WAIT':
      return 'WAIT';
    case 'STOP':
      return `STOP ${action.status}${action.answer === undefined ? '' : ` ${JSON.stringify(action.answer)}`}`;
  }
}
