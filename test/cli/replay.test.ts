import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { runCli } from '../support/cli.js';
import { recordFlow } from '../support/flows.js';
import { watchLibraries } from '../support/libraries.js';
import { envFor } from '../support/loop.js';
import { ROOT } from '../support/needs.js';
import { startPhone, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

const fault = { code: 'environment/disk-full', message: 'The disk is full.', remedy: 'Free some space.' };
const DISK_FULL = JSON.stringify({ type: 'end', outcome: 'fault', steps: 1, fault });

const EXAMPLES = join(ROOT, 'episodes');
const examples = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

it.each(examples.map(({ name }) => name))(
  'replays the example %s, and loads ONNX Runtime only if a field is typed into',
  async (name) => {
    const { folder, header, steps } = await readEpisode(join(EXAMPLES, name));
    const libraries = watchLibraries();
    const args = ['replay', folder, '--device', header.device!, '--wait', '120', '--json'];
    const { code, jsonLines } = await runCli(args, libraries);
    expect(jsonLines()).toMatchObject([
      ...steps.map(({ action }) => ({ type: 'step', source: 'recording', action: { kind: action.kind } })),
      { type: 'end', outcome: 'complete' },
    ]);
    expect(code).toBe(0);
    const types = steps.some(({ action }) => action.kind === 'TYPE');
    // A field's cursor blinks, so its screen may have to be read.
    if (!types) expect(libraries.loaded()).not.toMatch(/onnxruntime/);
  },
);

it('sends nothing on another screen, exits 1, and names both screens', async () => {
  const { folder } = await recordFlow(['Maps']);
  const phone = await startPhone();
  tapOn(phone, 'Settings');
  const { code, stdout } = await runCli(['replay', folder, '--wait', '0'], { env: envFor(phone) });
  const pictures = /diverged: .*\n.*step 1 \(tap "Maps"\).*\nExpected: (.+)\nActual: +(.+)\n/
    .exec(stdout)
    ?.slice(1);
  expect(pictures?.map(existsSync)).toEqual([true, true]);
  expect([code, phone.android.inputs.length]).toEqual([1, 1]);
});

it.each([
  [['replay', 'last'], 'no last episode'],
  [['replay', 'absent'], 'no episode at'],
  [['replay', 'last', '--update'], 'give both'],
])('refuses %j', async (args, message) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it.each([
  ['only a header', (lines) => `${lines[0]}\n`, 0],
  ['no end', (lines) => `${lines.slice(0, -1).join('\n')}\n`, 1],
  ['a last line that is cut', (lines) => lines.join('\n').slice(0, -9), 1],
  ['a last line that is not JSON', (lines) => `${lines.join('\n')}\n<<<<<<< HEAD\n`, 1],
  ['an end that the disk forced', (lines) => [...lines.slice(0, -1), DISK_FULL].join('\n'), 1],
])('exits 1 after the steps of an episode with %s', async (_, damage, steps) => {
  const { folder } = await recordFlow(['Maps']);
  const file = join(folder, 'episode.jsonl');
  writeFileSync(file, damage(readFileSync(file, 'utf8').trim().split('\n')));
  const { code, jsonLines } = await runCli(['replay', folder, '--json'], { env: envFor(await startPhone()) });
  const reason = expect.stringContaining('The recording is unfinished');
  expect([code, jsonLines().at(-1)]).toMatchObject([1, { steps, reason }]);
});

it('with a home folder that cannot be written, the remedy is --out, and that works', async () => {
  const [phone, folder] = [await startPhone(), tempFolder()];
  const unset = { ISHIFT_DATA_DIR: undefined, XDG_DATA_HOME: undefined, XDG_CACHE_HOME: undefined };
  const env = { ...envFor(phone), ...unset, HOME: '/dev/null', TMPDIR: folder };
  const args = ['replay', join(ROOT, 'episodes/open-maps'), '--wait', '60'];
  const refused = await runCli(args, { env });
  expect([refused.code, refused.stdout + refused.stderr]).toEqual([3, expect.stringContaining('Give --out')]);
  const { code, stderr } = await runCli([...args, '--out', join(folder, 'out')], { env });
  expect(code, stderr).toBe(0);
});
