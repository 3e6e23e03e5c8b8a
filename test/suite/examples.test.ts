import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { commands } from '../../src/cli/commands/index.js';
import { parseArguments } from '../../src/cli/parse.js';
import { loadTests } from '../../src/suite/load.js';
import { runCli } from '../support/cli.js';
import { lacksProgram, ROOT } from '../support/needs.js';
import { suiteFile } from '../support/suite.js';

const WORKFLOW = join(ROOT, 'examples/github-workflow.yml');

test('every example recording replays at a higher resolution, with no model', async () => {
  const args = ['test', 'episodes', '--frozen', '--device', 'virtual', '--wait', '120', '--json'];
  const { code, jsonLines } = await runCli(args, { cwd: ROOT });
  const folders = readdirSync(join(ROOT, 'episodes')).filter((name) => name !== 'suite.yaml');
  expect(jsonLines().at(-1)).toMatchObject({ tests: folders.length, passed: folders.length });
  expect(code).toBe(0);
  const tests = await loadTests([join(ROOT, 'episodes')]);
  expect(tests.map(({ recording }) => basename(recording)).sort()).toEqual(folders.sort());
});

test('the example suite and the one in the manual load', async () => {
  expect(await loadTests([join(ROOT, 'examples/suite.yaml')])).toHaveLength(3);
  const [, inManual] = /```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/suites.md'), 'utf8'))!;
  expect(await loadTests([suiteFile(inManual!)])).toHaveLength(2);
});

test.skipIf(lacksProgram('actionlint'))('the workflow passes actionlint', () => {
  const { status, stdout } = spawnSync('actionlint', [WORKFLOW], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test("the CLI accepts the workflow's commands", async () => {
  const lines = parse(readFileSync(WORKFLOW, 'utf8'))
    .jobs.test.steps.map((step) => step.run ?? step.with?.script ?? '')
    .filter((line) => line.startsWith('npx --no -- ishift'));
  expect(lines).toEqual([expect.stringContaining('--list'), expect.stringContaining('--frozen')]);
  for (const line of lines) {
    const args = line
      .replace(/\$\{\{.*?\}\}/g, '1')
      .split(' ')
      .slice(4);
    expect(await parseArguments(args, commands)).toBeTypeOf('function');
  }
});

test('the workflow frees disk space before it starts the emulator', () => {
  const { steps } = parse(readFileSync(WORKFLOW, 'utf8')).jobs.test;
  const before = steps.slice(
    0,
    steps.findIndex(({ uses }) => uses?.includes('android-emulator-runner')),
  );
  expect(before.map(({ run }) => run)).toContainEqual(expect.stringMatching(/^sudo rm -rf .*dotnet/));
});
