import { expect, test } from 'vitest';
import { runChecks } from '../../src/agent/checks.js';
import { settle } from '../../src/device/settle.js';
import { switchOn } from '../../src/phone/index.js';
import { LAUNCHER, MAPS, pointOf, SETTINGS, SMALL, startPhone, tapOn } from '../support/phone.js';

/** What every driver must do. `connect` gives the device for a virtual phone. */
export function testContract(connect) {
  async function open(options = {}) {
    const phone = await startPhone(options);
    const device = await connect(phone);
    return { phone, device, act: (gesture) => device.perform(gesture, phone.android.size) };
  }

  test('a full-size frame arrives byte for byte', async () => {
    const { phone, device } = await open({ size: undefined, uptime: () => 0 });
    const screen = await device.capture();
    expect([screen.width, screen.height]).toEqual([1080, 2400]);
    expect(Buffer.compare(screen.rgba, (await phone.android.screen()).rgba)).toBe(0);
  });

  test('a tap opens Maps, the screen settles, and back leaves it', async () => {
    const { phone, device, act } = await open();
    const before = await device.capture();
    await act({ kind: 'CLICK', ...pointOf(phone, 'Maps') });
    expect(await settle(device, before, { stillTimeoutMs: 60_000 })).toMatchObject({
      changed: true,
      still: true,
    });
    expect(await device.foregroundApp()).toBe(MAPS);
    expect(await device.visibleTexts()).toContain('Search here');
    await act({ kind: 'PRESS', key: 'back' });
    expect(await device.foregroundApp()).toBe(LAUNCHER);
    expect(phone.android.storage.files.size).toBe(0);
  });

  test('open, scroll, recents, home and a long press', async () => {
    const { phone, device, act } = await open();
    await act({ kind: 'OPEN', app: 'Settings' });
    expect(await device.foregroundApp()).toBe(SETTINGS);
    expect(await device.visibleTexts()).toContain('Network & internet');
    await act({ kind: 'SCROLL', direction: 'down' });
    await act({ kind: 'SCROLL', direction: 'down' });
    expect(await device.visibleTexts()).toContain('About phone');
    expect(await device.visibleTexts()).not.toContain('Network & internet');
    await act({ kind: 'PRESS', key: 'recents' });
    expect(await device.visibleTexts()).toEqual(expect.arrayContaining(['Recent apps', 'Settings']));
    await act({ kind: 'PRESS', key: 'home' });
    await act({ kind: 'LONG_PRESS', ...pointOf(phone, 'Maps') });
    expect(await device.visibleTexts()).toContain('App info');
  });

  test('text arrives exactly', async () => {
    const { phone, device, act } = await open();
    const text = `-n it's "100%sure" %%s #a $HOME \\ \`id\` {a,b}; input keyevent 3 & <b> ${'long '.repeat(100)}`;
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    await act({ kind: 'TYPE', text });
    expect(await device.visibleTexts()).toContain(text);
  });

  /** Whether `text` passes, and whether `no-text` does. */
  async function verdicts(device, expected: string) {
    const checks = (['text', 'no-text'] as const).map((kind) => ({ kind, expected }));
    return (await runChecks(device, checks, { patienceMs: 0 })).map(({ passed }) => passed);
  }
  const [SHOWN, ABSENT] = [
    [true, false],
    [false, true],
  ];

  test('faults 31 to 34: checks see what a person sees', async () => {
    const { phone, device } = await open();
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    const under = async (words: string, ...fault) => {
      const switchOff = switchOn(phone, ...fault);
      return await verdicts(device, words).finally(switchOff);
    };
    expect(await under('Checkout', 'off-screen-view')).toEqual(ABSENT);
    expect(await under('Checkout', 'off-screen-view', 'Checkout', '[400,100][700,140]')).toEqual(ABSENT);
    expect(await under('Checkout', 'off-screen-view', 'Checkout', '[300,100][700,140]')).toEqual(SHOWN);
    expect(await under('Last name', 'invisible-characters')).toEqual(SHOWN);
    expect(await under('Last name', 'invisible-characters', '\u2060')).toEqual(SHOWN);
    expect(await under('This field is required', 'pop-up')).toEqual(SHOWN);
    expect(await under('First name', 'pop-up')).toEqual(SHOWN);
    for (const kind of ['web', 'native']) {
      expect(await under('First name', 'dialog', kind)).toEqual(ABSENT);
      expect(await under('session has expired', 'dialog', kind)).toEqual(SHOWN);
    }
    for (const key of ['Shift', 'Overview']) expect(await verdicts(device, key)).toEqual(ABSENT);
  });

  test('typing with no field in focus is a fault, also after Enter has left the last one', async () => {
    const { phone, act } = await open();
    await expect(act({ kind: 'TYPE', text: 'oats' })).rejects.toMatchObject({ code: 'device/no-field' });
    expect(phone.android.inputs).toEqual([]);
    await act({ kind: 'OPEN', app: 'com.google.android.gm' });
    tapOn(phone, 'Email');
    const text = 'ann@example.com\nhunter2\noats';
    await expect(act({ kind: 'TYPE', text })).rejects.toMatchObject({ code: 'device/no-field' });
    expect(phone.android.storage.account).toMatchObject({ password: 'hunter2' });
  });

  test('faults 36 and 37: a field ends with its old text and the new, or typing is a fault', async () => {
    const { phone, act } = await open();
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    const field = phone.android.keyboard.field!;
    for (const [old, text, ...fault] of [
      ['', '8264', 'lost-keys', 2, Infinity],
      ['Buy ', 'beans', 'lost-keys', 2, Infinity],
      ['Buy ', 'beans', 'length-limit', 6],
    ] as const) {
      field.value = old;
      const switchOff = switchOn(phone, ...fault);
      await expect(act({ kind: 'TYPE', text })).rejects.toMatchObject({ code: 'device/text-garbled' });
      switchOff();
    }
  });

  test('replace leaves only the new text, wherever the cursor was, and with no text it clears', async () => {
    const { phone, act } = await open();
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    const { keyboard } = phone.android;
    const field = keyboard.field!;
    for (const [old, text, key] of [
      ['London', 'Paris', 'MOVE_END'],
      ['Paris, Texas', 'Paris', 'MOVE_HOME'],
      ['one\ntwo', 'three', 'MOVE_END'],
      ['', 'First', 'MOVE_END'],
      ['one\ntwo', '', 'MOVE_END'],
      ['', '', 'MOVE_END'],
    ] as const) {
      field.value = old;
      keyboard.edit(key);
      await act({ kind: 'TYPE', text, replace: true });
      expect(field.value).toBe(text);
    }
    await act({ kind: 'OPEN', app: 'com.google.android.gm' });
    tapOn(phone, 'Password');
    keyboard.field!.value = 'wrong';
    await act({ kind: 'TYPE', text: 'hunter2', replace: true });
    expect(keyboard.field!.value).toBe('hunter2');
  });

  test('replace is a fault in a field that puts its old text back', async () => {
    const { phone, act } = await open();
    tapOn(phone, 'Contacts', 'Create contact', 'First name');
    let added = '';
    Object.defineProperty(phone.android.keyboard.field, 'value', {
      get: () => `1${added}`,
      set: (text: string) => (added = text.replace(/^1/, '')),
    });
    await expect(act({ kind: 'TYPE', text: '5', replace: true })).rejects.toMatchObject({
      code: 'device/text-garbled',
    });
  });

  test('fault 38: the app under the notification shade is not in front', async () => {
    const { phone, device } = await open();
    tapOn(phone, 'Maps');
    switchOn(phone, 'shade');
    expect(await device.foregroundApp()).toBe('com.android.systemui');
  });

  test('fault 40: a scroll starts clear of the keyboard, and inside a dialog or a sheet', async () => {
    const { phone, device, act } = await open();
    const scroll = (direction) => act({ kind: 'SCROLL', direction });
    tapOn(phone, 'Settings', 'Search settings');
    await scroll('down');
    expect(await device.visibleTexts()).not.toContain('Network & internet');
    await act({ kind: 'PRESS', key: 'back' });
    for (const kind of ['dialog', 'sheet'] as const) {
      const close = switchOn(phone, 'list-dialog', kind);
      await scroll('down');
      const shown = await device.visibleTexts();
      expect([shown.includes('Choice 1'), shown.includes('Choice 4')], kind).toEqual([false, true]);
      await scroll('up');
      expect(await device.visibleTexts()).toContain('Choice 1');
      close();
    }
  });

  test('a double tap, a swipe, a drag, the other keys, a link and a turn of the screen', async () => {
    const { phone, device, act } = await open();
    const { android } = phone;
    await device.setUp.openLink("tasks://new?title=it's $(id); ok&more=1");
    await act({ kind: 'DOUBLE_TAP', ...pointOf(phone, 'Stamps') });
    const { y } = pointOf(phone, 'Pencil');
    await act({ kind: 'SWIPE', x: 0.8, y, to: { x: 0.1, y } });
    await act({ kind: 'DRAG', ...pointOf(phone, 'Milk'), to: pointOf(phone, 'Done') });
    for (const key of ['tab', 'delete', 'volume-up', 'volume-up', 'volume-down'])
      await act({ kind: 'PRESS', key });
    expect(android.storage).toMatchObject({
      tasks: { items: [{ starred: true }], done: ['Milk'] },
      volume: 8,
    });
    expect(android.keyboard.field?.value).toBe("it's $(id); o");
    await expect(device.setUp.openLink('shop://cart')).rejects.toMatchObject({ code: 'input/bad-link' });

    let undo;
    await device.setUp.rotate('landscape', (given) => (undo = given));
    expect(android.size.width).toBe(SMALL.height);
    await undo();
    expect(android.size).toEqual(SMALL);
  });

  test('calls may overlap', async () => {
    const { device } = await open();
    const screens = await Promise.all(Array.from({ length: 6 }, () => device.capture()));
    for (const screen of screens) expect(screen).toMatchObject(SMALL);
  });
}
