import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { rect } from '../../src/phone/ui/view.js';
import { button, label } from '../../src/phone/ui/widgets.js';
import { behindNewPage, rename } from '../support/app-changes.js';
import { runCli } from '../support/cli.js';
import { recordFlow, sightedModel } from '../support/flows.js';
import { envFor, loopRig, QUICK } from '../support/loop.js';
import { MAPS, pointOf, SETTINGS, startPhone } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';
import { parseJunit, startOpeningModel, suiteFile } from '../support/suite.js';

const TO_NFC = ['Settings', 'Connected devices', 'NFC'];
const heal = () => Promise.reject(new Error('These repairs need no model.'));
const contentOf = ({ folder }) =>
  readdirSync(folder).map((name) => readFileSync(join(folder, name), 'base64'));

/**
 * Puts a dialog over the page with the NFC switch, and lists what is then tapped. In its own window it is all
 * that the UI tree holds. In the app's, the tree has the page behind it too.
 */
function showDialog(android, where: 'its own window' | "the app's window") {
  const tapped = [];
  const holdsNfc = (view) => view.text === 'NFC' || view.children?.some(holdsNfc);
  android.filters.push((window) => {
    if (tapped.length > 0 || !holdsNfc(window)) return window;
    const { theme } = android;
    const way = (text, x) => button(theme, rect(x, 560, 120, 44), text, () => tapped.push(text));
    const words = label(rect(50, 480, 300, 30), 'Your card will be charged', { size: 18, color: theme.text });
    const card = {
      box: rect(30, 450, 350, 180),
      fill: theme.surface,
      children: [words, way('Cancel', 60), way('Continue', 220)],
    };
    const scrim = { box: window.box, fill: '#0009', onTap: () => tapped.push('scrim'), children: [card] };
    return where === 'its own window'
      ? { ...scrim, fill: '#555' }
      : { box: window.box, children: [window, scrim] };
  });
  return tapped;
}

describe.for([
  ['its own window', true],
  ["the app's window", true],
  ["the app's window", false],
] as const)('with a dialog in %s, and a UI tree: %s,', ([where, hasTree]) => {
  async function healWith(dismiss) {
    const episode = await recordFlow(TO_NFC);
    const { android, device, driven } = await loopRig();
    if (!hasTree) device.uiTree = device.windows = async () => undefined;
    const tapped = showDialog(android, where);
    const result = await replayEpisode(driven, episode, { ...QUICK, waitMs: 0, heal, dismiss });
    return { ...result, tapped, isOn: android.storage.switchedOn.has('NFC'), inputs: android.inputs.length };
  }

  test('a repair sends nothing, and quotes the dialog', async () => {
    const reason = expect.stringContaining('"Your card will be charged", "Cancel", "Continue"');
    expect(await healWith(['Not now'])).toMatchObject({ outcome: 'diverged', reason, tapped: [], inputs: 2 });
  });

  test('only a button that dismiss lists is pressed, and the step is then taken', async () => {
    expect(await healWith(['Not now', 'cancel'])).toMatchObject({
      outcome: 'complete',
      tapped: ['Cancel'],
      isOn: true,
    });
  });
});

test.for([
  ['a name that only starts alike', 'Battery', 'Battery Saver'],
  ['a name that differs by a letter', 'Battery', 'Buttery'],
])('a repair does not take %s', async ([, from, to]) => {
  const episode = await recordFlow(['Settings', 'Battery']);
  const { android, driven } = await loopRig();
  rename(android, from, to);
  const { outcome, reason } = await replayEpisode(driven, episode, { ...QUICK, waitMs: 0, heal });
  expect([outcome, android.inputs.filter(({ kind }) => kind === 'tap').length]).toEqual(['diverged', 1]);
  expect(reason).toMatch(new RegExp(`expected "${from}".*, but read "${to}"`));
});

describe('update', () => {
  async function update(change, options) {
    const episode = await recordFlow(TO_NFC);
    const before = contentOf(episode);
    const { android, driven } = await loopRig();
    change(android, 'NFC');
    const { outcome, updated } = await replayEpisode(driven, episode, {
      ...QUICK,
      waitMs: 0,
      heal,
      update: true,
      ...options,
    });
    expect([updated, contentOf(episode)]).toEqual([undefined, before]);
    return outcome;
  }

  test('does not store a new page as expected, nor close it', async () => {
    expect(await update(behindNewPage('Close'), { checks: [{ kind: 'app', expected: SETTINGS }] })).toBe(
      'diverged',
    );
  });

  test.for([[[]], [[{ kind: 'app', expected: MAPS }]]])(
    'stores nothing with the checks %j',
    async ([checks]) => {
      expect(await update(behindNewPage('Skip'), { checks, dismiss: ['Skip'] })).toBe('check-failed');
    },
  );

  test('uses the checks that the episode passed, if none is given', async () => {
    const first = await loopRig();
    const checks = [{ kind: 'app', expected: MAPS }];
    const episode = await readEpisode(
      (await first.run(sightedModel(first.android), ['tap "Maps"'], { checks })).episode,
    );
    const { android, driven } = await loopRig();
    behindNewPage('Skip')(android, 'Maps');
    const options = { ...QUICK, waitMs: 0, heal, update: true, dismiss: ['Skip'] };
    expect(await replayEpisode(driven, episode, options)).toMatchObject({
      updated: episode.folder,
      checks: [{ passed: true }],
    });
  });
});

test("a suite's dismiss repairs a test, which every report then marks", async () => {
  const [{ folder }, phone, { url }] = await Promise.all([
    recordFlow(['Maps']),
    startPhone(),
    startOpeningModel(),
  ]);
  let isShown = true;
  const { x, y } = pointOf(phone, 'Weather');
  // A page with one button, where the scripted model taps for the word Weather.
  phone.android.filters.push((window) => {
    const box = rect(x * window.box.w - 50, y * window.box.h - 20, 100, 40);
    const way = button(phone.android.theme, box, 'No Weather', () => (isShown = false));
    return isShown ? { box: window.box, fill: '#fff', children: [way] } : window;
  });
  const tests = `tests: [{ name: a, episode: ${folder}, expect: { app: ${MAPS} } }]`;
  const options = { cwd: dirname(suiteFile(`dismiss: No Weather\n${tests}`)), env: envFor(phone) };
  const args = ['test', 'app.yaml', '--heal', '--wait', '0', '--model', url];
  const { code, stdout } = await runCli([...args, '--junit', 'a.xml', '--html', 'a.html'], options);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^passed .*\[repaired\].*\n1 passed \(1 repaired\)/),
  ]);
  const [junit, html] = ['a.xml', 'a.html'].map((name) => readFileSync(join(options.cwd, name), 'utf8'));
  expect(parseJunit(junit).testsuite[0].testcase[0].properties).toEqual({
    property: { name: 'repaired', value: 'true' },
  });
  expect(html).toMatch(/<summary>[^]*?>repaired<[^]*?<\/summary>/);

  const repaired = async () =>
    (await runCli([...args, '--json'], options)).jsonLines().map((line) => line.repaired);
  expect(await repaired()).toEqual([false, 0]);
  isShown = true;
  expect(await repaired()).toEqual([true, 1]);
});
