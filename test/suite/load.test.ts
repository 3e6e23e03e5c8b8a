import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { IshiftError } from '../../src/errors.js';
import { loadTests } from '../../src/suite/load.js';
import { selectTests } from '../../src/suite/select.js';
import { openingTests, suiteFile } from '../support/suite.js';
import { tempFolder } from '../support/temp.js';

const SUITE = `name: Shop
secrets: PASSWORD
tags: nightly
timeout: 90
variables:
  APP: com.example.shop
  PIN: 007
setup:
  install: build/app.apk
  clear: \${APP}
  launch: \${APP}
tests:
  - name: Sign in
    tags: [smoke]
    goals:
      - type \${PIN} into PIN
      - type \${PASSWORD} into Password
    expect:
      app: \${APP}
      text: [Café, 1.10, no]
      no-text: $\${PIN}
  - name: Help
    max-steps: 5
    variables: { APP: com.example.help }
    setup: { clear: [] }
    episode: flows/help
    expect: { text: Help }
`;

const load = (content: string | Uint8Array, variables?: object) =>
  loadTests([suiteFile(content)], new Map(Object.entries(variables ?? {})));

async function mistakeIn(content: string | Uint8Array) {
  const error = await load(content).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'input/bad-suite' });
  return `${error.message.slice(error.message.indexOf('app.yaml'))} ${error.remedy}`;
}

test('a test takes what it lacks from its suite, and values stay as typed', async () => {
  const file = suiteFile(SUITE);
  const [first, second] = await loadTests([file]);
  const app = 'com.example.shop';
  expect(first).toEqual({
    ...{ suite: 'Shop', name: 'Sign in', file, line: 13, tags: ['nightly', 'smoke'], secrets: ['PASSWORD'] },
    id: expect.stringMatching(/^sign-in-[0-9a-f]{8}$/),
    recording: join(dirname(file), 'app.episodes', first!.id),
    goals: ['type 007 into PIN', 'type ${PASSWORD} into Password'],
    setup: { install: [join(dirname(file), 'build/app.apk')], clear: [app], launch: app },
    checks: [
      { kind: 'app', expected: app },
      ...['Café', '1.10', 'no'].map((expected) => ({ kind: 'text', expected })),
      { kind: 'no-text', expected: '$${PIN}' },
    ],
    timeoutMs: 90_000,
  });
  expect(second).toMatchObject({
    ...{ goals: undefined, recording: join(dirname(file), 'flows/help'), maxSteps: 5 },
    setup: { clear: [], launch: 'com.example.help' },
  });
});

test('--var replaces a variable, and its value never names a secret', async () => {
  const [first] = await load(SUITE, { PIN: '${PASSWORD}' });
  expect(first!.goals![0]).toBe('type $${PASSWORD} into PIN');
  await expect(load(SUITE, { pin: '1' })).rejects.toMatchObject({ remedy: 'Did you mean "PIN"?' });
});

describe('a suite as people save it gives the same tests', () => {
  const keys = /(?<=^[ -]*)[a-z-]+(?=:)/gm;
  const forms = {
    'a byte-order mark': `\ufeff${SUITE}`,
    CRLF: SUITE.replaceAll('\n', '\r\n'),
    CR: SUITE.replaceAll('\n', '\r'),
    'no last newline': SUITE.trimEnd(),
    'spaces and comments after values': SUITE.replaceAll('\n', '  # note \n'),
    'capital keys': SUITE.replace(keys, (key) => key.toUpperCase()),
    'camel and snake case': SUITE.replace('no-text', 'noText').replace('max-steps', 'Max_Steps'),
    'a document end': `${SUITE}...\n\n`,
  };
  test.each(Object.entries(forms))('%s', async (_, content) => {
    const file = suiteFile(SUITE);
    const clean = await loadTests([file]);
    expect(await loadTests([suiteFile(content, file)])).toEqual(clean);
  });
});

describe('a mistake is reported with its file, line and a suggestion', () => {
  test.each([
    ['    goals:', '    goal:', /:15: this item of "tests" has no key "goal"\. Did you mean "goals"\?/],
    ['    goals:', '    steps:', /:15: .* The keys here are name, goals, episode, expect/],
    ['  launch:', '  lunch:', /:11: "setup" has no key "lunch"\. Did you mean "launch"\?/],
    [
      'type ${PIN} into',
      'type ${pin} into',
      /:16: \$\{pin\} is no variable or secret\. Did you mean "PIN"\?/,
    ],
    [
      'secrets: PASSWORD',
      'secrets: OTHER',
      /:17: \$\{PASSWORD\} is no variable .* under "variables" or "secrets"/,
    ],
    ['secrets: PASSWORD', 'secrets: ${PASSWORD}', /:2: "secrets" cannot be .* no \$\{ \}/],
    ['secrets: PASSWORD', 'secrets: [PIN]', /:2: PIN is a secret and a variable/],
    ['into PIN', 'into PIN: now', /:16: this item of "goals" must be text, not keys\. A colon/],
    ['into PIN', 'into Room #4', /:16: YAML takes #4 for a comment.* single quotes/],
    ['type ${PIN} into PIN', '"Wi-Fi" switch', /:16: this is not valid YAML.* single quotes/],
    ['type ${PIN} into PIN', '!important thing', /:16: this is not valid YAML.* single quotes/],
    ['type ${PIN} into PIN', '*required', /:16: \*required names no anchor/],
    ['type ${PIN} into PIN', 'x'.repeat(1001), /:16: The goal is 1001 characters long.* Split it/],
    ['    tags: [smoke]', '\ttags: [smoke]', /:14: this is not valid YAML.* Indent with spaces/],
    ['    tags: [smoke]', '    Name: Again', /:14: "name" is given twice/],
    ['name: Shop', 'name:\u00a0Shop', /:1: .* no-break space/],
    ['  launch:', '\u00a0\u00a0launch:', /:11: .* no-break space/],
    ['name: Help', 'name: sign  IN', /:22: "sign {2}IN" is also the name of the test at .*:13\. Give each/],
    ['timeout: 90', 'timeout: 90s', /:4: "timeout" cannot be "90s"\. Give a number of seconds/],
    ['max-steps: 5', 'max-steps: 0', /:23: "max-steps" cannot be "0"\. Give a whole number/],
    ['  PIN: 007', '  my pin: 007', /:7: "my pin" is not a name\. Use letters/],
    ['  launch: ${APP}', '  launch: Shop', /:11: "Shop" is not a package\. Give one such as/],
    ['      app: ${APP}', '      app:', /:19: "app" is empty/],
    ['    expect: { text: Help }', '', /:22: "expect" is missing\. Only a check makes a test pass/],
    ['{ text: Help }', '{ text: [] }', /:27: "expect" has no check/],
    ['    episode: flows/help', '', /:22: this test has no goals/],
    ['    max-steps: 5', '    goals: help', /:22: this test has goals and an episode/],
    ['name: Shop', 'version: 2\nnovelty: 1', /:1: "version" cannot be "2"\. This ishift reads .* Update it/],
    ['tests:', '---\ntests:', /:12: this is not valid YAML.* one suite in a file/],
  ])('%j as %j', async (right, wrong, message) => {
    expect(await mistakeIn(SUITE.replace(right, () => wrong))).toMatch(
      new RegExp(`^app.yaml${message.source}`),
    );
  });

  test('a check of an empty variable, which could never fail', async () => {
    const suite = 'variables: { A: "" }\ntests:\n  - { name: a, goals: b, expect: { text: "${A}" } }';
    expect(await mistakeIn(suite)).toMatch(/:3: \$\{A\} is empty/);
  });

  test('a file that is empty, in another encoding, huge, deep or an alias bomb', async () => {
    expect(await mistakeIn('')).toMatch(/:1: the suite is empty/);
    expect(await mistakeIn(Buffer.from(`\ufeff${SUITE}`, 'utf16le'))).toMatch(/not UTF-8/);
    expect(await mistakeIn(Buffer.from(SUITE, 'latin1'))).toMatch(/not UTF-8/);
    expect(await mistakeIn('#'.repeat(1_000_001))).toMatch(/over 1 MB/);
    expect(await mistakeIn('['.repeat(20_000))).toMatch(/not valid YAML/);
    const levels = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);
    expect(await mistakeIn(['a0: &a0 [x]', ...levels].join('\n'))).toMatch(/fewer aliases/);
  });

  test('no damage to a suite gives anything but its tests or such a report', async () => {
    const file = suiteFile('');
    const edits = fc.array(
      fc.tuple(fc.nat(SUITE.length), fc.nat(9), fc.constantFrom(...' \n\t:-[]{}"\'#&*!|>?', '')),
    );
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const text = list
          .slice(0, 2)
          .reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), SUITE);
        await loadTests([suiteFile(text, file)]).catch((error) => {
          expect(error).toBeInstanceOf(IshiftError);
          expect(error.message).toMatch(/app\.yaml:\d+: /);
          expect(error.message + error.remedy).not.toMatch(/undefined|Invalid input|\[object/);
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('many tests can share a set-up by an anchor, and variables keep their own spelling', async () => {
  const rest = Array.from({ length: 150 }, (_, at) => `  - { <<: *first, name: t${at} }\n`).join('');
  const first = '&first { name: a, variables: { Name: Ada }, goals: "${Name}", expect: { text: c } }';
  const tests = await load(`tests:\n  - ${first}\n${rest}`);
  expect(tests.map(({ goals }) => goals?.[0])).toEqual(Array(151).fill('Ada'));
});

test("any name gives a short, plain folder inside the suite's own", async () => {
  const names = ['../../up', 'CON', '你好', '再见', '1+1', '1-1', 'é'.repeat(300), 'a\0b\n'];
  const tests = await load(
    stringify({ tests: names.map((name) => ({ name, goals: 'a', expect: { text: 'b' } })) }),
  );
  expect(new Set(tests.map(({ id }) => id)).size).toBe(names.length);
  for (const { recording } of tests) {
    expect(basename(recording)).toMatch(/^[a-z0-9-]{10,57}$/);
    expect(basename(dirname(recording))).toBe('app.episodes');
  }
});

test('a folder gives its suites in order, each once', async () => {
  const folder = tempFolder();
  const [b] = ['b.yml', 'A.YAML', 'notes.txt', '._b.yml'].map((name) =>
    suiteFile(openingTests(1), join(folder, name)),
  );
  expect((await loadTests([folder, b!])).map(({ suite }) => suite)).toEqual(['A', 'b']);
  await expect(loadTests([tempFolder()])).rejects.toThrow(/holds no \.yaml file/);
  await expect(loadTests([join(folder, 'c.yaml')])).rejects.toThrow(/no such suite/);
});

test('tags and names choose tests in any letter case, and choosing none is refused', async () => {
  const tests = await load(SUITE);
  const names = (selection: object) => selectTests(tests, selection).map(({ name }) => name);
  expect(names({ tag: ['SMOKE'] })).toEqual(['Sign in']);
  expect(names({ tag: ['nightly'], skipTag: ['smoke'] })).toEqual(['Help']);
  expect(names({ name: 'sign' })).toEqual(['Sign in']);
  expect(() => names({ tag: ['smoek'] })).toThrow(
    expect.objectContaining({ remedy: 'Did you mean "smoke"?' }),
  );
  expect(() => names({ skipTag: ['nightly'] })).toThrow(/None of the 2 tests/);
});

test('shards share the tests out evenly, each exactly once', async () => {
  const tests = await load(openingTests(7));
  for (const count of [1, 2, 3, 7, 9]) {
    const shards = Array.from({ length: count }, (_, at) =>
      selectTests(tests, { shard: { index: at + 1, count } }),
    );
    expect(shards.flat().sort((a, b) => a.line - b.line)).toEqual(tests);
    expect(shards[0]!.length - shards.at(-1)!.length).toBeLessThanOrEqual(1);
  }
});
