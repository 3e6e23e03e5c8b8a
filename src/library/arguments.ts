import { z } from 'zod';
import { DRIVERS } from '../device/device.js';
import { IshiftError } from '../errors.js';
import { PRECISIONS, PROVIDERS } from '../model/model.js';
import { expectationSchema, nonBlank } from '../session/expectation.js';
import { MAX_SECONDS } from '../session/limits.js';
import type { AppiumBrowser, Progress, Step } from './types.js';

const milliseconds = z
  .number()
  .min(0)
  .max(MAX_SECONDS * 1000);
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

const episodeOptions = z.strictObject({
  expect: expectationSchema,
  // An empty list would allow every app, which is not what it says.
  apps: z.array(nonBlank.trim()).min(1),
  out: nonBlank,
  timeoutMs: milliseconds.positive(),
  onStep: listener<Step>(),
  signal,
});

export const goalList = z.union([z.string().transform((goal) => [goal]), z.array(z.string())], {
  error: 'must be a string or a list of strings',
});

export const runOptions = episodeOptions.extend({ maxSteps: z.int().min(1) }).partial();

export const replayOptions = episodeOptions
  .extend({ waitMs: milliseconds, heal: z.boolean(), update: z.boolean() })
  .partial()
  .refine(({ heal, update }) => !update || heal, 'update stores what heal repairs, so give both');

export const predictOptions = z
  .strictObject({
    image: z.union([nonBlank, z.instanceof(Uint8Array)], { error: 'must be a path or bytes' }),
    signal,
  })
  .partial();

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
