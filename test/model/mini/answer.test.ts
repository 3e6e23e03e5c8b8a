import { expect, test } from 'vitest';
import { actionSchema } from '../../../src/actions/action.js';
import { answerOf } from '../../../src/model/mini/answer.js';
import { Prompt } from '../../../src/model/mini/prompt.js';
import { POINTERS, ROLES, type Verb, VERBS } from '../../../src/model/mini/vocabulary.js';
import type { PastAction } from '../../../src/model/model.js';
import { argmax } from '../../../src/runtime/vectors.js';
import type { Element } from '../../../src/vision/element.js';

const ELEMENTS: Element[] = [
  { kind: 'text', text: 'Milk', box: [0.1, 0.2, 0.3, 0.24], confidence: 1 },
  { kind: 'button', text: 'Delete', box: [0.7, 0.2, 0.9, 0.24], confidence: 1 },
  { kind: 'text', text: 'Eggs', box: [0.1, 0.3, 0.3, 0.34], confidence: 1 },
  { kind: 'button', text: 'Delete', box: [0.7, 0.3, 0.9, 0.34], confidence: 1 },
  { kind: 'slider', text: 'Volume', value: 0.25, box: [0.1, 0.5, 0.9, 0.54], confidence: 1 },
  { kind: 'text', text: 'Behind', covered: true, box: [0.1, 0.9, 0.3, 0.94], confidence: 1 },
];

interface Said {
  goal?: string;
  history?: PastAction[];
  elements?: Element[];
  minConfidence?: number;
  /** The element or the word that each pointer prefers. */
  at?: Partial<Record<(typeof POINTERS)[number], number>>;
  joint?: number;
}

/** The answer of a decoder that gives the verbs these probabilities. */
function answer(verbs: Verb | Partial<Record<Verb, number>>, said: Said = {}) {
  const { goal = 'tap "Bread" now', history = [], elements = ELEMENTS, minConfidence = 0.5, at = {} } = said;
  const prompt = new Prompt(goal, history, elements);
  const odds = typeof verbs === 'string' ? { [verbs]: 1 } : verbs;
  const logits = Float32Array.from([...VERBS.map((verb) => Math.log(odds[verb] ?? 1e-9)), 30]);
  const pointers = new Float32Array(POINTERS.length * prompt.length);
  for (const [row, name] of POINTERS.entries()) {
    // Nothing masks `<bot>` in the graph.
    pointers[(row + 1) * prompt.length - 1] = 50;
    pointers[row * prompt.length + (row < 2 ? prompt.firstElement : 0) + (at[name] ?? 0)] = 9;
  }
  const roles = new Float32Array(prompt.length * ROLES.length);
  if (said.joint) roles[said.joint * ROLES.length + ROLES.indexOf('joint')] = 1;
  return answerOf({ logits, pointers, roles }, goal, prompt, minConfidence);
}

test('every verb is a valid action, even with one element or none', () => {
  for (const verb of VERBS) {
    for (const count of [0, 1, ELEMENTS.length])
      actionSchema.parse(answer(verb, { elements: ELEMENTS.slice(0, count) }).action);
  }
});

test.for<[Verb, Said, object]>([
  ['hold', { at: { target: 3 } }, { kind: 'LONG_PRESS', x: 0.8, y: 0.32 }],
  ['swipe-left', {}, { kind: 'SWIPE', x: 0.62, y: 0.22, to: { x: 0.03, y: 0.22 } }],
  ['drag', { at: { onto: 2 } }, { kind: 'DRAG', x: 0.2, y: 0.22, to: { x: 0.2, y: 0.32 } }],
  [
    'slide',
    { goal: 'set it to 75%', at: { target: 4, textStart: 3, textEnd: 4 } },
    { kind: 'SWIPE', x: 0.3, y: 0.52, to: { x: 0.7, y: 0.52 } },
  ],
  ['slide', { goal: 'set it to 750', at: { target: 4, textStart: 3 } }, { kind: 'STOP', status: 'unsure' }],
  [
    'scroll-row-right',
    {},
    { kind: 'SCROLL', direction: 'right', finger: { from: { x: 0.85, y: 0.22 }, to: { x: 0.15, y: 0.22 } } },
  ],
  [
    'type',
    { goal: 'type ZoË-東京😀 here', at: { textStart: 1, textEnd: 4 } },
    { kind: 'TYPE', text: 'ZoË-東京😀', replace: true },
  ],
  [
    'append',
    { goal: 'type " a, b " here', at: { textStart: 2, textEnd: 0 } },
    { kind: 'TYPE', text: ' a, b ' },
  ],
  ['clear', {}, { kind: 'TYPE', text: '', replace: true }],
  ['answer', { at: { target: 4 } }, { kind: 'STOP', status: 'complete', answer: '25%' }],
  ['volume-up', {}, { kind: 'PRESS', key: 'volume-up' }],
])('%s (%#)', ([verb, said, action]) => {
  expect(answer(verb, said).action).toEqual(action);
});

test('a touch says what it is on, how sure it is, and where the pointer looked', () => {
  const { target, confidence, heatMap } = answer({ tap: 0.6, hold: 0.2, back: 0.2 }, { at: { target: 3 } });
  expect([target, confidence]).toEqual([ELEMENTS[3], expect.closeTo(0.8)]);
  const { values, columns, rows } = heatMap!;
  expect(values.reduce((sum, value) => sum + value)).toBeCloseTo(1);
  expect([(argmax(values) % columns) / columns, Math.floor(argmax(values) / columns) / rows]).toEqual([
    expect.closeTo(0.72, 1),
    0.3,
  ]);
});

test.for(['complete', 'skip', 'answer'])('a doubtful %s ends the goal as unsure', (claim) => {
  const unsure = { kind: 'STOP', status: 'unsure' };
  expect(answer({ [claim]: 0.4, back: 0.3, wait: 0.3 }).action).toEqual(unsure);
  expect(answer({ tap: 0.45, [claim]: 0.35, back: 0.2 }).action).toEqual(unsure);
  expect(answer({ [claim]: 0.9, back: 0.1 }).action).toMatchObject({ status: 'complete' });
});

test('minConfidence takes a weak touch, or turns a touch down', () => {
  const weak = { tap: 0.3, 'scroll-down': 0.7 };
  expect(answer(weak).action.kind).toBe('SCROLL');
  expect(answer(weak, { minConfidence: 0.25 }).action.kind).toBe('CLICK');
  expect(answer(weak, { minConfidence: 0.9 }).action.kind).toBe('SCROLL');
  expect(answer({ tap: 0.4, back: 0.35, home: 0.25 }).action).toEqual({ kind: 'PRESS', key: 'back' });
  expect(answer({ tap: 0.8, back: 0.2 }, { minConfidence: 0.9 })).toMatchObject({
    action: { kind: 'STOP', status: 'unsure' },
    candidates: [{ text: 'Milk', x: 0.2, y: 0.22, confidence: expect.closeTo(0.8) }],
  });
});

test.for([
  ['impossible', 'impossible', undefined],
  ['skip', 'complete', 'skipped'],
  ['false', 'impossible', 'false'],
  ['covered', 'impossible', 'covered'],
] as const)('%s says what it sought and what it saw', ([verb, status, finding]) => {
  const stop = answer(verb, { at: { soughtStart: 2, soughtEnd: 2 } });
  expect(stop).toMatchObject({
    action: { status },
    sought: 'Bread',
    seen: ['Milk', 'Delete', 'Eggs', 'Volume'],
  });
  expect(stop.finding).toBe(finding);
});

test('equal targets are named by their rows', () => {
  expect(answer('ambiguous', { at: { target: 1 } })).toMatchObject({
    action: { status: 'unsure' },
    finding: 'ambiguous',
    candidates: [{ text: 'Delete next to Milk' }, { text: 'Delete next to Eggs' }],
  });
});

test('only the first step of a goal with several parts gives them', () => {
  const goal = 'go back then go home';
  expect(answer('back', { goal, joint: 2 }).parts).toEqual(['go back', 'go home']);
  expect(answer('back', { goal }).parts).toBeUndefined();
  expect(
    answer('back', { goal, joint: 2, history: [{ action: { kind: 'WAIT' }, changed: true }] }).parts,
  ).toBeUndefined();
});
