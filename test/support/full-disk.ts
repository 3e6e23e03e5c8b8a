import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, onTestFinished } from 'vitest';
import { openRecording } from '../../src/session/replay.js';
import { behindNewPage } from './app-changes.js';
import { BIN } from './cli.js';
import { recordFlow } from './flows.js';
import { envFor } from './loop.js';
import { lacks } from './needs.js';
import { touch } from './person.js';
import { MAPS, startPhone } from './phone.js';
import { parseJunit, startOpeningModel } from './suite.js';
import { tempFolder } from './temp.js';

export const COMMANDS = ['run', 'record', 'update', 'test', 'report'] as const;

const PAGE = 4096;
const DISK_BYTES = 4096 * PAGE;
const OLD = 'an earlier report';

export const lacksSmallDisk = () =>
  lacks('user namespaces, for a small disk', spawnSync('unshare', ['-rm', 'true']).status === 0);

/** A tmpfs that lasts for the test. It is in a mount namespace of its own, so it needs no root. */
async function smallDisk() {
  const mount = tempFolder();
  const script = `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && echo && exec cat`;
  const holder = spawn('unshare', ['-rm', 'sh', '-c', script, mount]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const enter = ['-t', String(holder.pid), '-U', '-m', '--preserve-credentials', `--wdns=${mount}`];
  const freePages = () => Number(execFileSync('nsenter', [...enter, 'stat', '-f', '-c', '%a', '.']));
  return { folder: `/proc/${holder.pid}/root${mount}`, mount, enter, freePages };
}

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));

/**
 * Gives a way to run a command on a disk with so many pages free. What was stored must then be as it was or
 * wholly replaced, all that is new must open, and exit code 0 must mean that every output is whole.
 */
async function diskFiller() {
  const original = await recordFlow(['Maps']);
  const { url } = await startOpeningModel();
  const disk = await smallDisk();
  const at = (...parts: string[]) => join(disk.folder, ...parts);
  const LINES = {
    run: ['run', 'tap "Maps"', '--model', url, '--out', 'new'],
    record: ['record', 'a flow', '--out', 'new'],
    update: [
      'replay',
      'stored',
      '--heal',
      '--update',
      '--wait',
      '0',
      '--expect-app',
      MAPS,
      '--dismiss',
      'Skip',
    ],
    test: ['test', 'app.yaml', '--model', url, '--junit', 'junit.xml', '--html', 'report.html'],
    report: ['report', 'stored', '--out', 'report.html'],
  };

  return async (command: (typeof COMMANDS)[number], pages = Infinity) => {
    execFileSync('nsenter', [...disk.enter, 'find', '.', '-mindepth', '1', '-delete']);
    cpSync(original.folder, at('stored'), { recursive: true });
    writeFileSync(at('app.yaml'), `tests: [{ name: a, goals: 'tap "Maps"', expect: { app: ${MAPS} } }]`);
    for (const name of ['junit.xml', 'report.html']) writeFileSync(at(name), OLD);
    writeFileSync(at('filler'), Buffer.alloc(Math.max(0, disk.freePages() - pages) * PAGE));
    const freeBefore = disk.freePages();

    const phone = await startPhone();
    if (command === 'update') behindNewPage('Skip')(phone.android, 'Maps');
    const env = { ...process.env, ...envFor(phone), ISHIFT_DATA_DIR: join(disk.mount, 'data') };
    const child = spawn('nsenter', [...disk.enter, process.execPath, BIN, ...LINES[command], '--json'], {
      env,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const deeds = [touch('Maps'), () => child.stdin.end('\n')];
    createInterface(child.stdout).on('line', (line) => line.includes('"ready"') && deeds.shift()?.(phone));
    const [code] = await once(child, 'close');
    await phone.close();

    const where = `${command} with ${pages} pages free, exit code ${code}`;
    expect([0, 3], where).toContain(code);
    const isDone = code === 0;
    if (command === 'update' && isDone) {
      expect(
        (await openRecording(at('stored'))).steps.map(({ source }) => source),
        where,
      ).toEqual(['healed', 'person']);
    } else expect(filesIn(at('stored')), where).toEqual(filesIn(original.folder));

    const entries = readdirSync(disk.folder, { recursive: true, encoding: 'utf8' });
    expect(
      entries.filter((name) => /(^|\/)\./.test(name)),
      where,
    ).toEqual([]);
    const folders = entries.filter((name) => /^(new|(data\/episodes|app\.episodes)\/[^/]+)$/.test(name));
    for (const name of folders) {
      const { end } = await openRecording(at(name));
      expect(readFileSync(at(name, 'episode.jsonl'), 'utf8'), where).toMatch(/\}\n$/);
      if (isDone || name.startsWith('app.')) expect(end?.outcome, where).toBe('complete');
    }
    if (isDone) expect(folders, where).toHaveLength({ test: 2, report: 0 }[command] ?? 1);

    const [junit, html] = ['junit.xml', 'report.html'].map((name) => readFileSync(at(name), 'utf8'));
    if (junit !== OLD || (isDone && command === 'test')) expect(parseJunit(junit).tests, where).toBe('1');
    if (html !== OLD || (isDone && /test|report/.test(command))) expect(html, where).toMatch(/<\/html>$/);
    return { code, pagesUsed: freeBefore - disk.freePages() };
  };
}

/** Fills the disk at `count` seeded points of a command, each before the last page that it needs. */
export async function fillAtRandom(command: (typeof COMMANDS)[number], count: number, seed: number) {
  const fill = await diskFiller();
  const { code, pagesUsed } = await fill(command);
  expect(code).toBe(0);
  const generator = mersenne(seed);
  const codes = [];
  for (let at = 0; at < count; at++)
    codes.push((await fill(command, uniformInt(generator, 0, pagesUsed - 1))).code);
  return codes;
}
