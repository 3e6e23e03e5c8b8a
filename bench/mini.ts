import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attemptAt, rollOut } from '../datagen/phone/rollout.js';
import { tasksFrom } from '../datagen/phone/tasks.js';
import { Random } from '../datagen/random.js';
import { DEFAULT_MODEL, NAMED_MODELS } from '../src/model/bundle/names.js';
import { exampleMakerFor } from '../src/model/example-maker.js';
import { writeExamples } from '../src/model/examples.js';
import type { Observation } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';
import { Android } from '../src/phone/system/android.js';
import { ours } from './ours.js';
import { dtypesOf, PEERS, PYTHON, pythonPeer, ROOT } from './python.js';
import { type Conditions, type Contender, race, type Times } from './race.js';

const CHECKPOINT = NAMED_MODELS.get(DEFAULT_MODEL)!;
const LLAMA = join(ROOT, '.work/llama');
const MIN_EPISODE_STEPS = 3;

/** Peers are handed resized pixels and token ids, so PyTorch's times leave that work out. */
async function writeForPeers(folder: string, observations: readonly Observation[]): Promise<string> {
  const screens = observations.map(({ screen, ...step }) => ({
    screen,
    steps: [{ ...step, action: { kind: 'WAIT' } as const }],
  }));
  await writeExamples(folder, await exampleMakerFor(DEFAULT_MODEL), screens);
  return folder;
}

async function pytorchPeers(
  [examples, path]: [folder: string, path: string],
  { threads, bf16 }: Conditions,
  numbers: (round: number) => readonly number[],
): Promise<Contender[]> {
  const peers = [];
  for (const flat of ['computed', 'skipped']) {
    for (const dtype of dtypesOf(bf16)) {
      const args = [CHECKPOINT, examples, dtype, path, flat];
      peers.push(await pythonPeer({ file: 'pytorch_mini.py', args, threads }, numbers));
    }
  }
  return peers;
}

function llamaPeer(examples: string, threads: number, type: string): Promise<Contender> {
  if (!existsSync(join(LLAMA, 'built')))
    execFileSync('bash', [join(PEERS, 'build-llama.sh'), PYTHON, LLAMA], { stdio: 'inherit' });
  const args = [CHECKPOINT, examples, join(LLAMA, 'source/vendor/llama.cpp'), String(threads), type];
  const imports = [join(LLAMA, 'packages')];
  return pythonPeer({ file: 'llama_mini.py', args, threads, imports }, (round) => [round]);
}

/** Home screens of as many phones, which have nothing in common. */
export function newScreens(rounds: number): Promise<Observation[]> {
  return Promise.all(
    Array.from({ length: rounds + 1 }, async (_, seed) => ({
      goal: 'open maps',
      history: [],
      screen: await new Android({ seed }).screen(),
    })),
  );
}

export async function benchDecisions(conditions: Conditions): Promise<Times[]> {
  const { rounds, folder, bf16, ...hardware } = conditions;
  const observations = await newScreens(rounds);
  const examples = await writeForPeers(join(folder, 'decisions'), observations);
  const model = await openModel({
    model: DEFAULT_MODEL,
    ...hardware,
    settings: { path: 'slow' },
    reuseScreens: false,
  });
  const contenders = [
    ours(model, (round) => [observations[round]!]),
    ...(await pytorchPeers([examples, 'slow'], conditions, (round) => [round])),
    await llamaPeer(examples, hardware.threads, 'q8_0'),
    await llamaPeer(examples, hardware.threads, bf16 ? 'bf16' : 'f16'),
  ];
  return await race(`ishift-mini: ${rounds} slow-path decisions, each on a new screen`, contenders, rounds);
}

/** Tasks done rightly, so that every contender meets the same screens. */
async function someEpisodes(count: number): Promise<Observation[][]> {
  const episodes = [];
  for (const task of tasksFrom(new Random(0), 0, 'scoring')) {
    const [attempt, episode] = [attemptAt(task), [] as Observation[]];
    for (const { step } of rollOut(attempt))
      episode.push({ goal: step.goal, history: step.history, screen: await attempt.android.screen() });
    if (episode.length >= MIN_EPISODE_STEPS && episodes.push(episode) === count) break;
  }
  return episodes;
}

export async function benchEpisodes(conditions: Conditions): Promise<void> {
  const { rounds, folder, threads, provider, precision } = conditions;
  const episodes = await someEpisodes(rounds + 1);
  const steps = episodes.flat();
  const examples = await writeForPeers(join(folder, 'episodes'), steps);
  const numbers = (round: number): number[] => episodes[round]!.map((step) => steps.indexOf(step));
  const contenders = [
    ours(
      await openModel({ model: DEFAULT_MODEL, threads, provider, precision }),
      (round) => episodes[round]!,
    ),
    ...(await pytorchPeers([examples, 'adaptive'], conditions, numbers)),
  ];
  const decisions = steps.length - episodes[0]!.length;
  await race(`ishift-mini: ${rounds} whole episodes, of ${decisions} decisions in all`, contenders, rounds);
}
