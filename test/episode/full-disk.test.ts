import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replaceFile } from '../../src/files.js';
import { BIN } from '../support/cli.js';
import { fillAtRandom, lacksSmallDisk } from '../support/full-disk.js';
import { ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

// The acceptance test has the other commands, and many more points.
test.skipIf(lacksSmallDisk()).for(['run', 'update'] as const)(
  'a disk that fills during %s loses nothing',
  async (command) => {
    expect(await fillAtRandom(command, 2, 1)).toContain(3);
  },
);

describe.skipIf(process.platform === 'win32')('under a limit on the size of a file', () => {
  /** No file can grow past one block, which is 512 or 1,024 bytes. */
  const limited = (line: string, cwd: string, ...args: string[]) =>
    spawnSync('sh', ['-c', `ulimit -f 1; exec "$@" ${line}`, 'sh', process.execPath, ...args], { cwd })
      .status;

  test('a screenshot leaves the old one', () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'a.png'), 'old');
    expect(limited('screenshot a.png --device virtual', cwd, BIN)).toBe(3);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'a.png'), 'utf8')]).toEqual([['a.png'], 'old']);
  });

  test('a last line of standard output that is cut is a fault', () => {
    const cwd = tempFolder();
    writeFileSync(
      join(cwd, 'a.yaml'),
      `tests: [{ name: ${'x'.repeat(2000)}, goals: a, expect: { text: b } }]`,
    );
    expect(limited('test a.yaml --list > list.txt', cwd, BIN)).toBe(3);
  });

  test.for([
    ['model/json-file.js', "writeNote('file', text)"],
    ['files.js', "appendWhole('file', text)"],
  ])('%s leaves a file as it was', ([module, call]) => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'file'), 'old');
    const script = `const text = 'x'.repeat(5000);
      await (await import(process.argv[1])).${call}.catch(({ code }) => process.exit(code === 'environment/cannot-write' ? 3 : 1));`;
    expect(limited('', cwd, '--input-type=module', '-e', script, join(ROOT, 'dist', module))).toBe(3);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'file'), 'utf8')]).toEqual([['file'], 'old']);
  });
});

test.skipIf(process.platform === 'win32')(
  'a replaced file keeps its mode, and a link to it stays a link',
  async () => {
    const [file, link] = [join(tempFolder(), 'file'), join(tempFolder(), 'link')];
    writeFileSync(file, 'old');
    chmodSync(file, 0o660);
    symlinkSync(file, link);
    await replaceFile(link, 'new');
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o660]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  },
);
