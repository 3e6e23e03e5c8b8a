import { expect, test } from 'vitest';
import { claimOf, isReadOnly } from '../../src/agent/claims.js';
import { readEpisode } from '../../src/episode/read.js';
import { runCli } from '../support/cli.js';
import { recordFlow } from '../support/flows.js';
import { DONE, envFor, loopRig, QUICK, scriptedMini, scriptedModel, tap } from '../support/loop.js';
import { startPhone, tapOn } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';

test.for([
  ['verify that Dark theme is on', 'switch', 'Dark theme', true],
  ['Assert the "Wi-Fi" switch is turned off.', 'switch', 'Wi-Fi', false],
  ["check whether Remember me isn't checked", 'switch', 'Remember me', false],
  ['expect "Saved"', 'text', 'Saved', true],
  ['check that "Sign in" is on the screen', 'text', 'Sign in', true],
  ['verify “Error” is not shown', 'text', 'Error', false],
  ['wait for "Battery" to disappear', 'text', 'Battery', false],
  ["wait for 'Can't connect' to go away", 'text', "Can't connect", false],
  ['wait until "Done" appears', 'text', 'Done', true],
])('%s is a claim', ([goal, about, label, state]) => {
  expect(claimOf(goal)).toEqual({ about, label, state, waits: goal.startsWith('wait') });
});

test.for([
  ['verify the error message is not shown', true],
  ['verify that "A" is shown and "B" is gone', true],
  ["wait for 'Loading' and 'Saving' to disappear", true],
  ['wait for ‘Loading’ or ‘Saving’ to disappear', true],
  ['wait for the page to load', true],
  ['verify that Wi-Fi is on and NFC is off', true],
  ['check "Remember me"', false],
  ['tap "Verify email"', false],
])('%s is no claim', ([goal, readOnly]) => {
  expect([claimOf(goal), isReadOnly(goal)]).toEqual([undefined, readOnly]);
});

async function nfcRig() {
  const rig = await loopRig();
  tapOn(rig.phone, 'Settings', 'Connected devices');
  rig.android.inputs.length = 0;
  return rig;
}

test.for([
  ['verify that NFC is on', 'check-failed', '"NFC" is off.'],
  ['verify that NFC is off', 'complete', undefined],
  ['verify that Teleport is off', 'check-failed', expect.stringContaining('No one switch')],
  ['assert "NFC" is not shown', 'check-failed', '"NFC" is on the screen.'],
  ['verify that NFC looks right', 'unsure', expect.stringContaining('could not be judged')],
])('%s touches nothing, and ends as %s', async ([goal, outcome, reason]) => {
  const { phone, android, run } = await nfcRig();
  for (const model of [scriptedModel(tap(phone, 'NFC'), DONE), scriptedModel(DONE)]) {
    const result = await run(model, [goal]);
    expect([result.outcome, result.reason, android.inputs]).toEqual([outcome, reason, []]);
  }
});

test.for(['cpu', 'server'])(
  'a trained model on a %s may judge any statement, but may not touch',
  async (provider) => {
    const { phone, android, run } = await nfcRig();
    const outcomeOf = async (move) => {
      const model = {
        ...(provider === 'cpu' ? scriptedMini(move) : scriptedModel(move)),
        info: { name: 'large', provider, precision: 'unknown' },
      };
      return (await run(model, ['verify that NFC looks right'])).outcome;
    };
    expect([await outcomeOf(DONE), await outcomeOf(tap(phone, 'NFC')), android.inputs]).toEqual([
      'complete',
      'unsure',
      [],
    ]);
  },
);

test('a wait times out while its text is shown, and ends once it has gone', async () => {
  const { android, device, run } = await nfcRig();
  const goals = ['wait for "NFC" to disappear'];
  expect((await run(scriptedModel(DONE), goals, { timeoutMs: 1500 })).outcome).toBe('timed-out');
  let looks = 0;
  const windows = device.windows.bind(device);
  device.windows = (signal) => (++looks === 3 && android.pop(), windows(signal));
  // The third look's screenshot still shows it.
  expect([(await run(scriptedModel(DONE), goals)).outcome, looks]).toEqual(['complete', 4]);
});

test('a replay checks a claim again', async () => {
  const { driven, android, run } = await nfcRig();
  const episode = await readEpisode(
    (await run(scriptedModel(DONE), ['verify that NFC is off', 'stay'])).episode,
  );
  expect((await replayEpisode(driven, episode, QUICK)).outcome).toBe('complete');
  android.storage.switchedOn.add('NFC');
  expect(await replayEpisode(driven, episode, QUICK)).toMatchObject({
    outcome: 'check-failed',
    reason: '"NFC" is on.',
  });
});

test('--expect-no-text fails while the text is shown', async () => {
  const { folder } = await recordFlow(['Settings']);
  const args = [
    'replay',
    folder,
    '--wait',
    '60',
    '--json',
    '--expect-no-text',
    'Zebra',
    '--expect-no-text',
    'Batt',
  ];
  const { code, jsonLines } = await runCli(args, { env: envFor(await startPhone()) });
  expect([code, jsonLines().at(-1).checks]).toMatchObject([
    1,
    [{ kind: 'no-text', passed: true }, { passed: false }],
  ]);
});
