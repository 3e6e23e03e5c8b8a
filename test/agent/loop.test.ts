import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import { loadScreen, readEpisode } from '../../src/episode/read.js';
import { IshiftError } from '../../src/errors.js';
import { looksSame } from '../../src/screen/compare.js';
import { DONE, loopRig, scriptedModel, tap, type Move } from '../support/loop.js';
import { LAUNCHER, MAPS, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

const DOWN: Action = { kind: 'SCROLL', direction: 'down' };
const BACK: Action = { kind: 'PRESS', key: 'back' };

const thinksForEver: Move = async (_, signal) => {
  await once(signal!, 'abort');
  throw signal!.reason;
};

describe('a run', () => {
  it('acts, stops, checks the phone and leaves an episode', async () => {
    const { phone, android, steps, run } = await loopRig({ uptime: () => 0 });
    const home = await android.screen();
    const result = await run(scriptedModel(tap(phone, 'Maps'), DONE), ['open maps'], {
      checks: [{ kind: 'app', expected: MAPS }],
    });

    expect(result).toMatchObject({ outcome: 'complete', steps: 2, checks: [{ passed: true }] });
    expect(steps).toMatchObject([
      { index: 1, path: 'slow', source: 'model', changed: true, stages: { think: 1 } },
      { index: 2, path: 'fast', action: DONE },
    ]);
    const episode = await readEpisode(result.episode);
    expect(episode.header).toMatchObject({
      version: 2,
      goals: ['open maps'],
      model: 'scripted',
      provider: 'cpu',
    });
    expect(episode.steps[0]).toMatchObject({ intent: 'open maps', result: { changed: true } });
    expect(looksSame(await loadScreen(episode, episode.steps[0]!.screen!), home)).toBe(true);
    expect(looksSame(await loadScreen(episode, episode.end!.screen!), await android.screen())).toBe(true);
  });

  it('hands the model each screen while the phone is still settling', async () => {
    const { phone, device, run } = await loopRig();
    const events: unknown[] = [];
    const capture = device.capture.bind(device);
    device.watch = undefined;
    device.capture = (signal) => (events.push('capture'), capture(signal));
    const model = {
      ...scriptedModel({ kind: 'TYPE', text: 'dark' }, DONE),
      prepare: (screen) => events.push(screen),
    };
    tapOn(phone, 'Settings', 'Search settings');
    await run(model, undefined, { settling: { changeTimeoutMs: 60_000 } });
    // After each hand-over come the captures that prove the screen still, and one before the step.
    const capturesAfter = model.seen.map(({ screen }) => events.slice(events.indexOf(screen)).slice(1, 3));
    expect(capturesAfter).toEqual(Array(2).fill(['capture', 'capture']));
  });

  it('has a step on disk before its gesture, and the result only after', async () => {
    const { phone, android, run } = await loopRig();
    const out = join(tempFolder(), 'run');
    let written = '';
    android.on('input', () => (written = readFileSync(join(out, 'episode.jsonl'), 'utf8')));
    await run(scriptedModel(tap(phone, 'Maps'), DONE), undefined, { out });
    expect(
      written
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).type),
    ).toEqual(['header', 'step']);
  });

  it('shows the model two past actions at most, and none from an earlier goal', async () => {
    const { phone, steps, run } = await loopRig();
    const model = scriptedModel(BACK, tap(phone, 'Settings'), DOWN, DONE, BACK, DONE);
    await run(model, ['first', 'second']);
    const shown = model.seen.map(({ history }) =>
      history.map(({ action, changed }) => `${action.kind} ${changed}`),
    );
    expect(shown).toEqual([
      [],
      ['PRESS false'],
      ['PRESS false', 'CLICK true'],
      ['CLICK true', 'SCROLL true'],
      [],
      ['PRESS true'],
    ]);
    expect(steps.map(({ goal, intent }) => `${goal} ${intent}`).slice(3, 5)).toEqual(['1 first', '2 second']);
  });

  it.each(['impossible', 'unsure'] as const)('ends at a goal that is %s', async (status) => {
    const { run } = await loopRig();
    const model = scriptedModel({ kind: 'STOP', status });
    expect(await run(model, ['first', 'second'])).toMatchObject({ outcome: status, steps: 1 });
  });

  it("does not take the model's word for it", async () => {
    const { run } = await loopRig();
    const checks = [
      { kind: 'app', expected: MAPS },
      { kind: 'text', expected: 'sETTINGS' },
      { kind: 'text', expected: 'Directions' },
      { kind: 'no-text', expected: 'Settings' },
    ] as const;
    const result = await run(scriptedModel(DONE), undefined, { checks });
    expect(result.outcome).toBe('check-failed');
    expect(result.checks?.map(({ passed }) => passed)).toEqual([false, true, false, false]);
    expect(result.reason).toContain(`${LAUNCHER} is in front, not ${MAPS}`);
  });

  it('calls a check that cannot be made a fault, not a pass', async () => {
    const { device, run } = await loopRig();
    device.foregroundApp = async () => undefined;
    const result = await run(scriptedModel(DONE), undefined, {
      checks: [{ kind: 'app', expected: MAPS }],
    });
    expect(result).toMatchObject({ outcome: 'fault', fault: { code: 'device/cannot-check' } });
  });

  it('keeps to its limit of steps across goals', async () => {
    const { run } = await loopRig();
    const goals = ['a', 'b', 'c'];
    expect(await run(scriptedModel(DONE), goals, { maxSteps: 2 })).toMatchObject({
      outcome: 'out-of-steps',
      steps: 2,
    });
    expect(await run(scriptedModel(DONE), goals, { maxSteps: 3 })).toMatchObject({
      outcome: 'complete',
      steps: 3,
    });
  });

  it('times out while the model thinks', async () => {
    const { run } = await loopRig();
    const result = await run(scriptedModel(thinksForEver), undefined, { timeoutMs: 200 });
    expect((await readEpisode(result.episode)).end?.outcome).toBe('timed-out');
  });

  it('sends nothing once interrupted', async () => {
    const { android, run } = await loopRig();
    const stop = new AbortController();
    const result = await run(
      scriptedModel(() => (stop.abort(), BACK)),
      undefined,
      { signal: stop.signal },
    );
    expect(result).toMatchObject({ outcome: 'interrupted', steps: 0 });
    expect(android.inputs).toEqual([]);
  });

  it('sends nothing that it could not write down', async () => {
    const { android, run } = await loopRig();
    const out = join(tempFolder(), 'run');
    const result = await run(
      scriptedModel(() => (rmSync(out, { recursive: true }), BACK)),
      undefined,
      { out },
    );
    expect(result).toMatchObject({ outcome: 'fault', fault: { code: 'environment/cannot-write' } });
    expect(android.inputs).toEqual([]);
  });

  it('never resends a gesture that failed, and claims no last screen', async () => {
    const { phone, android, run } = await loopRig();
    android.on('input', () => phone.dropConnections());
    const result = await run(scriptedModel(tap(phone, 'Maps')));
    expect(result).toMatchObject({ outcome: 'fault', steps: 1, screen: undefined });
    expect(android.inputs).toHaveLength(1);
  });
});

describe('fault 29: a loop with no progress', () => {
  it('ends when one action changes nothing, however the aim wobbles', async () => {
    const { phone, android, run } = await loopRig();
    tapOn(phone, 'Settings');
    const model = scriptedModel(() => ({ kind: 'CLICK', x: 0.8 + model.seen.length / 500, y: 0.07 }));
    expect((await run(model)).outcome).toBe('stuck');
    expect(android.inputs).toHaveLength(1 + 2);
  });

  it('ends when the screen flips between two states', async () => {
    const { phone, run } = await loopRig();
    tapOn(phone, 'Settings', 'Connected devices');
    expect(await run(scriptedModel(tap(phone, 'NFC')))).toMatchObject({ outcome: 'stuck', steps: 4 });
  });

  it('ends when different actions all change nothing', async () => {
    const { phone, run } = await loopRig();
    tapOn(phone, 'Settings');
    const model = scriptedModel(() => ({ kind: 'CLICK', x: model.seen.length / 10, y: 0.07 }));
    expect(await run(model)).toMatchObject({ outcome: 'stuck', steps: 5 });
  });

  it('allows scrolling that moves the content', async () => {
    const { phone, steps, run } = await loopRig();
    tapOn(phone, 'Settings', 'Apps');
    expect((await run(scriptedModel(DOWN, DOWN, DOWN, DONE))).outcome).toBe('complete');
    expect(steps.filter(({ changed }) => changed)).toHaveLength(3);
  });
});

describe('fault 30: a reply that is no action', () => {
  const garbled: Move = () => {
    throw new IshiftError('model/unreadable-reply', 'The reply is no action.', 'Use another model.');
  };

  it.each([garbled, { kind: 'CLICK', x: NaN, y: 2 } as const])(
    'is tried three times, then fails',
    async (move) => {
      const { android, run } = await loopRig();
      const model = scriptedModel(move);
      expect(await run(model)).toMatchObject({
        outcome: 'fault',
        steps: 0,
        fault: { code: 'model/unreadable-reply' },
      });
      expect(model.seen).toHaveLength(3);
      expect(android.inputs).toEqual([]);
    },
  );

  it('is forgiven if the next reply is good', async () => {
    const { run } = await loopRig();
    expect((await run(scriptedModel(garbled, DONE))).outcome).toBe('complete');
  });
});
