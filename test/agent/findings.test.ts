import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Step } from '../../src/agent/options.js';
import { asOptionalStep, isOptional } from '../../src/agent/optional.js';
import { describeStop } from '../../src/agent/shortfall.js';
import { readEpisode } from '../../src/episode/read.js';
import { openRecording } from '../../src/session/replay.js';
import type { Element } from '../../src/vision/element.js';
import { behindNewPage } from '../support/app-changes.js';
import { DONE, loopRig, QUICK, scriptedMini, scriptedModel, tap } from '../support/loop.js';
import { MAPS, pointOf, tapOn } from '../support/phone.js';
import { readings, replayEpisode } from '../support/session.js';

const IMPOSSIBLE = { kind: 'STOP', status: 'impossible' } as const;
const SKIP = { action: DONE, finding: 'skipped' } as const;

async function settingsRig(...path: string[]) {
  const rig = await loopRig();
  tapOn(rig.phone, 'Settings', ...path);
  return rig;
}

test.for([
  ['tap "Not now" if it appears', ['tap', 'Not now']],
  ['If prompted, press the Allow button', ['tap', 'Allow']],
  ['Optionally long press "If any, there".', ['long-press', 'If any, there']],
  ["tap 'Skip', or skip this if it isn't there.", ['tap', 'Skip']],
  ['tap Add next to Latte if shown', undefined],
  ['dismiss the banner if there is one', undefined],
  ['tap "OK" should it appear', ['tap', 'OK']],
  ['tap "Delete" if an error is shown', undefined],
])('%s is optional, and is replayed by %s', ([goal, words]) => {
  expect([isOptional(goal), asOptionalStep(goal, [])]).toEqual([true, words && { optional: words }]);
});

test.for([
  'tap "Ask if it appears"',
  'check if "OK" is shown',
  'tap OK',
  '"Saved" should be shown',
  'tap "Save" and see if "Saved" appears',
])('%s may not be skipped', async (goal) => {
  expect(isOptional(goal)).toBe(false);
});

test('a skip is a failure of a goal that does not allow it', async () => {
  const { run } = await settingsRig();
  expect((await run(scriptedModel(SKIP), ['tap "Zebra"'])).outcome).toBe('impossible');
});

test.for([
  ['tap "Connected devices" if it appears', 'tapped'],
  ['tap "Connected devices" if it appears', 'skipped'],
  ['open the devices if they are shown', 'tapped'],
])('%s, once %s, replays whether or not its target comes', async ([goal, recorded]) => {
  const { phone, android, driven, steps, run } = await settingsRig();
  const touch = () => ({
    action: tap(phone, 'Connected devices')(),
    touched: { kind: 'text', text: 'Connected devices' } as const,
  });
  const back = () => android.receive({ kind: 'key', key: 'BACK' });
  // The page that the row opens has no such row, and is where the goal ends either way.
  if (recorded === 'skipped') tapOn(phone, 'Connected devices');
  const hidesTitle = (view) => ({
    ...view,
    text: view.text === 'Connected devices' && !view.onTap && isOpen() ? 'Devices' : view.text,
    description: view.description === 'Connected devices' ? undefined : view.description,
    children: view.children?.map(hidesTitle),
  });
  let isOpen = () => false;
  android.filters.push((window) => {
    const shown = JSON.stringify(window).includes('"NFC"');
    isOpen = () => shown;
    return hidesTitle(window);
  });
  const model = scriptedModel(...(recorded === 'skipped' ? [SKIP] : [touch, DONE]), DONE);
  const episode = await readEpisode((await run(model, [goal, 'verify that NFC is off'])).episode);
  expect(steps.some(({ skipped }) => skipped)).toBe(recorded === 'skipped');

  const replay = async () => {
    const taken: Step[] = [];
    const { outcome } = await replayEpisode(driven, episode, {
      ...QUICK,
      onStep: (step) => taken.push(step),
    });
    return [outcome, taken.map(({ action, skipped }) => (skipped ? 'skipped' : action.kind))];
  };
  expect(await replay()).toEqual(['complete', ['skipped', 'STOP']]);
  back();
  expect(await replay()).toEqual(['complete', ['CLICK', 'STOP', 'STOP']]);
});

test('an update keeps the touch of an optional goal that its replay skipped', async () => {
  const first = await settingsRig();
  behindNewPage('Later')(first.android, 'Connected devices');
  const script = [
    tap(first.phone, 'Later'),
    { kind: 'PRESS', key: 'home' } as const,
    tap(first.phone, 'Maps'),
  ];
  const recorded = await first.run(
    scriptedModel(...script.flatMap((each) => [each, DONE])),
    ['put the news off if it is shown', 'go home', 'open maps'],
    { checks: [{ kind: 'app', expected: MAPS }] },
  );
  const episode = await readEpisode(recorded.episode);

  const { android, driven } = await settingsRig();
  behindNewPage('Skip')(android, 'Maps');
  const heal = () => Promise.reject(new Error('This repair needs no model.'));
  const taken: Step[] = [];
  const options = { ...QUICK, waitMs: 0, heal, update: true, dismiss: ['Skip'] };
  const { updated } = await replayEpisode(driven, episode, {
    ...options,
    onStep: (step) => taken.push(step),
  });
  expect([updated, taken[0]!.skipped]).toEqual([episode.folder, true]);

  const { steps } = await openRecording(episode.folder);
  expect(steps[0]).toEqual(episode.steps[0]);
  expect(steps[1]).not.toHaveProperty('skipped');
  expect(steps.map(({ index }) => index)).toEqual(steps.map((_, at) => at + 1));
});

test("a statement in a person's own words is checked again by a replay", async () => {
  const { android, driven, run } = await settingsRig('Connected devices');
  const episode = await readEpisode((await run(scriptedMini(DONE), ['NFC should be off', 'stay'])).episode);
  const replay = async () => {
    const { outcome, steps } = await replayEpisode(driven, episode, { ...QUICK, waitMs: 0 });
    return [outcome, steps];
  };
  expect(await replay()).toEqual(['complete', 2]);
  android.storage.switchedOn.add('NFC');
  expect(await replay()).toEqual(['diverged', 0]);
});

test('a slide is not complete if no slider can be read where the finger went', async () => {
  const { run } = await settingsRig();
  const action = { kind: 'SWIPE', x: 0.3, y: 0.5, to: { x: 0.6, y: 0.5 } } as const;
  const model = scriptedMini({ action, touched: { kind: 'slider', text: 'Volume' } }, { kind: 'WAIT' }, DONE);
  expect(await run(model, ['set the volume to 60%'])).toMatchObject({ outcome: 'unsure', steps: 2 });
});

test('a false statement fails as a check does', async () => {
  const { run } = await settingsRig();
  const model = scriptedMini({ action: IMPOSSIBLE, finding: 'false', sought: 'a zebra', seen: ['Battery'] });
  expect(await run(model, ['verify there is a zebra'])).toMatchObject({
    outcome: 'check-failed',
    reason: '"verify there is a zebra" does not hold. It looked for "a zebra", and saw "Battery".',
  });
});

test("a wait outlasts idle steps, a false finding and the limit of steps, and ends at the wait's own limit", async () => {
  const { run } = await settingsRig();
  const now = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
  onTestFinished(() => clock.mockRestore());
  const waits = Array.from({ length: 5 }, () => ({ kind: 'WAIT' }) as const);
  const model = scriptedMini(...waits, { action: IMPOSSIBLE, finding: 'false' }, () => {
    skipped = 30_000;
    return { kind: 'WAIT' };
  });
  expect(await run(model, ['wait for the page to load'], { maxSteps: 2 })).toMatchObject({
    outcome: 'timed-out',
    steps: 7,
  });
});

test('a model that stops short, or is stuck, says what it looked for, what it saw and how to put the goal', async () => {
  const { run } = await settingsRig();
  const short = await run(scriptedModel({ action: IMPOSSIBLE, sought: 'Zebra', seen: ['Battery', 'Apps'] }));
  expect(short.reason).toMatch(/It looked for "Zebra", and saw "Battery", "Apps"\. Quote a label/);
  const stuck = await run(scriptedModel({ kind: 'SCROLL', direction: 'up' }), ['find the zebra']);
  expect(stuck).toMatchObject({
    outcome: 'stuck',
    reason: expect.stringMatching(/find the zebra.*"Connected devices".*Quote a label/),
  });
});

const at = (text: string, x: number, y: number, covered = false): Element => ({
  kind: 'text',
  text,
  box: [x - 0.1, y - 0.01, x + 0.1, y + 0.01],
  confidence: 1,
  covered,
});
const stop = { action: IMPOSSIBLE, path: 'fast', stages: {} } as const;

test('a target that several rows have is refused with the rows, and a way to choose', () => {
  const candidates = [
    { x: 0.8, y: 0.4, confidence: 0.5, text: 'Add next to Mocha' },
    { x: 0.8, y: 0.3, confidence: 0.4, text: 'Add next to Latte' },
  ];
  expect(describeStop('tap Add', { ...stop, finding: 'ambiguous', candidates })).toMatch(
    /several things: "Add next to Latte" at 0.80,0.30; "Add next to Mocha" at 0.80,0.40\. Say which/,
  );
});

test('a covered target is refused with the words of what covers it', () => {
  const elements = [at('Cart', 0.8, 0.1, true), at('Rate us?', 0.5, 0.4), at('Later', 0.7, 0.5)];
  expect(describeStop('tap Cart', { ...stop, finding: 'covered' }, elements)).toContain(
    'behind a dialog that says "Rate us?", "Later".',
  );
});

test("an answer is the run's, and is not repeated by a replay", async () => {
  const { driven, run } = await settingsRig();
  const { answer, episode } = await run(scriptedModel({ ...DONE, answer: '72%' }), ['what is the charge?']);
  const replay = await replayEpisode(driven, await readEpisode(episode), QUICK);
  expect([answer, replay.outcome, replay.answer]).toEqual(['72%', 'complete', undefined]);
  expect(readFileSync(join(replay.episode, 'episode.jsonl'), 'utf8')).not.toContain('72%');
});

test('a secret that the model read, even wrongly, is in no step, reason, answer or episode', async () => {
  const { phone, steps, run } = await loopRig();
  tapOn(phone, 'Contacts', 'Create contact', 'First name');
  const misread = 'Tr0ub4dor';
  const point = pointOf(phone, 'Last name');
  const model = scriptedModel(
    { kind: 'TYPE', text: '${WORD}' },
    { action: { kind: 'CLICK', ...point }, touched: { kind: 'field', text: misread } },
    async ({ screen }) => ({
      action: { ...IMPOSSIBLE, answer: misread },
      sought: 'Troubador',
      seen: [misread, ...(await readings.of(screen))!.lines.map(({ text }) => text)],
      candidates: [{ ...point, confidence: 0.3, text: misread }],
    }),
  );
  const result = await run(model, ['type "${WORD}"'], { env: { WORD: 'Troubador' } });
  expect(result.reason).toContain('"Last name"');
  const written = readFileSync(join(result.episode, 'episode.jsonl'), 'utf8');
  expect(JSON.stringify([result, steps]) + written).not.toMatch(/ub.dor/i);
});
