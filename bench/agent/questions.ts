import yargs from 'yargs';
import { modelFlags } from '../../src/cli/flags.js';
import { openModel } from '../../src/model/open.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { describeMisses } from './misses.js';
import { ask, formatScores } from './score.js';
import { sample, SET_NAMES, SETS } from './sets.js';

// Scores a model's first step on the development sets.

const {
  only,
  misses,
  perKind,
  model: name,
  precision,
  provider,
  threads,
} = await yargs(process.argv.slice(2))
  .scriptName('npx tsx bench/agent/questions.ts')
  .options({
    model: modelFlags.model,
    only: { array: true, choices: SET_NAMES, default: SET_NAMES, describe: 'The sets to score' },
    misses: { type: 'boolean', describe: 'Print each miss' },
    'per-kind': { type: 'number', requiresArg: true, describe: 'Ask only this many questions of each kind' },
    provider: { ...modelFlags.provider, default: 'cpu' as const },
    precision: modelFlags.precision,
    threads: { type: 'number', requiresArg: true, describe: 'Processor threads' },
  })
  .strict()
  .parse();

const model = await openModel({ model: name, precision, provider, threads });
const reader = new ScreenReader({ provider, threads });
try {
  for (const set of only) {
    const results = await ask(model, sample(await SETS[set](), perKind ?? Infinity));
    if (misses) for await (const line of describeMisses(results, reader)) console.log(line);
    console.log(formatScores(set, results));
  }
} finally {
  await Promise.all([model.close(), reader.close()]);
}
