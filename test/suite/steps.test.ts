import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { readEpisode } from '../../src/episode/read.js';
import { junitXml } from '../../src/report/junit.js';
import { loadTests } from '../../src/suite/load.js';
import { planTests } from '../../src/suite/plan.js';
import { runTests } from '../../src/suite/run.js';
import { runCli, startCli } from '../support/cli.js';
import { envFor, loopRig, QUICK } from '../support/loop.js';
import { ROOT } from '../support/needs.js';
import { pointOf, startPhone } from '../support/phone.js';
import { sessionOn } from '../support/session.js';
import { suiteFile } from '../support/suite.js';
import { tempFolder } from '../support/temp.js';

const TASKS = 'com.google.android.apps.tasks';

const suiteOf = (steps: string, more = '') =>
  `${more}\nsetup: { launch: ${TASKS} }\ntests:\n  - name: a\n    goals:\n${steps.replace(/^/gm, '      ')}\n`;

describe('a mistake in a step is refused with its file and line', () => {
  test.for([
    ['- use: a', 'flows: { a: [use: b], b: [use: a] }', /app.yaml:1: the flow "a" uses itself/],
    ['- use: sing-in', 'flows: { sign-in: go back }', /:6: there is no flow "sing-in".*"sign-in"/],
    ['- use: absent.yaml', '', /:6: there is no file/],
    ['- use: own.yaml', '', /own.yaml:2: the flow "own.yaml" uses itself/],
    ['- use: a', 'flows: { a: "type ${WHO}" }', /:1: \$\{WHO\} is no variable/],
    ['- { use: a, with: { WHOM: x } }', 'flows: { a: go back }', /:6: the flow "a" does not use \$\{WHOM\}/],
    ['- do: type ${N}\n- read: { N: Code }', '', /:6: \$\{N\} is no variable/],
    ['- read: { N: Code }', 'secrets: N', /:6: N is a variable or a secret already/],
    ['- expect: { matches: "(" }', '', /:6: The regular expression .* is not valid/],
    ['- expect: { matches: "^(a+)+$" }', '', /:6: The regular expression .* takes too long/],
    ['- expect: { wait: 5 }', '', /:6: "expect" has no check/],
    ['- expect: { txt: a }', '', /:6: "expect" has no key "txt".*"text"/],
    ['- repeat: { times: 101, goals: a }', '', /:6: "times" cannot be "101".* from 1 to 100/],
    [
      '- repeat: { times: 99, goals: { repeat: { times: 99, goals: a } } }',
      '',
      /:6: the test has over 1000 steps/,
    ],
    ['- do: swipe left', '', /:6: "swipe left" is not a whole gesture/],
    ['- do: type "Ada', '', /:6: The quote in "Ada is not closed/],
    ['- optional: press back', '', /:6: An optional step must name its target/],
    ['- do: press back\n  expect: { text: a }', '', /:6: this step has both/],
    ['- location: 91, 0', '', /:6: this is no place/],
    ['- open-link: example.com', '', /:6: This is no link/],
    ['- do: press back', '', /:4: "expect" is missing/],
  ] as const)('%j', async ([steps, more, message]) => {
    const file = suiteFile(suiteOf(steps, more));
    writeFileSync(join(dirname(file), 'own.yaml'), '- go back\n- use: own.yaml');
    const fault = await loadTests([file]).catch((error) => error);
    expect([fault.code, `${fault.message} ${fault.remedy}`]).toEqual([
      'input/bad-suite',
      expect.stringMatching(message),
    ]);
  });
});

test("a variable stays one word and no pattern, and a label or a name is not taken for a suite's key", async () => {
  const steps =
    '- do: type ${A}\n- read: { TEXT: Name }\n- expect: { matches: "^${A}", field: { Name: "${TEXT}" } }';
  const [{ goals }] = await loadTests([suiteFile(suiteOf(steps, `variables: { A: 'a "b" (c' }`))]);
  expect(goals).toEqual([
    { do: ['type', 'a "b" (c'] },
    { read: { TEXT: 'Name' } },
    { expect: { matches: ['^a "b" \\(c'], field: { Name: '${TEXT}' } } },
  ]);
  expect(await loadTests([join(ROOT, 'examples/steps.yaml')])).toHaveLength(20);
});

async function suiteRig() {
  const rig = await loopRig();
  const file = join(tempFolder(), 'app.yaml');
  const run = async (text: string, frozen = false) => {
    const tests = await planTests(await loadTests([suiteFile(text, file)]));
    const model = () => Promise.reject(new Error('No step needs the model.'));
    const ran = await runTests(tests, [{ ...rig.driven, close: async () => undefined }], {
      ...QUICK,
      waitMs: 0,
      model,
      frozen,
    });
    return { ran, ...ran.results[0]!.attempts[0]! };
  };
  return { ...rig, run };
}

test('a replay checks, reads and looks for an optional target afresh, and types a changed text', async () => {
  const { android, run } = await suiteRig();
  const suite = (title: string, shown = 'Milk') =>
    suiteOf(
      `- optional: tap "Not now"\n- expect: { text: ${shown} }\n- read: { CODE: Code }\n- do: type "${title}" into "New task"\n` +
        `- do: type " \${CODE}"\n- expect: { field: { New task: '${title} \${CODE}' } }`,
    );
  const first = await run(suite('Eggs'));
  expect(first).toMatchObject({ outcome: 'complete', mode: 'model' });
  expect(first.steps.slice(0, 3)).toMatchObject([
    { skipped: true },
    { checks: [{ passed: true }] },
    { values: { CODE: '4137' } },
  ]);

  Object.assign(android.storage.tasks, { showsTip: true, code: 4174 });
  const second = await run(suite('Rice'), true);
  expect([second.reason, second.mode, android.keyboard.field?.value]).toEqual([
    undefined,
    'replay',
    'Rice 4174',
  ]);
  expect(second.steps[0]!.action.kind).toBe('CLICK');

  android.storage.tasks.items.shift();
  const third = await run(suite('Eggs'), true);
  expect(third).toMatchObject({
    outcome: 'check-failed',
    reason: expect.stringContaining('"Milk" is not on the screen'),
  });
  expect(third.steps.map(({ action }) => action.kind)).toEqual(['STOP', 'STOP']);
  expect(junitXml(third.ran)).toMatch(/Skipped, since.*Failed: .*Milk.*\[\[ATTACHMENT\|.*\.png\]\]/s);
  const { stdout } = await runCli(['report', third.episode!, '--out', join(third.episode!, 'a.html')]);
  expect(readFileSync(join(third.episode!, 'a.html'), 'utf8'), stdout).toMatch(/Skipped, since.*Failed: /s);
});

test('what a test changes on the phone is put back, even if it fails, and a link stays text', async () => {
  const { android, run } = await suiteRig();
  const [size, settings] = [android.size, new Map(android.storage.settings)];
  const title = `a'; input keyevent 3; $(id) "b"`;
  const { reason, steps } = await run(
    suiteOf(
      `- open-link: ${JSON.stringify(`tasks://new?title=${title}`)}\n- orientation: landscape\n- location: -33.9 18.4\n` +
        `- permissions: { app: ${TASKS}, grant: camera }\n- expect: { text: [Wide, Camera allowed, '-33.90,18.40', Absent], field: { New task: ${JSON.stringify(title)} } }`,
    ),
  );
  expect(
    steps.at(-1)?.checks?.map(({ passed }) => passed),
    reason,
  ).toEqual([true, true, true, false, true]);
  expect([android.size, android.storage.settings]).toEqual([size, settings]);
});

test('a repair is stored with the steps round it, if a step that checks ends the test', async () => {
  const { android, driven } = await loopRig();
  const goals = [
    { launch: TASKS },
    { do: 'double-tap Milk' },
    { optional: 'double-tap Stamps' },
    { expect: { text: ['Milk is starred', 'Stamps is starred'] } },
  ];
  const { episode } = await sessionOn(driven).run(goals, QUICK);
  const replay = (options) => {
    for (const item of android.storage.tasks.items) item.starred = false;
    android.storage.tasks.showsTip = true;
    return sessionOn(driven).replay(episode, { ...QUICK, waitMs: 0, ...options });
  };
  expect(await replay({ heal: true, update: true, dismiss: ['Not now'] })).toMatchObject({
    outcome: 'complete',
    healed: 1,
    updated: episode,
  });
  const sources = (await readEpisode(episode)).steps.map(({ source }) => source);
  expect(sources.filter((source) => source !== 'caller')).toEqual(['healed']);
  expect(await replay({})).toMatchObject({ outcome: 'complete', healed: 0 });
});

test('--app and --confirm hold for set-up steps', async () => {
  const { android, driven } = await loopRig();
  android.storage.tasks.items = [];
  const clear = (options) => sessionOn(driven).run([{ clear: TASKS }], { ...QUICK, ...options });
  expect((await clear({ apps: ['com.example.shop'] })).outcome).toBe('check-failed');
  expect((await clear({ confirm: async () => false })).outcome).toBe('interrupted');
  expect(android.storage.tasks.items).toEqual([]);

  // Nor does a replay do what was refused.
  for (const refusal of [{ apps: ['com.example.shop'] }, { confirm: async () => false }]) {
    const goals = [{ screenshot: 'Before' }, { clear: TASKS }, { clear: TASKS }];
    const { episode } = await sessionOn(driven).run(goals, { ...QUICK, ...refusal });
    const { steps } = await sessionOn(driven).replay(episode, QUICK);
    expect([steps, android.storage.tasks.items]).toEqual([1, []]);
  }
});

test('record --suite adds a test in words, with gestures that follow their rows in a replay', async () => {
  const phone = await startPhone();
  phone.android.receive({ kind: 'launch', packageName: TASKS });
  const file = suiteFile('# Mine\ntests:\n  - { name: old, goals: go home, expect: { text: Maps } }\n');
  const cli = startCli(['record', 'Tidy up', '--suite', file, '--json'], { env: envFor(phone) });
  const { touchscreen } = phone;
  const deeds = [
    () => touchscreen.doubleTap(pointOf(phone, 'Stamps')),
    () =>
      touchscreen.stroke(
        { ...pointOf(phone, 'Pencil'), x: 0.7 },
        { ...pointOf(phone, 'Pencil'), x: 0.1 },
        200,
      ),
    () => touchscreen.stroke(pointOf(phone, 'Milk'), pointOf(phone, 'Done'), 600, { holdMs: 800 }),
    () => touchscreen.press('VOLUME_UP'),
    () => cli.child.stdin.write('\n'),
  ];
  createInterface(cli.child.stdout).on('line', (line) => line.includes('"ready"') && deeds.shift()?.());
  expect(await cli.finished).toMatchObject({ code: 0 });
  expect(readFileSync(file, 'utf8')).toMatch(
    /^# Mine.*name: old.*- do: double tap "Stamps"\s+- do: swipe left on "Pencil"\s+- do: drag "Milk" to "Done"\s+- do: press volume-up/s,
  );
  const [, added] = await loadTests([file]);
  expect((await readEpisode(added!.recording)).header.goals).toEqual(added!.goals);

  const fresh = await startPhone();
  fresh.android.storage.tasks.items.reverse();
  const replay = await runCli(['test', file, '--name', 'Tidy', '--frozen', '--wait', '60'], {
    env: envFor(fresh),
  });
  expect([replay.code, fresh.android.storage.tasks], replay.stdout).toMatchObject([
    0,
    { items: [{ title: 'Stamps', starred: true }], done: ['Milk'] },
  ]);
});

test('--watch runs only the test that has changed, and outlasts a mistake', async () => {
  const suite = (text: string) =>
    `tests:\n  - { name: a, goals: { expect: { text: Maps } } }\n  - { name: b, goals: { expect: { text: ${text} } } }\n`;
  const file = suiteFile(suite('Maps'));
  const cli = startCli(['test', file, '--watch', '--json'], { env: envFor(await startPhone()) });
  const edits = [
    () => writeFileSync(file, 'tets: []'),
    () => writeFileSync(file, suite('Contacts')),
    () => cli.child.kill('SIGINT'),
  ];
  createInterface(cli.child.stdout).on('line', (line) => line.includes('"ready"') && edits.shift()?.());
  const { code, jsonLines } = await cli.finished;
  const told = jsonLines().filter(({ type }) => type === 'test' || type === 'error');
  expect([code, told.map(({ name, status, code }) => code ?? `${name} ${status}`)]).toEqual([
    130,
    ['a passed', 'b passed', 'input/bad-suite', 'b passed'],
  ]);
});
