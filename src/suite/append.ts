import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isSeq, parseDocument, type Document } from 'yaml';
import { formatOrder, splitWords } from '../actions/order.js';
import { PLACEHOLDER } from '../agent/secrets.js';
import type { Goal } from '../episode/goal.js';
import { readEpisode } from '../episode/read.js';
import { copyEpisode, rewriteEpisode } from '../episode/rewrite.js';
import type { Episode, StoredStep } from '../episode/schema.js';
import { IshiftError } from '../errors.js';
import { readText, replaceFile } from '../files.js';
import { loadTests } from './load.js';
import { badSuite } from './source.js';
import { idOf, recordingOf } from './test.js';

// Adds a recording to a suite, as a test whose goals a person can read and edit.

/** Refuses, before anything is recorded, a suite that has a mistake or a test of that name. */
export async function assertAppendable(file: string, name: string): Promise<void> {
  const tests = existsSync(file) ? await loadTests([file]) : [];
  const twin = tests.find(({ id }) => id === idOf(name));
  if (twin)
    throw badSuite(
      `${file}:${twin.line}`,
      `there is a test "${twin.name}" already.`,
      'Give the new one another name.',
    );
  if (existsSync(recordingOf(file, name)))
    throw badSuite(
      file,
      `${relative(dirname(file), recordingOf(file, name))} exists already.`,
      'Delete it, or give the test another name.',
    );
}

/** The model's own words where it has them, and otherwise the gesture. */
function goalOf({ intent, action }: StoredStep): string | { do: string } {
  const isPlain = /^(?:(?:tap|long press) ".*"|go back|go home|press enter|show recent apps)$/s.test(intent);
  if (isPlain || action.kind === 'WAIT' || action.kind === 'STOP') return intent;
  return { do: formatOrder(action, intent) };
}

/** Each step becomes a goal of its own, so each needs the STOP that ends one. */
function withOwnGoals(episode: Episode, goals: readonly Goal[]): Episode {
  const steps = episode.steps.flatMap((step, at): StoredStep[] => {
    const [goal, screen] = [
      at + 1,
      episode.steps[at + 1]?.screen ?? (at + 1 === episode.steps.length ? episode.end?.screen : undefined),
    ];
    const action = { kind: 'STOP', status: 'complete' } as const;
    return [
      { ...step, index: 2 * at + 1, goal },
      { index: 2 * at + 2, goal, intent: step.intent, action, source: 'person', screen },
    ];
  });
  const end = episode.end && { ...episode.end, steps: steps.length };
  return { ...episode, header: { ...episode.header, goals: [...goals] }, steps, end };
}

export interface NewTest {
  readonly name: string;
  /** The app that the recording began in, which the test then launches. */
  readonly launch?: string;
  /** The app that it ended in. */
  readonly app?: string;
}

/** Keeps the suite's comments and layout. The episode is stored first, so that no kill leaves a test without it. */
export async function appendTest(
  file: string,
  { name, launch, app }: NewTest,
  folder: string,
): Promise<void> {
  if (app === undefined) {
    const problem = `The phone did not say which app is in front, so the test would have no check. ${file} is unchanged.`;
    throw new IshiftError('device/cannot-check', problem, `Add the test by hand, with "episode: ${folder}".`);
  }
  const episode = await readEpisode(folder);
  const items = episode.steps.map(goalOf);
  const text = existsSync(file) ? await readText(file, 'input/bad-suite') : 'tests:\n';
  const document: Document = parseDocument(text, { schema: 'failsafe', merge: true });
  const keyOf = (key: string): string =>
    Object.keys(document.toJS() as object).find((own) => own.toLowerCase() === key) ?? key;

  const named = [...JSON.stringify(items).matchAll(PLACEHOLDER)].flatMap(([, escaped, secret]) =>
    escaped ? [] : [secret!],
  );
  const listed = [
    (document.toJS() as Record<string, string | string[] | undefined>)[keyOf('secrets')] ?? [],
  ].flat();
  const secrets = [...new Set([...listed, ...named])];
  if (secrets.length > listed.length)
    document.set(keyOf('secrets'), document.createNode(secrets, { flow: true }));
  const test = document.createNode({ name, setup: launch && { launch }, goals: items, expect: { app } });
  const tests = document.get(keyOf('tests'));
  if (isSeq(tests)) tests.add(Object.assign(test, { spaceBefore: true }));
  else document.set('tests', [test]);

  const goals = items.map((item) => (typeof item === 'string' ? item : { do: splitWords(item.do) }));
  const recording = recordingOf(resolve(file), name);
  await copyEpisode(episode, recording);
  await rewriteEpisode(await readEpisode(recording), withOwnGoals(episode, goals));
  await replaceFile(file, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}
