import { readdirSync, readFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceFile } from '../src/files.js';
import { ROOT } from './support/needs.js';
import { tempFolder } from './support/temp.js';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, rename: vi.fn(real.rename) };
});

test('a rename that a virus scanner holds up is tried again, on Windows only', async () => {
  const { platform } = process;
  const runOn = (value: string) => void Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => runOn(platform));
  const file = join(tempFolder(), 'file');
  const hold = (code: string) =>
    vi.mocked(rename).mockRejectedValueOnce(Object.assign(new Error(code), { code }));

  runOn('linux');
  hold('EPERM');
  await expect(replaceFile(file, 'one')).rejects.toMatchObject({ code: 'environment/cannot-write' });
  runOn('win32');
  ['EPERM', 'EBUSY', 'EACCES'].forEach(hold);
  await replaceFile(file, 'two');
  expect(readFileSync(file, 'utf8')).toBe('two');
});

test('no other file renames by itself', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
  const renames = (name: string) => /\brename(Sync)?\(/.test(readFileSync(join(ROOT, 'src', name), 'utf8'));
  expect(sources.filter((name) => name.endsWith('.ts') && renames(name))).toEqual(['files.ts']);
});
