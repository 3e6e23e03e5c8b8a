import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openModel } from '../../../src/model/open.js';
import { freePort } from '../../support/adb.js';
import { toolCall } from '../../support/model-server.js';
import { lacksProgram } from '../../support/needs.js';
import { tempFolder } from '../../support/temp.js';
import { writeParrot, writeProjector } from './tiny-gguf.js';

const observation = {
  goal: 'open maps',
  screen: { width: 90, height: 200, rgba: new Uint8Array(72_000) },
  history: [],
};
const CLICK = toolCall({ action: 'click', coordinate: [130, 530] });

/** A real llama-server, with a model that always gives `reply`. */
async function serve(reply: string, { vision = true, flags = [] as string[] } = {}) {
  const folder = tempFolder();
  const [model, projector] = [join(folder, 'parrot.gguf'), join(folder, 'projector.gguf')];
  writeParrot(model, reply);
  writeProjector(projector);
  const port = await freePort();
  const args = `--host 127.0.0.1 --port ${port} --threads 1 --parallel 1 --ctx-size 4096 --offline`.split(
    ' ',
  );
  const child = spawn('llama-server', [
    '--model',
    model,
    ...args,
    ...flags,
    ...(vision ? ['--mmproj', projector] : []),
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));

  const url = `http://127.0.0.1:${port}`;
  const isReady = async () => (await fetch(`${url}/health`).catch(() => undefined))?.ok;
  const hasEnded = () => (child.exitCode ?? child.signalCode) !== null;
  await vi.waitUntil(() => hasEnded() || isReady(), { timeout: 120_000, interval: 100 });
  if (hasEnded()) throw new Error(`llama-server ended:\n${log}`);
  return url;
}

const ask = async (model: string) => (await openModel({ model })).predict(observation);

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(lacksProgram('llama-server'))('a real llama-server', () => {
  test('takes the key and the screenshot, and its reply becomes an action', async () => {
    const url = await serve(CLICK, { flags: ['--api-key', 'sesame'] });
    await expect(ask(url)).rejects.toMatchObject({ code: 'model/server-key' });
    vi.stubEnv('ISHIFT_API_KEY', 'sesame');
    expect(await ask(url)).toMatchObject({ action: { kind: 'CLICK', x: 0.13, y: 0.53 }, path: 'fast' });
  });

  test('a model that only claims success gives no action', async () => {
    await expect(ask(await serve('The task is complete.'))).rejects.toMatchObject({
      code: 'model/unreadable-reply',
      message: expect.stringContaining('The task is complete.'),
    });
  });

  test('a model that takes no images is explained', async () => {
    await expect(ask(await serve(CLICK, { vision: false }))).rejects.toMatchObject({
      message: expect.stringContaining('image input is not supported'),
      remedy: expect.stringContaining('--mmproj'),
    });
  });
});
