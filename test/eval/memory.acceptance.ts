import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BIN } from '../support/cli.js';
import { startModelServer, toolCall } from '../support/model-server.js';
import { runForPeakMemory } from '../support/peak-memory.js';
import { tempFolder } from '../support/temp.js';
import { aitwStep, tfRecords } from './fixtures.js';

const [WIDTH, HEIGHT] = [412, 732]; // One of AITW's sizes

async function peakOf(steps: number) {
  const cwd = tempFolder();
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 3, 'stripes');
  const image = { 'image/encoded': [pixels], 'image/width': [WIDTH], 'image/height': [HEIGHT] };
  const episode = gzipSync(tfRecords(Array.from({ length: 10 }, (_, step) => aitwStep('a', step, image))));
  for (let written = 0; written < steps; written += 10)
    appendFileSync(join(cwd, 'general.tfrecord.gz'), episode);

  const { url } = await startModelServer(() => toolCall({ action: 'click', coordinate: [250, 750] }));
  const args = [BIN, 'eval', 'general.tfrecord.gz', '--model', url, '--json'];
  const { lines, peakMB } = await runForPeakMemory(args, { cwd });
  expect(JSON.parse(lines.at(-1)!)).toMatchObject({ steps, hits: steps });
  return peakMB;
}

test('memory stays flat on a TFRecord file ten times larger', async () => {
  const [small, large] = [await peakOf(200), await peakOf(2000)];
  console.log(`Peak memory: ${small} MB for 200 steps, ${large} MB for 2,000.`);
  expect(large).toBeLessThan(1.3 * small);
});
