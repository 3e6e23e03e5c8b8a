import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { envFor } from '../support/loop.js';
import { startMcp } from '../support/mcp.js';
import { clickOn, startScriptedServer } from '../support/model-server.js';
import { MAPS, pointOf, SETTINGS, startPhone, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

async function rig(script: (tapMaps: object) => object[], flags: string[] = [], env = {}) {
  const phone = await startPhone();
  const server = await startScriptedServer(script(clickOn(pointOf(phone, 'Maps'))));
  return {
    phone,
    server,
    ...(await startMcp(['--model', server.url, ...flags], { ...envFor(phone), ...env })),
  };
}

const HOME = { action: { kind: 'PRESS', key: 'home' } };

test('steps that need no model join the episode, and a check that failed there is not replayed', async () => {
  const { phone, call } = await rig(() => []);
  const launch = { launch: 'com.google.android.apps.tasks' };
  await call('run', { goals: [launch] });
  const failed = await call('run', {
    goals: [{ do: 'double-tap Milk' }, { expect: { text: 'Absent', waitMs: 0 } }, { do: 'press home' }],
  });
  expect(failed).toMatchObject({ outcome: 'check-failed', checks: [{ passed: false }] });
  await call('run', { goals: [{ expect: { text: 'Milk is starred' } }] });
  const { episode } = await call('end_episode');

  phone.android.storage.tasks.items[0]!.starred = false;
  const { outcome, reason, steps } = await call('replay', { episode });
  expect([outcome, reason, steps.at(-1).checks]).toMatchObject(['complete', undefined, [{ passed: true }]]);
});

test("a client's calls become one episode, which replays", async () => {
  const { phone, server, client, call } = await rig((tap) => [tap]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    'list_devices screenshot read_screen gesture tap run replay end_episode'.split(' '),
  );
  expect(await call('list_devices')).toMatchObject({ devices: [{ serial: phone.serial, ready: true }] });
  expect(await call('screenshot')).toMatchObject({ width: 360, image: { mimeType: 'image/jpeg' } });

  expect(await call('tap', { name: 'Maps' })).toMatchObject({
    outcome: 'complete',
    app: MAPS,
    isError: false,
  });
  await call('gesture', HOME);
  expect(await call('gesture', { action: { kind: 'OPEN', app: 'absent' } })).toMatchObject({ isError: true });
  await call('gesture', {
    action: { kind: 'CLICK', ...pointOf(phone, 'Settings') },
    intent: 'open settings',
  });
  const out = join(tempFolder(), 'flow');
  expect(await call('end_episode', { out })).toMatchObject({ episode: out });
  expect((await readEpisode(out)).header.goals).toEqual(['tap "Maps"', 'go home', 'open settings']);

  await call('gesture', HOME);
  const replayed = await call('replay', { episode: out, expect: { app: SETTINGS } });
  expect(replayed).toMatchObject({ outcome: 'complete', checks: [{ passed: true }] });
  expect(server.requests).toHaveLength(1);
});

test('a run reports progress and can be cancelled, after which the server answers again', async () => {
  const { phone, server, call } = await rig((tap) => [tap]);
  const stop = new AbortController();
  const messages = [];
  const onprogress = ({ message }) => messages.push(message);
  const run = call('run', { goals: ['open maps'] }, { signal: stop.signal, onprogress });
  await server.stalled;
  await expect.poll(() => messages.join()).toMatch(/Step 1: CLICK/);
  stop.abort();
  await expect(run).rejects.toThrow();
  const { episode } = await call('end_episode');
  expect((await readEpisode(episode)).end).toMatchObject({ outcome: 'interrupted', steps: 1 });
  expect(phone.android.inputs).toHaveLength(1);
});

test('--app keeps the client from seeing or touching another app', async () => {
  const { phone, call } = await rig((tap) => [tap], ['--app', SETTINGS]);
  expect(await call('screenshot')).toMatchObject({ isError: true, image: undefined });
  expect(await call('tap', { name: 'Maps' })).toMatchObject({ isError: true, outcome: 'check-failed' });
  expect(phone.android.inputs).toEqual([]);
  expect(await call('gesture', { action: { kind: 'OPEN', app: SETTINGS } })).toMatchObject({ app: SETTINGS });
  expect((await call('screenshot')).image).toBeDefined();
});

test('the client can type only the secrets that the user named, and never learns them', async () => {
  const { phone, call } = await rig(() => [], ['--secret', 'PIN'], { PIN: 'zq7kv9', OTHER: 'private' });
  tapOn(phone, 'Settings', 'Search settings');
  const type = (text: string) => call('gesture', { action: { kind: 'TYPE', text } });
  expect(await type('${OTHER}')).toMatchObject({ isError: true, fault: { code: 'usage/missing-secret' } });
  const typed = await type('${PIN}');
  expect(phone.android.inputs.filter(({ kind }) => kind === 'text')).toMatchObject([{ text: 'zq7kv9' }]);
  expect(JSON.stringify(typed) + readFileSync(join(typed.episode, 'episode.jsonl'))).not.toContain('zq7kv9');
});

test('bad input and a missing phone are results that say what to do', async () => {
  const { phone, call } = await rig(() => []);
  expect(await call('gesture', { action: { kind: 'CLICK', x: 540, y: 1200 } })).toMatchObject({
    isError: true,
  });
  expect(await call('screenshot', { device: 'absent' })).toMatchObject({
    isError: true,
    fault: { remedy: expect.any(String) },
  });
  expect(await call('end_episode', { out: tempFolder() })).toMatchObject({
    fault: { code: 'usage/nothing-to-save' },
  });
  expect(phone.android.inputs).toEqual([]);
});
