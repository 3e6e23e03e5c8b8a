import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../support/adb.js';
import { HELPER } from '../support/appium.js';
import { runCli, startCli } from '../support/cli.js';
import { startModelServer, toolCall } from '../support/model-server.js';
import { lacksProgram } from '../support/needs.js';
import { MAPS, pointOf, startPhone } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

function fileOf(content: string) {
  const file = join(tempFolder(), 'capabilities.yaml');
  writeFileSync(file, content);
  return file;
}

describe.skipIf(lacksProgram('adb'))("ishift's own Appium server", () => {
  const RUN = ['run', 'open maps', '--driver', 'appium', '--json'];

  test('installs only with consent, drives a run, and leaves nothing behind after Ctrl-C or a kill', async () => {
    const phone = await startPhone();
    const temp = tempFolder();
    const env = { ANDROID_ADB_SERVER_PORT: String(phone.port), TMPDIR: temp, ANDROID_HOME: undefined };
    const { installed, settings } = phone.android.storage;
    const traces = () => ({
      running: phone.uiautomator2.isRunning,
      settings: [...settings.keys()].filter((name) => name.includes('hidden_api')),
      servers: readdirSync(temp).filter((name) => name.startsWith('ishift-appium-')),
    });
    const NONE = { running: false, settings: [], servers: [] };

    const refused = await runCli(['do', 'press', 'home', '--driver', 'appium'], { env });
    expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('--allow-install') });
    expect(installed.size).toBe(0);

    // The model taps Maps, and then thinks for ever.
    const { x, y } = pointOf(phone, 'Maps');
    const click = toolCall({ action: 'click', coordinate: [Math.round(x * 1000), Math.round(y * 1000)] });
    const { url, requests } = await startModelServer((_asked, _response, count) =>
      count === 1 ? click : undefined,
    );
    const first = startCli([...RUN, '--model', url, '--allow-install'], { env });
    await first.printed(/"type":"step"/);
    expect(phone.android.foregroundApp).toBe(MAPS);
    expect([...installed.keys()].sort()).toEqual([HELPER, `${HELPER}.test`]);
    expect(traces()).toMatchObject({ running: true, settings: { length: 3 }, servers: { length: 1 } });
    first.child.kill('SIGINT');
    const interrupted = await first.finished;
    expect([interrupted.code, interrupted.jsonLines().at(-1).outcome]).toEqual([130, 'interrupted']);
    expect(traces()).toEqual(NONE);

    const asked = requests.length;
    const second = startCli([...RUN, '--model', url], { env });
    await second.printed(/Driving/);
    await vi.waitFor(() => expect(requests.length).toBeGreaterThan(asked), 60_000);
    second.child.kill('SIGKILL');
    await vi.waitFor(() => expect(traces()).toEqual(NONE), 60_000);
  });
});

describe('--appium-url', () => {
  const press = (...flags: string[]) =>
    runCli(['do', 'press', 'home', '--json', ...flags], { env: { ISHIFT_DEBUG: '1' } });

  test('credentials reach the server, once, and are never printed', async () => {
    const logins: unknown[] = [];
    const cloud = createServer(async (request, response) => {
      const login = request.headers.authorization!;
      logins.push(atob(login.slice('Basic '.length)));
      const message = `No plan for ${logins[0]} (${login}) at ${request.url} with ${await text(request)}`;
      response.writeHead(500).end(JSON.stringify({ value: { error: 'session not created', message } }));
    });
    await once(cloud.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void cloud.close());
    const host = `127.0.0.1:${(cloud.address() as AddressInfo).port}`;
    const url = `http://ada-hunter1:hunter2%40@${host}/v0/long-hunter3/wd/hub?token=hunter4`;
    const file = fileOf('cloud:options: { accessKey: hunter5 }');
    const { code, stdout, stderr } = await press('--appium-url', url, '--capabilities', file);
    expect(logins).toEqual(['ada-hunter1:hunter2@']);
    expect([code, stderr]).toEqual([
      3,
      expect.stringContaining(`${host} could not start a session: No plan`),
    ]);
    expect(stdout + stderr).not.toMatch(new RegExp(`hunter|${btoa('ada-hunter1').slice(0, 12)}`));
  });

  test('each mistake is named, without the key', async () => {
    const url = `http://ada:hunter2@127.0.0.1:${await freePort()}`;
    const mistakes = {
      'environment/no-appium-server': ['--appium-url', url],
      'usage/bad-appium-url': ['--appium-url', 'ada:hunter2@localhost'],
      'usage/driver-conflict': ['--appium-url', url, '--driver', 'adb'],
      'usage/virtual-with-appium-url': ['--appium-url', url, '--device', 'virtual'],
      'input/bad-capabilities': ['--appium-url', url, '--capabilities', fileOf('{"accessKey": "hunter2" ]')],
    };
    for (const [code, flags] of Object.entries(mistakes)) {
      const { jsonLines, stdout, stderr } = await press(...flags);
      expect(jsonLines(), stderr).toMatchObject([{ code }]);
      expect(stdout + stderr).not.toContain('hunter2');
    }
  });
});

test('the adb driver loads neither Appium nor webdriverio', async () => {
  const { code, stderr } = await runCli(['do', 'press', 'home', '--device', 'virtual'], {
    env: { NODE_DEBUG: 'esm' },
  });
  expect([code, stderr.includes('dist/bundle/')]).toEqual([0, true]);
  expect(stderr.match(/node_modules\/(@?appium|webdriver|@wdio)\S*/)).toBeNull();
});
