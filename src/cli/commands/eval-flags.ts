import type { Options } from 'yargs';
import { FORMAT_NAMES, LEVELS, RULE_NAMES } from '../../eval/names.js';
import { PATHS } from '../../model/model.js';
import type { Settings } from '../../model/settings.js';
import { numberIn } from '../flags.js';

function shardOf(text: unknown): { index: number; count: number } {
  const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(String(text))?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new Error(`--shard must be i/n with i from 1 to n, such as 2/4, not "${String(text)}".`);
}

export const dataPositional = {
  type: 'string',
  array: true,
  demandOption: true,
  default: undefined,
  describe: 'Files or folders of a benchmark, tap targets or episodes',
} as const;

/** Flags that choose labelled steps. They fit `openData`'s options. */
export const dataFlags = {
  format: { choices: FORMAT_NAMES, requiresArg: true, describe: 'Read only the files in this format' },
  split: { type: 'string', requiresArg: true, describe: 'Only this split, such as test' },
  'split-file': {
    type: 'string',
    requiresArg: true,
    implies: 'split',
    describe: "The benchmark's list of splits",
  },
  level: {
    choices: LEVELS,
    default: 'high',
    requiresArg: true,
    describe: "Give the model the goal (high), the step's instruction too (low), or that alone (step)",
  },
  limit: {
    type: 'string',
    requiresArg: true,
    coerce: numberIn('--limit', { min: 1, whole: true }),
    describe: 'Only the first N steps',
  },
  shard: { type: 'string', requiresArg: true, coerce: shardOf, describe: 'Only part i of n, as i/n' },
} as const satisfies Record<string, Options>;

export const ruleFlag = {
  choices: RULE_NAMES,
  requiresArg: true,
  describe: 'What counts as a hit',
  defaultDescription: "the benchmark's own rule",
} as const satisfies Options;

/** The paper's ablations. Each overrides a setting of the checkpoint. */
export const ablationFlags = {
  path: {
    choices: ['adaptive', ...PATHS],
    requiresArg: true,
    describe: 'Force a path, or let the model choose',
  },
  latents: {
    type: 'string',
    requiresArg: true,
    coerce: numberIn('--latents', { min: 0, max: 64, whole: true }),
    describe: 'The number of latent thoughts',
  },
  perception: { type: 'boolean', describe: '--no-perception runs the slow path without DINOv2' },
} as const satisfies Record<string, Options>;

/** The settings that were given, or nothing if none was. */
export function settingsOf({
  path,
  latents,
  perception,
  minConfidence,
}: Partial<Settings>): Partial<Settings> | undefined {
  const given = Object.entries({ path, latents, perception, minConfidence }).filter(
    ([, value]) => value !== undefined,
  );
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
