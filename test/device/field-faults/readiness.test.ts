import { describe, expect, test } from 'vitest';
import { connectAdb, faultOfState, listDevices } from '../../../src/device/adb/index.js';
import { switchOn } from '../../../src/phone/index.js';
import { beforeCommand, TAP, watchCalls } from '../../support/faults.js';
import { recordFlow } from '../../support/flows.js';
import { DONE, loopRig, QUICK, scriptedModel, tap } from '../../support/loop.js';
import { LAUNCHER, MAPS, openPhone, SETTINGS, SMALL, startPhone, tapOn } from '../../support/phone.js';
import { replayEpisode } from '../../support/session.js';

test('fault 18: an mDNS serial keeps its space', async () => {
  const phone = await startPhone();
  switchOn(phone, 'mdns-serial');
  const device = await connectAdb({ server: phone.server, env: {} });
  expect(device.serial).toBe('adb-4c753791-lL2him (2)._adb-tls-connect._tcp');
  expect(await device.capture()).toMatchObject(SMALL);
});

test('fault 19: bad devices are listed with their remedies, and the ready one is used', async () => {
  const phone = await startPhone();
  switchOn(phone, 'bad-neighbours');
  const listed = await listDevices({ server: phone.server });
  expect(listed.map((each) => faultOfState(each)?.code)).toEqual([
    'device/unauthorized',
    'device/offline',
    undefined,
  ]);
  const device = await connectAdb({ server: phone.server, env: {} });
  expect(await device.foregroundApp()).toBe(LAUNCHER);
});

describe('fault 20: offline in mid-run', () => {
  test('for a while only delays a read', async () => {
    const { phone, android, run } = await loopRig({ timeoutMs: 180_000 });
    const dropOut = () => (setTimeout(switchOn(phone, 'offline'), 1500), tap(phone, 'Maps')());
    expect(await run(scriptedModel(dropOut, DONE))).toMatchObject({ outcome: 'complete' });
    expect([android.foregroundApp, android.inputs.length]).toEqual([MAPS, 1]);
  });

  test('for good is a fault of the device, after a bounded wait', async () => {
    const { phone, run } = await loopRig({ timeoutMs: 3000 });
    const result = await run(scriptedModel(() => (switchOn(phone, 'offline'), TAP)));
    expect(result).toMatchObject({ outcome: 'fault', fault: { code: 'device/offline' } });
  });

  test('never repeats a gesture that may have landed', async () => {
    const { phone, android, run } = await loopRig();
    android.once('input', () => setTimeout(switchOn(phone, 'offline'), 50));
    const result = await run(scriptedModel(tap(phone, 'Maps')));
    expect(result).toMatchObject({ outcome: 'fault', fault: { code: 'device/disconnected' } });
    expect(android.inputs).toHaveLength(1);
  });
});

describe('fault 21: booted, but no input service', () => {
  test('is waited for before the start', async () => {
    const { phone, device, notes } = await openPhone();
    const start = switchOn(phone, 'no-input-service');
    await expect(device.perform(TAP, SMALL)).rejects.toMatchObject({ code: 'device/not-booted' });
    let looks = 0;
    beforeCommand(phone, 'getprop', ([name]) => name === 'sys.boot_completed' && ++looks === 3 && start());
    await device.prepare();
    expect([looks, notes]).toEqual([3, [expect.stringContaining('input service')]]);
    await device.perform(TAP, SMALL);
  });

  test('is a fault if it never comes', async () => {
    const { phone, device } = await openPhone({ timeoutMs: 1500 });
    switchOn(phone, 'no-input-service');
    await expect(device.prepare()).rejects.toMatchObject({ code: 'device/not-booted' });
  });
});

test.each([undefined, 'Injecting to another application requires INJECT_EVENTS permission'])(
  'fault 22: a phone that refuses input stops the run at once: %s',
  async (wording) => {
    const { phone, run } = await loopRig();
    switchOn(phone, 'input-refused', wording);
    const calls = watchCalls(phone);
    const { fault } = await run(scriptedModel(TAP));
    expect(fault.remedy).toContain('"USB debugging (Security settings)"');
    expect(calls.filter((line) => line.startsWith('input'))).toHaveLength(1);
  },
);

describe('fault 23: asleep or locked', () => {
  test.each(['none', 'swipe'])('is woken, with a lock of kind %s', async (lock) => {
    const { phone, device } = await openPhone();
    switchOn(phone, 'asleep', lock);
    await device.prepare();
    await device.prepare();
    expect(phone.android.inputs).toEqual([{ kind: 'key', key: 'WAKEUP' }]);
    expect(await device.visibleTexts()).toContain('Maps');
  });

  test('with a PIN stops and asks, at the start and in mid-run', async () => {
    const { phone, android, device, run } = await loopRig();
    const { fault } = await run(scriptedModel(() => (switchOn(phone, 'asleep', 'pin'), TAP)));
    expect(fault).toMatchObject({ code: 'device/locked', remedy: expect.stringContaining('Unlock it') });
    await expect(device.prepare()).rejects.toMatchObject({ code: 'device/locked' });
    expect(android.inputs.filter(({ key }) => key !== 'WAKEUP')).toEqual([]);
  });

  test('is left alone by a caller that only looks', async () => {
    const phone = await startPhone();
    switchOn(phone, 'asleep');
    const device = await connectAdb({ serial: phone.serial, server: phone.server, readOnly: true });
    await expect(device.capture()).rejects.toMatchObject({ code: 'device/asleep' });
    expect(phone.android.inputs).toEqual([]);
  });
});

describe('fault 24: an "isn\'t responding" dialog', () => {
  const UNSURE = { kind: 'STOP', status: 'unsure' };
  const CLOSED = [expect.stringContaining("nexuslauncher isn't responding")];

  test.each([
    ['takes a tap', { kind: 'CLICK', x: 0.5, y: 0.1 }],
    ['makes the model give up', UNSURE],
  ])("of the system's that %s is closed, and that is logged", async (_, first) => {
    const { phone, android, notes, run } = await loopRig();
    const maps = tap(phone, 'Maps')();
    switchOn(phone, 'not-responding');
    expect(await run(scriptedModel(first, maps, DONE))).toMatchObject({ outcome: 'complete' });
    expect([android.foregroundApp, notes]).toEqual([MAPS, CLOSED]);
  });

  test("of the system's fails neither a replay nor a check", async () => {
    const recording = await recordFlow(['Settings']);
    const { phone, driven, notes, run } = await loopRig();
    const off = switchOn(phone, 'not-responding');
    expect(await replayEpisode(driven, recording, { ...QUICK, waitMs: 0 })).toMatchObject({
      outcome: 'complete',
    });
    off();
    switchOn(phone, 'not-responding');
    const checks = [{ kind: 'app', expected: SETTINGS }];
    expect(await run(scriptedModel(DONE), ['stay'], { checks })).toMatchObject({ outcome: 'complete' });
    expect(notes).toEqual([...CLOSED, ...CLOSED]);
  });

  test.each([{ kind: 'CLICK', x: 0.5, y: 0.1 }, UNSURE, DONE])(
    "of the app's fails the run at %j",
    async (move) => {
      const { phone, android, run } = await loopRig();
      tapOn(phone, 'Maps');
      switchOn(phone, 'not-responding', MAPS);
      const result = await run(scriptedModel(move), ['go'], { checks: [{ kind: 'app', expected: MAPS }] });
      expect(result).toMatchObject({
        outcome: 'check-failed',
        reason: expect.stringContaining(`${MAPS} isn't responding`),
      });
      expect(android.condition.hung).toBe(MAPS);
    },
  );
});

test('invalid UTF-8 in a window dump hides nothing', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'invalid-utf8');
  expect(await device.foregroundApp()).toBe(LAUNCHER);
});
