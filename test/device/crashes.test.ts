import { expect, test } from 'vitest';
import { crashIn } from '../../src/device/crashes.js';
import { switchOn } from '../../src/phone/index.js';
import { DONE, loopRig, scriptedModel, tap } from '../support/loop.js';
import { MAPS } from '../support/phone.js';

const line = (message: string) => `1790000000.123  1413  1428 ${message}`;
const START = line(
  'I ActivityTaskManager: START u0 {act=android.intent.action.MAIN cmp=com.shop/.Main} from uid 2000',
);
const JAVA = line('E AndroidRuntime: Process: com.shop, PID: 4851');

test.each([
  ['a crash', [START, JAVA], 'com.shop has crashed.'],
  ['one in a second process', [START, JAVA.replace('shop', 'shop:sync')], 'com.shop has crashed.'],
  [
    'a native one',
    [START, line('F DEBUG   : pid: 7, tid: 9, name: gl  >>> com.shop <<<')],
    'com.shop has crashed.',
  ],
  [
    'one in an app that was already in front',
    [JAVA, line('W ActivityManager:   Force finishing activity com.shop/.Main')],
    'com.shop has crashed.',
  ],
  ['a hang', [line('E ActivityManager: ANR in com.shop (com.shop/.Main)')], "com.shop isn't responding."],
  ['no crash of an app that was not used', [START, JAVA.replace('shop', 'shopping')], undefined],
  ['no hang of a background app', [START, line('E ActivityManager: ANR in com.mail')], undefined],
  [
    'no hang of the launcher',
    [line('E ActivityManager: ANR in com.miui.home (com.miui.home/.L)')],
    undefined,
  ],
])('the log shows %s', (_, lines, crash) => {
  expect(crashIn(lines)).toBe(crash);
});

test.each(['java', 'native'] as const)(
  'fault 35: a %s crash fails a run whose checks pass, and not the next run',
  async (kind) => {
    const { phone, run } = await loopRig({ uptime: () => 0 });
    const checks = [{ kind: 'app', expected: MAPS }] as const;
    const openMaps = () =>
      run(scriptedModel({ kind: 'PRESS', key: 'home' }, tap(phone, 'Maps'), DONE), undefined, { checks });
    const crashed = { outcome: 'check-failed', reason: `${MAPS} has crashed.`, checks: [{ passed: true }] };
    switchOn(phone, 'crash', kind);
    expect(await openMaps()).toMatchObject({
      ...crashed,
      logcat: expect.stringContaining('Force finishing'),
    });
    expect(await openMaps()).toMatchObject({ outcome: 'complete' });
    switchOn(phone, 'crash', kind);
    expect(await openMaps()).toMatchObject(crashed);
  },
);

test('a hang fails a run, though the app has recovered by the end', async () => {
  const { phone, run } = await loopRig();
  const hangBriefly = () => (switchOn(phone, 'not-responding', MAPS)(), DONE);
  expect(await run(scriptedModel(tap(phone, 'Maps'), hangBriefly))).toMatchObject({
    outcome: 'check-failed',
    reason: `${MAPS} isn't responding.`,
  });
});
