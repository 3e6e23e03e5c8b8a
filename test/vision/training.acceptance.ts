import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderScreens } from '../../datagen/vision/screens.js';
import { PYTHON, ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

test('every library renders, and both networks train on that and resume', async () => {
  const work = tempFolder();
  const stage = (...args) =>
    execFileSync(PYTHON, ['-m', 'ishift.vision', ...args, '--work', work], {
      cwd: join(ROOT, 'training'),
      encoding: 'utf8',
    });
  stage('phrases');
  await renderScreens(12, {
    out: join(work, 'web'),
    phrases: join(work, 'training.json'),
    seed: 0,
    styles: 'training',
  });
  expect(
    new Set(readdirSync(join(work, 'web')).flatMap((name) => /^(.*)-\d+\.json$/.exec(name)?.[1] ?? [])).size,
  ).toBe(7);
  expect(JSON.parse(stage('reader', '--steps', '1')).symbols).toBeGreaterThan(0);
  const [first, resumed] = [stage('detector', '--steps', '1'), stage('detector', '--steps', '1')];
  expect([JSON.parse(first).step, resumed]).toEqual([1, '']);
});
