import { describe, expect, test, vi } from 'vitest';
import { readBack } from '../../src/device/read-back.js';
import { switchOn } from '../../src/phone/index.js';
import { OWN_KEYBOARD, UNICODE_KEYBOARD } from '../../src/phone/system/input-methods.js';
import { runCli, startCli } from '../support/cli.js';
import { beforeCommand, openField, watchCalls } from '../support/faults.js';
import { envFor, QUICK } from '../support/loop.js';
import { openPhone } from '../support/phone.js';
import { sessionOn } from '../support/session.js';

test.each([
  ['Dear Ann', 'Ann', 'intact'],
  ['ANN', 'ann', 'intact'],
  ['(202) 555-0110', '202 555 0110', 'intact'],
  ['5.757', '57.57', 'garbled'],
  ['Loemipsu', 'Lorem ipsum', 'garbled'],
  ['Draft Loemipsu', 'Lorem ipsum', 'different'],
  ['6', '123456', 'different'],
  ['', 'Ann', 'different'],
])('a field that shows %j after %j is %s', (text, typed, verdict) => {
  expect(readBack({ text, password: false }, typed)).toBe(verdict);
});

test('a password is judged by its length, and a PIN in separate boxes is never typed twice', () => {
  const verdicts = ['•••••6', '••••', '•', 'PIN'].map((text) => readBack({ text, password: true }, '123456'));
  expect(verdicts).toEqual(['intact', 'garbled', 'different', 'unknown']);
});

test('a limit on length is a fault, and a field that drops spaces is not', async () => {
  const { phone, field, type } = await openField();
  const lift = switchOn(phone, 'length-limit');
  await expect(type('1234567')).rejects.toMatchObject({ code: 'device/text-garbled' });
  expect(field.value).toBe('12345');
  lift();
  field.value = '';
  beforeCommand(phone, 'uiautomator', () => (field.value = field.value.replaceAll(' ', '')));
  await type('4242 4242');
  expect(field.value).toBe('42424242');
});

test.each([
  ['all', ''],
  ['a part', 'Buy '],
])('a field that loses %s of its old text is a fault', async (_, left) => {
  const { phone, field, type } = await openField();
  field.value = 'Buy milk and ';
  beforeCommand(phone, 'input', () => (field.value = left));
  await expect(type('beans')).rejects.toMatchObject({ code: 'device/text-garbled' });
});

test('replace presses no Delete in an empty field, and empties one that cannot be read', async () => {
  const { phone, android, device, field } = await openField();
  const replace = (text: string) => device.perform({ kind: 'TYPE', text, replace: true }, android.size);
  await replace('London');
  expect(android.inputs).not.toContainEqual({ kind: 'key', key: 'DEL' });
  switchOn(phone, 'dump-fails');
  await replace('Paris');
  expect(field.value).toBe('Paris');
});

test('`do type` adds at the cursor, unless it is told to replace', async () => {
  const { phone, field } = await openField();
  field.value = 'London';
  await runCli(['do', 'type', 'derry'], { env: envFor(phone) });
  expect(field.value).toBe('Londonderry');
  await runCli(['do', 'type', 'Paris', '--replace'], { env: envFor(phone) });
  expect(field.value).toBe('Paris');
});

test('where the views cannot be read, the keyboard shows whether anything takes text', async () => {
  const { phone, android, field, type } = await openField();
  switchOn(phone, 'dump-fails');
  await type('oats');
  expect(field.value).toBe('oats');
  android.keyboard.focus(undefined);
  await expect(type('more')).rejects.toMatchObject({ code: 'device/no-field' });
});

test('where the views cannot be read, lost keys are seen on the screen', async () => {
  const { phone, device, field } = await openField({ size: { width: 720, height: 1600 }, uptime: () => 600 });
  const type = (text: string) => sessionOn({ name: 'phone', device }).send({ kind: 'TYPE', text }, QUICK);
  switchOn(phone, 'dump-fails');
  await type('Buy ');
  switchOn(phone, 'lost-keys');
  await expect(type('beans')).rejects.toMatchObject({ code: 'device/text-garbled' });
  expect(field.value).toBe('Buy ans');
});

test('with no field in focus, `do type` exits 3 and installs nothing', async () => {
  const { phone } = await openPhone();
  const { code, stderr } = await runCli(['do', 'type', 'café', '--allow-install'], { env: envFor(phone) });
  expect([code, stderr]).toEqual([3, expect.stringContaining('No text field has the focus')]);
  expect(phone.android.storage.installed.size).toBe(0);
});

test('the keyboard is installed once, after a yes', async () => {
  const consent = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true);
  const { android, field, type } = await openField({ consent });
  await type('plain ');
  await expect(type('é')).rejects.toMatchObject({ code: 'device/needs-keyboard' });
  expect(android.storage.installed.size).toBe(0);
  await type('é');
  await type('è');
  expect(field.value).toBe('plain éè');
  expect(consent.mock.calls).toEqual(Array(2).fill([expect.stringContaining('io.appium.settings')]));
});

test('an emulator needs no consent', async () => {
  const { phone, field, type } = await openField();
  switchOn(phone, 'stylus-tutorial');
  await type('é');
  expect(field.value).toBe('é');
});

test("the keyboard's log is silenced before it gets a key", async () => {
  const { phone, device, type } = await openField({ consent: async () => true });
  const levels: string[] = [];
  beforeCommand(phone, 'input', async () =>
    levels.push(await device.shell.query('getprop log.tag.UnicodeIME')),
  );
  await type('é');
  expect(levels).toEqual(['S\n']);
});

test('half an emoji is refused before anything is typed', async () => {
  const { field, type } = await openField();
  await expect(type('ok \ud83d')).rejects.toMatchObject({ code: 'input/untypable-text' });
  expect(field.value).toBe('');
});

test('the text is in no command line, which adbd would log, and in no fault', async () => {
  const { phone, type } = await openField();
  const calls = watchCalls(phone);
  await type('hunter2');
  phone.shell.commands.set('input', (args, { err }) => (err(`Error: cannot type ${args[1]}\n`), 1));
  const fault = await type('hunter2').catch((error) => error);
  expect(fault.code).toBe('device/gesture-refused');
  expect([...calls, fault.message, fault.remedy, fault.cause].join()).not.toContain('hunter2');
});

describe("the CLI puts the owner's keyboard back", () => {
  /** Stops the CLI while the helper keyboard is typing. */
  async function stopWhileTyping(how) {
    const { phone, android } = await openField();
    const env = envFor(phone);
    const { child, finished } = startCli(['do', 'type', '你好', '--allow-install'], { env });
    let during;
    beforeCommand(phone, 'input', () => {
      during ??= android.inputMethods.current;
      child.kill(how);
      return finished;
    });
    const { code } = await finished;
    expect(during).toBe(UNICODE_KEYBOARD);
    return { android, env, code };
  }

  test('after Ctrl-C', async () => {
    const { android, code } = await stopWhileTyping('SIGINT');
    expect([code, android.inputMethods.current]).toEqual([130, OWN_KEYBOARD]);
  });

  test('at the next start after a kill', async () => {
    const { android, env } = await stopWhileTyping('SIGKILL');
    expect(android.inputMethods.current).toBe(UNICODE_KEYBOARD);
    const { code, stderr } = await runCli(['do', 'press', 'home'], { env });
    expect([code, android.inputMethods.current, android.storage.files.size]).toEqual([0, OWN_KEYBOARD, 0]);
    expect(stderr).toContain("Put back the phone's keyboard");
  });
});
