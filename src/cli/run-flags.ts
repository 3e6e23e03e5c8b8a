import type { InferredOptionTypes, Options } from 'yargs';
import { formatAction } from '../actions/text.js';
import { checksOf } from '../agent/checks.js';
import { MAX_SECONDS, pickOptions, type RunOptions } from '../session/options.js';
import { asker } from './ask.js';
import { nonBlank, numberIn } from './flags.js';

export const list = (name: string, describe: string) =>
  ({
    type: 'string',
    array: true,
    requiresArg: true,
    describe,
    coerce: (values: string[]) => values.map(nonBlank(name)),
  }) as const;

export const appFlag = {
  app: {
    ...list('--app', 'Stop before any gesture outside this package'),
    coerce: (names: string[]): string[] => names.map((name) => nonBlank('--app')(name).trim()),
  },
};

/** Flags that `run` and `replay` share. */
export const loopFlags = {
  out: {
    type: 'string',
    requiresArg: true,
    describe: 'A new folder for the episode',
    coerce: nonBlank('--out'),
  },
  timeout: {
    type: 'string',
    requiresArg: true,
    describe: 'Give up after this many seconds',
    coerce: numberIn('--timeout', { min: 0.001, max: MAX_SECONDS }),
  },
  'expect-app': {
    type: 'string',
    requiresArg: true,
    describe: 'Fail unless this package is in front at the end',
    coerce: nonBlank('--expect-app'),
  },
  'expect-text': list('--expect-text', 'Fail unless these whole words are on the screen at the end'),
  'expect-no-text': list('--expect-no-text', 'Fail if any text on the screen holds this at the end'),
  confirm: { type: 'boolean', describe: 'Ask before each gesture' },
  ...appFlag,
} as const satisfies Record<string, Options>;

/** Flags of `run` alone. */
export const runFlags = {
  'max-steps': {
    type: 'string',
    requiresArg: true,
    describe: 'Give up after this many steps in all',
    defaultDescription: '20 for each goal',
    coerce: numberIn('--max-steps', { min: 1, whole: true }),
  },
} as const satisfies Record<string, Options>;

export const episodeArgument = {
  type: 'string',
  demandOption: true,
  describe: 'A folder, or "last"',
  coerce: nonBlank('The episode'),
} as const;

/** Flags that `replay` and `test` share. */
export const replayFlags = {
  wait: {
    type: 'string',
    requiresArg: true,
    describe: 'Seconds that each screen may take to appear',
    defaultDescription: '10',
    coerce: numberIn('--wait', { min: 0, max: MAX_SECONDS }),
  },
  heal: { type: 'boolean', describe: 'Find a target that has moved or been restyled' },
  dismiss: list('--dismiss', 'A button that --heal may press to get a dialog out of the way'),
  update: { type: 'boolean', describe: 'Store the repairs in the episode, if its checks pass' },
} as const satisfies Record<string, Options>;

/** For `check`. */
export function updateNeedsHeal({ heal, update }: { heal?: boolean; update?: boolean }): true | string {
  return !update || heal || '--update stores what --heal repairs, so give both.';
}

const declared = { ...loopFlags, ...runFlags, ...replayFlags };

export type RunFlags = Partial<InferredOptionTypes<typeof declared>>;

/** A flag that is not named here is passed to `Session` as the option of the same name. */
export function runOptionsOf(flags: RunFlags): RunOptions {
  const { timeout, wait, app, expectApp, expectText, expectNoText, confirm, ...same } = pickOptions(
    flags,
    declared,
  );
  const ask: RunOptions['confirm'] = (gesture, intent, signal) =>
    asker.confirm(gesture ? `Send ${formatAction(gesture)} (${intent})?` : `Do ${intent}?`, signal);
  return {
    ...same,
    apps: app,
    timeoutMs: timeout && timeout * 1000,
    waitMs: wait && wait * 1000,
    checks: checksOf({ app: expectApp, text: expectText, noText: expectNoText }),
    confirm: confirm ? ask : undefined,
  };
}
