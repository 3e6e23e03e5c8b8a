import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chooseDevice } from '../../../src/device/adb/discover.js';
import { connectAdb, listDevices } from '../../../src/device/adb/index.js';
import { runAdb, serverFromEnvironment } from '../../../src/device/adb/server.js';
import { freePort } from '../../support/adb.js';
import { startPhone } from '../../support/phone.js';

async function folder() {
  const path = await mkdtemp(join(tmpdir(), 'ishift sdk '));
  onTestFinished(() => rm(path, { recursive: true }));
  return path;
}

test.each([
  [{}, { host: '127.0.0.1', port: 5037 }],
  [
    { ANDROID_ADB_SERVER_PORT: '6000', ADB_SERVER_SOCKET: '' },
    { host: '127.0.0.1', port: 6000 },
  ],
  [
    { ANDROID_ADB_SERVER_PORT: '6000', ADB_SERVER_SOCKET: 'tcp:7000' },
    { host: '127.0.0.1', port: 7000 },
  ],
  [{ ADB_SERVER_SOCKET: 'tcp:lab.example:7000' }, { host: 'lab.example', port: 7000 }],
  [{ ADB_SERVER_SOCKET: 'tcp:[::1]:7000' }, { host: '::1', port: 7000 }],
  [{ ADB_SERVER_SOCKET: 'localfilesystem:/run/adb' }, { path: '/run/adb' }],
])('%j names a server', (env, server) => {
  expect(serverFromEnvironment(env)).toEqual(server);
});

test.each([
  { ANDROID_ADB_SERVER_PORT: '70000' },
  { ANDROID_ADB_SERVER_PORT: 'x' },
  { ADB_SERVER_SOCKET: '5037' },
])('%j is refused by name', (env) => expect(() => serverFromEnvironment(env)).toThrow(Object.keys(env)[0]));

test.skipIf(process.platform === 'win32')('adb is taken from ANDROID_HOME, then from PATH', async () => {
  const [sdk, other] = [await folder(), await folder()];
  await mkdir(join(sdk, 'platform-tools'));
  await writeFile(join(sdk, 'platform-tools/adb'), '#!/bin/sh\necho sdk', { mode: 0o755 });
  await writeFile(join(other, 'adb'), '#!/bin/sh\necho path', { mode: 0o755 });
  const PATH = [sdk, other].join(delimiter);
  expect(await runAdb([], { ANDROID_HOME: sdk, PATH })).toBe('sdk\n');
  expect(await runAdb([], { ANDROID_HOME: other, PATH })).toBe('path\n');
});

test.skipIf(process.platform === 'win32').each([
  ['HOME', 'Android/Sdk'],
  ['HOME', 'Library/Android/sdk'],
  ['LOCALAPPDATA', 'Android/Sdk'],
])("Android Studio's adb is found in %s/%s", async (variable, sdk) => {
  const base = await folder();
  await mkdir(join(base, sdk, 'platform-tools'), { recursive: true });
  await writeFile(join(base, sdk, 'platform-tools/adb'), '#!/bin/sh\necho studio', { mode: 0o755 });
  expect(await runAdb([], { [variable]: base, PATH: base })).toBe('studio\n');
});

test('with no server and no adb, the error says so', async () => {
  const env = { PATH: await folder(), ANDROID_ADB_SERVER_PORT: String(await freePort()) };
  await expect(listDevices({ env })).rejects.toMatchObject({ code: 'environment/no-adb' });
});

test('a running server needs no adb, and ANDROID_SERIAL is obeyed', async () => {
  const phone = await startPhone();
  const env = { PATH: await folder(), ADB_SERVER_SOCKET: `tcp:${phone.serial}` };
  expect((await connectAdb({ env })).serial).toBe(phone.serial);
  await expect(connectAdb({ env: { ...env, ANDROID_SERIAL: 'other' } })).rejects.toMatchObject({
    code: 'device/not-found',
  });
});

test.each([
  [
    'speaks another protocol',
    (socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'),
    'environment/not-adb-server',
    60_000,
  ],
  ['resets the connection', (socket) => socket.resetAndDestroy(), 'device/disconnected', 60_000],
  ['hangs up', (socket) => socket.end('OKAY00'), 'device/disconnected', 60_000],
  ['never answers', () => {}, 'device/timeout', 100],
])('a server that %s', async (_, answer, code, timeoutMs) => {
  const listener = createServer((socket) => socket.on('error', () => {}).once('data', () => answer(socket)));
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const server = { host: '127.0.0.1', port: listener.address().port };
  await expect(listDevices({ server, timeoutMs })).rejects.toMatchObject({ code });
});

test('one bad phone does not hide a good one', () => {
  const devices = [
    { serial: 'a', state: 'unauthorized' },
    { serial: 'b', state: 'device' },
  ];
  expect(chooseDevice(devices).serial).toBe('b');
  expect(() => chooseDevice(devices, 'a')).toThrow('has not authorised');
});
