import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { runCli } from '../support/cli.js';
import { envFor } from '../support/loop.js';
import { killRecording, startRecording, touch } from '../support/person.js';
import { MAPS, pointOf, startPhone } from '../support/phone.js';

async function replayOn(phone, folder, env = {}) {
  const { stdout, stderr, code } = await runCli(['replay', folder, '--wait', '60'], {
    env: { ...envFor(phone), ...env },
  });
  expect(code, stdout + stderr).toBe(0);
}

test('taps, a long press, a scroll, keys and typing are recorded in words, and replay', async () => {
  const phone = await startPhone();
  const { finished, out } = startRecording(phone, [
    ({ touchscreen }) => touchscreen.stroke(pointOf(phone, 'Maps'), undefined, 900),
    ({ touchscreen }) => touchscreen.press('BACK'),
    touch('Contacts'),
    ({ touchscreen }) => touchscreen.stroke({ x: 0.5, y: 0.7 }, { x: 0.5, y: 0.4 }, 600),
    touch('Create contact'),
    touch('First name'),
    touch('Shift', 'A', 'd', 'x', 'Delete', 'a'),
    touch('Last name'),
    touch(...'ann'),
    touch('Ada'),
    touch('ann'),
    touch('Delete', 'Delete', 'l'),
    touch('Save'),
  ]);
  const { code, stderr, jsonLines } = await finished;
  expect([code, jsonLines().at(-1)], stderr).toMatchObject([
    0,
    { outcome: 'complete', steps: 13, episode: out },
  ]);
  const { steps } = await readEpisode(out);
  expect(steps.map(({ intent }) => intent)).toEqual([
    ...['long press "Maps"', 'go back', 'tap "Contacts"', 'scroll down'],
    ...['tap "Create contact"', 'tap "First name"', 'type "Ada"', 'tap "Last name"', 'type "ann"'],
    ...['tap "Ada"', 'tap "ann"', 'type "al"', 'tap "Save"'],
  ]);
  for (const step of steps)
    expect(step).toMatchObject({ source: 'person', screen: {}, result: { changed: true } });

  const fresh = await startPhone();
  await replayOn(fresh, out);
  expect(fresh.android.storage.contacts).toContainEqual(
    expect.objectContaining({ first: 'Ada', last: 'al' }),
  );
});

test('a password is stored as a name, with none of its keys, and replays from the environment', async () => {
  const phone = await startPhone();
  const launch = ({ android }) => android.receive({ kind: 'launch', packageName: 'com.google.android.gm' });
  launch(phone);
  const { finished, out } = startRecording(phone, [
    touch('Email'),
    touch(...'me'),
    touch('Enter'),
    touch(...'qzjx'),
    touch('Next'),
  ]);
  const { stdout, stderr } = await finished;
  expect(phone.android.storage.account).toEqual({ email: 'me', password: 'qzjx' });
  expect(stdout + stderr + readFileSync(join(out, 'episode.jsonl'), 'utf8')).not.toContain('qzjx');
  const { steps } = await readEpisode(out);
  expect(steps.map(({ intent }) => intent)).toEqual([
    'tap "Email"',
    'type "me"',
    'press enter',
    'type ${PASSWORD}',
    'tap "Next"',
  ]);
  expect(readdirSync(out)).toEqual([
    ...[1, 2, 3, 4, 5].map((at) => `00${at}.png`),
    'end.png',
    'episode.jsonl',
  ]);
  expect(steps.slice(3)).toMatchObject([
    { field: { password: true } },
    { screen: { hidden: [expect.anything()] } },
  ]);

  const fresh = await startPhone();
  launch(fresh);
  await replayOn(fresh, out, { PASSWORD: 'another' });
  expect(fresh.android.storage.account).toEqual({ email: 'me', password: 'another' });
});

test('protocol A on a turned screen is recorded, and Ctrl-C keeps it', async () => {
  const phone = await startPhone({ size: { width: 800, height: 360 } });
  Object.assign(phone.touchscreen, { protocol: 'A', turns: 3 });
  const { x, y } = pointOf(phone, 'Maps');
  const cli = startRecording(phone, [touch('Maps'), () => cli.child.kill('SIGINT')]);
  expect((await cli.finished).code).toBe(130);
  expect(phone.android.foregroundApp).toBe(MAPS);
  expect(await readEpisode(cli.out)).toMatchObject({
    steps: [{ action: { kind: 'CLICK', x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) } }],
    end: { outcome: 'interrupted', screen: { width: 800 } },
  });
});

test('a lost phone is a fault that keeps the steps so far, and an empty recording fails', async () => {
  const phone = await startPhone();
  const lost = startRecording(phone, [touch('Maps'), () => phone.dropConnections()]);
  expect((await lost.finished).code).toBe(3);
  expect((await readEpisode(lost.out)).end).toMatchObject({
    steps: 1,
    fault: { code: 'device/disconnected' },
  });

  const { code, jsonLines } = await startRecording(phone, []).finished;
  expect([code, jsonLines().at(-1).reason]).toEqual([1, expect.stringContaining('Nothing was recorded')]);
});

test('a killed recording can be read', async () => {
  expect(await killRecording(9)).toMatch(/[1-9] steps/);
});
