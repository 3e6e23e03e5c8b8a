import { expect, onTestFinished, test } from 'vitest';
import { lacksProgram } from '../support/needs.js';
import { openReplays } from '../support/web/replays.js';
import { type Trial, trialsOf } from './mutations.js';

const [FIRST_SEED, STEPS, CHANGES_EACH] = [1000, 100, 5];

test.skipIf(lacksProgram('chromium'))(
  'no change of meaning passes, and 97% of changes of look do',
  async () => {
    const rig = await openReplays();
    onTestFinished(async () => void (await rig.close()));
    const trials: Trial[] = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + STEPS; seed++) {
      for await (const trial of trialsOf(rig, seed, CHANGES_EACH)) {
        trials.push(trial);
        if (trial.failure) console.log(`${trial.name}: ${trial.failure}`);
      }
    }
    const [meaning, look, unchanged] = (['meaning', 'look', 'unchanged'] as const).map((kind) => {
      const all = trials.filter((trial) => trial.kind === kind);
      const right = all.filter(({ failure }) => !failure).length;
      console.log(`${kind}: ${right} of ${all.length} were right.`);
      return right / all.length;
    });
    expect([meaning, unchanged]).toEqual([1, 1]);
    expect(look).toBeGreaterThanOrEqual(0.97);
  },
);
