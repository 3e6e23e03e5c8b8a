import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { POSITION_SCHEMES, PROJECTORS } from '../../src/model/settings.js';
import { Android } from '../../src/phone/system/android.js';
import { tempFolder } from '../support/temp.js';
import { writePaper, writeTinyMini } from './support/checkpoints.js';
import { GOLDEN_CASES, GOLDEN_FILE, sampled } from './support/golden.js';
import { patternedScreen, observationOf, useEmptyCache } from './support/observations.js';
import { type Case, expectAgreement, traceBundle, tracePyTorch } from './support/parity.js';

useEmptyCache();

const ABLATIONS: Case['settings'][] = [
  {},
  { latents: 0 },
  { latents: 1 },
  { path: 'fast' },
  { path: 'slow' },
  { path: 'slow', perception: false },
];

async function compare(cases: Case[]) {
  const ours = [];
  for (const each of cases) ours.push(await traceBundle(each));
  const theirs = (await tracePyTorch(cases, ours)).flat();
  const errors = ours.flat().map((decision, index) => expectAgreement(decision, theirs[index]));
  console.log(`${errors.length} decisions, largest relative error ${Math.max(...errors).toExponential(1)}`);
  return theirs;
}

test('the 2.5B architecture agrees on both paths, for each projector and position scheme, at three shapes', async () => {
  const checkpoint = writePaper(tempFolder());
  const shapes = [patternedScreen(1080, 2400), patternedScreen(720, 1280), patternedScreen(1280, 800)];
  const observations = shapes.map((screen) => observationOf('open maps', screen));
  const cases = (['fast', 'slow'] as const).flatMap((path) =>
    PROJECTORS.flatMap((projector) =>
      POSITION_SCHEMES.map((positions) => ({
        checkpoint,
        observations,
        settings: { path, projector, positions },
      })),
    ),
  );
  const slow = (await compare(cases)).filter(({ path }) => path === 'slow');
  // No two variants are the same computation.
  expect(new Set(slow.map(({ stages }) => stages.answer[0])).size).toBe(12);
});

test("both architectures agree under each of the paper's ablations", async () => {
  const [mini, paper] = [writeTinyMini(tempFolder()), writePaper(tempFolder())];
  const home = await new Android({ size: { width: 540, height: 1200 } }).screen();
  const read = (goal: string, screen = home) => ({ ...observationOf(goal, screen), elements: undefined });
  const blank = { width: 64, height: 128, rgba: new Uint8Array(4 * 64 * 128).fill(255) };
  const odd = [
    read('tap "Wi-Fi 6é" 東京 😀 \u200b unquestionably [SEP]'),
    { ...read('go', blank), history: [] },
  ];
  const theirs = await compare([
    ...ABLATIONS.flatMap((settings) => [
      { checkpoint: paper, settings, observations: [observationOf()] },
      {
        checkpoint: mini,
        settings,
        observations: [
          read('open maps'),
          ...(settings.path === 'slow' && settings.perception !== false ? odd : []),
        ],
      },
    ]),
    { checkpoint: paper, settings: { feedback: false }, observations: [observationOf()] },
  ]);
  const looked = theirs.filter(({ stages }) => stages.meanings && stages.perception);
  expect(looked.map(({ stages }) => stages.perception.length > 0)).toEqual(
    expect.arrayContaining([true, false]),
  );
});

test("the golden outputs are PyTorch's", async () => {
  const decisions = (await compare(Object.values(GOLDEN_CASES).map((make) => make()))).map(sampled);
  if (process.env.ISHIFT_WRITE_GOLDEN) {
    const golden = Object.fromEntries(
      Object.keys(GOLDEN_CASES).map((name, index) => [name, decisions[index]]),
    );
    writeFileSync(
      GOLDEN_FILE,
      JSON.stringify(golden, (_, value) => (typeof value === 'number' ? +value.toPrecision(6) : value)),
    );
  }
  const golden = JSON.parse(readFileSync(GOLDEN_FILE, 'utf8'));
  Object.keys(GOLDEN_CASES).forEach((name, index) => expectAgreement(decisions[index], golden[name]));
});
