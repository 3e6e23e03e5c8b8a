import { expect, onTestFinished, test, vi } from 'vitest';
import { switchOn } from '../../src/phone/index.js';
import { looksSame } from '../../src/screen/compare.js';
import { startPhone, tapOn } from '../support/phone.js';

test('with real delays, the screen moves after a touch that changes it, and then rests', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => void vi.restoreAllMocks());
  const [phone, plain] = [await startPhone(), await startPhone()];
  switchOn(phone, 'real-delays');
  const at = (time: number) => ((now = time), phone.android.screen());
  for (const each of [phone, plain]) tapOn(each, 'Settings');
  const frames = [await at(100), await at(200), await at(300)];
  const settings = await plain.android.screen();
  expect(frames.map((frame) => looksSame(frame, settings))).toEqual([false, false, true]);
  expect(looksSame(frames[0], frames[1])).toBe(false);

  phone.android.receive({ kind: 'key', key: 'VOLUME_UP' });
  expect(looksSame(await at(400), settings)).toBe(true);
});
