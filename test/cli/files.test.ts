import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { commands } from '../../src/cli/commands/index.js';
import { parseArguments } from '../../src/cli/parse.js';
import { readCapabilities } from '../../src/device/appium/capabilities.js';
import { readEpisode } from '../../src/episode/read.js';
import { readJsonRecords } from '../../src/eval/files/json-records.js';
import { readJson } from '../../src/model/json-file.js';
import { runCli } from '../support/cli.js';
import { envFor } from '../support/loop.js';
import { startPhone } from '../support/phone.js';
import { openingTests, parseJunit, startOpeningModel, suiteFile } from '../support/suite.js';
import { tempFolder } from '../support/temp.js';

describe("a user's file", () => {
  test('is not replaced by a screenshot', async () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'notes.txt'), 'mine');
    const { code, stderr } = await runCli(['screenshot', 'notes.txt', '--device', 'virtual'], { cwd });
    expect([code, readFileSync(join(cwd, 'notes.txt'), 'utf8')]).toEqual([2, 'mine']);
    expect(stderr).toContain('not the name of an image');
  });

  test.for(['screenshot Makefile', 'screenshot /dev/shm/notes.txt', 'eval data --html notes.txt'])(
    'is not replaced by "%s"',
    async (line) => {
      await expect(parseArguments(line.split(' '), commands)).rejects.toThrow(/End it in|ends in/);
    },
  );

  test('stays in the folder where a test stores its episode', async () => {
    const [phone, { url }] = await Promise.all([startPhone(), startOpeningModel()]);
    const options = { cwd: dirname(suiteFile(openingTests(1))), env: envFor(phone) };
    const [{ recording }] = (await runCli(['test', '.', '--list', '--json'], options)).jsonLines();
    mkdirSync(recording, { recursive: true });
    writeFileSync(join(recording, 'notes.txt'), 'mine');
    expect((await runCli(['test', '.', '--model', url], options)).code).toBe(0);
    expect(readdirSync(recording)).toEqual(expect.arrayContaining(['notes.txt', 'episode.jsonl']));
  });
});

test('a screenshot is in the format that its name says', async () => {
  const file = join(tempFolder(), 'home.JPG');
  expect((await runCli(['screenshot', file], { env: envFor(await startPhone()) })).code).toBe(0);
  expect(readFileSync(file).toString('hex', 0, 3)).toBe('ffd8ff');
});

test.for([
  ['a mistake in a suite', 'tets: []', [], 2, 'input/bad-suite'],
  ['a wrong flag', openingTests(1), ['--shard', '3/2'], 2, 'usage/bad-arguments'],
  ['a phone that is not there', openingTests(1), ['-s', 'absent'], 3, 'device/not-found'],
] as const)('%s replaces an earlier passing report with the error', async ([, suite, flags, exit, type]) => {
  const cwd = dirname(suiteFile(suite));
  for (const name of ['a.xml', 'a.html']) writeFileSync(join(cwd, name), 'passed');
  const args = ['test', 'app.yaml', '--junit', 'a.xml', '--html=a.html', ...flags];
  expect((await runCli(args, { cwd, env: envFor(await startPhone()) })).code).toBe(exit);
  expect(parseJunit(readFileSync(join(cwd, 'a.xml'), 'utf8'))).toMatchObject({
    errors: '1',
    testsuite: [{ testcase: [{ error: { type } }] }],
  });
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toContain(type);
});

describe('a text file', () => {
  const HEADER = '{"type":"header","version":1,"created":"now","goals":["café"]}\n';
  const READERS = {
    episode: readEpisode,
    capabilities: readCapabilities,
    model: (file) => readJson(file, z.unknown()),
    data: async (file) => (await readJsonRecords(file).next()).value,
  };
  const saved = (bytes: Buffer) => suiteFile(bytes, join(tempFolder(), 'episode.jsonl'));

  test.for(Object.keys(READERS))(
    'of %s is read as UTF-8, and refused in any other encoding',
    async (kind) => {
      expect(JSON.stringify(await READERS[kind](saved(Buffer.from(`\ufeff${HEADER}`))))).toContain('café');
      const marked = Buffer.from(`\ufeff${HEADER}`, 'utf16le');
      const unmarked = Buffer.from(HEADER.replace('é', 'e'), 'utf16le');
      for (const bytes of [Buffer.from(HEADER, 'latin1'), marked, Buffer.from(marked).swap16(), unmarked]) {
        await expect(READERS[kind](saved(bytes))).rejects.toMatchObject({
          area: 'input',
          message: expect.stringContaining('is not UTF-8'),
        });
      }
    },
  );

  test('of an episode opens when a kill cut it inside a character', async () => {
    const cut = Buffer.from(`${HEADER}{"type":"step","intent":"é`).subarray(0, -1);
    expect(await readEpisode(saved(cut))).toMatchObject({ header: { goals: ['café'] }, steps: [] });
  });
});
