import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.js';
import { ROOT } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

test.for(['adb', 'appium'])(
  'the example of every step passes by the model and then frozen, over %s',
  async (driver) => {
    const cwd = tempFolder();
    for (const name of ['steps.yaml', 'flows'])
      cpSync(join(ROOT, 'examples', name), join(cwd, name), { recursive: true });
    for (const flags of [[], ['--frozen', '--wait', '60']]) {
      const args = ['test', 'steps.yaml', '--device', 'virtual', '--driver', driver, '--json', ...flags];
      const lines = (await runCli(args, { cwd, env: { PASSWORD: 'anything' } })).jsonLines();
      expect(lines.filter(({ type, status }) => type !== 'summary' && status !== 'passed')).toEqual([]);
      expect(lines.at(-1)).toMatchObject({ tests: 20, passed: 20 });
    }
  },
);
