import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadScreen, readEpisode, screenshotsOf } from '../../src/episode/read.js';
import type { Episode } from '../../src/episode/schema.js';
import { looksSame } from '../../src/screen/compare.js';
import { openRecording } from '../../src/session/replay.js';
import { behindNewPage, moveOffScreen, rename, restyle } from '../support/app-changes.js';
import { delayInputs, didTenSteps, recordFlow, sightedModel, TEN_STEPS } from '../support/flows.js';
import { DONE, loopRig, QUICK, scriptedModel, tap } from '../support/loop.js';
import { MAPS } from '../support/phone.js';
import { replayEpisode, type ReplayOptions } from '../support/session.js';

const TO_NFC = ['Settings', 'Connected devices', 'NFC'];

async function replayRig(phoneOptions?: Parameters<typeof loopRig>[0]) {
  const rig = await loopRig(phoneOptions);
  const replay = (episode: Episode, options?: ReplayOptions) =>
    replayEpisode(rig.driven, episode, {
      ...QUICK,
      waitMs: 0,
      onStep: (step) => rig.steps.push(step),
      ...options,
    });
  return { ...rig, replay, heal: async () => sightedModel(rig.android) };
}

const jsonlOf = ({ folder }: Episode) => readFileSync(join(folder, 'episode.jsonl'), 'utf8');

describe('a replay', () => {
  it('does ten steps on a slow phone with another clock, resolution and shape', async () => {
    const episode = await recordFlow(TEN_STEPS);
    const { android, steps, replay } = await replayRig({
      size: { width: 450, height: 800 },
      uptime: () => 2e7 + performance.now(),
    });
    delayInputs(android, 1, 150);
    expect(await replay(episode, { waitMs: 60_000 })).toMatchObject({
      outcome: 'complete',
      steps: 10,
      healed: 0,
    });
    expect(didTenSteps(android)).toBe(true);
    expect(steps.every(({ source, path }) => source === 'recording' && !path)).toBe(true);
  });

  it('suits a phone that is another number of dp across', async () => {
    const episode = await recordFlow(TO_NFC);
    const { android, replay } = await replayRig({ size: { width: 405, height: 900 } });
    Object.assign(android.profile, { widthDp: 360 });
    expect((await replay(episode)).outcome).toBe('complete');
    expect(android.storage.switchedOn.has('NFC')).toBe(true);
  });

  it('goes on in a dark theme, and with a restyled target', async () => {
    const episode = await recordFlow(TO_NFC);
    const { android, replay } = await replayRig();
    android.storage.switchedOn.add('Dark theme');
    restyle(android, 'NFC');
    expect(await replay(episode)).toMatchObject({ outcome: 'complete', healed: 0 });
    expect([android.theme.dark, android.storage.switchedOn.has('NFC')]).toEqual([true, true]);
  });

  it('leaves a switch alone that is in the other state, and keeps both screens', async () => {
    const episode = await recordFlow(TO_NFC, { uptime: () => 0 });
    const { android, replay } = await replayRig();
    android.storage.switchedOn.add('NFC');
    const result = await replay(episode);
    expect(result).toMatchObject({
      outcome: 'diverged',
      steps: 2,
      expected: { step: 3, intent: 'tap "NFC"' },
    });
    expect(android.inputs).toHaveLength(2);
    const replayed = await readEpisode(result.episode);
    const expected = await loadScreen(replayed, result.expected!.screen!);
    expect(looksSame(expected, await loadScreen(episode, episode.steps[2]!.screen!))).toBe(true);
    expect(looksSame(await loadScreen(replayed, result.screen!), await android.screen())).toBe(true);
  });

  it.each([
    ['a toggle', TO_NFC, 'tap'],
    ['typing', ['Contacts', 'Create contact', 'First name', TEN_STEPS[3]!], 'text'],
  ])('fails on the last screen if %s had no effect', async (_, flow, kind) => {
    const episode = await recordFlow(flow);
    const { android, device, steps, replay } = await replayRig();
    const perform = device.perform.bind(device);
    device.perform = async (...args) => void (steps.length < flow.length - 1 && (await perform(...args)));
    expect(await replay(episode)).toMatchObject({
      outcome: 'diverged',
      expected: { intent: 'the last screen' },
    });
    expect(android.inputs.filter((input) => input.kind === kind)).toHaveLength(kind === 'tap' ? 2 : 0);
  });

  it('repeats an episode however it ended, but does not pass one that was killed', async () => {
    const first = await loopRig();
    const model = scriptedModel(
      DONE,
      tap(first.phone, 'Maps'),
      { kind: 'WAIT' },
      { kind: 'STOP', status: 'unsure' },
    );
    const episode = await readEpisode((await first.run(model, ['nothing', 'open maps', 'never'])).episode);
    const killed = { ...episode, steps: episode.steps.slice(0, 2), end: undefined };
    for (const [variant, outcome] of [
      [episode, 'complete'],
      [killed, 'diverged'],
    ] as const) {
      const { android, replay } = await replayRig();
      expect(await replay(variant)).toMatchObject({ outcome, steps: 2 });
      expect(android.foregroundApp).toBe(MAPS);
    }
  });

  it("types today's value of a secret", async () => {
    const flow = [
      'Contacts',
      'Create contact',
      'First name',
      ['type it', { kind: 'TYPE', text: '${NAME}' }],
    ] as const;
    const episode = await recordFlow(flow, {}, { NAME: 'Old' });
    const { android, replay } = await replayRig();
    await expect(replay(episode, { env: {} })).rejects.toMatchObject({ code: 'usage/missing-secret' });
    expect((await replay(episode, { env: { NAME: 'Newer' }, waitMs: 60_000 })).outcome).toBe('complete');
    expect(android.uiDump()).toContain('text="Newer"');
  });

  it('takes "last" for the episode that the last replay followed', async () => {
    const episode = await recordFlow(['Maps']);
    await (await replayRig()).replay(episode);
    expect((await openRecording('last')).folder).toBe(episode.folder);
  });

  it('refuses a damaged episode before its first gesture', async () => {
    const { folder } = await recordFlow(['Maps']);
    writeFileSync(join(folder, 'end.png'), 'cut');
    await expect(openRecording(folder)).rejects.toMatchObject({ code: 'input/not-an-image' });
    rmSync(join(folder, 'end.png'));
    await expect(openRecording(folder)).rejects.toThrow('is missing');
  });
});

describe('healing', () => {
  it.each([
    ['moved off the screen', moveOffScreen, 'Connected devices', 'person (healed )+person person'],
    ['behind a new page', behindNewPage('Continue'), 'NFC', 'person person healed person'],
  ])(
    'repairs a target that is %s, and the update then replays with no model',
    async (_, change, name, sources) => {
      const episode = await recordFlow(TO_NFC);
      const healing = await replayRig();
      change(healing.android, name);
      const result = await healing.replay(episode, {
        heal: healing.heal,
        update: true,
        dismiss: ['Continue'],
        checks: [{ kind: 'text', expected: 'NFC' }],
      });
      expect(result).toMatchObject({ outcome: 'complete', updated: episode.folder });

      const updated = await openRecording(episode.folder);
      expect(updated.steps.map(({ source }) => source).join(' ')).toMatch(new RegExp(`^${sources}$`));
      const files = [...screenshotsOf(updated).map(({ file }) => file), 'episode.jsonl'];
      expect(readdirSync(episode.folder)).toEqual(files.sort());
      const frozen = await replayRig();
      change(frozen.android, name);
      expect(await frozen.replay(updated)).toMatchObject({ outcome: 'complete', healed: 0 });
      expect([healing, frozen].map(({ android }) => android.storage.switchedOn.has('NFC'))).toEqual([
        true,
        true,
      ]);
    },
  );

  it("goes back into a model's recording, and changes nothing without --update", async () => {
    const first = await loopRig();
    const goals = TO_NFC.map((name) => `tap "${name}"`);
    const episode = await readEpisode((await first.run(sightedModel(first.android), goals)).episode);
    const before = jsonlOf(episode);
    const { android, steps, replay, heal } = await replayRig();
    moveOffScreen(android, 'Connected devices');
    expect(await replay(episode, { heal })).toMatchObject({ outcome: 'complete' });
    expect(steps.map(({ goal, source }) => `${goal} ${source}`).join()).toMatch(
      /^(1 recording,){2}(2 healed,)+(2 recording,){2}3 recording,3 recording$/,
    );
    expect(jsonlOf(episode)).toBe(before);
  });

  it('loads no model unless a step diverges', async () => {
    const episode = await recordFlow(['Maps']);
    const heal = () => Promise.reject(new Error('It was loaded.'));
    const result = await (await replayRig()).replay(episode, { heal, update: true });
    expect([result.outcome, result.updated]).toEqual(['complete', undefined]);
  });

  it('skips no step, and stores no failed repair', async () => {
    const episode = await recordFlow(TO_NFC);
    const before = jsonlOf(episode);
    const { android, replay } = await replayRig();
    rename(android, 'NFC', 'UWB');
    const result = await replay(episode, { heal: async () => scriptedModel(DONE), update: true });
    expect(result).toMatchObject({
      outcome: 'diverged',
      reason: expect.stringContaining('could not be repaired'),
    });
    expect(jsonlOf(episode)).toBe(before);
  });
});
