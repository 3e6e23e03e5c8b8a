import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { switchOn } from '../../src/phone/index.js';
import { checkDisk, checkNode } from '../../src/session/doctor/computer.js';
import { compareDecisions } from '../../src/session/doctor/model.js';
import { examinePhones } from '../../src/session/doctor/phones.js';
import { SelfTest } from '../../src/session/doctor/self-test.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { runCli } from '../support/cli.js';
import { serveAsEmulator } from '../support/emulator.js';
import { envFor } from '../support/loop.js';
import { LAUNCHER, openPhone, startPhone, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

const fresh = () => ({ ISHIFT_CACHE_DIR: tempFolder(), ISHIFT_CONFIG_DIR: tempFolder() });

test('a sound phone passes every check, and a model that is not pulled is a warning', async () => {
  const phone = await startPhone();
  const { code, jsonLines } = await runCli(['doctor', '--json'], { env: { ...envFor(phone), ...fresh() } });
  const lines = jsonLines();
  const statuses = lines.slice(0, -3).map(({ check, status }) => `${check} ${status}`);
  const sound = ['node', 'adb', 'authorised', 'booted', 'awake', 'capture', 'inject', 'appium', 'provider'];
  expect(statuses).toEqual([...sound.map((check) => `${check} ok`), 'model warning']);
  expect(lines.slice(-3)).toMatchObject([
    { check: 'disk' },
    { check: 'disk' },
    { type: 'doctor', failed: 0 },
  ]);
  expect(lines[5]).toMatchObject({
    type: 'check',
    device: phone.serial,
    message: 'Screenshots are 360x800.',
  });
  expect(code).toBe(0);
});

test('each failure is printed with its remedy, hides no other, and exits 3', async () => {
  const phone = await startPhone();
  switchOn(phone, 'input-refused');
  const env = { ...envFor(phone), ...fresh() };
  const { code, stdout } = await runCli(['doctor', '--model', 'no such model'], { env });
  expect(stdout).toMatch(/^failed +inject .*\n +Turn on "USB debugging \(Security settings\)"/m);
  expect(stdout).toMatch(/^failed +model .*\n +Give ishift-mini/m);
  expect([code, stdout]).toEqual([3, expect.stringContaining('2 failed')]);
});

test.each([
  [['offline'], ['authorised failed device/offline']],
  [['bad-neighbours'], ['authorised warning device/unauthorized', 'authorised warning device/offline']],
  [['no-input-service'], ['booted failed device/not-booted']],
  [['asleep', 'none'], ['awake warning device/asleep']],
  [['asleep', 'swipe'], ['awake warning device/locked']],
  [['asleep', 'pin'], ['awake failed device/locked']],
  [['secure-black'], ['capture failed device/protected-screen']],
])('a phone with the fault %j is reported, and left as it is', async (fault, expected) => {
  const phone = await startPhone();
  switchOn(phone, ...fault);
  const problems = [];
  for await (const { check, status, code } of examinePhones({ server: phone.server })) {
    if (status !== 'ok') problems.push(`${check} ${status} ${code}`);
  }
  expect(problems).toEqual(expected);
  expect(phone.android.inputs.filter(({ key }) => key !== '0')).toEqual([]);
});

test('fault 42: a PIN is noticed though the lock screen does not mention it', async () => {
  const phone = await startPhone();
  switchOn(phone, 'asleep', 'pin');
  switchOn(phone, 'android-17');
  const findings = [];
  for await (const finding of examinePhones({ server: phone.server })) findings.push(finding);
  expect(findings).toContainEqual(expect.objectContaining({ check: 'awake', status: 'failed' }));
});

test('an old Node and a folder that cannot be written are failures', async () => {
  expect(() => checkNode('20.9.0')).toThrow('too old');
  expect(checkNode('100.0.0')).toBe('Node 100.0.0.');
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  await expect(checkDisk(join(file, 'data'))).rejects.toMatchObject({ code: 'environment/cannot-write' });
});

test('the self-test drives Settings, changes nothing, and reports nothing personal', async () => {
  const [phone, cwd] = [await startPhone(), tempFolder()];
  const { android } = phone;
  const getprop = phone.shell.commands.get('getprop');
  phone.shell.commands.set('getprop', (args, call) =>
    args[0] === 'ro.boot.qemu' ? call.out('1\n') : getprop(args, call),
  );
  const { env } = await serveAsEmulator(phone);
  tapOn(phone, 'Settings', 'Network & internet');
  const before = structuredClone(android.storage);
  const { code, stdout } = await runCli(['doctor', '--self-test'], {
    cwd,
    env: { ...envFor(phone), ...fresh(), ...env },
  });
  expect(code, stdout).toBe(0);
  expect([android.storage, android.foregroundApp]).toEqual([before, LAUNCHER]);

  const text = readFileSync(join(cwd, 'ishift-self-test.json'), 'utf8');
  const { checks, ms, ...report } = JSON.parse(text);
  const steps = ['connect', 'frames', 'touches', 'open', 'read', 'scroll', 'tap', 'type', 'keys', 'grpc'];
  expect(checks.slice(-steps.length)).toEqual(steps.map((check) => ({ check, status: 'ok' })));
  expect(report).toMatchObject({ driver: 'adb', grpc: 'used', phone: { android: '14', width: 360 } });
  expect([ms.capture.length, ms.scroll.length, ms.tap.length]).toEqual([5, 2, 1]);
  for (const personal of [phone.serial, tmpdir(), 'Network']) expect(text).not.toContain(personal);
});

test.each([
  ['dead-screen', ['scroll', 'tap'], ['launch', 'swipe', 'tap', 'key']],
  ['shade', ['open'], ['launch']],
])('with the fault %s the self-test fails %j, and sends only %j', async (fault, failed, sent) => {
  const { phone, device } = await openPhone();
  const reader = new ScreenReader();
  onTestFinished(() => reader.close());
  switchOn(phone, fault);
  const findings = [];
  for await (const finding of new SelfTest(device, reader, device).run()) findings.push(finding);
  expect(findings.filter(({ status }) => status === 'failed').map(({ check }) => check)).toEqual(failed);
  expect(phone.android.inputs.map(({ kind }) => kind)).toEqual(sent);
});

test('a GPU that taps elsewhere is a failure, and one that is slower a warning', () => {
  const on = (hardware, x, ms) => ({ hardware, action: { kind: 'CLICK', x, y: 0.5 }, ms });
  const cpu = on('cpu in int8', 0.5, 500);
  expect(compareDecisions(on('cuda in fp16', 0.505, 40), cpu)).toMatch(
    /^They agree: .* 40 ms on cuda .* 500 ms on cpu/,
  );
  expect(compareDecisions(on('cuda in fp16', 0.6, 40), cpu)).toMatchObject({ status: 'failed' });
  expect(compareDecisions(on('cuda in fp16', 0.5, 900), cpu)).toMatchObject({ status: 'warning' });
});
