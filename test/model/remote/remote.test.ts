import { afterEach, expect, test, vi } from 'vitest';
import { openModel } from '../../../src/model/open.js';
import { decodeImage } from '../../../src/screen/image.js';
import { startModelServer, toolCall } from '../../support/model-server.js';

const screenOf = (width: number, height: number) => ({
  width,
  height,
  rgba: new Uint8Array(width * height * 4),
});
const observation = { goal: 'open maps', screen: screenOf(20, 40), history: [] };
const WAIT = toolCall({ action: 'wait' });
const ask = async (model: string, signal?: AbortSignal) =>
  (await openModel({ model })).predict(observation, signal);

afterEach(() => vi.unstubAllEnvs());

test('sends the goal, the history and a shrunk screen, and takes the fast path', async () => {
  const { url, requests } = await startModelServer(() =>
    toolCall({ action: 'click', coordinate: [100, 900] }),
  );
  const model = await openModel({ model: url });
  const history = [{ action: { kind: 'CLICK', x: 0.5, y: 0.25 }, changed: false }] as const;
  const prediction = await model.predict({ ...observation, screen: screenOf(1080, 2400), history });

  expect(prediction).toMatchObject({ action: { kind: 'CLICK', x: 0.1, y: 0.9 }, path: 'fast' });
  expect(model.info.name).toBe(`${url}/v1#scripted`);
  const [{ body, question, headers }] = requests;
  expect(question).toMatch(/open maps[^]*Step 1: Click \(500, 250\)\. The screen did not change\./);
  expect(headers.authorization).toBeUndefined();
  const png = Buffer.from(body.messages[1].content[1].image_url.url.split(',')[1], 'base64');
  expect(await decodeImage(png, 'sent')).toMatchObject({ width: 720, height: 1600 });
});

test.each(['', '/', '/v1', '/v1/', '/v1/chat/completions'])('the URL may end in "%s"', async (ending) => {
  const { url, requests } = await startModelServer(() => WAIT);
  await ask(url + ending);
  expect(requests[0].url).toBe('/v1/chat/completions');
});

test('of several models, one must be named', async () => {
  const { url, requests } = await startModelServer(() => WAIT, ['a', 'owl:2b']);
  await expect(ask(url)).rejects.toMatchObject({
    code: 'usage/which-model',
    message: expect.stringContaining('owl:2b'),
  });
  await ask(`${url}#owl:2b`);
  expect(requests[0].body.model).toBe('owl:2b');
});

test('the key comes from the environment, and no error repeats it', async () => {
  vi.stubEnv('ISHIFT_API_KEY', 'sk-secret\r\n');
  const { url, requests } = await startModelServer(({ headers }, response) =>
    response.writeHead(401).end(`Wrong key: ${headers.authorization}`),
  );
  const error = await ask(url).catch((error) => error);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer sk-secret']);
  expect(error.code).toBe('model/server-key');
  expect(error.message).not.toContain('sk-secret');
  await expect(ask(url.replace('//', '//me:secret@'))).rejects.toMatchObject({ code: 'usage/bad-model-url' });
});

test('a dropped connection and a busy server are retried', async () => {
  const { url } = await startModelServer((_, response, count) => {
    if (count === 1) return response.destroy();
    return count === 2 ? response.writeHead(429, { 'retry-after': '0' }).end() : WAIT;
  });
  expect((await ask(url)).action).toEqual({ kind: 'WAIT' });
});

test.each([
  [503, 'model/server-failed', 3],
  [400, 'model/server-refused', 1],
])('status %i ends in %s after %i tries', async (status, code, tries) => {
  const { url, requests } = await startModelServer((_, response) =>
    response.writeHead(status).end('no room'),
  );
  await expect(ask(url)).rejects.toMatchObject({ code, message: expect.stringContaining('no room') });
  expect(requests).toHaveLength(tries);
});

test('a reply that stalls half way times out', async () => {
  vi.stubEnv('ISHIFT_SERVER_TIMEOUT', '0.2');
  const { url } = await startModelServer((_, response) => response.write('{"choices":'));
  await expect(ask(`${url}#any`)).rejects.toMatchObject({ code: 'model/server-timeout' });
});

test('a server that has stopped is named', async () => {
  const { url, close } = await startModelServer(() => WAIT);
  close();
  await expect(ask(url)).rejects.toMatchObject({
    code: 'model/server-unreachable',
    message: expect.stringContaining(url),
  });
});

test('a screenshot does not follow a redirect', async () => {
  const other = await startModelServer(() => WAIT);
  const { url } = await startModelServer((_, response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  await expect(ask(url)).rejects.toMatchObject({ code: 'model/server-refused' });
  expect(other.requests).toEqual([]);
});

test('an outsize reply is refused', async () => {
  const { url } = await startModelServer(() => ' '.repeat(5_000_000) + WAIT);
  await expect(ask(url)).rejects.toThrow(/over 4 MB/);
});

test('an abort ends the wait', async () => {
  const controller = new AbortController();
  const { url, requests } = await startModelServer(() => controller.abort());
  await expect(ask(url, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(requests).toHaveLength(1);
});

test('only a question that got an unreadable reply is sampled the next time', async () => {
  const { url, requests } = await startModelServer((_, __, count) => (count === 1 ? 'Done!' : WAIT));
  const model = await openModel({ model: url });
  await expect(model.predict(observation)).rejects.toMatchObject({ code: 'model/unreadable-reply' });
  await model.predict(observation);
  await model.predict(observation);
  expect(requests.map(({ body }) => body.temperature)).toEqual([0, 0.7, 0]);
});
