import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEpisode, screenshotsOf } from '../../src/episode/read.js';
import { openRecording } from '../../src/session/replay.js';
import { DONE, loopRig, QUICK, scriptedModel, tap } from '../support/loop.js';
import { openPhone } from '../support/phone.js';
import { replayEpisode, sessionOn } from '../support/session.js';

const HOME = { kind: 'PRESS', key: 'home' };

async function joiningRig() {
  const { phone, driven } = await loopRig();
  let model;
  const session = sessionOn(driven, async () => model, { joinsRuns: true });
  const run = (goal, ...moves) => ((model = scriptedModel(...moves)), session.run([goal], QUICK));
  return { phone, run };
}

test('a refused gesture is left out, whether its call opens the episode or adds to it', async () => {
  const { run } = await joiningRig();
  for (const count of [1, 2]) {
    const call = await run('do it', HOME, { kind: 'OPEN', app: 'no such app' });
    expect(call).toMatchObject({ outcome: 'fault', steps: 2 });
    const { steps, end } = await readEpisode(call.episode);
    expect([steps.map(({ action }) => action.kind), end.steps]).toEqual([Array(count).fill('PRESS'), count]);
  }
});

test('the episode replays after every call, and a call that sent nothing is kept apart', async () => {
  const { phone, run } = await joiningRig();
  const calls = [
    ['settings', [tap(phone, 'Settings'), DONE], ['settings']],
    ['nothing', [{ kind: 'STOP', status: 'unsure' }], ['settings']],
    ['battery', [tap(phone, 'Battery'), DONE], ['settings', 'battery']],
  ];
  let open;
  for (const [goal, moves, goals] of calls) {
    const { episode, outcome } = await run(goal, ...moves);
    open ??= episode;
    expect(episode === open).toBe(outcome === 'complete');
    expect(await openRecording(episode)).toMatchObject({
      end: { outcome },
      header: { goals: expect.arrayContaining([goal]) },
    });

    const whole = await openRecording(open);
    expect(whole.header.goals).toEqual(goals);
    expect(readdirSync(open)).toEqual(
      [...screenshotsOf(whole).map(({ file }) => file), 'episode.jsonl'].sort(),
    );
    const fresh = { ...(await openPhone()), name: 'fresh' };
    expect(await replayEpisode(fresh, whole, QUICK)).toMatchObject({
      outcome: 'complete',
      steps: 2 * goals.length,
    });
  }
});
