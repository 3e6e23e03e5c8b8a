import type { Options } from 'yargs';
import { deviceFlags, modelFlags, nonBlank, numberIn, reportFile } from '../flags.js';
import { appFlag, list, loopFlags, replayFlags } from '../run-flags.js';
import { dataFlags } from './eval-flags.js';

function assignment(text: string): [name: string, value: string] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name) return [name.trim(), value];
  throw new Error(`--var must be NAME=VALUE, not "${text}".`);
}

const valued = { type: 'string', requiresArg: true } as const;

export const testFlags = {
  ...deviceFlags,
  device: {
    ...deviceFlags.device,
    ...list('--device', 'A serial or "virtual"; repeat it for several phones'),
  },
  'all-devices': { type: 'boolean', conflicts: 'device', describe: 'Use every phone that is connected' },
  tag: list('--tag', 'Only tests with this tag'),
  'skip-tag': list('--skip-tag', 'Leave out tests with this tag'),
  name: { ...valued, describe: 'Only tests whose name holds this', coerce: nonBlank('--name') },
  shard: dataFlags.shard,
  list: { type: 'boolean', describe: 'Check the suites and list the chosen tests, with no phone' },
  watch: {
    type: 'boolean',
    conflicts: 'out',
    describe: 'Run a test again whenever it is changed, until Ctrl-C',
  },
  var: {
    ...valued,
    array: true,
    describe: 'Set a variable, as NAME=VALUE',
    coerce: (texts: string[]) => new Map(texts.map(assignment)),
  },
  retries: {
    ...valued,
    describe: 'Try a test that does not pass this many more times',
    coerce: numberIn('--retries', { min: 0, max: 100, whole: true }),
  },
  frozen: { type: 'boolean', describe: 'Only replay: forbid the model and any write to a suite' },
  ...replayFlags,
  ...appFlag,
  junit: { ...valued, describe: 'Write the results as JUnit XML', coerce: reportFile('--junit', '.xml') },
  html: { ...valued, describe: 'Write the results as one page', coerce: reportFile('--html', '.html') },
  out: { ...loopFlags.out, describe: "A new folder for this run's episodes" },
  ...modelFlags,
} as const satisfies Record<string, Options>;
