import { afterAll, describe, expect, test } from 'vitest';
import { Readings } from '../../src/agent/readings.js';
import { connectAdb } from '../../src/device/adb/index.js';
import { isLegible } from '../../src/device/read-by-sight.js';
import { switchOn } from '../../src/phone/index.js';
import { rect } from '../../src/phone/ui/view.js';
import { label } from '../../src/phone/ui/widgets.js';
import { Session } from '../../src/session/session.js';
import { watchCalls } from '../support/faults.js';
import { DONE, QUICK, scriptedModel, useDataFolder } from '../support/loop.js';
import { startPhone, tapOn } from '../support/phone.js';

const readings = new Readings();
afterAll(() => readings.close());

async function open(seeing = readings) {
  useDataFolder();
  const phone = await startPhone({ uptime: () => 500, size: { width: 540, height: 1200 } });
  const device = await connectAdb({ serial: phone.serial, server: phone.server });
  tapOn(phone, 'Settings', 'Search settings');
  const { android } = phone;
  const calls = watchCalls(phone);
  async function type(text: string, replace?: true) {
    const model = async () => scriptedModel({ kind: 'TYPE', text, replace }, DONE);
    const session = new Session({}, { phone: { name: phone.serial, device }, model, readings: seeing });
    const { outcome, fault } = await session.run(['append it'], QUICK);
    return fault?.code ?? outcome;
  }
  const count = (pattern: RegExp) => calls.filter((line) => pattern.test(line)).length;
  return { phone, android, field: android.keyboard.field!, type, count, dumps: () => count(/uiautomator/) };
}

/** The reader, with every field's value replaced. */
const misreading = (value: string, confidence = 1) =>
  Object.assign(new Readings(readings.reader), {
    async of(screen) {
      const reading = (await readings.of(screen))!;
      const wrong = (element) =>
        element.kind === 'field' && element.value && !/^Search/.test(element.value)
          ? { ...element, value, confidence }
          : element;
      return { ...reading, elements: reading.elements.map(wrong) };
    },
  });

test('a text is read back from the frame that settling fetched, with no UI tree', async () => {
  const { field, type, count, dumps } = await open();
  expect([await type('dark'), field.value, dumps()]).toEqual(['complete', 'dark', 0]);
  expect(count(/^screencap$/)).toBe(2);
});

describe('the UI tree judges', () => {
  test.each(['lose', 'swap', 'double'] as const)(
    'keys that an app may %s, and they are typed again',
    async (damage) => {
      const { phone, field, type } = await open();
      switchOn(phone, 'stalling-app', damage);
      expect([await type('network'), field.value]).toEqual(['complete', 'network']);
    },
  );

  test('a text that is cut short, even if the reader sees all of it', async () => {
    const { phone, type } = await open(misreading('network'));
    switchOn(phone, 'length-limit', 6);
    expect(await type('network')).toBe('device/text-garbled');
  });

  test.each([
    ['another text', misreading('dart')],
    ['the text, but is not sure', misreading('dark', 0.5)],
  ])('a right text once, if the reader sees %s', async (_, seeing) => {
    const { android, field, type, dumps } = await open(seeing);
    expect([await type('dark'), field.value, dumps()]).toEqual(['complete', 'dark', 1]);
    expect(android.inputs.filter(({ kind }) => kind === 'text')).toHaveLength(1);
  });

  test('keys that were all lost, although the hint spells them', async () => {
    const { phone, type } = await open();
    switchOn(phone, 'lost-keys', 99, 99);
    expect(await type('Search settings')).toBe('device/text-garbled');
  });

  test.each([
    [undefined, 'darknet'],
    [true, 'dark'],
  ] as const)('old text after the cursor, with replace %s', async (replace, expected) => {
    const { phone, android, field, type } = await open();
    android.keyboard.type('net');
    android.receive({ kind: 'key', key: 'MOVE_HOME' });
    switchOn(phone, 'lost-keys', 1);
    expect([await type('dark', replace), field.value]).toEqual(['complete', expected]);
  });

  test('a text that the app takes away, and it is not typed again', async () => {
    const { android, field, type } = await open();
    const chip = label(rect(20, 400, 200, 40), 'To: Ann', { size: 18, color: '#000' });
    android.on('input', () =>
      queueMicrotask(() => {
        field.value = '';
        android.filters.push((window) => ({ ...window, children: [window, chip] }));
      }),
    );
    expect(await type('ann')).toBe('complete');
    expect(android.inputs.filter(({ kind }) => kind === 'text')).toHaveLength(1);
  });

  test('everything, where the reader cannot run', async () => {
    const { field, type, dumps } = await open(Object.assign(new Readings(), { of: async () => undefined }));
    expect([await type('dark'), field.value, dumps()]).toEqual(['complete', 'dark', 2]);
  });
});

test('only a short line that could not be mistaken is judged by sight', () => {
  expect(['dark', 'ann@example.com', 'Grace Hopper', '555 0100'].filter(isLegible)).toHaveLength(4);
  expect(
    ['', ' a', 'a ', 'a  b', 'a\nb', 'é', 'Il', 'O0', '1,5.0', 'a'.repeat(33)].filter(isLegible),
  ).toEqual([]);
});
