import { join } from 'node:path';
import { tempFolder } from '../../support/temp.js';
import { writePaper } from './checkpoints.js';
import { observationOf } from './observations.js';
import type { Case, Traced } from './parity.js';

/** What PyTorch made of the cases below. `ISHIFT_WRITE_GOLDEN=1 npm run test:python` writes it again. */
export const GOLDEN_FILE = join(import.meta.dirname, 'golden.json');

const SAMPLES = 12;

const paper = (settings: Case['settings']) => (): Case => ({
  checkpoint: writePaper(tempFolder()),
  settings,
  observations: [observationOf()],
});

export const GOLDEN_CASES = {
  'paper fast': paper({ path: 'fast' }),
  'paper slow': paper({ path: 'slow' }),
};

/** A few values from all over each stage. Of an answer, only the state that it starts from. */
export function sampled({ path, stages }: Traced): Traced {
  const entries = Object.entries(stages).map(([name, values]) => {
    const length = name === 'answer' ? stages['thought.0'].length : values.length;
    const count = Math.min(SAMPLES, length);
    return [
      name,
      Array.from({ length: count }, (_, i) => values[Math.floor((i * (length - 1)) / (count - 1))]),
    ];
  });
  return { path, stages: Object.fromEntries(entries) };
}
