import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEFAULT_MODEL } from '../src/model/bundle/names.js';
import { pullModel } from '../src/model/local.js';
import { startVirtualPhone } from '../src/phone/index.js';
import { runForPeakMemory } from '../test/support/peak-memory.js';
import { recordFlow } from './device/flow.js';
import { ROOT } from './python.js';
import { type Conditions, type Contender, race, type Times } from './race.js';

const BIN = join(ROOT, 'bin/ishift.js');

const OPEN_GRAPHS = `const [runtime, provider, ...graphs] = process.argv.slice(1);
  const { openSession } = await import(runtime);
  const start = performance.now();
  for (const graph of graphs) await openSession(graph, { provider });
  console.error(performance.now() - start, 'ms');`;

/** They type, and look at an icon. */
const MEMORY_GOALS = ['open contacts', 'tap the add icon', 'type "Ada" into First name', 'go home'];

function modelFlagsOf({ provider, precision }: Conditions): string[] {
  return ['--model', DEFAULT_MODEL, '--provider', provider, ...(precision ? ['--precision', precision] : [])];
}

/** Starts Node, and gives the milliseconds until it writes `words` to standard error, and all that it wrote. */
async function timeUntil(words: string, args: readonly string[]): Promise<{ ms: number; said: string }> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let [said, ms] = ['', NaN];
  for await (const text of child.stderr.setEncoding('utf8')) {
    said += String(text);
    if (Number.isNaN(ms) && said.includes(words)) ms = performance.now() - start;
  }
  if (Number.isNaN(ms)) throw new Error(`A timed start never said "${words}":\n${said}`);
  return { ms, said };
}

/** Runs a command on a phone that answers at once, and stops it when its first frame has been sent. */
async function timeUntilFrame(args: readonly string[], folder: string): Promise<Times> {
  const phone = await startVirtualPhone();
  await phone.android.screen();
  const shell = phone.services.get('shell')!;
  const sent = new Promise<number>((resolve) =>
    phone.services.set('shell', (request) => (stream) => {
      if (request.argument === 'screencap') stream.on('close', () => resolve(performance.now()));
      shell(request)!(stream);
    }),
  );
  const env = {
    ...process.env,
    ISHIFT_DATA_DIR: join(folder, 'data'),
    ADB_SERVER_SOCKET: `tcp:${phone.serial}`,
  };
  const start = performance.now();
  const child = spawn(process.execPath, [BIN, ...args, '--device', phone.serial], { env, stdio: 'ignore' });
  const exit = once(child, 'exit');
  const sentAt = await Promise.race([sent, exit.then(() => undefined)]);
  child.kill('SIGINT');
  await exit.finally(() => phone.close());
  if (sentAt === undefined) throw new Error(`ishift ${args.join(' ')} ended before it took a frame.`);
  return { total: sentAt - start };
}

export async function benchStart(conditions: Conditions): Promise<void> {
  const { folder, provider, precision, rounds } = conditions;
  const bundle = (await pullModel(DEFAULT_MODEL, { provider, precision })).folder;
  const graphs = readdirSync(bundle).flatMap((name) => (name.endsWith('.onnx') ? join(bundle, name) : []));
  const runtime = pathToFileURL(join(ROOT, 'dist/runtime/ort.js')).href;
  const open = () =>
    timeUntil('ms', ['--input-type=module', '-e', OPEN_GRAPHS, runtime, provider, ...graphs]);
  const run = ['run', 'open maps', ...modelFlagsOf(conditions)];
  const episode = join(folder, 'start-flow');
  await recordFlow(episode);
  const contenders: Contender[] = [
    { name: 'ishift run, until it has a frame to decide on', time: () => timeUntilFrame(run, folder) },
    { name: 'ishift replay, until it has a frame', time: () => timeUntilFrame(['replay', episode], folder) },
    {
      name: 'Node with ONNX Runtime alone, until the graphs are open',
      time: async () => ({ total: (await open()).ms }),
    },
    { name: 'Of that, opening the graphs', time: async () => ({ total: parseFloat((await open()).said) }) },
  ];
  await race(`${rounds} starts of a new process, with a warm cache`, contenders, rounds);
}

/** The most resident memory of one `ishift run`, with its threads. The phone is apart from it, as a real one is. */
export async function benchMemory(conditions: Conditions): Promise<void> {
  const [cache, data] = ['empty-cache', 'data'].map((name) => join(conditions.folder, name));
  for (const kind of ['first run, with its pull and compile', 'later run']) {
    const phone = await startVirtualPhone({ size: { width: 1080, height: 2400 } });
    const run = ['run', ...MEMORY_GOALS, '--device', phone.serial, '--json', ...modelFlagsOf(conditions)];
    const own = { ISHIFT_CACHE_DIR: cache, ISHIFT_DATA_DIR: data, ADB_SERVER_SOCKET: `tcp:${phone.serial}` };
    const { lines, peakMB } = await runForPeakMemory([BIN, ...run], {
      env: { ...process.env, ...own },
    }).finally(() => phone.close());
    if (!lines.some((line) => line.includes('"path":"slow"')))
      throw new Error(`The run took no slow step:\n${lines.join('\n')}`);
    console.log(`Peak memory of a ${kind}: ${peakMB} MB`);
  }
}
