import { join } from 'node:path';
import { formatAction } from '../src/actions/text.js';
import { exampleMakerFor } from '../src/model/example-maker.js';
import { writeExamples } from '../src/model/examples.js';
import { type Path, PATHS } from '../src/model/model.js';
import { openModel } from '../src/model/open.js';
import { Android } from '../src/phone/system/android.js';
import { FULL_PAPER, writePaper } from '../test/model/support/checkpoints.js';
import { ours } from './ours.js';
import { dtypesOf, pythonPeer } from './python.js';
import { type Conditions, race, type Times } from './race.js';

const PAPER_SCREEN = { width: 1080, height: 2400 };

/** A peer's step takes up to a minute. */
const MAX_ROUNDS = 3;

/** Random weights of the true shapes. A dense model's time does not depend on the pixels, so one screen will do. */
export async function benchPaper(conditions: Conditions): Promise<Record<Path, Times[]>> {
  const { folder, threads, provider, precision } = conditions;
  const rounds = Math.min(conditions.rounds, MAX_ROUNDS);
  const checkpoint = writePaper(join(folder, 'paper'), { sizes: FULL_PAPER, shards: 2, alwaysTaps: true });
  const step = { goal: 'open maps', history: [] };
  const screen = await new Android({ seed: 0, size: PAPER_SCREEN }).screen();

  const results: Record<Path, Times[]> = { fast: [], slow: [] };
  for (const path of PATHS) {
    const options = {
      model: checkpoint,
      threads,
      provider,
      precision,
      settings: { path },
      reuseScreens: false,
    };
    const model = await openModel(options);
    const { action } = await model.predict({ ...step, screen });
    const examples = join(folder, `paper-${path}`);
    await writeExamples(examples, await exampleMakerFor(checkpoint), [
      { screen, steps: [{ ...step, action }] },
    ]);
    const contenders = [ours(model, () => [{ ...step, screen }])];
    for (const dtype of dtypesOf(conditions.bf16)) {
      const args = [checkpoint, examples, dtype, path];
      contenders.push(await pythonPeer({ file: 'authors.py', args, threads }, () => [0]));
    }
    const title = `The 2.5B model: ${rounds} ${path}-path decisions, each ${formatAction(action)}`;
    results[path] = await race(title, contenders, rounds);
  }
  return results;
}
