import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, type ConnectOptions, IshiftError } from '../../src/index.js';
import { encodePng } from '../../src/screen/image.js';
import { useDataFolder } from '../support/loop.js';
import { clickOn, FINISH, startScriptedServer } from '../support/model-server.js';
import { LAUNCHER, MAPS, pointOf, startPhone, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

async function rig(script: (tapMaps: object) => object[], options: ConnectOptions = {}) {
  useDataFolder();
  const phone = await startPhone();
  vi.stubEnv('ANDROID_ADB_SERVER_PORT', String(phone.port));
  const server = await startScriptedServer(script(clickOn(pointOf(phone, 'Maps'))));
  const session = await connect({ model: server.url, ...options });
  onTestFinished(() => session.close());
  return { phone, server, session };
}

test('run takes steps that need no model, and refuses a misspelt one', async () => {
  useDataFolder();
  const phone = await connect({ device: 'virtual', model: 'absent' });
  const found = [];
  const goals = [
    { openLink: 'tasks://new?title=Eggs' },
    { read: { TITLE: 'New task' } },
    { do: 'click Add' },
  ];
  const result = await phone.run(goals, {
    expect: { exact: '${TITLE}', disabled: 'Add' },
    onStep: ({ values }) => found.push(values),
  });
  expect([result.reason, found[1]]).toEqual([undefined, { TITLE: 'Eggs' }]);
  await expect(phone.run([{ expect: { txt: 'Eggs' } }])).rejects.toMatchObject({ code: 'usage/bad-call' });
  await expect(phone.check({ matches: '(' })).rejects.toMatchObject({ code: 'input/bad-pattern' });
  await phone.close();
});

test('a run streams its steps, is checked on the phone, and replays without the model', async () => {
  const { phone, server, session } = await rig((tap) => [tap, FINISH]);
  const kinds = [];
  const out = join(tempFolder(), 'maps');
  const onStep = ({ action }) => kinds.push(action.kind);
  const run = await session.run('open maps', { out, onStep, expect: { app: MAPS } });
  expect(run).toMatchObject({ outcome: 'complete', steps: 2, episode: out, checks: [{ passed: true }] });
  expect([kinds, existsSync(run.screen)]).toEqual([['CLICK', 'STOP'], true]);

  const elsewhere = await session.replay(out, { waitMs: 0 });
  expect(elsewhere).toMatchObject({ outcome: 'diverged', steps: 0 });
  phone.android.receive({ kind: 'key', key: 'HOME' });
  expect(await session.replay(out)).toMatchObject({ outcome: 'complete', healed: 0 });
  expect([phone.android.foregroundApp, server.requests.length]).toEqual([MAPS, 2]);
});

test('predict and check send nothing to the phone', async () => {
  const { phone, session } = await rig((tap) => [tap, tap]);
  const image = await encodePng(await phone.android.screen());
  const tap = { action: { kind: 'CLICK', x: expect.closeTo(pointOf(phone, 'Maps').x, 2) } };
  expect(await session.predict('open maps')).toMatchObject(tap);
  expect(await session.predict('open maps', { image })).toMatchObject(tap);
  expect(await session.check({ app: LAUNCHER, text: 'maps', noText: 'zebra' })).toMatchObject({
    passed: true,
  });
  expect(await session.check({ app: MAPS }, { waitMs: 0 })).toMatchObject({
    passed: false,
    reason: expect.stringContaining(LAUNCHER),
  });
  expect(phone.android.inputs).toEqual([]);
});

test('a signal ends a run, and the session goes on', async () => {
  const { server, session } = await rig((tap) => [tap]);
  const stop = new AbortController();
  const run = session.run('open maps', { signal: stop.signal });
  await server.stalled;
  stop.abort();
  expect(await run).toMatchObject({ outcome: 'interrupted', steps: 1 });
  expect(await session.check({ app: MAPS })).toMatchObject({ passed: true });
});

test('close interrupts a run, and refuses later calls', async () => {
  const { server, session } = await rig(() => []);
  const run = session.run('open maps');
  await server.stalled;
  await session.close();
  expect((await run).outcome).toBe('interrupted');
  await expect(session.run('go home')).rejects.toMatchObject({ code: 'usage/session-closed' });
});

const listeners = [() => expect.fail('mine'), async () => expect.fail('mine')];

test.for(listeners)("a listener's error stops the run and reaches the caller (%#)", async (onStep) => {
  const { session } = await rig((tap) => [tap]);
  await expect(session.run('open maps', { onStep })).rejects.toThrow('mine');
});

test('a secret reaches the phone, and neither the model nor a log of the session', async () => {
  const script = () => [{ action: 'type', text: '${PIN}' }, FINISH];
  const { phone, server, session } = await rig(script, { secrets: { PIN: 'zq7kv9' } });
  tapOn(phone, 'Settings', 'Search settings');
  const result = await session.run('type ${PIN}');
  expect(JSON.stringify(phone.android.inputs)).toContain('zq7kv9');
  expect(
    inspect([session, result, server.requests.map(({ question }) => question)], { depth: 9 }),
  ).not.toContain('zq7kv9');
});

test('a misspelt or empty option is refused, not ignored', async () => {
  const { phone, session } = await rig(() => []);
  for (const call of [
    () => session.run('open maps', { expects: { app: MAPS } }),
    () => session.run('open maps', { apps: [] }),
    () => session.check({}),
    () => session.replay('last', { update: true }),
    () => connect({ devise: 'virtual' }),
  ]) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(IshiftError);
    expect(error.code).toBe('usage/bad-call');
  }
  expect(phone.android.inputs).toEqual([]);
});
