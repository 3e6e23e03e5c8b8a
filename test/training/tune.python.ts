import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTinyMini } from '../model/support/checkpoints.js';
import { useEmptyCache } from '../model/support/observations.js';
import { runPython } from '../model/support/parity.js';
import { runCli } from '../support/cli.js';
import { ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

useEmptyCache();

test('ishift-mini is tuned on an episode of version 1, is exported, and then takes its steps', async () => {
  // On random encoders the shipped decider has everything to learn.
  const [base, episode] = [writeTinyMini(tempFolder()), join(ROOT, 'episodes', 'add-contact')];
  const [examples, tuned] = [join(tempFolder(), 'examples'), join(tempFolder(), 'tuned')];
  const written = await runCli(['examples', episode, '--model', base, '--out', examples, '--json']);
  expect(written.jsonLines()).toMatchObject([{ steps: 6, skipped: 0 }]);

  const flags = ['--from', base, '--examples', examples, '--out', tuned, '--latents', '1'];
  const train = () =>
    runPython(['-m', 'ishift.train', ...flags, '--steps', '120', '--learning-rate', '1e-3']);
  await train();
  const scored = await runCli(['eval', episode, '--model', tuned, '--provider', 'cpu', '--json']);
  expect(scored.jsonLines().at(-1)).toMatchObject({ steps: 5, hits: 5 });

  const files = readdirSync(tuned);
  await expect(train()).rejects.toThrow('is not empty');
  expect(readdirSync(tuned)).toEqual(files);
});
