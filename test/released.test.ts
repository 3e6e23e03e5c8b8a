import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, IshiftError } from '../src/index.js';
import { runCli } from './support/cli.js';
import { useDataFolder } from './support/loop.js';
import { clickOn, FINISH, startScriptedServer } from './support/model-server.js';
import { lacksShared, SHARED } from './support/needs.js';
import { MAPS, pointOf, startPhone } from './support/phone.js';
import { parseJunit } from './support/suite.js';
import { tempFolder } from './support/temp.js';

/** What users stored with release 0.1.0. */
const RELEASED = join(SHARED, 'released/0.1.0');
const WAIT = ['--device', 'virtual', '--wait', '120', '--json'];

describe.skipIf(lacksShared(RELEASED))('release 0.1.0', () => {
  const stepsOf = (folder: string) =>
    readFileSync(join(folder, 'episode.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ type }) => type === 'step');

  test('each of its episodes is reported with every step and screen', async () => {
    const files = readdirSync(RELEASED, { recursive: true, encoding: 'utf8' });
    const folders = files
      .filter((name) => name.endsWith('episode.jsonl'))
      .map((name) => join(RELEASED, dirname(name)));
    expect(folders).toHaveLength(4);
    for (const folder of folders) {
      const file = join(tempFolder(), 'report.html');
      const { code, stderr, jsonLines } = await runCli(['report', folder, '--out', file, '--json']);
      expect([code, stderr, jsonLines()]).toEqual([0, '', [{ type: 'report', file, episode: folder }]]);
      expect(readFileSync(file, 'utf8').match(/aria-label="The screen of step/g)).toHaveLength(
        stepsOf(folder).length,
      );
    }
  });

  test.for(['search-maps', 'add-contact'])(
    'its episode %s replays, in the JSON lines that it documents',
    async (name) => {
      const folder = join(RELEASED, name);
      const { code, jsonLines } = await runCli(['replay', folder, ...WAIT]);
      const number = expect.any(Number);
      const ms = { capture: number, decide: number, act: number, settle: number };
      const steps = stepsOf(folder).map(({ index, goal, intent, action }) => ({
        ...{ type: 'step', index, goal, intent, source: 'recording', ms },
        action: {
          ...action,
          ...('x' in action && { x: expect.closeTo(action.x, 1), y: expect.closeTo(action.y, 1) }),
        },
      }));
      const end = {
        type: 'end',
        outcome: 'complete',
        steps: steps.length,
        fast: 0,
        slow: 0,
        healed: 0,
        ms: number,
      };
      expect(jsonLines()).toMatchObject([...steps, end]);
      expect([code, existsSync(jsonLines().at(-1).episode), existsSync(jsonLines().at(-1).screen)]).toEqual([
        0,
        true,
        true,
      ]);
    },
  );

  test('its suite passes with no model', async () => {
    const junit = join(tempFolder(), 'junit.xml');
    const { code, jsonLines } = await runCli([
      'test',
      join(RELEASED, 'suite.yaml'),
      '--frozen',
      '--junit',
      junit,
      ...WAIT,
    ]);
    const attempts = [{ device: 'virtual:0', mode: 'replay', outcome: 'complete', healed: 0 }];
    expect(jsonLines()).toMatchObject([
      ...['Battery', 'Contact', 'Recorded'].map((name) => ({
        type: 'test',
        suite: 'Released',
        name,
        status: 'passed',
        attempts,
      })),
      { type: 'summary', tests: 3, passed: 3, flaky: 0, failed: 0, error: 0, skipped: 0 },
    ]);
    expect([code, parseJunit(readFileSync(junit, 'utf8'))]).toMatchObject([0, { tests: '3', failures: '0' }]);
  });
});

test("a program that follows 0.1.0's page on the library runs", async () => {
  useDataFolder();
  const tap = clickOn(pointOf(await startPhone(), 'Maps'));
  const { url } = await startScriptedServer([tap, tap, FINISH]);
  const phone = await connect({ device: 'virtual', model: url });
  onTestFinished(() => phone.close());

  expect(await phone.predict('open maps')).toMatchObject({ action: { kind: 'CLICK' }, path: 'fast' });
  const heard = [];
  const { outcome, reason, episode } = await phone.run('open maps', {
    expect: { app: 'com.google.android.apps.maps' },
    onStep: (step) => heard.push([step.action.kind, step.path]),
    signal: AbortSignal.timeout(600_000),
  });
  expect([outcome, reason, heard.flat()]).toEqual(['complete', undefined, ['CLICK', 'fast', 'STOP', 'fast']]);
  expect(await phone.check({ app: MAPS, text: 'Search here', noText: 'Battery' })).toMatchObject({
    passed: true,
  });
  expect(await phone.replay(episode, { waitMs: 0 })).toMatchObject({ outcome: 'diverged', healed: 0 });
  await expect(phone.run('open maps', { unknown: true })).rejects.toBeInstanceOf(IshiftError);
});
