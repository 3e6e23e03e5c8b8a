import { spawn } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEFAULT_MODEL } from '../src/model/bundle/names.js';
import { pullModel } from '../src/model/local.js';
import { Android } from '../src/phone/system/android.js';
import { encodePng } from '../src/screen/image.js';
import { runForPeakMemory } from '../test/support/peak-memory.js';
import { ROOT } from './python.js';
import { type Conditions, type Contender, race } from './race.js';

const BIN = join(ROOT, 'bin/ishift.js');

const OPEN_GRAPHS = `const [runtime, provider, ...graphs] = process.argv.slice(1);
  const { openSession } = await import(runtime);
  const start = performance.now();
  for (const graph of graphs) await openSession(graph, { provider });
  console.error(performance.now() - start, 'ms');`;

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

export async function benchStart(conditions: Conditions): Promise<void> {
  const { folder, provider, precision, rounds } = conditions;
  const image = join(folder, 'screen.png');
  writeFileSync(image, await encodePng(await new Android({ seed: 0 }).screen()));
  const bundle = (await pullModel(DEFAULT_MODEL, { provider, precision })).folder;
  const graphs = readdirSync(bundle).flatMap((name) => (name.endsWith('.onnx') ? join(bundle, name) : []));
  const runtime = pathToFileURL(join(ROOT, 'dist/runtime/ort.js')).href;
  const open = () =>
    timeUntil('ms', ['--input-type=module', '-e', OPEN_GRAPHS, runtime, provider, ...graphs]);
  const predict = [BIN, 'predict', image, 'open maps', ...modelFlagsOf(conditions)];
  const contenders: Contender[] = [
    {
      name: 'ishift predict, until it starts deciding',
      time: async () => ({ total: (await timeUntil('Running', predict)).ms }),
    },
    {
      name: 'Node with ONNX Runtime alone, until the graphs are open',
      time: async () => ({ total: (await open()).ms }),
    },
    { name: 'Of that, opening the graphs', time: async () => ({ total: parseFloat((await open()).said) }) },
  ];
  await race(`${rounds} starts of a new process, with a warm cache`, contenders, rounds);
}

/** The most resident memory of one `ishift run`, its threads and virtual phone included. */
export async function benchMemory(conditions: Conditions): Promise<void> {
  const run = [
    'run',
    'open maps',
    '--device',
    'virtual',
    '--max-steps',
    '5',
    '--json',
    ...modelFlagsOf(conditions),
  ];
  const [cache, data] = ['empty-cache', 'data'].map((name) => join(conditions.folder, name));
  const env = { ...process.env, ISHIFT_CACHE_DIR: cache, ISHIFT_DATA_DIR: data };
  for (const kind of ['first run, with its pull and compile', 'later run']) {
    const { lines, peakMB } = await runForPeakMemory([BIN, ...run], { env });
    if (!lines.some((line) => line.includes('"path":"slow"')))
      throw new Error(`The run took no slow step:\n${lines.join('\n')}`);
    console.log(`Peak memory of a ${kind}: ${peakMB} MB`);
  }
}
