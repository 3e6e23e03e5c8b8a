import { z } from 'zod';
import { MAX_SECONDS, ORIENTATIONS } from '../episode/goal.js';
import { suggest } from './suggest.js';

export const SUITE_VERSION = 1;
export const MAX_REPEATS = 100;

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

const value = z.union([z.string({ error: 'Give one value.' }), z.number(), z.boolean()]).transform(String);
const waitError = `Give a number of seconds, as in "wait: 10".`;

function named<Value extends z.ZodType<string>>(each: Value) {
  return z.record(name, each, {
    error: ({ code }) => (code === 'invalid_key' ? nameError : 'Under it, write "NAME: value" on each line.'),
  });
}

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
  exact: some(text('"exact: Total"')).optional().describe('All of a text on the screen.'),
  matches: some(text(`"matches: '^Order \\d+$'"`))
    .optional()
    .describe('A regular expression that is found in a text on the screen.'),
  checked: some(text('"checked: Wi-Fi"')).optional().describe('A switch or a box that must be on.'),
  unchecked: some(text('"unchecked: Wi-Fi"')).optional().describe('A switch or a box that must be off.'),
  enabled: some(text('"enabled: Pay"')).optional().describe('A control that must be enabled.'),
  disabled: some(text('"disabled: Pay"')).optional().describe('A control that must be disabled.'),
  field: z
    .record(z.string(), value, { error: 'Write it as in "field: { City: Paris }".' })
    .optional()
    .describe('Labels of fields, and exactly what each must hold.'),
  wait: z
    .union([z.number(), z.string().trim().min(1, { error: waitError })], { error: waitError })
    .pipe(
      z.coerce
        .number<string | number>({ error: waitError })
        .min(0, { error: waitError })
        .max(MAX_SECONDS, { error: waitError }),
    )
    .optional()
    .describe('Seconds for which a check that fails is tried again. The default is 3.'),
});

const permissionError = 'Give a name such as camera, or android.permission.READ_SMS.';
const permission = z
  .string({ error: permissionError })
  .regex(/^[A-Za-z][\w.-]*$/, { error: permissionError });
const timesError = `Give a whole number from 1 to ${MAX_REPEATS}, as in "times: 3".`;
const orientationError = `Give ${ORIENTATIONS.join(' or ')}.`;

const stepKeys = {
  expect: expect.optional().describe('Checks the phone now.'),
  do: text('"do: swipe left on Milk"').optional().describe('A gesture, as "ishift do" takes it.'),
  optional: text(`'optional: tap "Not now"'`)
    .optional()
    .describe('A gesture that is skipped if its target is not there.'),
  read: named(text('"read: { TOTAL: Total }"'))
    .optional()
    .describe('Puts the value in or beside a label into ${NAME}.'),
  use: text('"use: sign-in"')
    .optional()
    .describe("The name of one of the suite's flows, or a YAML file of steps."),
  with: named(value).optional().describe('Values for ${NAME} in the flow that is used.'),
  'open-link': text('"open-link: shop://cart"').optional().describe('Opens a link in the app that takes it.'),
  launch: app.optional().describe('Starts a package afresh.'),
  stop: app.optional().describe('Stops a package.'),
  clear: app.optional().describe('Stops a package, and deletes its data.'),
  permissions: mapping({ app, grant: some(permission).optional(), revoke: some(permission).optional() })
    .optional()
    .describe("Changes an app's permissions until the test ends."),
  orientation: z
    .enum(ORIENTATIONS, { error: orientationError })
    .optional()
    .describe('Turns the screen until the test ends.'),
  location: text('"location: 48.86, 2.35"')
    .optional()
    .describe('A latitude and a longitude to mock until the test ends.'),
  screenshot: text('"screenshot: basket"').optional().describe('Names this screen in the reports.'),
};

export type StepData = z.output<z.ZodObject<typeof stepKeys>> & {
  readonly repeat?: { readonly times: number; readonly goals: (string | StepData)[] };
};

const step: z.ZodType<string | StepData> = z
  .union([
    text('"goals: open settings"'),
    mapping({
      ...stepKeys,
      repeat: mapping({
        times: z.coerce
          .number({ error: timesError })
          .int({ error: timesError })
          .min(1, { error: timesError })
          .max(MAX_REPEATS, { error: timesError }),
        goals: z.lazy(() => steps),
      })
        .optional()
        .describe('Takes some steps several times.'),
    }),
  ])
  .meta({ id: 'step' });

const listError = 'Start each step with "- ".';

/** A flow's file. */
export const flowSchema = z.array(step, { error: listError }).min(1, { error: listError });

const steps: z.ZodType<(string | StepData)[]> = z
  .union([step, flowSchema])
  .transform((given) => (Array.isArray(given) ? given : [given]));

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
  variables: named(value).optional().describe('Values for ${NAME}.'),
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
  goals: steps
    .optional()
    .describe('What to do, in order: plain words for the model, or steps that need none.'),
  episode: text('"episode: flows/sign-in"')
    .optional()
    .describe("In place of goals, a recording to replay, from the suite's folder."),
  expect: expect
    .optional()
    .describe('Checks on the phone at the end. A test needs these, or a step that checks.'),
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
  flows: z
    .record(z.string(), steps, { error: 'Under it, write "NAME:" and then its steps.' })
    .optional()
    .describe('Lists of steps that a test may use.'),
  ...inherited,
  tests: z.array(test, { error: testsError }).min(1, { error: testsError }),
}).meta({ title: 'ishift suite', description: 'Tests for "ishift test".' });

export type SuiteData = z.output<typeof suiteSchema>;
export type ExpectData = z.output<typeof expect>;
export type TestData = z.output<typeof test>;
