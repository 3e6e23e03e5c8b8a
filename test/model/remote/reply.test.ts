import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionSchema } from '../../../src/actions/action.js';
import { readReply } from '../../../src/model/remote/reply.js';
import { completion, toolCall } from '../../support/model-server.js';

const PHONE = { width: 1080, height: 2400 };
const read = (content: string) => readReply(completion({ content }), PHONE);
const unreadable = expect.objectContaining({ code: 'model/unreadable-reply' });
const DONE = toolCall({ action: 'terminate', status: 'success' });
const swipe = (coordinate: number[], coordinate2: number[]) => ({ action: 'swipe', coordinate, coordinate2 });

test.each([
  [
    { action: 'click', coordinate: [250, 1000] },
    { kind: 'CLICK', x: 0.25, y: 1 },
  ],
  [
    { action: 'long_press', coordinate: [0, 500], time: 2 },
    { kind: 'LONG_PRESS', x: 0, y: 0.5 },
  ],
  [swipe([500, 800], [500, 200]), { direction: 'down', finger: { from: { y: 0.8 }, to: { y: 0.2 } } }],
  [swipe([500, 200], [500, 800]), { direction: 'up' }],
  [swipe([900, 500], [100, 500]), { direction: 'right' }],
  [swipe([100, 500], [900, 500]), { direction: 'left' }],
  [swipe([100, 700], [400, 500]), { direction: 'down' }], // 324 pixels across, 480 up
  [
    { action: 'type', text: ' 你好 </tool_call>' },
    { kind: 'TYPE', text: ' 你好 </tool_call>' },
  ],
  [
    { action: 'open', text: 'Maps' },
    { kind: 'OPEN', app: 'Maps' },
  ],
  [
    { action: 'system_button', button: 'Menu' },
    { kind: 'PRESS', key: 'recents' },
  ],
  [
    { action: 'system_button', button: 'back' },
    { kind: 'PRESS', key: 'back' },
  ],
  [{ action: 'wait', time: 3 }, { kind: 'WAIT' }],
  [
    { action: 'answer', text: '42' },
    { kind: 'STOP', status: 'complete', answer: '42' },
  ],
  [
    { action: 'interact', text: 'Log in' },
    { kind: 'STOP', status: 'unsure' },
  ],
  [
    { action: 'terminate', status: 'success' },
    { kind: 'STOP', status: 'complete' },
  ],
  [
    { action: 'terminate', status: 'failure' },
    { kind: 'STOP', status: 'impossible' },
  ],
])('reads %j, in the text or parsed by the server', (call, action) => {
  expect(read(toolCall(call))).toMatchObject(action);
  const tool_calls = [{ function: { name: 'mobile_use', arguments: JSON.stringify(call) } }];
  expect(readReply(completion({ content: null, tool_calls }), PHONE)).toMatchObject(action);
});

test('a call that the model only thought about is not made', () => {
  expect(read(`<think>${DONE}</think>${toolCall({ action: 'wait' })}`)).toEqual({ kind: 'WAIT' });
  expect(() => read(`<think>${DONE}`)).toThrow(unreadable);
});

test.each([
  '',
  'The task is complete.',
  "[{'Type': 'Type'}]",
  `${DONE}</answer>`,
  `${DONE}\n${DONE}`,
  DONE.replace('mobile_use', 'computer_use'),
  toolCall({ action: 'terminate' }),
  toolCall({ action: 'terminate', status: 'not success' }),
  toolCall({ action: 'answer', text: '' }),
  toolCall({ action: 'click', coordinate: [540, 1800] }),
  toolCall({ action: 'click', coordinate: [-1, 5] }),
  toolCall({ action: 'click', coordinate: [null, null] }),
  toolCall({ action: 'click', coordinate: [1, 2, 3, 4] }),
  toolCall({ action: 'swipe', direction: 'up' }),
  toolCall(swipe([5, 5], [5, 5])),
  toolCall({ action: 'key', text: 'power' }),
  toolCall({ action: 'system_button', button: 'constructor' }),
])('%j is neither a gesture nor a success', (content) => {
  expect(() => read(content)).toThrow(unreadable);
});

test('a reply that hit the token limit, or is no completion, is unreadable', () => {
  for (const body of [completion({ content: DONE }, 'length'), '<html>', '{"choices":[]}', 'null']) {
    expect(() => readReply(body, PHONE)).toThrow(unreadable);
  }
});

test('no cut reply is read', () => {
  for (let end = 0; end < DONE.length; end++) expect(() => read(DONE.slice(0, end))).toThrow(unreadable);
});

test('any arguments give a valid action or the one fault', () => {
  const value = fc.oneof(
    fc.jsonValue(),
    fc.array(fc.integer({ min: -50, max: 1050 }), { minLength: 2, maxLength: 2 }),
  );
  const action = fc.constantFrom('click', 'swipe', 'type', 'open', 'terminate', 'system_button');
  const calls = fc.record({ action, coordinate: value, coordinate2: value, text: value, status: value });
  const outcomeOf = (call: object) => {
    try {
      return actionSchema.safeParse(read(toolCall(call))).success;
    } catch (error) {
      return unreadable.asymmetricMatch(error);
    }
  };
  fc.assert(fc.property(calls, outcomeOf), { seed: 1, numRuns: 300 });
});
