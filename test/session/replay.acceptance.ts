import { expect, it } from 'vitest';
import { delayInputs, didTenSteps, recordFlow, TEN_STEPS } from '../support/flows.js';
import { openPhone, SMALL } from '../support/phone.js';
import { replayEpisode } from '../support/session.js';

const SIZES = [
  SMALL,
  { width: 432, height: 960 },
  SMALL,
  { width: 405, height: 720 },
  { width: 540, height: 1170 },
];

/** Longer than the loop waits for a gesture's effect. */
const RARE_DELAY_MS = 2500;

it.each([...Array(20).keys()])('replays ten steps five times in five, batch %i of 20', async (batch) => {
  const episode = await recordFlow(TEN_STEPS);
  const replays = SIZES.map(async (size, at) => {
    const seed = batch * SIZES.length + at;
    // The clock gains a minute every two seconds, and starts on another day.
    const { phone, device } = await openPhone({ size, uptime: () => seed * 1e8 + performance.now() * 31 });
    delayInputs(phone.android, seed, 600, RARE_DELAY_MS);
    const { outcome, reason, fault } = await replayEpisode({ name: phone.serial, device }, episode, {
      waitMs: 60_000,
    });
    return { outcome, problem: reason ?? fault, done: didTenSteps(phone.android) };
  });
  expect(await Promise.all(replays)).toEqual(SIZES.map(() => ({ outcome: 'complete', done: true })));
});
