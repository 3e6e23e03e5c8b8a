import { expect, test } from 'vitest';
import { objectionOutside } from '../../../src/agent/app-guard.js';
import { moveOfStroke } from '../../../src/device/touches/gestures.js';
import { TouchSource } from '../../../src/device/touches/touch-source.js';
import { switchOn } from '../../../src/phone/index.js';
import { beforeCommand, openField, TAP } from '../../support/faults.js';
import { CONTACTS, MAPS, openPhone, pointOf, SMALL, tapOn } from '../../support/phone.js';

test('fault 38: --app lets no tap through to the shade', async () => {
  const { phone, device } = await openPhone();
  tapOn(phone, 'Maps');
  expect(await objectionOutside([MAPS], TAP, device)).toBeUndefined();
  switchOn(phone, 'shade');
  expect(await objectionOutside([MAPS], TAP, device)).toContain('com.android.systemui is in front');
});

test("fault 39: another display's app is not in front, and does not shape a scroll", async () => {
  const { phone, device } = await openPhone();
  tapOn(phone, 'Maps');
  switchOn(phone, 'second-display');
  expect(await device.foregroundApp()).toBe(MAPS);
  expect(await device.scrollArea()).toEqual({ window: [0, 0, SMALL.width, SMALL.height] });
});

test('a scroll is not aimed at a picture-in-picture window', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'picture-in-picture');
  expect(await device.scrollArea()).toEqual({ window: [0, 0, SMALL.width, SMALL.height] });
});

test('fault 40: a scroll is not sent if its dialog closes while the views are read', async () => {
  const { phone, device, notes } = await openPhone();
  beforeCommand(phone, 'uiautomator', switchOn(phone, 'list-dialog'));
  await device.perform({ kind: 'SCROLL', direction: 'down' }, SMALL);
  expect([phone.android.inputs, notes]).toEqual([[], [expect.stringContaining('was not sent')]]);
});

test('fault 41: a debug build opens at its own activity', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'leak-canary');
  await device.perform({ kind: 'OPEN', app: MAPS }, SMALL);
  expect(phone.android.foregroundApp).toBe(MAPS);
});

test('fault 42: touches can be read on Android 17', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'android-17');
  const source = await TouchSource.open(device.shell);
  expect(await source.layout()).toMatchObject({ size: SMALL, rotation: 0 });
});

test('fault 43: a key under a stashed taskbar is typing, and not a tap to be stored', async () => {
  const { phone, device } = await openField();
  switchOn(phone, 'stashed-taskbar');
  const source = await TouchSource.open(device.shell);
  const { x, y } = pointOf(phone, 'v');
  expect(y).toBeGreaterThan(0.8);
  const stroke = { points: [{ x: x * 1000, y: y * 1000, ms: 0 }], startMs: 0, endMs: 50 };
  const axes = { x: { min: 0, max: 999 }, y: { min: 0, max: 999 } };
  const [layout, habits] = [await source.layout(), { ...source.habits, navigatesByGesture: true }];
  expect(moveOfStroke(stroke, axes, layout, habits)).toEqual({ kind: 'typing' });
  const swipe = { ...stroke, points: [995, 700].map((y, at) => ({ x: 500, y, ms: 50 * at })) };
  const toTheEdge = { ...layout, keyboard: [0, 500, 360, 800] as const };
  expect(moveOfStroke(swipe, axes, toTheEdge, habits)).toEqual({ kind: 'PRESS', key: 'home' });
});

test('fault 44: a protected screen is recognised on a Samsung', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'hex-flags');
  switchOn(phone, 'secure-black');
  await expect(device.capture()).rejects.toMatchObject({ code: 'device/protected-screen' });
});

test('fault 45: apps are opened and cleared for the user in front, by number', async () => {
  const { phone, device } = await openPhone();
  switchOn(phone, 'android-7');
  await device.perform({ kind: 'OPEN', app: 'Contacts' }, SMALL);
  expect(phone.android.foregroundApp).toBe(CONTACTS);
  await device.setUp.clear(CONTACTS);
  expect(phone.android.foregroundApp).not.toBe(CONTACTS);
});
