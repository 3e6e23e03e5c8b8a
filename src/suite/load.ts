import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { markInUse } from '../episode/store.js';
import { IshiftError } from '../errors.js';
import { validate } from './mistakes.js';
import { suiteSchema } from './schema.js';
import { badSuite, Source } from './source.js';
import { FlowFiles } from './steps.js';
import { suggest } from './suggest.js';
import { testOf, type Test } from './test.js';

/** A folder's files are sorted without regard to the locale, so that every shard sees one order. */
async function filesAt(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => undefined);
  if (!names) return [path];
  const suites = names.filter((name) => /^[^.].*\.ya?ml$/i.test(name)).sort();
  if (suites.length > 0) return suites.map((name) => join(path, name));
  throw badSuite(path, 'this folder holds no .yaml file.', 'Give a suite, or the folder that holds it.');
}

function refuseTwins(tests: readonly Test[]): void {
  const seen = new Map<string, Test>();
  for (const test of tests) {
    const keys = [`${test.file}\0${test.id}`, ...(test.goals ? [test.recording] : [])];
    const twin = keys.map((key) => seen.get(key)).find(Boolean);
    if (twin) {
      const problem = `"${test.name}" is also the name of the test at ${twin.file}:${twin.line}.`;
      throw badSuite(`${test.file}:${test.line}`, problem, 'Give each test a name of its own.');
    }
    for (const key of keys) seen.set(key, test);
  }
}

/** Every test of these files and folders, in order. `overrides` replace variables of the same name. */
export async function loadTests(
  paths: readonly string[],
  overrides: ReadonlyMap<string, string> = new Map(),
  flows = new FlowFiles(),
): Promise<Test[]> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const variables = new Set<string>();
  const tests: Test[] = [];
  for (const file of new Map(files.map((name) => [resolve(name), name])).values()) {
    const source = await Source.read(file);
    const suite = validate(source, suiteSchema);
    for (const part of [suite, ...suite.tests]) for (const name in part.variables) variables.add(name);
    for (const at of suite.tests.keys()) tests.push(await testOf(source, suite, at, overrides, flows));
  }
  refuseTwins(tests);
  // Also those of the tests that a filter will leave out.
  for (const { recording } of tests) await markInUse(recording);
  const unknown = [...overrides.keys()].find((name) => !variables.has(name));
  if (unknown === undefined) return tests;
  throw new IshiftError(
    'usage/unknown-variable',
    `No suite has a variable ${unknown}.`,
    suggest(unknown, [...variables], 'List it under "variables". A secret is read from the environment.'),
  );
}
