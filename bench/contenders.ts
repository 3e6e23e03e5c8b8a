import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { DEFAULT_MODEL, NAMED_MODELS } from '../src/model/bundle/names.js';
import { exampleMakerFor } from '../src/model/example-maker.js';
import { writeExamples } from '../src/model/examples.js';
import type { Path, Precision, Provider, Situation } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';

const ROOT = resolve(import.meta.dirname, '..');
const PYTHON = process.env.ISHIFT_PYTHON ?? join(ROOT, '.env-python/bin/python');

export interface Conditions {
  readonly threads: number;
  readonly path: Path;
  readonly provider: Provider;
  readonly precision?: Precision;
}

export interface Contender {
  readonly name: string;
  /** Milliseconds for the situation of that number: the `total`, and any stages. */
  decide(situation: number): Promise<Record<string, number>>;
  close(): Promise<void>;
}

/** Timed from the full-size screen to the action, with nothing reused from an earlier screen. */
export async function ishiftContender(
  situations: readonly Situation[],
  conditions: Conditions,
): Promise<Contender> {
  const { threads, provider, precision, path } = conditions;
  const model = await openModel({
    model: DEFAULT_MODEL,
    threads,
    provider,
    precision,
    settings: { path },
    reuseScreens: false,
  });
  return {
    name: `ishift, ${model.info.precision} on ${model.info.provider}`,
    async decide(situation) {
      const start = performance.now();
      const { stages } = await model.predict(situations[situation]!);
      return { total: performance.now() - start, ...stages };
    },
    close: () => model.close(),
  };
}

async function startPeer(
  examples: string,
  dtype: string,
  flat: 'computed' | 'skipped',
  { threads, path }: Conditions,
): Promise<Contender> {
  const args = [
    join(import.meta.dirname, 'pytorch_peer.py'),
    NAMED_MODELS.get(DEFAULT_MODEL)!,
    examples,
    dtype,
    path,
    flat,
  ];
  const env = { ...process.env, PYTHONPATH: join(ROOT, 'training'), OMP_NUM_THREADS: String(threads) };
  const child = spawn(PYTHON, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  const exited = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> => {
    const line = await lines.next();
    if (line.done)
      throw new Error(`${PYTHON} ended early. It needs the packages in training/pyproject.toml.`);
    return line.value;
  };
  return {
    name: `PyTorch, ${dtype} on cpu, flat patches ${flat}, ${await nextLine()} attention`,
    async decide(situation) {
      child.stdin.write(`${situation}\n`);
      return { total: Number(await nextLine()) };
    },
    async close() {
      child.stdin.end();
      await exited;
    },
  };
}

/** The same weights in PyTorch. It is handed resized pixels and token ids, so its times leave that work out. */
export async function pytorchContenders(
  situations: readonly Situation[],
  conditions: Conditions,
  folder: string,
): Promise<Contender[]> {
  const screens = situations.map(({ screen, ...step }) => ({
    screen,
    steps: [{ ...step, action: { kind: 'WAIT' } as const }],
  }));
  await writeExamples(folder, await exampleMakerFor(DEFAULT_MODEL), screens);
  const peers = [];
  for (const flat of ['computed', 'skipped'] as const)
    for (const dtype of ['float32', 'bfloat16']) peers.push(await startPeer(folder, dtype, flat, conditions));
  return peers;
}
