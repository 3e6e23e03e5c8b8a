import { createHash } from 'node:crypto';
import { join, parse, resolve } from 'node:path';
import { checksOf, type Check } from '../agent/checks.js';
import type { Goal } from '../episode/goal.js';
import type { TestResult } from '../report/suite.js';
import { pickOptions, type RunOptions } from '../session/options.js';
import type { Setup } from '../session/set-up.js';
import { runKeys, type SuiteData } from './schema.js';
import type { Path, Source } from './source.js';
import { StepList, type FlowFiles } from './steps.js';
import { Values } from './values.js';

/** A test, with what it takes from its suite filled in and its variables replaced. */
export interface Test extends Omit<TestResult, 'status' | 'attempts'>, RunOptions {
  /** Safe as a file's name, and unique in its suite. */
  readonly id: string;
  /** Absent where it replays a recording that it names. */
  readonly goals?: readonly Goal[];
  /** The folder of its recording, which may not exist yet. */
  readonly recording: string;
  readonly setup: Setup;
  readonly checks: readonly Check[];
  readonly secrets: readonly string[];
}

/** A name's letter case and spacing do not matter, as they would not on every file system. */
export function idOf(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase().replace(/\s+/g, ' ');
  const words = plain
    .replace(/\p{M}/gu, '')
    .slice(0, 48)
    .match(/[a-z0-9]+/g) ?? ['test'];
  return [...words, createHash('sha256').update(plain).digest('hex').slice(0, 8)].join('-');
}

/** Where a test that has goals keeps its episode. */
export function recordingOf(file: string, name: string): string {
  const { dir, name: stem } = parse(file);
  return resolve(join(dir, `${stem}.episodes`, idOf(name)));
}

/** The test at place `at` of a suite. `overrides` replace variables of the same name. */
export async function testOf(
  source: Source,
  suite: SuiteData,
  at: number,
  overrides: ReadonlyMap<string, string>,
  files: FlowFiles,
): Promise<Test> {
  const { file } = source;
  const { secrets = [] } = suite;
  const [test, path] = [suite.tests[at]!, ['tests', at]];
  const declared = Object.entries({ ...suite.variables, ...test.variables });
  const variables = new Map(declared.map(([name, value]) => [name, overrides.get(name) ?? value]));
  const values = Values.of(source, variables, secrets);

  const both = secrets.find((name) => variables.has(name));
  if (both)
    throw source.mistake(['secrets'], `${both} is a secret and a variable too.`, 'Rename one of them.');
  if (!test.goals?.length === !test.episode) {
    const remedy = 'Give it "goals" for the model, or "episode" to replay a recording.';
    throw source.mistake(
      path,
      `this test has ${test.episode ? 'goals and an episode' : 'no goals'}.`,
      remedy,
    );
  }
  const { install, clear, launch } = { ...suite.setup, ...test.setup };
  const inSetup = (key: string): Path => [...(key in (test.setup ?? {}) ? path : []), 'setup', key];
  const setup = {
    install: values.each('file', install, inSetup('install')),
    clear: values.each('app', clear, inSetup('clear')),
    launch: launch && values.app(launch, inSetup('launch')),
  };
  const steps = new StepList(suite, source, files);
  await steps.add(test.goals ?? [], values, [...path, 'goals']);
  if (!test.expect && !steps.goals.some((goal) => typeof goal !== 'string' && 'expect' in goal))
    throw source.mistake(
      path,
      '"expect" is missing.',
      'Only a check makes a test pass. Give it "expect", at its end or as a step.',
    );
  const expect = test.expect && values.expectation(test.expect, [...path, 'expect']);
  const timeout = test.timeout ?? suite.timeout;
  return {
    suite: suite.name ?? parse(file).name,
    name: test.name,
    file,
    line: source.lineOf(path),
    tags: [...new Set([...(suite.tags ?? []), ...(test.tags ?? [])])],
    id: idOf(test.name),
    goals: test.episode ? undefined : steps.goals,
    recording: test.episode ? values.file(test.episode, [...path, 'episode']) : recordingOf(file, test.name),
    setup,
    checks: checksOf(expect ?? {}),
    ...(expect?.waitMs !== undefined && { checkPatienceMs: expect.waitMs }),
    secrets,
    timeoutMs: timeout && timeout * 1000,
    ...pickOptions({ ...suite, ...test }, runKeys),
  };
}
