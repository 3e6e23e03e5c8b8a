import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import yargs from 'yargs';
import { modelFlags, numberIn } from '../src/cli/flags.js';
import { defaultThreads } from '../src/runtime/hardware.js';
import { benchDeviceLoop } from './device/index.js';
import { hasUsableBf16, type Limit, measureLimit, printPaperShare } from './limit.js';
import { benchDecisions } from './mini.js';
import { benchPaper } from './paper.js';
import { plotOf } from './plot.js';
import type { Conditions, Times } from './race.js';
import { benchReading } from './reading/speed.js';
import { benchMemory, benchStart } from './start.js';

const plotted: Record<string, Times[]> = {};

const isInt8OnCpu = ({ provider, precision = 'int8' }: Conditions): boolean =>
  provider === 'cpu' && precision === 'int8';

const PARTS = {
  async decisions(conditions: Conditions): Promise<void> {
    plotted['ishift-mini, slow path'] = await benchDecisions(conditions);
  },
  reading: benchReading,
  start: benchStart,
  memory: benchMemory,
  device: benchDeviceLoop,
  async paper(conditions: Conditions, limit: Limit): Promise<void> {
    // The 2.5B's bundle has 3 GB of random weights, which should not stay in the user's cache.
    process.env.ISHIFT_CACHE_DIR = join(conditions.folder, 'cache');
    const { fast, slow } = await benchPaper(conditions);
    Object.assign(plotted, { '2.5B, fast path': fast, '2.5B, slow path': slow });
    if (isInt8OnCpu(conditions)) printPaperShare(limit, fast);
  },
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const whole = (name: string) =>
  ({ type: 'string', coerce: numberIn(name, { min: 1, whole: true }) }) as const;

const { only, plot, rounds, threads, provider, precision } = await yargs(process.argv.slice(2))
  .scriptName('npm run bench --')
  .options({
    only: { array: true, choices: PART_NAMES, default: PART_NAMES, describe: 'The parts to run' },
    rounds: { ...whole('--rounds'), default: '7', describe: 'Turns for each contender; fewer in slow parts' },
    threads: {
      ...whole('--threads'),
      default: String(defaultThreads()),
      describe: 'For decisions and reading',
    },
    provider: { ...modelFlags.provider, default: 'cpu' as const },
    precision: modelFlags.precision,
    plot: { type: 'string', describe: "An SVG file for where a step's time goes" },
  })
  .strict()
  .parse();

const folder = await mkdtemp(join(tmpdir(), 'ishift-bench-'));
try {
  console.log(`${threads} threads of ${cpus()[0]?.model}`);
  const limit = await measureLimit(threads);
  const bf16 = hasUsableBf16(limit);
  if (!bf16) console.log('The peers do not run in bf16, which this processor only emulates.');
  for (const part of only) await PARTS[part]({ rounds, threads, provider, precision, bf16, folder }, limit);
  if (plot) await writeFile(plot, plotOf(plotted));
} finally {
  await rm(folder, { recursive: true, force: true });
}
