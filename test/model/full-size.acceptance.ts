import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../support/needs.js';
import { runForPeakMemory } from '../support/peak-memory.js';
import { tempFolder } from '../support/temp.js';
import { FULL_PAPER, writePaper } from './support/checkpoints.js';
import { useEmptyCache } from './support/observations.js';

// This needs 8 GB of disk.

useEmptyCache();

/** Runs a script in a process of its own, so that its peak memory is its alone. */
async function measure(script: string, model: string) {
  const source = `const [dist, model] = process.argv.slice(1);
    const start = performance.now();
    const result = await (async () => { ${script} })();
    console.log(JSON.stringify({ ...result, totalMs: Math.round(performance.now() - start) }));`;
  const args = ['--input-type=module', '-e', source, pathToFileURL(join(ROOT, 'dist/model')).href, model];
  const { lines, peakMB } = await runForPeakMemory(args);
  const measured = { ...JSON.parse(lines[0]), peakMB };
  console.log(JSON.stringify(measured));
  return measured;
}

const COMPILE = `const { pullModel } = await import(dist + '/local.js');
  const { files } = await pullModel(model, { precision: 'int8' });
  return { bundleMB: Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6) };`;

const step = (path: string) => `const { openModel } = await import(dist + '/open.js');
  const opened = await openModel({ model, provider: 'cpu', settings: { path: '${path}' } });
  const screen = { width: 1080, height: 2400, rgba: new Uint8Array(4 * 1080 * 2400).map((_, i) => i % 251) };
  const asked = performance.now();
  const prediction = await opened.predict({ goal: 'open maps', history: [], screen });
  const stepMs = Math.round(performance.now() - asked);
  await opened.close();
  return { ...prediction, stepMs };`;

test('a checkpoint of the true shapes compiles in under 4 GB, and takes a fast and a slow step', async () => {
  const model = writePaper(tempFolder(), { sizes: FULL_PAPER, shards: 2 });
  expect((await measure(COMPILE, model)).peakMB).toBeLessThan(4000);
  for (const path of ['fast', 'slow'])
    expect(await measure(step(path), model)).toMatchObject({ path, action: { kind: expect.any(String) } });
});
