import { extname } from 'node:path';
import type { Options } from 'yargs';
import { DRIVERS } from '../device/device.js';
import { PRECISIONS, PROVIDERS } from '../model/model.js';

interface Range {
  readonly min: number;
  readonly max?: number;
  readonly whole?: boolean;
}

/** For `coerce`: reads a number that must lie in a range. `name` stands for it in the error. */
export function numberIn(name: string, { min, max = Infinity, whole }: Range): (text: unknown) => number {
  return (text) => {
    const value = String(text).trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (whole ? Number.isInteger(value) : Number.isFinite(value))) {
      return value;
    }
    const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new Error(`${name} must be a ${whole ? 'whole ' : ''}number ${range}, not "${String(text)}".`);
  };
}

/** For `coerce`. A blank value is usually an unset shell variable, and must not mean the default. */
export function nonBlank(name: string): (text: string) => string {
  return (text) => {
    if (String(text).trim() === '') throw new Error(`${name} cannot be empty.`);
    return text;
  };
}

/** For `coerce`. A report replaces its file, so a forgotten value must not let it replace a suite or an episode. */
export function reportFile(name: string, extension: string): (path: string) => string {
  return (path) => {
    if (extname(String(path)).toLowerCase() === extension) return path;
    throw new Error(`${name} must name one file that ends in ${extension}, not "${String(path)}".`);
  };
}

/** Flags that choose a phone. They fit `openPhone`'s options. */
export const deviceFlags = {
  device: {
    alias: 's',
    type: 'string',
    requiresArg: true,
    describe: 'A serial, "virtual" or "virtual:SEED"',
    defaultDescription: 'ANDROID_SERIAL, or the only phone',
    coerce: nonBlank('--device'),
  },
  driver: {
    choices: DRIVERS,
    requiresArg: true,
    describe: 'How to reach the phone',
    defaultDescription: 'adb',
  },
  'appium-url': {
    type: 'string',
    requiresArg: true,
    describe: 'An Appium server, grid or cloud',
    defaultDescription: "ISHIFT_APPIUM_URL, or ishift's own",
    coerce: nonBlank('--appium-url'),
  },
  capabilities: {
    type: 'string',
    requiresArg: true,
    describe: 'A JSON or YAML file of Appium capabilities',
    coerce: nonBlank('--capabilities'),
  },
  'adb-timeout': {
    type: 'string',
    requiresArg: true,
    describe: 'Seconds that the phone may take over one call',
    defaultDescription: '30',
    coerce: numberIn('--adb-timeout', { min: 0.1, max: 86_400 }),
  },
  'allow-install': { type: 'boolean', describe: 'Install helper apps on the phone without asking' },
} as const satisfies Record<string, Options>;

/** Flags that choose a model. They fit `openModel`'s options. */
export const modelFlags = {
  model: {
    type: 'string',
    requiresArg: true,
    describe: 'A name, hub id, folder or URL',
    defaultDescription: 'set by "ishift model use"',
  },
  provider: { choices: PROVIDERS, default: 'auto', requiresArg: true, describe: 'What the model runs on' },
  precision: {
    choices: PRECISIONS,
    requiresArg: true,
    describe: 'What its weights are stored as',
    defaultDescription: 'int8, or fp16 on a GPU',
  },
  'min-confidence': {
    type: 'string',
    requiresArg: true,
    describe: 'How sure ishift-mini must be to touch, from 0 to 1',
    defaultDescription: '0.5',
    coerce: numberIn('--min-confidence', { min: 0, max: 1 }),
  },
} as const satisfies Record<string, Options>;
