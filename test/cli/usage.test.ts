import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { defineCommand, type Context } from '../../src/cli/command.js';
import { commands } from '../../src/cli/commands/index.js';
import { printable } from '../../src/report/html.js';
import { parseArguments } from '../../src/cli/parse.js';
import { runCli } from '../support/cli.js';
import { watchLibraries } from '../support/libraries.js';
import { tempFolder } from '../support/temp.js';

async function parsed(...argv: string[]) {
  let seen: unknown;
  const echo = defineCommand({
    usage: 'echo <word..>',
    summary: '',
    examples: [],
    flags: (parser) =>
      parser
        .positional('word', { type: 'string', array: true })
        .option('tag', { type: 'string', array: true }),
    run: async ({ word, tag, json }) => void (seen = { word, tag, json }),
  });
  await (
    await parseArguments(['echo', ...argv], [echo])
  )?.({} as Context);
  return seen;
}

describe('arguments', () => {
  it('stay the text that was typed', async () => {
    const word = ['007', '1e3', '0x10', 'true', '', '"quoted"', 'a=b', '-5', 'help'];
    expect(await parsed(...word)).toEqual({ word });
  });

  it('are never flags after --', async () => {
    const word = ['first', '--json', '-h', '--', 'help', '--no-x'];
    expect(await parsed('first', '--', ...word.slice(1))).toEqual({ word });
  });

  it('are not swallowed by a flag that can repeat', async () => {
    expect(await parsed('--tag', 'a', 'one', '--tag', 'b', '--json', 'two')).toEqual({
      word: ['one', 'two'],
      tag: ['a', 'b'],
      json: true,
    });
  });

  it.each([
    ['rnu x', 'Did you mean run?'],
    ['do clik 0 0', 'Did you mean click?'],
    ['do', 'needs a command'],
    ['run', 'Not enough'],
    ['run x --max-step 3', 'Unknown argument'],
    ['run x --max-steps 1.5', '--max-steps must be a whole number'],
    ['run x --timeout soon', '--timeout must be a number'],
    ['run x --timeout 1e12', '--timeout must be a number'],
    ['run x --provider tpu', 'Invalid values'],
    ['run x --out', 'Not enough arguments following'],
    ['run x --expect-app=', '--expect-app cannot be empty'],
    ['run x -s a -s b', 'given more than once'],
    ['do click 540 1200', 'from 0 to 1'],
    ['do scroll sideways', 'Invalid values'],
    ['do type two words', 'Unknown argument'],
  ])('are refused: ishift %s', async (line, message) => {
    await expect(parseArguments(line.split(' '), commands)).rejects.toMatchObject({
      code: 'usage/bad-arguments',
      message: expect.stringContaining(message),
    });
  });
});

it('prints help with examples, loading neither ONNX Runtime nor sharp', async () => {
  const libraries = watchLibraries();
  const { code, stdout } = await runCli(['run', '--help'], libraries);
  expect(code).toBe(0);
  expect(stdout).toMatch(/--expect-app[^]*Examples:/);
  expect(libraries.loaded()).not.toMatch(/onnxruntime|sharp/);
});

it.each([
  [['run', ' ', '-s', 'virtual'], 'usage/empty-goal'],
  [['run', 'x'.repeat(1001), '-s', 'virtual'], 'usage/goal-too-long'],
  [['run', 'type ${ISHIFT_TEST_UNSET}', '-s', 'virtual'], 'usage/missing-secret'],
  [['run', 'open maps', '-s', 'virtual', '--out', '.'], 'usage/out-exists'],
  [['screenshot', 'a.png', '-s', 'virtual:x'], 'usage/bad-seed'],
  [['predict', 'notes.png', 'open maps'], 'input/not-an-image'],
])('explains bad input in two plain lines and exits 2 (%#)', async (args, fault) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'notes.png'), 'not a picture');
  const { code, stderr, jsonLines } = await runCli([...args, '--json'], { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(/^Error: .+\n.+\n$/);
  expect(jsonLines()).toMatchObject([{ type: 'error', code: fault }]);
});

it('lets no text steer the terminal', () => {
  expect(printable('a\x1b[2J\r\u202eb\n地')).toBe('a\\u001b[2J\\u000d\\u202eb\n地');
});
