import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { IshiftError } from '../../src/errors.js';
import { switchOn } from '../../src/phone/faults/index.js';
import type { VirtualPhone } from '../../src/phone/index.js';
import { junitXml } from '../../src/report/junit.js';
import { loadTests } from '../../src/suite/load.js';
import { assertRunnable, planTests } from '../../src/suite/plan.js';
import { runTests, type SuiteOptions } from '../../src/suite/run.js';
import { moveOffScreen } from '../support/app-changes.js';
import { DONE, QUICK, scriptedModel, useDataFolder } from '../support/loop.js';
import { ROOT } from '../support/needs.js';
import { CONTACTS, MAPS, openPhone, SETTINGS } from '../support/phone.js';
import { obey, openingTests, parseJunit, suiteFile } from '../support/suite.js';

const DISPLAY = `setup: { clear: ${SETTINGS}, launch: ${SETTINGS} }
tests:
  - { name: Battery, goals: 'tap "Battery"', expect: { text: Battery Saver, no-text: Storage } }
`;

async function rig(suite: string, phoneCount = 1) {
  const data = useDataFolder();
  const opened = await Promise.all(Array.from({ length: phoneCount }, () => openPhone({ uptime: () => 0 })));
  const phones = opened.map(({ phone }) => phone);
  const file = suiteFile(suite);
  const scripted = scriptedModel(obey(phoneCount === 1 ? phones[0] : undefined));
  const model = vi.fn(async () => scripted);
  const plan = async () => planTests(await loadTests([file]));
  const run = async (options: Partial<SuiteOptions> = {}) => {
    const driven = opened.map(({ device }, at) => ({ name: `phone ${at + 1}`, device }));
    const whole = await runTests(await plan(), driven, { ...QUICK, waitMs: 0, model, ...options });
    const cases = parseJunit(junitXml(whole)).testsuite[0].testcase;
    return { ...whole, cases, statuses: whole.results.map(({ status }) => status), first: whole.results[0]! };
  };
  return { phones, android: phones[0]!.android, file, data, model, scripted, plan, run };
}

/** Every file under a folder, with its content. */
const contentOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name), 'latin1')]);

/** The phone dies as it is sent its tap of this number. */
function dieAtTap(phone: VirtualPhone, count: number) {
  phone.android.on('input', ({ kind }) => void (kind === 'tap' && --count === 0 && phone.close()));
}

describe('recordings', () => {
  test('the first run uses the model and stores its episode; the next replays it without', async () => {
    const { run, model, file } = await rig(DISPLAY);
    const { first } = await run();
    const stored = first.attempts[0]!.stored!;
    expect(first).toMatchObject({ status: 'passed', attempts: [{ mode: 'model', device: 'phone 1' }] });
    expect(dirname(stored)).toBe(join(dirname(file), 'app.episodes'));

    const before = contentOf(dirname(file));
    model.mockClear();
    expect((await run()).first).toMatchObject({ status: 'passed', attempts: [{ mode: 'replay' }] });
    expect(model).not.toHaveBeenCalled();
    expect(contentOf(dirname(file))).toEqual(before);
  });

  test('an edited goal is worked out again, an edited check is not, and a failure keeps the old episode', async () => {
    const { run, file } = await rig(DISPLAY);
    const stored = (await run()).first.attempts[0]!.stored!;
    writeFileSync(file, DISPLAY.replace('Battery Saver', 'Absent'));
    expect((await run()).first.attempts).toMatchObject([{ mode: 'replay', outcome: 'check-failed' }]);

    writeFileSync(file, DISPLAY.replace('"Battery"', '"Notifications"'));
    expect((await run()).first.attempts).toMatchObject([{ mode: 'model', outcome: 'check-failed' }]);
    expect((await readEpisode(stored)).header.goals).toEqual(['tap "Battery"']);

    writeFileSync(file, DISPLAY.replace('"Battery"', '"Notifications"').replace('Battery Saver', 'Bubbles'));
    expect((await run()).first.attempts).toMatchObject([{ mode: 'model', stored }]);
    expect((await readEpisode(stored)).header.goals).toEqual(['tap "Notifications"']);
    expect((await run({ frozen: true })).statuses).toEqual(['passed']);
  });

  test("the model's word that it is done passes nothing, and stores nothing", async () => {
    const { run, file } = await rig(DISPLAY);
    const { cases } = await run({ model: async () => scriptedModel(DONE) });
    expect(cases[0].failure).toMatchObject({
      type: 'check-failed',
      message: expect.stringContaining('Battery Saver'),
    });
    expect(cases[0]['system-err']).toContain('ActivityTaskManager');
    expect(readdirSync(dirname(file))).toEqual(['app.yaml']);
  });

  test('frozen fails a test that is new or edited, with no model, gesture or write', async () => {
    const { run, file, model, android } = await rig(DISPLAY);
    await run();
    writeFileSync(file, DISPLAY.replace('"Battery"', '"Apps"') + openingTests(1).slice('tests:\n'.length));
    const [before, inputs] = [contentOf(dirname(file)), android.inputs.length];
    model.mockClear();
    const { cases } = await run({ frozen: true, retries: 2 });
    expect(cases.map(({ failure }) => failure.message)).toEqual([
      expect.stringContaining('goals have changed'),
      expect.stringContaining('no stored episode'),
    ]);
    expect([model.mock.calls, contentOf(dirname(file)), android.inputs.length]).toEqual([[], before, inputs]);
  });

  test('a changed app diverges; healing passes it, and only update stores the repair', async () => {
    const { run, file, android } = await rig(DISPLAY);
    await run();
    moveOffScreen(android, 'Battery');
    const before = contentOf(dirname(file));
    expect((await run()).first.attempts).toMatchObject([{ outcome: 'diverged' }]);
    expect((await run({ heal: true, update: true, frozen: true })).statuses).toEqual(['failed']);
    expect((await run({ heal: true })).statuses).toEqual(['passed']);
    expect(contentOf(dirname(file))).toEqual(before);
    expect((await run({ heal: true, update: true })).first.attempts[0]!.stored).toBeDefined();
    expect((await run({ frozen: true })).statuses).toEqual(['passed']);
  });

  test('a recording that lost a screenshot is an error of that test alone, and is not retried', async () => {
    const { run } = await rig(openingTests(2));
    rmSync(join((await run()).first.attempts[0]!.stored!, '001.png'));
    const { statuses, first } = await run({ retries: 3 });
    expect(statuses).toEqual(['error', 'passed']);
    expect(first.attempts).toMatchObject([{ fault: { code: 'input/bad-episode' } }]);
  });

  test('a model that cannot load is an error for the tests that need it, and the others replay', async () => {
    const { run, file } = await rig(openingTests(1));
    await run();
    writeFileSync(file, openingTests(2));
    const model = () => Promise.reject(new IshiftError('model/missing', 'No model.', 'Pull it.'));
    expect((await run({ model })).statuses).toEqual(['passed', 'error']);
  });
});

describe('set-up and secrets', () => {
  test('an APK is installed once, and each test gets its app cleared and started afresh', async () => {
    const apk = join(ROOT, 'node_modules/io.appium.settings/apks/settings_apk-debug.apk');
    const each = `goals: 'tap "Alice Moreau"', expect: { text: alice@example.com }`;
    const { run, android, phones } =
      await rig(`setup: { install: ${apk}, clear: ${CONTACTS}, launch: ${CONTACTS} }
tests: [{ name: a, ${each} }, { name: b, setup: { clear: [] }, ${each} }]`);
    android.storage.contacts = [];
    const pm = vi.fn(phones[0]!.shell.commands.get('pm')!);
    phones[0]!.shell.commands.set('pm', pm);
    expect((await run()).statuses).toEqual(['passed', 'passed']);
    const verbs = pm.mock.calls.map(([[verb]]) => verb).filter((verb) => /install|clear/.test(verb!));
    expect(verbs).toEqual(['install', 'clear']);
  });

  test('a missing APK or secret is refused before any test', async () => {
    const { plan, file } = await rig(`setup: { install: absent.apk }\n${openingTests(1)}`);
    await expect(assertRunnable(await plan())).rejects.toThrow(
      /app\.yaml:3: .*absent\.apk, which does not exist/,
    );
    writeFileSync(file, 'secrets: PIN\ntests: [{ name: a, goals: "type ${PIN}", expect: { text: b } }]');
    await expect(assertRunnable(await plan(), {})).rejects.toThrow(/app\.yaml:2: The secret PIN is not set/);
  });

  test('a secret reaches the phone and nothing else, and an episode reads only what the suite lists', async () => {
    const env = { PLACE: 'Hidden Harbour' };
    const setup = `setup: { launch: ${MAPS} }`;
    const goals = `goals: ['tap "Search here"', 'type \${PLACE}']`;
    const suite = `secrets: PLACE\n${setup}\ntests: [{ name: a, ${goals}, expect: { text: '\${PLACE}' } }]`;
    const { run, plan, file, data, phones, scripted } = await rig(suite);
    const stored = (await run({ env })).first.attempts[0]!.stored!;

    phones[0]!.shell.commands.set('logcat', (_, { out }) => out(`I Maps: searching for ${env.PLACE}\n`));
    writeFileSync(file, suite.replace('{ text:', '{ no-text:'));
    const failed = await run({ env });
    expect(failed.cases[0]['system-err']).toBe('I Maps: searching for ${PLACE}');
    const written = [
      failed,
      contentOf(data),
      contentOf(dirname(file)),
      scripted.seen.map(({ goal }) => goal),
    ];
    expect(JSON.stringify(written)).not.toContain(env.PLACE);

    writeFileSync(file, `${setup}\ntests: [{ name: a, episode: ${stored}, expect: { app: ${MAPS} } }]`);
    await expect(assertRunnable(await plan(), env)).rejects.toMatchObject({
      remedy: expect.stringContaining(`under "secrets"`),
    });
  });
});

describe('retries and phones', () => {
  test('a pass on retry is flaky, and a test that never passes keeps each attempt', async () => {
    const { run, data } = await rig(openingTests(2).replace(SETTINGS, 'com.example.absent'));
    const lazy = scriptedModel(DONE, obey());
    const out = join(data, 'out');
    const { statuses, cases, results } = await run({ model: async () => lazy, retries: 2, out });
    expect(statuses).toEqual(['flaky', 'failed']);
    expect(cases[0]).toMatchObject({ flakyFailure: [{ type: 'check-failed' }] });
    expect(cases[0].failure).toBeUndefined();
    expect(cases[1]).toMatchObject({ failure: { type: 'check-failed' }, rerunFailure: [{}, {}] });
    const episodes = results.flatMap(({ attempts }) => attempts.map(({ episode }) => episode!));
    expect(new Set(episodes.filter((folder) => folder.startsWith(out) && existsSync(folder))).size).toBe(5);
  });

  test("a dying phone's test is an error, its other tests move, and each is reported once", async () => {
    const { run, phones } = await rig(openingTests(8), 2);
    dieAtTap(phones[1]!, 1);
    const [onResult, onPhoneLost] = [vi.fn(), vi.fn()];
    const { statuses, cases, results } = await run({ onResult, onPhoneLost });
    expect(statuses).toEqual(['passed', 'error', ...Array(6).fill('passed')]);
    expect(cases[1]).toMatchObject({ error: { type: expect.stringMatching(/^(device|environment)\//) } });
    expect(cases.filter(({ failure }) => failure)).toEqual([]);
    expect(results.every(({ attempts }) => attempts.length === 1)).toBe(true);
    expect(onResult.mock.calls.map(([{ name }]) => name).sort()).toEqual(results.map(({ name }) => name));
    expect(onPhoneLost.mock.calls).toEqual([['phone 2', expect.anything()]]);
  });

  test('with a retry, that test passes on the other phone', async () => {
    const { run, phones } = await rig(openingTests(1), 2);
    dieAtTap(phones[0]!, 1);
    const { first, cases } = await run({ retries: 1 });
    expect(first).toMatchObject({ status: 'flaky', attempts: [{ outcome: 'fault' }, { device: 'phone 2' }] });
    expect(cases[0].flakyError).toHaveLength(1);
  });

  test('when the last phone dies, the tests that are left are errors', async () => {
    const { run, phones } = await rig(openingTests(4));
    dieAtTap(phones[0]!, 2);
    const { statuses, cases } = await run();
    expect(statuses).toEqual(['passed', 'error', 'error', 'error']);
    expect(cases[3].error.type).toBe('device/none-left');
  });

  test('a phone that answers but spoils two tests in a row is left out', async () => {
    const { run, phones } = await rig(`setup: { clear: ${MAPS} }\n${openingTests(5)}`, 2);
    phones[1]!.shell.commands.set('pm', (_, { err }) => err('java.lang.SecurityException: no\n'));
    let release: () => void;
    const lost = new Promise<void>((resolve) => (release = resolve));
    const model = scriptedModel(async (observation) => (await lost, obey()(observation)));
    const { statuses } = await run({ model: async () => model, onPhoneLost: () => release() });
    expect(statuses).toEqual(['passed', 'error', 'error', 'passed', 'passed']);
  });

  test('a phone that falls asleep between two tests runs the second', async () => {
    const { run, phones } = await rig(openingTests(2));
    const onResult = () => void switchOn(phones[0]!, 'asleep');
    expect((await run({ onResult })).statuses).toEqual(['passed', 'passed']);
  });

  test('an interrupted run keeps its results, and the rest are skipped', async () => {
    const { run, android } = await rig(openingTests(3));
    const stop = new AbortController();
    const onResult = () => void android.on('input', ({ kind }) => kind === 'tap' && stop.abort());
    const { statuses, cases } = await run({ signal: stop.signal, onResult });
    expect(statuses).toEqual(['passed', 'skipped', 'skipped']);
    expect(cases.map(({ skipped }) => skipped !== undefined)).toEqual([false, true, true]);
  });
});
