import { expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { OpenEpisode } from '../../src/mcp/open-episode.js';
import { loopRig, scriptedModel } from '../support/loop.js';

test('a refused gesture is left out, whether its call opens the episode or adds to it', async () => {
  const { run } = await loopRig();
  const open = new OpenEpisode();
  for (const count of [1, 2]) {
    const call = await run(
      scriptedModel({ kind: 'PRESS', key: 'home' }, { kind: 'OPEN', app: 'no such app' }),
    );
    expect(call).toMatchObject({ outcome: 'fault', steps: 2 });
    const { steps, end } = await readEpisode(await open.add(call.episode));
    expect([steps.map(({ action }) => action.kind), end.steps]).toEqual([Array(count).fill('PRESS'), count]);
  }
});
