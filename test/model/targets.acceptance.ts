import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';

async function scored(precision: string) {
  const flags = ['--provider', 'cpu', '--precision', precision, '--json'];
  const { jsonLines } = await runCli(['eval', join(REAL_DATA, 'targets.jsonl'), ...flags]);
  const steps = jsonLines().filter(({ type }) => type === 'step');
  const hits = (goal: RegExp) => steps.filter((step) => goal.test(step.goal) && step.hit).length;
  const missed = steps.filter(({ hit }) => !hit).map(({ goal }) => goal);
  console.log(
    `${precision}: ${hits(/./)} of ${steps.length}, ${hits(/^open /)} that open an app. Missed: ${missed}`,
  );
  return { steps, hits, missed };
}

test.skipIf(lacksRealData())(
  'ishift-mini hits real targets, and quantising costs it at most two',
  async () => {
    const { steps, hits, missed } = await scored('int8');
    expect(steps).toHaveLength(83);
    expect.soft(hits(/./)).toBeGreaterThanOrEqual(75);
    expect.soft(hits(/^open /)).toBeGreaterThanOrEqual(13);
    expect.soft(missed).not.toContain('open maps');
    expect((await scored('fp32')).hits(/./) - hits(/./)).toBeLessThanOrEqual(2);
  },
);
