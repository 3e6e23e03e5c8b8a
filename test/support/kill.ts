import { cpSync, existsSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openRecording } from '../../src/session/replay.js';
import { behindNewPage } from './app-changes.js';
import { startCli } from './cli.js';
import { recordFlow } from './flows.js';
import { envFor } from './loop.js';
import { startModelServer, toolCall } from './model-server.js';
import { pointOf, startPhone } from './phone.js';
import { tempFolder } from './temp.js';

type Cli = ReturnType<typeof startCli>;

/**
 * Sends `kill -9` at the `moment`th change to the folders, each watched from when it exists. Counting
 * changes, not time, puts the kills among the writes however busy the machine is. False if it ended first.
 */
export async function killAtChange({ child, finished }: Cli, folders: string[], moment: number) {
  const watchers = new Map<string, FSWatcher>();
  let changes = 0;
  const watchAll = () => {
    for (const folder of folders.filter((each) => !watchers.has(each) && existsSync(each))) {
      watchers.set(
        folder,
        watch(folder, () => (++changes >= moment ? child.kill('SIGKILL') : watchAll())),
      );
    }
  };
  watchAll();
  await finished;
  for (const watcher of watchers.values()) watcher.close();
  return child.signalCode === 'SIGKILL';
}

const click = ({ x, y }: { x: number; y: number }) =>
  toolCall({ action: 'click', coordinate: [Math.round(x * 1000), Math.round(y * 1000)] });

/** Kills a run that never ends by itself. Its episode must open, and hold every gesture that the phone got. */
export async function killRun(moment: number) {
  const phone = await startPhone();
  const apps = ['Maps', 'Settings', 'Contacts', 'Files', 'Books', 'Wallet', 'Tasks', 'Weather'];
  const { url } = await startModelServer((_asked, _response, count) =>
    count % 2 === 0
      ? toolCall({ action: 'system_button', button: 'Home' })
      : click(pointOf(phone, apps[count >> 1]!)),
  );
  const parent = tempFolder();
  const out = join(parent, 'run');
  const cli = startCli(['run', 'look around', '--model', url, '--out', out], { env: envFor(phone) });
  expect(await killAtChange(cli, [parent, out], moment)).toBe(true);
  const steps = existsSync(out) ? (await openRecording(out)).steps : [];
  expect(steps.length).toBeGreaterThanOrEqual(phone.android.inputs.length);
  return `${steps.length} steps`;
}

/** Gives a way to kill `replay --update`. The stored episode must then be whole: the old one or the new. */
export async function updateKiller() {
  const original = await recordFlow(['Settings']);
  return async (moment: number) => {
    const stored = join(tempFolder(), 'stored');
    cpSync(original.folder, stored, { recursive: true });
    const phone = await startPhone();
    behindNewPage('Skip')(phone.android, 'Battery');
    const { url } = await startModelServer(() => click(pointOf(phone, 'Skip')));
    const args = [
      'replay',
      stored,
      '--heal',
      '--update',
      '--wait',
      '0',
      '--model',
      url,
      '--dismiss',
      'Skip',
      '--expect-text',
      'Battery',
    ];
    const killed = await killAtChange(startCli(args, { env: envFor(phone) }), [stored], moment);
    const { steps, end } = await openRecording(stored);
    const sources = steps.map(({ source }) => source).join();
    expect(killed ? ['person', 'person,healed'] : ['person,healed']).toContain(sources);
    expect(end?.outcome).toBe('complete');
    return `${killed ? 'killed' : 'finished'} with ${sources}`;
  };
}
