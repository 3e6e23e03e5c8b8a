import { expect, test } from 'vitest';
import type { Action, Box } from '../../../src/actions/action.js';
import { labelOf } from '../../../src/model/mini/labels.js';
import { Prompt } from '../../../src/model/mini/prompt.js';
import { ELEMENTS } from '../support/observations.js';

const [, , label, toggle] = ELEMENTS;
const GOAL = 'type "a, b" and Zoë Li';

const labelFor = (action: Action, boxes?: Box[]) =>
  labelOf({ goal: GOAL, history: [], action, boxes }, new Prompt(GOAL, [], ELEMENTS));

test("a touch is on the element that holds it, or the nearest in its row, and all in its target's box are fair", () => {
  expect(labelFor({ kind: 'LONG_PRESS', x: 0.85, y: 0.31 })).toEqual({
    verb: 'hold',
    target: toggle,
    also: [],
  });
  expect(labelFor({ kind: 'CLICK', x: 0.02, y: 0.29 })?.target).toBe(label);
  expect(labelFor({ kind: 'CLICK', x: 0.85, y: 0.31 }, [[0, 0.28, 1, 0.36]])?.also).toEqual([label, toggle]);
  expect(labelFor({ kind: 'CLICK', x: 0.5, y: 0.2 })).toBeUndefined();
});

test('text to type is a whole quote or whole words of the goal, and nothing else', () => {
  expect(labelFor({ kind: 'TYPE', text: 'a, b', replace: true })).toEqual({ verb: 'type', text: [2, 4] });
  expect(labelFor({ kind: 'TYPE', text: 'Zoë Li' })).toEqual({ verb: 'append', text: [7, 8] });
  for (const text of ['b', 'Zo', 'zoë', 'Ada']) expect(labelFor({ kind: 'TYPE', text })).toBeUndefined();
});

test.for([
  ['', 'type'],
  ['Ada', 'append'],
])('typing with no `replace` into a tapped field that holds "%s" teaches %s', ([value, verb]) => {
  const history = [{ action: { kind: 'CLICK', x: 0.5, y: 0.5 }, changed: true }] as const;
  const field = {
    kind: 'field',
    text: 'Name',
    value,
    focused: true,
    box: [0, 0.4, 1, 0.6],
    confidence: 1,
  } as const;
  const step = { goal: GOAL, history, action: { kind: 'TYPE', text: 'Zoë Li' } } as const;
  expect(labelOf(step, new Prompt(GOAL, history, [field]))?.verb).toBe(verb);
});
