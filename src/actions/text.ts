import type { Action, Point } from './action.js';

const formatPoint = ({ x, y }: Point): string => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** An action as people read it: `CLICK 0.130 0.530`, `TYPE "hello"`, `STOP complete`. */
export function formatAction(action: Action): string {
  switch (action.kind) {
    case 'CLICK':
    case 'LONG_PRESS':
    case 'DOUBLE_TAP':
      return `${action.kind} ${formatPoint(action)}`;
    case 'SWIPE':
    case 'DRAG':
      return `${action.kind} ${formatPoint(action)} to ${formatPoint(action.to)}`;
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
