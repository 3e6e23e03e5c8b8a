import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compactHeat } from '../../src/episode/heat.js';
import { formatEpisode, parseEpisode } from '../../src/episode/parse.js';
import { loadScreen, readEpisode } from '../../src/episode/read.js';
import { locateEpisode, markInUse, pruneStore } from '../../src/episode/store.js';
import { EpisodeWriter, startEpisode } from '../../src/episode/writer.js';
import { IshiftError } from '../../src/errors.js';
import { useDataFolder } from '../support/loop.js';
import { tempFolder } from '../support/temp.js';

const screen = () => ({ width: 2, height: 3, rgba: new Uint8Array(24).fill(255) });
const HEADER = { goals: ['open 地图'] };

async function written(out: string | undefined = join(tempFolder(), 'episode')) {
  const writer = await EpisodeWriter.create(HEADER, out);
  const last = screen();
  await writer.step(
    { goal: 1, intent: 'tap', source: 'person', action: { kind: 'CLICK', x: 0.1, y: 0.2 } },
    screen(),
  );
  await writer.result({ changed: true });
  await writer.step(
    { goal: 1, intent: 'tap', source: 'model', action: { kind: 'STOP', status: 'complete' } },
    last,
  );
  await writer.end({ outcome: 'complete' }, last);
  const file = join(writer.folder, 'episode.jsonl');
  return { folder: writer.folder, file, text: readFileSync(file, 'utf8') };
}

describe('the format', () => {
  it('reads back what was written, and stores a screen once', async () => {
    const { folder, file, text } = await written();
    const episode = await readEpisode(file);
    expect(episode).toMatchObject({
      folder,
      header: { version: 2, ...HEADER },
      steps: [{ index: 1, result: { changed: true } }, { index: 2 }],
      end: { outcome: 'complete', steps: 2, screen: { file: '002.png', width: 2, height: 3 } },
    });
    expect(formatEpisode(episode)).toBe(text);
    expect(readdirSync(folder)).toEqual(['001.png', '002.png', 'episode.jsonl']);
  });

  it('reads a file that was cut anywhere after its header', async () => {
    const { text } = await written();
    for (let length = text.indexOf('\n'); length < text.length - 1; length++) {
      expect(parseEpisode(text.slice(0, length), 'cut').end).toBeUndefined();
    }
  });

  it('reads a file as an editor saves it, and with fields from a later release', async () => {
    const { folder, file, text } = await written();
    const clean = await readEpisode(folder);
    writeFileSync(file, `\uFEFF${text.replaceAll('}\n', ',"novel":1}\r\n\r\n')}`);
    expect(await readEpisode(folder)).toEqual(clean);
  });

  it('refuses a newer version before it looks at anything else', () => {
    expect(() => parseEpisode('{"version":3}\n???\n', 'new')).toThrow('new is in episode format 3');
  });

  it.each([
    ['"x":0.1', '"x":7', /line 2: action\.x/],
    ['"index":2', '"index":1', /line 4: step 1 follows step 1/],
    ['"goal":1', '"goal":2', /line 2: the header has no goal 2/],
    ['{"type":"result"', '{type:"result"', /line 3: this is not JSON/],
    ['001.png', '../001.png', /line 2: screen\.file/],
    ['001.png', '/etc/001.png', /line 2: screen\.file/],
    ['001.png', 'C:\\\\001.png', /line 2: screen\.file/],
  ])('names the line where %s became %s', async (from, to, message) => {
    const { text } = await written();
    expect(() => parseEpisode(text.replace(from, to), 'edited')).toThrow(message);
  });

  it('meets any damage with its own error', async () => {
    const { text } = await written();
    const damage = fc.tuple(fc.nat(text.length), fc.nat(40), fc.oneof(fc.string(), fc.json()));
    const property = fc.property(damage, ([at, cut, inserted]) => {
      try {
        parseEpisode(text.slice(0, at) + inserted + text.slice(at + cut), 'damaged');
      } catch (error) {
        expect(error).toBeInstanceOf(IshiftError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('follows no link out of the folder', async () => {
    const [{ folder }, outside] = [await written(), await written()];
    rmSync(join(folder, '001.png'));
    symlinkSync(join(outside.folder, '001.png'), join(folder, '001.png'));
    const episode = await readEpisode(folder);
    await expect(loadScreen(episode, episode.steps[0]!.screen!)).rejects.toThrow('not a link');
  });

  it("keeps a heat map's likeliest cells", () => {
    const values = Float32Array.of(0, 0.25, 0, 0.0001, 0, 0.75);
    expect(compactHeat({ columns: 2, rows: 3, values }).cells).toEqual([
      [1, 2, 0.75],
      [1, 0, 0.25],
    ]);
  });
});

describe('where episodes go', () => {
  it('takes an empty folder, and never overwrites', async () => {
    const { folder, file, text } = await written(tempFolder());
    await expect(written(folder)).rejects.toMatchObject({ code: 'usage/out-exists' });
    await expect(written(file)).rejects.toMatchObject({ code: 'usage/out-exists' });
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('gives a folder to only one of two runs that race for it', async () => {
    const parent = tempFolder();
    const both = await Promise.allSettled([written(join(parent, 'a')), written(join(parent, 'a'))]);
    expect(both.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'usage/out-exists' } },
    ]);
    expect(readdirSync(parent)).toEqual(['a']);
  });

  it.skipIf(process.platform === 'win32')('is for its owner alone', async () => {
    const data = useDataFolder();
    await (await startEpisode(HEADER)).end({ outcome: 'complete' }, screen());
    const paths = ['', ...readdirSync(data, { recursive: true, encoding: 'utf8' })];
    expect(paths).toHaveLength(6);
    expect(paths.filter((path) => statSync(join(data, path)).mode & 0o077)).toEqual([]);
  });

  it('calls the newest "last", named or not', async () => {
    useDataFolder();
    await expect(locateEpisode('last')).rejects.toMatchObject({ code: 'input/no-episode' });
    const unnamed = await startEpisode(HEADER);
    const named = await startEpisode(HEADER, join(tempFolder(), 'named'));
    expect(await locateEpisode('last')).toBe(named.folder);
    rmSync(named.folder, { recursive: true });
    expect(await locateEpisode('last')).toBe(unnamed.folder);
  });

  it('prunes the oldest, sparing those that are named or in use', async () => {
    const store = join(useDataFolder(), 'episodes');
    const names = [1, 2, 3, 4, 5].map((day) => `2026010${day}T000000000Z-abcd`);
    for (const name of names) {
      mkdirSync(join(store, name), { recursive: true });
      writeFileSync(join(store, name, '001.png'), Buffer.alloc(100));
    }
    renameSync(join(store, names[0]!), join(store, 'keeper'));
    await markInUse(join(store, names[1]!));
    await pruneStore(250);
    expect(readdirSync(store)).toEqual([names[1], names[3], names[4], 'keeper']);
  });
});
