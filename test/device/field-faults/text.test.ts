import { describe, expect, test } from 'vitest';
import { switchOn } from '../../../src/phone/index.js';
import { OWN_KEYBOARD, UNICODE_KEYBOARD } from '../../../src/phone/system/input-methods.js';
import { beforeCommand, openField } from '../../support/faults.js';
import { lacksProgram } from '../../support/needs.js';
import { tapOn } from '../../support/phone.js';
import { typeThroughMksh } from '../mksh.js';

const ALLOWED = { consent: async () => true };

describe.skipIf(lacksProgram('mksh'))('fault 11: shell characters', () => {
  test('arrive exactly through a real mksh, and never run', async () => {
    const examples = ['#general', '~/x', 'a$a', 'a & b | c; (d)', "it's", 'x{b,c}', 'wow!', '-n', '007'];
    expect(await typeThroughMksh(40, examples)).toBe(40);
  });
});

test('fault 12: a literal %s stays one', async () => {
  const { field, type } = await openField();
  const text = `100%sure %%s 5% ${'.'.repeat(33)}%s`;
  await type(text);
  expect(field.value).toBe(text);
});

describe('fault 13: text beyond ASCII', () => {
  test.each(['java.lang.NullPointerException', 'Killed'])('never meets %s', async (wording) => {
    const { phone, device, field, type } = await openField(ALLOWED);
    if (wording === 'Killed') switchOn(phone, 'text-killed');
    expect(await device.shell.query('input text é 2>&1')).toContain(wording);
    const text = 'R&D 100%sure 你好 مرحبا 👩‍👩‍👧 é'.repeat(4);
    await type(text);
    expect(field.value).toBe(text);
  });

  test('is refused whole, with the remedy, where the keyboard may not be installed', async () => {
    const { android, type } = await openField();
    const before = android.inputs.length;
    await expect(type('a%s café')).rejects.toMatchObject({
      code: 'device/needs-keyboard',
      remedy: expect.stringContaining('--allow-install'),
    });
    expect([android.inputs.length, android.storage.installed.size]).toEqual([before, 0]);
  });
});

describe('fault 14: a stalling app', () => {
  test.each([
    ['lose', 'Lorem ipsum'],
    ['swap', '57.57'],
    ['double', 'hello world'],
  ])('may %s characters of %j, which is then typed again', async (damage, text) => {
    const { phone, android, field, type } = await openField();
    switchOn(phone, 'stalling-app', damage);
    await type(text);
    expect(field.value).toBe(text);
    expect(android.inputs).toContainEqual({ kind: 'key', key: 'DEL' });
  });

  test('is caught in a password too, before Enter submits it', async () => {
    const { phone, android, type } = await openField();
    android.receive({ kind: 'launch', packageName: 'com.google.android.gm' });
    tapOn(phone, 'Email');
    switchOn(phone, 'stalling-app');
    await type('ann@example.com\ncorrect horse\n');
    expect(android.storage.account).toEqual({ email: 'ann@example.com', password: 'correct horse' });
  });

  test('that never keeps up is a fault', async () => {
    const { phone, android, type } = await openField();
    let keys = 0;
    beforeCommand(phone, 'input', ([verb]) => verb === 'text' && ++keys === 9 && android.keyboard.erase());
    switchOn(phone, 'stalling-app', 'lose', 3);
    await expect(type('Lorem ipsum')).rejects.toMatchObject({ code: 'device/text-garbled' });
  });

  test('never costs the text that was there before', async () => {
    const { phone, field, type } = await openField();
    field.value = 'Draft ';
    switchOn(phone, 'stalling-app');
    await type('Lorem ipsum');
    expect(field.value).toBe('Draft Lorem ipsum');
  });
});

describe('fault 15: the helper keyboard', () => {
  test("is waited for, and the owner's is put back, even with $ in its id", async () => {
    const { phone, android, field, type } = await openField(ALLOWED);
    const { inputMethods } = android;
    const own = 'com.example.keys/.Keys$Service';
    inputMethods.enabled.add((inputMethods.current = own));
    switchOn(phone, 'late-keyboard');
    await type('你好');
    expect([field.value, inputMethods.current]).toEqual(['你好', own]);
    expect([...inputMethods.enabled]).toEqual([OWN_KEYBOARD, own]);
    expect(android.storage.files.size).toBe(0);
  });

  test('that never starts types nothing', async () => {
    const { android, field, type } = await openField({ ...ALLOWED, timeoutMs: 4500 });
    android.inputMethods.bound = false;
    await expect(type('你好')).rejects.toMatchObject({ code: 'device/keyboard-refused' });
    expect([field.value, android.inputMethods.current]).toEqual(['', OWN_KEYBOARD]);
  });

  test('is put away after an interruption', async () => {
    const { android, type } = await openField(ALLOWED);
    const interrupt = new AbortController();
    android.once('input', () => interrupt.abort(new Error(android.inputMethods.current)));
    await expect(type('é'.repeat(200), interrupt.signal)).rejects.toThrow(UNICODE_KEYBOARD);
    expect(android.inputMethods.current).toBe(OWN_KEYBOARD);
  });
});

test('fault 16: the keyboard is never hidden, so no key can leave the page', async () => {
  const { phone, android, device, type } = await openField(ALLOWED);
  switchOn(phone, 'no-soft-keyboard');
  await type('Zo');
  await type('ë');
  expect(await device.shell.query('dumpsys input_method')).toContain('mInputShown=false');
  expect(android.inputs.filter(({ kind }) => kind === 'key')).toEqual([]);
  expect(await device.visibleTexts()).toContain('Zoë');
});

test.each([true, false])(
  'fault 17: the stylus tutorial is turned off on an emulator only: %s',
  async (isEmulator) => {
    const { phone, device } = await openField();
    switchOn(phone, 'stylus-tutorial', isEmulator);
    await device.prepare();
    expect((await device.visibleTexts()).includes('Try out your stylus')).toBe(!isEmulator);
  },
);

test.each([
  ['', '8264'],
  ['Buy ', 'beans'],
])('fault 36: the first keys are lost, and a field that held %j still gains %j', async (old, text) => {
  const { phone, field, type } = await openField();
  field.value = old;
  switchOn(phone, 'lost-keys');
  await type(text);
  expect(field.value).toBe(old + text);
});

test('fault 36: old text that could be a part of the new is never erased', async () => {
  const { phone, field, type } = await openField();
  field.value = '6';
  switchOn(phone, 'lost-keys');
  await expect(type('8264')).rejects.toMatchObject({ code: 'device/text-garbled' });
  expect(field.value).toBe('664');
});
