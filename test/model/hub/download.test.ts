import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { download } from '../../../src/model/hub/download.js';
import type { Job, Progress } from '../../../src/model/model.js';
import { tempFolder } from '../../support/temp.js';
import { REPO, startHub } from '../support/hub.js';
import { useEmptyCache } from '../support/observations.js';

useEmptyCache();

const NAME = 'model.safetensors';
const CONTENT = Buffer.from(Array.from({ length: 300_000 }, (_, i) => (i * i) % 251));
const FILE = {
  path: NAME,
  size: CONTENT.length,
  hash: { sha256: createHash('sha256').update(CONTENT).digest('hex') },
};

async function rig() {
  const [served, folder] = [tempFolder(), tempFolder()];
  writeFileSync(join(served, NAME), CONTENT);
  const hub = await startHub(served);
  const path = join(folder, NAME);
  const fetch = (job: Job = {}) => download({ repo: REPO, commit: hub.commit }, FILE, path, job);
  const expectWhole = () => {
    expect(readdirSync(folder)).toEqual([NAME]);
    expect(readFileSync(path).equals(CONTENT)).toBe(true);
  };
  return { hub, folder, path, fetch, expectWhole };
}

test('it shows progress, sends HF_TOKEN, and does not fetch a whole file twice', async () => {
  const { hub, fetch, expectWhole } = await rig();
  vi.stubEnv('HF_TOKEN', 'hf_secret\n');
  const progress: Progress[] = [];
  await fetch({ onProgress: (each) => progress.push(each) });
  await fetch();
  expectWhole();
  expect(progress.at(-1)).toMatchObject({ done: CONTENT.length, total: CONTENT.length, unit: 'bytes' });
  expect(hub.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer hf_secret']);
});

test('the token does not follow a redirect to another host', async () => {
  const storage = await rig();
  const location = `${process.env.HF_ENDPOINT}${REPO}/resolve/${storage.hub.commit}/${NAME}`;
  const { hub, fetch, expectWhole } = await rig();
  vi.stubEnv('HF_TOKEN', 'hf_secret');
  hub.faults[NAME] = (response) => response.writeHead(302, { location }).end();
  await fetch();
  expectWhole();
  expect(storage.hub.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('a download that keeps being cut fails with a remedy, and the next one resumes', async () => {
  const { hub, path, fetch, expectWhole } = await rig();
  hub.faults[NAME] = (response, body) => response.end(body.subarray(0, 1000));
  await expect(fetch()).rejects.toMatchObject({
    code: 'environment/download-failed',
    remedy: expect.stringContaining('resumes'),
  });
  expect(existsSync(path)).toBe(false);
  delete hub.faults[NAME];
  await fetch();
  expectWhole();
  const ranges = hub.requests.map(({ headers }) => headers.range);
  expect(ranges).toEqual([undefined, 'bytes=1000-', 'bytes=2000-', 'bytes=3000-', 'bytes=4000-']);
});

test('a broken connection and a busy server are tried again', async () => {
  const { hub, fetch, expectWhole } = await rig();
  hub.faults[NAME] = (response, body) => {
    if (hub.requests.length === 1) response.write(body.subarray(0, 5000), () => response.destroy());
    if (hub.requests.length === 2) response.writeHead(503).end();
    return hub.requests.length <= 2;
  };
  await fetch();
  expectWhole();
});

test('a server that ignores the range starts the file again', async () => {
  const { hub, path, fetch, expectWhole } = await rig();
  writeFileSync(`${path}.partial`, CONTENT.subarray(0, 777));
  hub.faults[NAME] = (response) => response.writeHead(200).end(CONTENT);
  await fetch();
  expectWhole();
});

test.for([
  ['changed', (body: Buffer) => Buffer.from(body).fill(7, 100, 101)],
  ['too long', (body: Buffer) => Buffer.concat([body, body])],
] as const)('a file that is %s is discarded', async ([, spoil]) => {
  const { hub, folder, fetch } = await rig();
  hub.faults[NAME] = (response, body) => response.end(spoil(body));
  await expect(fetch()).rejects.toMatchObject({ code: 'environment/download-corrupt' });
  expect(readdirSync(folder)).toEqual([]);
});

test('a refusal is not tried again', async () => {
  const { hub, fetch } = await rig();
  hub.faults[NAME] = (response) => response.writeHead(403).end();
  await expect(fetch()).rejects.toMatchObject({
    code: 'model/not-on-hub',
    remedy: expect.stringContaining('HF_TOKEN'),
  });
  expect(hub.requests).toHaveLength(1);
});

test.runIf(process.platform === 'linux')('a full disk says so, and gets its space back', async () => {
  const { folder, path, fetch } = await rig();
  symlinkSync('/dev/full', `${path}.partial`);
  await expect(fetch()).rejects.toMatchObject({ code: 'environment/disk-full' });
  expect(readdirSync(folder)).toEqual([]);
});

test('a finished download that cannot be renamed is kept', async () => {
  const { hub, path, fetch, expectWhole } = await rig();
  mkdirSync(path);
  await expect(fetch()).rejects.toMatchObject({ code: 'environment/cannot-write' });
  rmdirSync(path);
  await fetch();
  expectWhole();
  expect(hub.requests).toHaveLength(1);
});

test('a bad endpoint or token is refused, and the token is not shown', async () => {
  const { fetch } = await rig();
  vi.stubEnv('HF_TOKEN', 'hf_sec\nret');
  await expect(fetch()).rejects.toMatchObject({
    code: 'usage/bad-hub-token',
    message: expect.not.stringContaining('hf_sec'),
  });
  vi.stubEnv('HF_ENDPOINT', 'no address');
  await expect(fetch()).rejects.toMatchObject({ code: 'usage/bad-hub-endpoint' });
});
