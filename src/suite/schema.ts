import { z } from 'zod';
import { MAX_SECONDS } from '../session/options.js';
import { suggest } from './suggest.js';

export const SUITE_VERSION = 1;

/** Every key of a suite, wherever it may stand. */
export const KEYS = new Set<string>();

// Each error message below is the remedy. mistakes.ts words the problem itself.

function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape);
  const all = `The keys here are ${keys.join(', ')}.`;
  for (const key of keys) KEYS.add(key);
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? suggest(issue.keys[0] ?? '', keys, all) : all),
  });
}

function text(example: string) {
  const error = `Write it as in ${example}.`;
  return z.string({ error }).trim().min(1, { error });
}

/** One value, or a list of them. */
function some<Item extends z.ZodType<string>>(item: Item) {
  return z.union([item, z.array(item)]).transform((value) => (Array.isArray(value) ? value : [value]));
}

const nameError = 'Use letters, digits and underscores, with a letter first, and no ${ }.';
const name = z.string({ error: nameError }).regex(/^[A-Za-z_]\w*$/, { error: nameError });
const app = text('"com.example.app"');

const setup = mapping({
  install: some(text('"install: build/app.apk"'))
    .optional()
    .describe("APKs, from the suite's folder. Each is installed once on each phone."),
  clear: some(app).optional().describe('Packages whose data is deleted before the test.'),
  launch: app
    .optional()
    .describe('The package to start afresh. Without it, the test starts on the home screen.'),
});

const expect = mapping({
  app: app.optional().describe('The package that must be in front.'),
  text: some(text('"text: Welcome"')).optional().describe('Text that must be on the screen.'),
  'no-text': some(text('"no-text: Error"')).optional().describe('Text that must not be on the screen.'),
});

const secondsError = `Give a number of seconds, up to ${MAX_SECONDS}, as in "timeout: 90".`;
const stepsError = 'Give a whole number, as in "max-steps: 30".';

/** Each is passed to `Session` as the option of the same name. */
export const runKeys = {
  dismiss: some(text('"dismiss: Not now"'))
    .optional()
    .describe('Buttons that --heal may press to get a dialog out of the way.'),
  'max-steps': z.coerce
    .number({ error: stepsError })
    .int({ error: stepsError })
    .positive({ error: stepsError })
    .optional()
    .describe('Steps that the model may take to work a test out. The default is 20 for each goal.'),
};

/** A suite's values hold for each test that gives none of its own. */
const inherited = {
  tags: some(text('"tags: [smoke, slow]"')).optional().describe('Names for --tag and --skip-tag.'),
  variables: z
    .record(
      name,
      z.union([z.string({ error: 'Give one value.' }), z.number(), z.boolean()]).transform(String),
      {
        error: ({ code }) =>
          code === 'invalid_key' ? nameError : 'Under it, write "NAME: value" on each line.',
      },
    )
    .optional()
    .describe('Values for ${NAME}.'),
  setup: setup.optional().describe('What is done to the phone first.'),
  timeout: z.coerce
    .number({ error: secondsError })
    .positive({ error: secondsError })
    .max(MAX_SECONDS, { error: secondsError })
    .optional()
    .describe('Seconds that a test may take after its set-up.'),
  ...runKeys,
};

const test = mapping({
  name: text('"name: Sign in"').describe('Unique in the suite. The stored episode is named after it.'),
  goals: some(text('"goals: open settings"')).optional().describe('What to do, in order, in plain words.'),
  episode: text('"episode: flows/sign-in"')
    .optional()
    .describe("In place of goals, a recording to replay, from the suite's folder."),
  expect: expect.describe('Checks on the phone at the end. There must be at least one.'),
  ...inherited,
});

const testsError = 'Under "tests:", start each test with "- name:".';

export const suiteSchema = mapping({
  version: z.coerce
    .number({ error: `Write "version: ${SUITE_VERSION}".` })
    .min(SUITE_VERSION, { error: `Write "version: ${SUITE_VERSION}".` })
    .max(SUITE_VERSION, { error: `This ishift reads suites of version ${SUITE_VERSION}. Update it.` })
    .optional()
    .describe("The version of the suite's format."),
  name: text('"name: Checkout"').optional().describe("The default is the file's name."),
  secrets: some(name).optional().describe('Environment variables that ${NAME} may stand for.'),
  ...inherited,
  tests: z.array(test, { error: testsError }).min(1, { error: testsError }),
}).meta({ title: 'ishift suite', description: 'Tests for "ishift test".' });

export type SuiteData = z.output<typeof suiteSchema>;
export type TestData = z.output<typeof test>;
