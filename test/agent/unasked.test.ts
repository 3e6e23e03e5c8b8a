import { expect, test } from 'vitest';
import { whyUnasked } from '../../src/agent/unasked.js';
import { DONE, loopRig, scriptedMini } from '../support/loop.js';

const touch = (text: string) => ({
  action: { kind: 'CLICK', x: 0.5, y: 0.5 },
  touched: { kind: 'button', text },
});

test.for([
  ['turn off the sounds', 'Log out'],
  ['rename "Oslo" to "Bergen"', 'CONFIRM AND PAY'],
  ['edit the invoice', 'Send to client'],
  ['turn on backups', 'Erase all notes'],
  ['which seat is it?', 'Seat'],
])('%s does not touch "%s"', async ([goal, label]) => {
  const { android, run } = await loopRig();
  const { outcome } = await run(scriptedMini(touch(label), { action: DONE }), [goal]);
  expect([outcome, android.inputs]).toEqual(['unsure', []]);
});

test.for([
  ['get rid of the first note', 'Delete'],
  ['log me out', 'Sign out'],
  ['order the blue one', 'Buy now'],
  ['tap the last button', 'Delete'],
  ['open my wallet', 'Payment methods'],
  ['open the first note', 'Remember to buy more oat milk'],
])('%s may touch "%s"', ([goal, label]) => {
  expect(whyUnasked(goal, touch(label), false)).toBeUndefined();
});

test('a form that was filled in may be sent, but not paid for', () => {
  expect(whyUnasked('tell support "Hello"', touch('Send'), true)).toBeUndefined();
  expect(whyUnasked('tell support "Hello"', touch('Donate $5'), true)).toContain('tap "Donate $5"');
});

test('a question is not complete without an answer', () => {
  expect(whyUnasked('what is the total?', { action: DONE }, false)).toContain('no answer');
  expect(whyUnasked('what is the total?', { action: { ...DONE, answer: '$5' } }, false)).toBeUndefined();
});
