import { expect, test } from 'vitest';
import { EpisodeWriter } from '../../src/episode/writer.js';
import { openVariants } from '../../src/model/variants.js';
import { SCREEN } from '../eval/fixtures.js';
import { writePaper } from '../model/support/checkpoints.js';
import { useEmptyCache } from '../model/support/observations.js';
import { runCli } from '../support/cli.js';
import { tempFolder } from '../support/temp.js';

useEmptyCache();

const GOALS = ['go back', 'tap 7'];

/** An episode whose labels are what the checkpoint's second variant does. */
async function episodeOfSecondVariant(model: string) {
  const oracle = await (await openVariants({ model, precision: 'fp32' }))[1].open();
  const writer = await EpisodeWriter.create({ goals: GOALS }, tempFolder());
  for (const [index, goal] of GOALS.entries()) {
    const { action } = await oracle.predict({ goal, screen: SCREEN, history: [] });
    await writer.step({ goal: index + 1, intent: goal, action, source: 'model' }, SCREEN);
  }
  await oracle.close();
  return writer.folder;
}

test('model check finds a variant that fits the labels, and later runs use it', async () => {
  const model = writePaper(tempFolder());
  const episode = await episodeOfSecondVariant(model);
  const linesOf = async (...args: string[]) =>
    (await runCli([...args, '--precision', 'fp32', '--json'])).jsonLines();

  const lines = await linesOf('model', 'check', model, episode);
  expect(lines.filter(({ type }) => type === 'variant')).toHaveLength(8);
  expect(lines[0].hits).toBeLessThan(2);
  expect(lines.at(-1)).toMatchObject({ type: 'kept', changed: true, hits: 2 });
  expect((await linesOf('eval', episode, '--model', model)).at(-1)).toMatchObject({ hits: 2 });
});
