import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openModel } from '../src/model/open.js';
import { proxyFor } from '../src/network.js';
import { writePaper } from './model/support/checkpoints.js';
import { REPO, startHub } from './model/support/hub.js';
import { observationOf, useEmptyCache } from './model/support/observations.js';
import { runCli } from './support/cli.js';
import { FINISH, startModelServer, toolCall } from './support/model-server.js';
import { lacksProgram } from './support/needs.js';
import { BEHIND_PROXY, startProxy } from './support/proxy.js';
import { tempFolder } from './support/temp.js';

const portOf = (url: string) => Number(new URL(url).port);

describe.skipIf(lacksProgram('openssl'))('behind a proxy', () => {
  useEmptyCache();
  beforeEach(() => {
    for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
      for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
    }
  });

  test('a first download goes through HTTPS_PROXY, and a wrong password is named but not shown', async () => {
    const hub = await startHub(writePaper(tempFolder()));
    const proxy = await startProxy(portOf(process.env.HF_ENDPOINT));
    const pull = (HTTPS_PROXY: string) =>
      runCli(['model', 'pull', REPO, '--provider', 'cpu'], {
        env: { HF_ENDPOINT: `https://${BEHIND_PROXY}`, HTTPS_PROXY, NODE_EXTRA_CA_CERTS: proxy.cert },
      });
    const refused = await pull(proxy.url.replace('sesame', 'barley'));
    expect([refused.code, /407/.test(refused.stderr), /barley/.test(refused.stderr)]).toEqual([
      3,
      true,
      false,
    ]);
    const { code, stderr } = await pull(proxy.url);
    expect(code, stderr).toBe(0);
    expect(hub.requests.some(({ url }) => url.endsWith('.safetensors'))).toBe(true);
    expect(new Set(proxy.asked)).toEqual(new Set([`CONNECT ${BEHIND_PROXY}:443`]));
  });

  test('a model server is reached through HTTP_PROXY, unless it is on this computer or in NO_PROXY', async () => {
    const server = await startModelServer(() => toolCall(FINISH));
    const proxy = await startProxy(portOf(server.url));
    const decide = async (url: string) => (await openModel({ model: `${url}/v1` })).predict(observationOf());
    vi.stubEnv('HTTP_PROXY', proxy.url.replace('http://', ''));
    await decide(server.url);
    expect(proxy.asked).toEqual([]);
    expect((await decide(`http://${BEHIND_PROXY}`)).action).toMatchObject({ kind: 'STOP' });
    expect(proxy.asked.splice(0)).toContain(`POST http://${BEHIND_PROXY}/v1/chat/completions`);

    // The same server, by an address that ishift does not take for this computer's.
    const mapped = `http://[::ffff:7f00:1]:${portOf(server.url)}`;
    await decide(mapped);
    expect(proxy.asked.splice(0)).not.toEqual([]);
    for (const entry of ['[::ffff:7f00:1]', '127.0.0.0/8']) {
      vi.stubEnv('NO_PROXY', `example.org, ${entry}`);
      await decide(mapped);
    }
    expect(proxy.asked).toEqual([]);
  });

  test.each([
    ['10.0.0.0/8', 'http://10.1.2.3:8080', 'http://11.1.2.3'],
    ['fd00::/8', 'http://[fd12::1]', 'http://[fe12::1]'],
    ['fd00::1', 'http://[fd00:0::1]:81', 'http://[fd00::2]'],
    ['10.0.0.0/33, 10.0.0.0/, 10.0.0.0/x,,192.0.2.1:81', 'http://192.0.2.1:81', 'http://10.0.0.0'],
    ['*.Lan.test', 'http://gpu.lan.test', 'http://plan.test'],
    ['lan.test:443', 'https://lan.test', 'http://lan.test'],
  ])('NO_PROXY=%s names %s, and not %s', (entries, direct, proxied) => {
    vi.stubEnv('NO_PROXY', entries);
    vi.stubEnv('HTTP_PROXY', 'socks5h://proxy.test');
    expect([direct, proxied].map((url) => proxyFor(new URL(url)))).toEqual(['', 'socks5://proxy.test']);
  });

  test('a malformed proxy that a URL does not use is no obstacle', () => {
    vi.stubEnv('HTTP_PROXY', 'ftp://proxy.test');
    vi.stubEnv('HTTPS_PROXY', 'proxy.test');
    expect(proxyFor(new URL('https://hub.test'))).toBe('http://proxy.test');
    vi.stubEnv('NO_PROXY', '*');
    expect(proxyFor(new URL('http://hub.test'))).toBe('');
  });

  test('a malformed proxy is refused by name', async () => {
    vi.stubEnv('https_proxy', 'ftp://ann:sesame@127.0.0.1');
    await expect(openModel({ model: `https://${BEHIND_PROXY}/v1` })).rejects.toMatchObject({
      code: 'usage/bad-proxy',
      message: expect.stringMatching(/^https_proxy (?!.*sesame)/),
    });
  });
});
