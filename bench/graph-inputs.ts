import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import '../src/runtime/no-telemetry.js';
import { InferenceSession, type Tensor } from 'onnxruntime-node';
import { DEFAULT_MODEL } from '../src/model/bundle/names.js';
import { LoadedModel } from '../src/model/loaded-model.js';
import { pullModel } from '../src/model/local.js';
import type { Observation } from '../src/model/model.js';
import type { Contender } from './race.js';

type Call = readonly [graph: string, feeds: Record<string, Tensor>, ms: number];

/** What the others are fed comes out of these, in PyTorch too. */
const FED = ['detector', 'reader', 'text', 'embed', 'icon', 'closer'];

/** Notes each run of a graph that is opened during `work`. */
async function listening<Result>(calls: Call[], work: () => Promise<Result>): Promise<Result> {
  const create = InferenceSession.create.bind(InferenceSession);
  const listen = async (
    file: string,
    options?: InferenceSession.SessionOptions,
  ): Promise<InferenceSession> => {
    const [session, graph] = [await create(file, options), basename(file, '.onnx')];
    const run = session.run.bind(session);
    const noted = async (feeds: Call[1]): Promise<unknown> => {
      const start = performance.now();
      return await run(feeds).finally(() => calls.push([graph, feeds, performance.now() - start]));
    };
    return Object.assign(session, { run: noted });
  };
  Object.assign(InferenceSession, { create: listen });
  return await work().finally(() => Object.assign(InferenceSession, { create }));
}

async function store(calls: readonly Call[], folder: string, name: string): Promise<void> {
  const stored = [];
  for (const [at, [graph, feeds]] of calls.entries()) {
    const inputs: Record<string, object> = {};
    for (const [input, { data, dims, type }] of Object.entries(feeds)) {
      const file = `${name}-${at}-${input}`;
      await writeFile(join(folder, file), data as Float32Array);
      inputs[input] = { file, shape: dims, type };
    }
    stored.push({ graph, inputs });
  }
  await writeFile(join(folder, `${name}.json`), JSON.stringify(stored));
}

/**
 * Writes, as `N.json`, what ishift-mini's graphs are fed in a slow decision on each observation.
 * It gives a contender whose time is that of the graphs alone, as PyTorch's is.
 */
export async function writeGraphInputs(
  folder: string,
  observations: readonly Observation[],
  threads: number,
): Promise<Contender> {
  await mkdir(folder);
  const bundle = await pullModel(DEFAULT_MODEL, { provider: 'cpu' });
  const settings = { ...bundle.settings, path: 'slow' } as const;
  const calls: Call[] = [];
  const callsOn = async (model: LoadedModel, round: number): Promise<Call[]> => {
    await model.predict(observations[round]!);
    return calls.splice(0);
  };
  const model = await listening(calls, async () => {
    const loaded = await LoadedModel.load({
      bundle,
      settings,
      provider: 'cpu',
      threads,
      reuseScreens: false,
    });
    for (const round of observations.keys()) {
      const fed = (await callsOn(loaded, round)).filter(([graph]) => FED.includes(graph));
      await store(fed, folder, String(round));
    }
    return loaded;
  });
  return {
    name: `ishift, ${bundle.precision} on cpu, the networks of the slow path alone`,
    time: async (round) => ({ total: (await callsOn(model, round)).reduce((sum, [, , ms]) => sum + ms, 0) }),
    close: () => model.close(),
  };
}
