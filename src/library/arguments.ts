import { z } from 'zod';
import { DRIVERS } from '../device/device.js';
import { goalSchema } from '../episode/goal.js';
import { IshiftError } from '../errors.js';
import { PRECISIONS, PROVIDERS } from '../model/model.js';
import { milliseconds, nonBlank, OPTIONS } from '../session/options.js';
import type { AppiumBrowser, Progress, Step } from './types.js';

const signal = z.instanceof(AbortSignal);
const listener = <Event>() =>
  z.custom<(event: Event) => void>((value) => typeof value === 'function', 'must be a function');

const browser = z.custom<AppiumBrowser>(
  (value) => typeof (value as Partial<AppiumBrowser> | null)?.takeScreenshot === 'function',
  'must be a webdriverio browser',
);

export const connectOptions = z
  .strictObject({
    device: nonBlank,
    driver: z.enum(DRIVERS),
    appiumUrl: nonBlank,
    capabilities: nonBlank,
    browser,
    allowInstall: z.boolean(),
    model: nonBlank,
    provider: z.enum(PROVIDERS),
    precision: z.enum(PRECISIONS),
    minConfidence: z.number().min(0).max(1),
    // `process.env` is no plain object, so it would fail as a record.
    secrets: z.custom<NodeJS.ProcessEnv>((value) => value instanceof Object, 'must map names to values'),
    onProgress: listener<Progress>(),
    signal,
  })
  .partial()
  .refine(
    ({ browser, device, driver, appiumUrl, capabilities }) =>
      !browser || !(device ?? driver ?? appiumUrl ?? capabilities),
    'a browser has its phone already, so leave out device, driver, appiumUrl and capabilities',
  );

const episodeOptions = z.strictObject({ ...OPTIONS.both, onStep: listener<Step>(), signal });

export const goalList = z.preprocess(
  (given) => (Array.isArray(given) ? (given as unknown[]) : [given]),
  z.array(goalSchema),
);

export const runOptions = episodeOptions.extend(OPTIONS.run).partial();

export const replayOptions = episodeOptions
  .extend(OPTIONS.replay)
  .partial()
  .refine(({ heal, update }) => !update || heal, 'update stores what heal repairs, so give both');

export const image = z.union([nonBlank, z.instanceof(Uint8Array)], { error: 'must be a path or bytes' });

export const imageOptions = z.strictObject({ image, signal }).partial();

const iconNames = z.boolean();

export const readOptions = z.strictObject({ image, iconNames, signal }).partial();

export const readerOptions = z.strictObject({ provider: z.enum(PROVIDERS), iconNames, signal }).partial();

export const checkOptions = z.strictObject({ waitMs: milliseconds, signal }).partial();

/** Callers in plain JavaScript have no compiler, and a misspelt `expect` would be a test that cannot fail. */
export function readArgument<Value>(name: string, schema: z.ZodType<Value>, given: unknown): Value {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new IshiftError(
    'usage/bad-call',
    `${[name, ...path].join('.')}: ${message}.`,
    'Correct the call. The types of the package say what each one takes.',
  );
}
