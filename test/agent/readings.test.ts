import { expect, onTestFinished, test } from 'vitest';
import { Readings } from '../../src/agent/readings.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { openPhone } from '../support/phone.js';

test('a screen is read once, and a reader that cannot run gives nothing', async () => {
  const { device } = await openPhone();
  const screen = await device.capture();
  const [readings, broken] = [
    new Readings(),
    new Readings(new ScreenReader({ provider: process.platform === 'darwin' ? 'dml' : 'coreml' })),
  ];
  onTestFinished(async () => void (await Promise.all([readings.close(), broken.close()])));
  const reading = await readings.of(screen);
  expect(reading?.elements.map(({ text }) => text)).toContain('Maps');
  expect(await readings.of({ ...screen })).toBe(reading);
  expect(await broken.of(screen)).toBeUndefined();
});
