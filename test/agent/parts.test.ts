import { expect, test } from 'vitest';
import { legsOfParts } from '../../src/agent/parts.js';
import { readEpisode } from '../../src/episode/read.js';
import { DONE, loopRig, QUICK, scriptedMini, scriptedModel, tap } from '../support/loop.js';
import { tapOn } from '../support/phone.js';
import { replayEpisode, sessionOn } from '../support/session.js';

const split = (...parts: string[]) => ({ action: DONE, parts });
const NOW = { ...QUICK, waitMs: 0 };

async function settingsRig() {
  const rig = await loopRig();
  const reset = () => {
    rig.android.receive({ kind: 'key', key: 'BACK' });
  };
  tapOn(rig.phone, 'Settings');
  return { ...rig, reset };
}

test('each part has its own history, with what was touched, and is not split again', async () => {
  const { phone, steps, run } = await settingsRig();
  const touched = { kind: 'text', text: 'Connected devices' } as const;
  const model = scriptedModel(
    split('open the devices', 'flip NFC'),
    () => ({ action: tap(phone, 'Connected devices')(), touched, parts: ['open', 'the devices'] }),
    DONE,
    tap(phone, 'NFC'),
    DONE,
  );
  const { outcome, episode } = await run(model, ['open the devices and flip NFC']);
  expect(model.seen.slice(1).map(({ goal, history }) => [goal, history.map((past) => past.touched)])).toEqual(
    [
      ['open the devices', []],
      ['open the devices', [touched]],
      ['flip NFC', []],
      ['flip NFC', [undefined]],
    ],
  );
  expect([outcome, steps.map(({ goal, part }) => [goal, part!.index])]).toEqual([
    'complete',
    [1, 1, 2, 2].map((index) => [1, index]),
  ]);
  expect((await readEpisode(episode)).steps[0]).toMatchObject({ touched, intent: 'open the devices' });
});

test('a goal fails with its last part, and each part brings its own steps', async () => {
  const { run } = await settingsRig();
  const failing = scriptedModel(split('a', 'b'), DONE, { kind: 'STOP', status: 'impossible' });
  expect(await run(failing, ['a then b'])).toMatchObject({
    outcome: 'impossible',
    reason: expect.stringMatching(/"b"/),
  });
  const many = Array.from({ length: 25 }, (_, at) => `part ${at}`);
  expect(await run(scriptedModel(split(...many), DONE))).toMatchObject({ outcome: 'complete', steps: 25 });
  expect((await run(scriptedModel(split(...many), DONE), ['all'], { maxSteps: 3 })).outcome).toBe(
    'out-of-steps',
  );
});

test('the phone bears out a part that is a claim, when it is recorded and at each replay', async () => {
  const { phone, android, driven, reset, run } = await settingsRig();
  const parts = ['tap "Connected devices"', 'verify that NFC is off', 'stay'];
  const record = () =>
    run(scriptedModel(split(...parts), tap(phone, 'Connected devices'), DONE), [
      parts.join(' then '),
      'stay',
    ]);
  const episode = await readEpisode((await record()).episode);
  reset();
  const replay = await replayEpisode(driven, episode, NOW);
  expect(replay).toMatchObject({ outcome: 'complete', steps: 5 });

  android.storage.switchedOn.add('NFC');
  const failure = { outcome: 'check-failed', reason: '"NFC" is on.' };
  for (const again of [episode, await readEpisode(replay.episode)]) {
    reset();
    expect(await replayEpisode(driven, again, NOW)).toMatchObject(failure);
  }
  reset();
  expect(await record()).toMatchObject(failure);
});

test.for([
  ['verify that Wi-Fi is on and NFC is off', 'NFC is off', 'verify that NFC is off'],
  ['verify that Wi-Fi is on and Open links is off', 'Open links is off', 'verify that Open links is off'],
  ['verify that Wi-Fi is on and tap "It is on"', 'tap "It is on"', 'tap "It is on"'],
  ['verify that Wi-Fi is on, then sign in', 'sign in', 'sign in'],
])('%s has the second part %s pursued as %s', ([whole, part, pursued]) => {
  expect(legsOfParts(whole, ['verify that Wi-Fi is on', part])[1].goal).toBe(pursued);
});

test('a read-only goal opens no app, and a read-only part touches nothing', async () => {
  const { phone, android, run } = await settingsRig();
  android.inputs.length = 0;
  const touching = (...parts: string[]) => scriptedMini(split(...parts), tap(phone, 'Connected devices'));
  const results = [
    await run(touching('open Maps', 'verify all is well'), ['verify all is well in Maps']),
    await run(touching('verify all is well', 'go back'), ['verify all is well then go back']),
  ];
  expect([results.map(({ outcome }) => outcome), android.inputs]).toEqual([['unsure', 'unsure'], []]);
});

test('a part is given a value that was read only if it does more than type it', async () => {
  const { phone, android, run } = await loopRig();
  tapOn(phone, 'Contacts', 'Create contact', 'First name');
  android.keyboard.field!.value = 'Tom and Jerry';
  const byWords = ({ goal }) => ({ action: DONE, parts: goal.split(/ and | then /) });
  const model = scriptedModel(byWords);
  await run(model, [{ read: { NAME: 'First name' } }, 'find "${NAME}" then type "${NAME}"']);
  expect(model.seen.slice(-2).map(({ goal }) => goal)).toEqual(['find "Tom and Jerry"', 'type "${NAME}"']);
});

test('a session whose goal failed in a later part still replays all that followed', async () => {
  const { phone, driven, android, reset } = await settingsRig();
  const impossible = { kind: 'STOP', status: 'impossible' } as const;
  const moves = [split('a', 'b'), tap(phone, 'Connected devices'), DONE, impossible, tap(phone, 'NFC'), DONE];
  const model = scriptedModel(...moves);
  const session = sessionOn(driven, async () => model, { joinsRuns: true });
  await session.run(['a then b'], QUICK);
  const episode = await readEpisode((await session.run(['flip NFC'], QUICK)).episode);
  android.storage.switchedOn.delete('NFC');
  reset();
  expect((await replayEpisode(driven, episode, NOW)).outcome).toBe('complete');
  expect(android.storage.switchedOn).toContain('NFC');
});
