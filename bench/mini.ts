import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEFAULT_MODEL, NAMED_MODELS } from '../src/model/bundle/names.js';
import type { Observation } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';
import { Android } from '../src/phone/system/android.js';
import { SHIPPED_WEIGHTS } from '../src/vision/weights.js';
import { writeGraphInputs } from './graph-inputs.js';
import { ours } from './ours.js';
import { pythonPeer } from './python.js';
import { type Conditions, race, type Times } from './race.js';

/** A built checkout of a release whose model is to be timed too. */
const EARLIER = process.env.ISHIFT_EARLIER;

/** Home screens of as many phones, which have nothing in common. */
function newScreens(rounds: number): Promise<Observation[]> {
  return Promise.all(
    Array.from({ length: rounds + 1 }, async (_, seed) => ({
      goal: 'open maps',
      history: [],
      screen: await new Android({ seed }).screen(),
    })),
  );
}

async function openerIn(checkout: string): Promise<typeof openModel> {
  const entry = pathToFileURL(resolve(checkout, 'dist/model/open.js')).href;
  return ((await import(entry)) as { openModel: typeof openModel }).openModel;
}

/** Nothing is remembered from one screen to the next. PyTorch is handed each network's input. */
export async function benchDecisions(conditions: Conditions): Promise<Times[]> {
  const { rounds, folder, threads, provider, precision } = conditions;
  const observations = await newScreens(rounds);
  const inputs = join(folder, 'decisions');
  const networks = await writeGraphInputs(inputs, observations, threads);
  const contender = async (name: string, open: typeof openModel, path: 'slow' | 'adaptive') => {
    const options = { model: DEFAULT_MODEL, threads, provider, precision, reuseScreens: false };
    const timed = ours(await open({ ...options, settings: { path } }), (round) => [observations[round]!]);
    return { ...timed, name: `${timed.name}, ${name}` };
  };
  const args = [NAMED_MODELS.get(DEFAULT_MODEL)!, SHIPPED_WEIGHTS, inputs];
  const contenders = [
    await contender('slow path', openModel, 'slow'),
    await contender('the path that it chooses', openModel, 'adaptive'),
    networks,
    await pythonPeer({ file: 'pytorch_mini.py', args: [...args, 'float32'], threads }, (round) => [round]),
  ];
  if (conditions.bf16)
    contenders.push(
      await pythonPeer({ file: 'pytorch_mini.py', args: [...args, 'bfloat16'], threads }, (round) => [round]),
    );
  if (EARLIER)
    contenders.push(await contender('the earlier model, slow path', await openerIn(EARLIER), 'slow'));
  else console.log('To time an earlier model too, name a built checkout of it in ISHIFT_EARLIER.');
  return await race(`ishift-mini: ${rounds} decisions, each on a new screen`, contenders, rounds);
}
