import type { Action, Point } from '../../actions/action.js';
import { fingerPath } from '../../actions/geometry.js';
import type { PastAction } from '../model.js';

/** `mobile_use` models give points on a square grid of this side, whatever the screen's shape. */
export const GRID = 1000;

/** Past actions are a line of text each, so a long task keeps more of them than a local model does. */
const MAX_HISTORY = 30;

const ACTIONS = {
  click: 'tap at `coordinate`',
  long_press: 'touch and hold at `coordinate`',
  swipe: 'move a finger from `coordinate` to `coordinate2`',
  type: 'enter `text` in the field that has the focus',
  system_button: 'press `button`; Menu shows the recent apps',
  open: 'start the app that `text` names',
  wait: 'let the screen finish loading',
  answer: 'end the task with `text` as the answer',
  interact: 'end the task because the user must act, and say why in `text`',
  terminate: 'end the task with `status`',
};

const TOOL = {
  type: 'function',
  function: {
    name: 'mobile_use',
    description: `Operate an Android phone by touch. The screen's resolution is ${GRID}x${GRID}. Aim at the middle of an element.`,
    parameters: {
      type: 'object',
      properties: {
        action: {
          type: 'string',
          enum: Object.keys(ACTIONS),
          description: Object.entries(ACTIONS)
            .map(([name, meaning]) => `* \`${name}\`: ${meaning}`)
            .join('\n'),
        },
        coordinate: { type: 'array', description: '(x, y) from the top left corner' },
        coordinate2: { type: 'array', description: '(x, y) where a swipe ends' },
        text: { type: 'string' },
        button: { type: 'string', enum: ['Back', 'Home', 'Menu', 'Enter'] },
        status: { type: 'string', enum: ['success', 'failure'] },
      },
      required: ['action'],
    },
  },
};

/** The function is declared in the text, as these models were trained, so that no server's template matters. */
export const SYSTEM_PROMPT = `# Tools

You have one function:
<tools>
${JSON.stringify(TOOL)}
</tools>

# Response format

Write a line that starts with "Action:" and says briefly what to do. Then call the function once, and write nothing after the call:
<tool_call>
{"name": "mobile_use", "arguments": <args-json-object>}
</tool_call>`;

const onGrid = ({ x, y }: Point): string => `(${Math.round(x * GRID)}, ${Math.round(y * GRID)})`;

function inWords(action: Action): string {
  switch (action.kind) {
    case 'CLICK':
      return `Click ${onGrid(action)}.`;
    case 'LONG_PRESS':
      return `Long press ${onGrid(action)}.`;
    case 'DOUBLE_TAP':
      return `Double click ${onGrid(action)}.`;
    case 'SWIPE':
    case 'DRAG':
      return `Swipe from ${onGrid(action)} to ${onGrid(action.to)}.`;
    case 'SCROLL':
      return `Swipe from ${onGrid(fingerPath(action).from)} to ${onGrid(fingerPath(action).to)}.`;
    case 'TYPE':
      return `Type ${JSON.stringify(action.text)}.`;
    case 'PRESS':
      return `Press the ${action.key} button.`;
    case 'OPEN':
      return `Open ${JSON.stringify(action.app)}.`;
    case 'WAIT':
      return 'Wait.';
    case 'STOP':
      return 'Stop.';
  }
}

export function questionOf(goal: string, history: readonly PastAction[]): string {
  const past = history
    .map(
      ({ action, changed }, index) =>
        `Step ${index + 1}: ${inWords(action)}${changed ? '' : ' The screen did not change.'}`,
    )
    .slice(-MAX_HISTORY);
  return `Choose the next action for this screenshot.\n\nInstruction: ${goal}\n\nPrevious actions:\n${past.join('\n') || 'None'}`;
}
