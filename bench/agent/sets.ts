import { join } from 'node:path';
import { Random } from '../../datagen/random.js';
import { REAL_DATA } from '../../test/support/needs.js';
import { type Question, readQuestions } from './question.js';
import { renderedQuestions } from './rendered.js';

const REAL_APPS = join(REAL_DATA, 'real-apps/dev');

/** The development sets. None of them may be trained on. All but `rendered` need the real screens. */
export const SETS = {
  real: () => readQuestions(join(REAL_APPS, 'questions.jsonl'), REAL_APPS),
  targets: () => readQuestions(join(REAL_DATA, 'targets.jsonl'), REAL_DATA),
  steps: () => readQuestions(join(import.meta.dirname, 'steps.jsonl'), REAL_APPS),
  rendered: renderedQuestions,
} satisfies Record<string, () => Promise<Question[]>>;

export const SET_NAMES = Object.keys(SETS) as (keyof typeof SETS)[];

/** Up to `perKind` questions of each kind. They are taken screen by screen, since a new screen costs the most. */
export function sample(questions: readonly Question[], perKind: number, seed = 0): Question[] {
  const images = new Random(seed).shuffled([...new Set(questions.map(({ image }) => image))]);
  const shuffled = images.flatMap((image) => questions.filter((each) => each.image === image));
  return [...new Set(questions.map(({ kind }) => kind))].flatMap((kind) =>
    shuffled.filter((each) => each.kind === kind).slice(0, perKind),
  );
}
