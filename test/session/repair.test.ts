import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { rect } from '../../src/phone/ui/view.js';
import { button, label } from '../../src/phone/ui/widgets.js';
import { behindNewPage, restyle } from '../support/app-changes.js';
import { runCli } from '../support/cli.js';
import { recordFlow, sightedModel } from '../support/flows.js';
import { DONE, envFor, loopRig, QUICK, scriptedModel, tap } from '../support/loop.js';
import { MAPS, pointOf, SETTINGS, startPhone } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';
import { parseJunit, startOpeningModel, suiteFile } from '../support/suite.js';

const TO_NFC = ['Settings', 'Connected devices', 'NFC'];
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

describe.for(['its own window', "the app's window"] as const)('with a dialog in %s', (where) => {
  async function healWith(model, options = {}) {
    const episode = await recordFlow(TO_NFC);
    const { phone, android, driven } = await loopRig();
    const tapped = showDialog(android, where);
    const heal = async () => model(phone, episode.steps[2].action);
    const result = await replayEpisode(driven, episode, { ...QUICK, waitMs: 0, heal, ...options });
    return { ...result, tapped, isOn: android.storage.switchedOn.has('NFC'), inputs: android.inputs.length };
  }

  test.for([
    ['its button', (phone) => scriptedModel(tap(phone, 'Continue'), DONE)],
    ['the covered target', (_, recorded) => scriptedModel(recorded, DONE)],
    ['the covered page', () => scriptedModel({ kind: 'SCROLL', direction: 'down' }, DONE)],
    ['Back', () => scriptedModel({ kind: 'PRESS', key: 'back' }, DONE)],
  ])('a repair that would press %s diverges, and quotes the dialog', async ([, model]) => {
    const reason = expect.stringContaining('"Your card will be charged", "Cancel", "Continue"');
    expect(await healWith(model)).toMatchObject({ outcome: 'diverged', reason, tapped: [], inputs: 2 });
  });

  test('only a button that dismiss lists is pressed, and the step is then taken', async () => {
    const options = { dismiss: ['Not now', 'cancel'] };
    const wrong = await healWith((phone) => scriptedModel(tap(phone, 'Continue')), options);
    expect(wrong).toMatchObject({ outcome: 'diverged', tapped: [] });
    const right = await healWith((phone) => scriptedModel(tap(phone, 'Cancel')), options);
    expect(right).toMatchObject({ outcome: 'complete', tapped: ['Cancel'], isOn: true });
  });
});

test.for([
  ['a name that only starts alike', 'Battery', 'Battery Saver', 'it would touch "Battery Saver"'],
  ['a name that differs by a letter', 'Battery', 'Buttery', 'it would touch "Buttery"'],
  ['one of two with the same name', 'Storage', 'Battery', '2 things are called "Battery"'],
])('a repair does not take %s', async ([, from, to, why]) => {
  const episode = await recordFlow(['Settings', 'Battery']);
  const { phone, android, driven } = await loopRig();
  const rename = (view) => ({
    ...view,
    text: view.text === from ? to : view.text,
    children: view.children?.map(rename),
  });
  android.filters.push(rename);
  restyle(android, to);
  const result = await replayEpisode(driven, episode, {
    ...QUICK,
    waitMs: 0,
    heal: async () => scriptedModel(tap(phone, to), DONE),
  });
  expect([result.outcome, result.reason, android.inputs.length]).toEqual([
    'diverged',
    expect.stringContaining(why),
    1,
  ]);
});

describe('update', () => {
  async function update(change, options) {
    const episode = await recordFlow(TO_NFC);
    const before = contentOf(episode);
    const { android, driven } = await loopRig();
    change(android, 'NFC');
    const heal = async () => sightedModel(android);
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
      expect(await update(restyle, { checks })).toBe('check-failed');
    },
  );

  test('uses the checks that the episode passed, if none is given', async () => {
    const first = await loopRig();
    const checks = [{ kind: 'app', expected: MAPS }];
    const episode = await readEpisode(
      (await first.run(sightedModel(first.android), ['tap "Maps"'], { checks })).episode,
    );
    const { android, driven } = await loopRig();
    restyle(android, 'Maps');
    const options = { ...QUICK, waitMs: 0, heal: async () => sightedModel(android), update: true };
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
