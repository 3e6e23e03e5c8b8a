import { createHash } from 'node:crypto';
import { dirname, join, parse, resolve } from 'node:path';
import type { Check } from '../agent/checks.js';
import { checkGoal } from '../agent/goal.js';
import { escapePlaceholders, PLACEHOLDER } from '../agent/secrets.js';
import { asFault } from '../errors.js';
import type { TestResult } from '../report/suite.js';
import { pickOptions, type RunOptions } from '../session/options.js';
import type { Setup } from '../session/set-up.js';
import { runKeys, type SuiteData, type TestData } from './schema.js';
import type { Path, Source } from './source.js';
import { suggest } from './suggest.js';

/** A test, with what it takes from its suite filled in and its variables replaced. */
export interface Test extends Omit<TestResult, 'status' | 'attempts'>, RunOptions {
  /** Safe as a file's name, and unique in its suite. */
  readonly id: string;
  /** Absent where it replays a recording that it names. */
  readonly goals?: readonly string[];
  /** The folder of its recording, which may not exist yet. */
  readonly recording: string;
  readonly setup: Setup;
  readonly checks: readonly Check[];
  readonly secrets: readonly string[];
}

const PACKAGE = /^[A-Za-z]\w*(\.\w+)+$/;

/** A name's letter case and spacing do not matter, as they would not on every file system. */
function idOf(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase().replace(/\s+/g, ' ');
  const words = plain
    .replace(/\p{M}/gu, '')
    .slice(0, 48)
    .match(/[a-z0-9]+/g) ?? ['test'];
  return [...words, createHash('sha256').update(plain).digest('hex').slice(0, 8)].join('-');
}

/** Turns the values of one test into their final form, and reports a mistake at its own line. */
class Values {
  constructor(
    private readonly source: Source,
    private readonly variables: ReadonlyMap<string, string>,
    private readonly secrets: readonly string[],
  ) {}

  /** A secret stays a placeholder, and so does an escaped name: the loop deals with both. */
  text(text: string, path: Path): string {
    const expanded = text.replace(PLACEHOLDER, (found, escaped: string, name: string) => {
      if (escaped || this.secrets.includes(name)) return found;
      const value = this.variables.get(name);
      if (value !== undefined) return escapePlaceholders(value);
      const remedy = `List it under "variables" or "secrets", or write $${found} to mean those very characters.`;
      const known = [...this.variables.keys(), ...this.secrets];
      throw this.source.mistake(path, `${found} is no variable or secret.`, suggest(name, known, remedy));
    });
    if (expanded.trim() !== '') return expanded;
    throw this.source.mistake(path, `${text} is empty.`, 'Give the variable a value.');
  }

  goal(text: string, path: Path): string {
    const expanded = this.text(text, path);
    try {
      return checkGoal(expanded);
    } catch (error) {
      throw this.source.mistake(path, asFault(error).message, asFault(error).remedy);
    }
  }

  app(text: string, path: Path): string {
    const name = this.text(text, path);
    if (PACKAGE.test(name)) return name;
    const remedy = 'Give one such as com.android.settings. "adb shell pm list packages" lists them.';
    throw this.source.mistake(path, `"${name}" is not a package.`, remedy);
  }

  file(text: string, path: Path): string {
    return resolve(dirname(this.source.file), this.text(text, path).replaceAll('\\', '/'));
  }

  each(kind: 'text' | 'goal' | 'app' | 'file', texts: readonly string[] | undefined, path: Path): string[] {
    return (texts ?? []).map((text, at) => this[kind](text, [...path, at]));
  }
}

function checksOf(expect: TestData['expect'], values: Values, path: Path): Check[] {
  const app = expect.app && ({ kind: 'app', expected: values.app(expect.app, [...path, 'app']) } as const);
  const texts = (['text', 'no-text'] as const).flatMap((kind) =>
    values.each('text', expect[kind], [...path, kind]).map((expected) => ({ kind, expected })),
  );
  return app ? [app, ...texts] : texts;
}

/** The test at place `at` of a suite. `overrides` replace variables of the same name. */
export function testOf(
  source: Source,
  suite: SuiteData,
  at: number,
  overrides: ReadonlyMap<string, string>,
): Test {
  const { file } = source;
  const { secrets = [] } = suite;
  const [test, path] = [suite.tests[at]!, ['tests', at]];
  const declared = Object.entries({ ...suite.variables, ...test.variables });
  const variables = new Map(declared.map(([name, value]) => [name, overrides.get(name) ?? value]));
  const values = new Values(source, variables, secrets);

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
  const checks = checksOf(test.expect, values, [...path, 'expect']);
  if (checks.length === 0) {
    const remedy = 'Only a check makes a test pass. Give it "app", "text" or "no-text".';
    throw source.mistake([...path, 'expect'], '"expect" has no check.', remedy);
  }

  const { install, clear, launch } = { ...suite.setup, ...test.setup };
  const inSetup = (key: string): Path => [...(key in (test.setup ?? {}) ? path : []), 'setup', key];
  const { dir, name: stem } = parse(file);
  const id = idOf(test.name);
  const timeout = test.timeout ?? suite.timeout;
  return {
    suite: suite.name ?? stem,
    name: test.name,
    file,
    line: source.lineOf(path),
    tags: [...new Set([...(suite.tags ?? []), ...(test.tags ?? [])])],
    id,
    goals: test.episode ? undefined : values.each('goal', test.goals, [...path, 'goals']),
    recording: test.episode
      ? values.file(test.episode, [...path, 'episode'])
      : resolve(join(dir, `${stem}.episodes`, id)),
    setup: {
      install: values.each('file', install, inSetup('install')),
      clear: values.each('app', clear, inSetup('clear')),
      launch: launch && values.app(launch, inSetup('launch')),
    },
    checks,
    secrets,
    timeoutMs: timeout && timeout * 1000,
    ...pickOptions({ ...suite, ...test }, runKeys),
  };
}
