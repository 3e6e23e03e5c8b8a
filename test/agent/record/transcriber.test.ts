import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatOrder } from '../../../src/actions/order.js';
import { describeGesture } from '../../../src/agent/record/intent.js';
import { Transcriber } from '../../../src/agent/record/transcriber.js';
import { parseUiTree } from '../../../src/device/ui-tree.js';
import { lacksRealData, REAL_DATA } from '../../support/needs.js';

const layout = { size: { width: 100, height: 200 }, rotation: 0 };
const screen = { width: 1, height: 1, rgba: new Uint8Array(4) };
const FIELD = {
  description: '',
  className: 'EditText',
  clickable: true,
  focused: true,
  bounds: [10, 10, 90, 30],
};
const showing = (text, more = {}) => ({ layout, screen, nodes: [{ ...FIELD, text, ...more }] });
const UNREAD = { layout, screen };
const [KEY, BACK, TAP] = [
  { kind: 'typing' },
  { kind: 'PRESS', key: 'back' },
  { kind: 'CLICK', x: 0.5, y: 0.1 },
];

function transcribe(...moves) {
  const warnings: string[] = [];
  const transcriber = new Transcriber((text) => warnings.push(text));
  const steps = moves.flatMap(([move, sight]) => transcriber.take(move, sight));
  return {
    warnings,
    steps: steps.map(({ intent, isPrivate }) => (isPrivate ? `${intent} (private)` : intent)),
  };
}

const keys = (count, sight) => Array.from({ length: count }, (_, at) => [KEY, at === 0 ? sight : UNREAD]);

test.each([
  ['a hint', 'Name', 2, '你好', ['type "你好"']],
  ['older text', 'Ada', 2, 'Ada L', ['type " L"']],
  ['a hint that the text starts with', 'Search', 9, 'Search me', ['type "Search me"']],
  ['nothing but shift', 'Name', 1, 'Name', []],
  ["what looks like a secret's name", '', 4, '${A}', ['type "$${A}"']],
])('typing is read from the field: %s', (_name, before, count, after, expected) => {
  expect(transcribe(...keys(count, showing(before)), [BACK, showing(after)]).steps).toEqual([
    ...expected,
    'go back',
  ]);
});

test.each([
  ['added at the end', 'ann', 1, 'anna', { text: 'a', replace: undefined }],
  ['corrected', 'ann', 3, 'al', { text: 'al', replace: true }],
  ['shortened', 'ann', 1, 'an', { text: 'an', replace: true }],
  ['erased, so that its hint shows', 'ann', 3, 'Name', { text: '', replace: true }],
  ['a password that is typed again', '•••', 9, '••••••', { text: '${PASSWORD}', replace: true }],
])('what a replay must leave in the field: %s', (_name, before, count, after, typed) => {
  const transcriber = new Transcriber(() => undefined);
  const more = { hint: 'Name', password: before.includes('•') };
  for (const [move, sight] of keys(count, showing(before, more))) transcriber.take(move, sight);
  expect(transcriber.endTyping(showing(after, more)).map(({ action }) => action)).toEqual([
    { kind: 'TYPE', ...typed },
  ]);
});

test('text that was not seen is never guessed', () => {
  const { steps, warnings } = transcribe(...keys(3, showing('Name')), [BACK, UNREAD]);
  expect([steps, warnings]).toEqual([
    ['type ${TEXT}', 'go back'],
    [expect.stringContaining('could not be read')],
  ]);
  expect(transcribe(...keys(3, UNREAD), [BACK, UNREAD], [BACK, UNREAD]).steps).toEqual([
    'type ${TEXT} (private)',
    'go back (private)',
    'go back',
  ]);
});

test('a password stays out when it is typed at once, and when "show password" is on', () => {
  const empty = showing('Password', { password: true, focused: false });
  const [shown, gone] = [showing('hunter2'), { ...UNREAD, nodes: [] }];
  expect(
    transcribe([TAP, empty], ...keys(7, UNREAD), [BACK, UNREAD], [TAP, shown], [BACK, gone]).steps,
  ).toEqual([
    'tap "Password"',
    'type ${PASSWORD} (private)',
    'go back (private)',
    'tap at 50% across and 10% down (private)',
    'go back',
  ]);
  const revealedFirst = transcribe([BACK, empty], ...keys(7, showing('Password')), [BACK, shown]);
  expect(revealedFirst.steps).toEqual(['go back', 'type ${PASSWORD} (private)', 'go back (private)']);
});

const CAPTION = { ...FIELD, className: 'TextView', clickable: false, focused: false, bounds: [10, 0, 50, 9] };

test.each([
  ['its id', { id: 'com.example:id/loginPwd' }, [], 'type ${PASSWORD} (private)'],
  ['its hint', { hint: 'Mot de passe' }, [], 'type ${PASSWORD} (private)'],
  ['its description', { description: '密码' }, [], 'type ${PASSWORD} (private)'],
  ['the label above it', {}, [{ ...CAPTION, text: 'Enter PIN' }], 'type ${PASSWORD} (private)'],
  [
    'nothing, though a link is above it',
    {},
    [{ ...CAPTION, text: 'Lost password?', clickable: true }],
    'type "hunter2"',
  ],
  ['nothing, though a word holds "pin"', { id: 'shipping' }, [], 'type "hunter2"'],
])('a password that is shown from the start is known by %s', (_name, marks, others, expected) => {
  const sight = (text) => ({ layout, screen, nodes: [...others, { ...FIELD, text, ...marks }] });
  expect(transcribe(...keys(7, sight('')), [BACK, sight('hunter2')]).steps[0]).toBe(expected);
});

test('a password that was shown is not quoted from another view, nor stored when it is typed again', () => {
  const [shown, elsewhere] = [showing('hunter2', { id: 'password' }), { bounds: [20, 10, 90, 30] }];
  const { steps } = transcribe(
    ...keys(7, showing('', { id: 'password' })),
    [BACK, shown],
    [TAP, showing('You chose hunter2', { ...elsewhere, className: 'TextView' })],
    ...keys(7, showing('', elsewhere)),
    [BACK, showing('hunter2', elsewhere)],
  );
  expect(steps.slice(2, 4)).toEqual(['tap at 50% across and 10% down', 'type "${PASSWORD}"']);
});

test.skipIf(lacksRealData())('a tap on a real screen is named by the words of what it hit', () => {
  const nodes = parseUiTree(readFileSync(join(REAL_DATA, 'adb/uiautomator/favoritesScreen.xml'), 'utf8'))!;
  const tapAt = (x, y) =>
    describeGesture({ kind: 'CLICK', x: x / 1080, y: y / 2400 }, nodes, { width: 1080, height: 2400 });
  expect(tapAt(540, 1340)).toEqual({
    intent: 'tap "Create an account"',
    box: [0.1204, 0.535, 0.8787, 0.5808],
  });
  expect(tapAt(320, 2180).intent).toBe('tap "Updates"');
  expect(tapAt(540, 1700).intent).toBe('tap at 50% across and 71% down');
});

test('a slide is written with its points, which say how far it went, and a swipe on a row by its side', () => {
  const swipe = { kind: 'SWIPE', x: 0.2, y: 0.1, to: { x: 0.6, y: 0.1 } } as const;
  const written = (className) => {
    const { intent } = describeGesture(swipe, [{ ...FIELD, className, text: 'Volume' }], layout.size);
    return formatOrder(swipe, intent);
  };
  expect(['SeekBar', 'TextView'].map(written)).toEqual(['swipe 0.2 0.1 0.6 0.1', 'swipe right on "Volume"']);
});
