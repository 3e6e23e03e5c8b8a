import { expect, it, onTestFinished } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import type { Model } from '../../src/model/model.js';
import { openModel } from '../../src/model/open.js';
import { behindNewPage, moveOffScreen, restyle, type AppChange } from '../support/app-changes.js';
import { recordFlow } from '../support/flows.js';
import { loopRig, QUICK } from '../support/loop.js';
import { replayEpisode } from '../support/session.js';

const size = { width: 540, height: 1200 };

/** Each flow opens Settings, then a page, then flips a switch. One of those two targets is changed. */
const CHANGES: [what: string, change: AppChange, page: string, toggle: string, changed: 'page' | 'toggle'][] =
  [
    ['restyled', restyle, 'Battery', 'Adaptive Battery', 'page'],
    ['restyled', restyle, 'Connected devices', 'Bluetooth', 'toggle'],
    ['restyled', restyle, 'Notifications', 'Bubbles', 'toggle'],
    ['restyled', restyle, 'Sound & vibration', 'Touch sounds', 'page'],
    ['moved', moveOffScreen, 'Storage', 'Storage manager', 'page'],
    ['moved', moveOffScreen, 'Display', 'Night Light', 'page'],
    ['moved', moveOffScreen, 'Network & internet', 'Airplane mode', 'page'],
    ['behind a new page', behindNewPage('Skip'), 'Battery', 'Battery Saver', 'page'],
    ['behind a new page', behindNewPage('Got it'), 'Connected devices', 'Quick Share', 'toggle'],
    ['behind a new page', behindNewPage('Continue'), 'Display', 'Adaptive brightness', 'toggle'],
  ];

async function recordByModel(model: Model, seed: number, page: string, toggle: string) {
  const { android, run } = await loopRig({ seed, size });
  const wasOn = android.storage.switchedOn.has(toggle);
  const { outcome, episode } = await run(model, ['open settings', `tap "${page}"`, `tap "${toggle}"`]);
  return outcome === 'complete' && android.storage.switchedOn.has(toggle) !== wasOn
    ? readEpisode(episode)
    : undefined;
}

/** What went wrong, if anything. Success is read from the phone, not from the replay. */
async function healAndFreeze(model: Model, author: string, seed: number, row: (typeof CHANGES)[number]) {
  const [, change, page, toggle, changed] = row;
  const episode = await (author === 'hand'
    ? recordFlow(['Settings', page, toggle], { seed, size })
    : recordByModel(model, seed, page, toggle));
  if (!episode) return 'the model could not do the flow in the first place';

  for (const heal of [async () => model, undefined]) {
    const { android, driven } = await loopRig({ seed, size });
    const wanted = new Set(android.storage.switchedOn);
    if (!wanted.delete(toggle)) wanted.add(toggle);
    change(android, changed === 'page' ? page : toggle);
    const options = {
      ...QUICK,
      waitMs: 0,
      heal,
      update: !!heal,
      dismiss: ['Skip', 'Got it', 'Continue'],
      checks: [{ kind: 'text', expected: toggle }],
    };
    const { outcome, reason, healed } = await replayEpisode(
      driven,
      await readEpisode(episode.folder),
      options,
    );
    const stage = heal ? 'healing' : 'frozen';
    if (outcome !== 'complete') return `${stage}: ${reason ?? outcome}`;
    if ([...android.storage.switchedOn].sort().join() !== [...wanted].sort().join())
      return `${stage}: the wrong switches are on`;
    expect(healed > 0, 'The change must need a repair, once.').toBe(!!heal);
  }
  return undefined;
}

it.each(['hand', 'model'])('repairs 9 in 10 flows recorded by %s', async (author) => {
  const model = await openModel({ model: 'ishift-mini' });
  onTestFinished(() => model.close());
  const failures = [];
  for (const [at, row] of CHANGES.entries()) {
    const failure = await healAndFreeze(model, author, 2001 + at, row);
    if (failure) failures.push(`${row[2]}, ${row[3]}, ${row[0]}: ${failure}`);
  }
  console.log(
    [`By ${author}: ${CHANGES.length - failures.length} of ${CHANGES.length}`, ...failures].join('\n'),
  );
  expect(failures.length).toBeLessThanOrEqual(1);
});
