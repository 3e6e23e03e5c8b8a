import { existsSync } from 'node:fs';
import { KnownSecrets } from '../agent/known-secrets.js';
import { Secrets } from '../agent/secrets.js';
import { namesReadBy, textsIn } from '../episode/goal.js';
import { asFault, IshiftError } from '../errors.js';
import { textsOfReplay } from '../session/replay.js';
import { findRecording } from './recordings.js';
import { badSuite } from './source.js';
import type { Test } from './test.js';

export interface PlannedTest extends Test {
  readonly recorded: 'current' | 'outdated' | 'none';
  /** Its episode was stored when it typed another text. */
  readonly isRetyped: boolean;
  /** All its texts that may name a secret. */
  readonly texts: readonly string[];
  /** The names that it reads off the screen. */
  readonly reads: readonly string[];
}

/** A test, and any episode that it replays, can read only the secrets that its suite lists. */
export function secretsOf({ secrets }: Test, env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  return Object.fromEntries(secrets.map((name) => [name, env[name]]));
}

/** Every secret that these tests' suites list, since any test may show what another typed. */
export function allSecretsOf(tests: readonly Test[], env: NodeJS.ProcessEnv = process.env): KnownSecrets {
  const known = new KnownSecrets();
  for (const name of tests.flatMap(({ secrets }) => secrets)) if (env[name]) known.add(name, env[name]);
  return known;
}

/** Runs `work`, and makes any fault of it name the test. */
async function atTest<Result>({ file, line }: Test, work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const { code, message, remedy } = asFault(cause);
    const ofSecret = 'Set it in the environment, and list it under "secrets" in the suite.';
    const advice = code === 'usage/missing-secret' ? ofSecret : remedy;
    throw new IshiftError(code, `${file}:${line}: ${message}`, advice, { cause });
  }
}

/** Finds out which tests can replay. */
export async function planTests(tests: readonly Test[]): Promise<PlannedTest[]> {
  const planned: PlannedTest[] = [];
  for (const test of tests) {
    const found = await atTest(test, () => findRecording(test));
    const isMissing = typeof found === 'string';
    const goals = isMissing ? (test.goals ?? []) : found.header.goals;
    const texts = [
      ...(isMissing ? textsIn(goals) : textsOfReplay(found)),
      ...test.checks.flatMap(({ expected, label = '' }) => [expected, label]),
    ];
    const isRetyped = !isMissing && !!found.retyped?.length;
    planned.push({
      ...test,
      isRetyped,
      recorded: isMissing ? found : 'current',
      texts,
      reads: namesReadBy(goals),
    });
  }
  return planned;
}

/** Refuses a run that lacks a secret or an APK, before any phone is touched. */
export async function assertRunnable(tests: readonly PlannedTest[], env?: NodeJS.ProcessEnv): Promise<void> {
  for (const test of tests) {
    const apk = test.setup.install.find((path) => !existsSync(path));
    if (apk !== undefined) {
      const remedy = "Build it first, or correct its path, which starts from the suite's folder.";
      throw badSuite(`${test.file}:${test.line}`, `this test installs ${apk}, which does not exist.`, remedy);
    }
    await atTest(test, () => new Secrets(test.texts, secretsOf(test, env), undefined, test.reads));
  }
}
