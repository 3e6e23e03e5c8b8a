import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { exampleMakerFor } from '../../src/model/example-maker.js';
import { pathLabel, writeExamples, type LabelledScreen } from '../../src/model/examples.js';
import { openModel } from '../../src/model/open.js';
import { writePaper, writeTinyDino } from '../model/support/checkpoints.js';
import { patternedScreen, useEmptyCache } from '../model/support/observations.js';
import { freePort } from '../support/adb.js';
import { runCli } from '../support/cli.js';
import { PYTHON, ROOT } from '../support/needs.js';

import { tempFolder } from '../support/temp.js';

useEmptyCache();

const TRAINING = join(ROOT, 'training');
const STEPS = 160;
const TAP = { kind: 'CLICK', x: 0.25, y: 0.75 } as const;

/** The right action depends on the goal, on the history and on the screen. */
const TAUGHT: LabelledScreen[] = [
  {
    screen: patternedScreen(56, 112),
    steps: [
      { goal: 'open maps', history: [], action: TAP, thought: 'open maps' },
      {
        goal: 'open maps',
        history: [{ action: TAP, changed: true }],
        action: { kind: 'STOP', status: 'complete' },
      },
    ],
  },
  {
    screen: { width: 56, height: 112, rgba: new Uint8Array(56 * 112 * 4).fill(240) },
    steps: [
      { goal: 'open maps', history: [], action: { kind: 'PRESS', key: 'home' }, thought: 'maps' },
      { goal: 'type maps', history: [], action: { kind: 'TYPE', text: 'maps' } },
    ],
  },
];

/** Runs the trainer as a launcher would, and gives the JSON lines of its first process. */
async function train(flags: string[], { processes = 1, killAtFirstSave = false } = {}) {
  const env = {
    ...process.env,
    ...{ WORLD_SIZE: String(processes), MASTER_ADDR: '127.0.0.1', MASTER_PORT: String(await freePort()) },
    ...{ ACCELERATE_USE_CPU: 'true', GLOO_SOCKET_IFNAME: 'lo', OMP_NUM_THREADS: '1' },
  };
  const ranks = ['0', '1'].slice(0, processes).map((rank) =>
    spawn(PYTHON, ['-m', 'ishift.train', '--precision', 'fp32', ...flags], {
      cwd: TRAINING,
      env: { ...env, RANK: rank, LOCAL_RANK: rank },
    }),
  );
  const kill = () => ranks.forEach((rank) => rank.kill('SIGKILL'));
  onTestFinished(kill);
  let log = '';
  for (const rank of ranks) rank.stderr.on('data', (text) => (log += text));
  const exits = Promise.all(ranks.map(async (rank) => (await once(rank, 'exit'))[0]));

  const lines = [];
  for await (const line of createInterface(ranks[0].stdout)) {
    if (line.startsWith('{')) lines.push(JSON.parse(line));
    if (killAtFirstSave && lines.length > 0) kill();
  }
  expect(await exits, log).toEqual(ranks.map(() => (killAtFirstSave ? null : 0)));
  return lines;
}

function untrainedPaper() {
  const [backbone, encoder] = [writePaper(tempFolder(), { plain: true }), writeTinyDino(tempFolder())];
  const out = tempFolder();
  const flags = ['--backbone', backbone, '--encoder', encoder, '--out', out];
  execFileSync(PYTHON, ['-m', 'ishift.paper.create', ...flags], { cwd: TRAINING });
  return out;
}

test('a tiny 2.5B goes through the three phases, outlives a kill, and does what it was taught', async () => {
  const work = tempFolder();
  const [examples, aligned, thinking, tuned] = ['examples', 'aligned', 'thinking', 'tuned'].map((name) =>
    join(work, name),
  );
  const untrained = untrainedPaper();
  await writeExamples(examples, await exampleMakerFor(untrained), TAUGHT);
  const phase = (name: string, from: string, out: string, steps: number) => [
    '--phase',
    name,
    '--from',
    from,
    '--out',
    out,
    '--examples',
    examples,
    '--steps',
    `${steps}`,
  ];

  await train(phase('align', untrained, aligned, 4));
  await train([...phase('think', aligned, thinking, 8), '--tune', 'lora']);
  const last = [
    ...phase('finetune', thinking, tuned, STEPS),
    '--tune',
    'full',
    '--learning-rate',
    '6e-3',
    '--save-every',
    '10',
  ];
  await train(last, { processes: 2, killAtFirstSave: true });
  expect(readdirSync(tuned)).toEqual(['resume']);
  const [first, ...rest] = await train(last, { processes: 2 });
  expect(first.resumed).toBeGreaterThanOrEqual(10);
  expect([rest[0].step, rest.at(-1).step]).toEqual([first.resumed + 10, STEPS]);
  expect(existsSync(join(tuned, 'resume'))).toBe(false);

  expect((await runCli(['model', 'pull', tuned, '--precision', 'fp32'])).code).toBe(0);
  const compiled = await openModel({ model: tuned, precision: 'fp32', provider: 'cpu' });
  onTestFinished(() => compiled.close());
  for (const { screen, steps } of TAUGHT) {
    for (const { goal, history, action } of steps) {
      const near = action === TAP && { x: expect.closeTo(TAP.x, 1), y: expect.closeTo(TAP.y, 1) };
      const prediction = await compiled.predict({ goal, history, screen });
      expect(prediction.action).toMatchObject({ ...action, ...near });
      if (action.kind !== 'TYPE') expect(prediction.path).toBe(pathLabel(action));
    }
  }
});
