import { isTouch } from '../../src/actions/action.js';
import type { Model, Prediction } from '../../src/model/model.js';
import { decodeImage } from '../../src/screen/image.js';
import type { Screen } from '../../src/screen/screen.js';
import { isRight, type Question } from './question.js';

export interface Result extends Question, Pick<Prediction, 'action' | 'confidence'> {
  readonly right: boolean;
}

export interface Score {
  readonly right: number;
  readonly total: number;
  /** The misses that touched the screen. They do more harm than the others. */
  readonly wrongTaps: number;
}

/** Gives the questions screen by screen, and decodes each image once. */
export async function* withScreens<T extends Question>(questions: readonly T[]): AsyncGenerator<[T, Screen]> {
  for (const image of new Set(questions.map((each) => each.image))) {
    const screen = await decodeImage(image, image);
    for (const question of questions) if (question.image === image) yield [question, screen];
  }
}

export async function ask(model: Pick<Model, 'predict'>, questions: readonly Question[]): Promise<Result[]> {
  const results: Result[] = [];
  for await (const [question, screen] of withScreens(questions)) {
    const { action, confidence } = await model.predict({ goal: question.goal, screen, history: [] });
    results.push({ ...question, action, confidence, right: isRight(question, action) });
  }
  return results;
}

/** The score of the results of those kinds, or of all. */
export function scoreOf(results: readonly Result[], ...kinds: string[]): Score {
  const chosen = results.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind));
  return {
    right: chosen.filter(({ right }) => right).length,
    total: chosen.length,
    wrongTaps: chosen.filter(({ right, action }) => !right && isTouch(action)).length,
  };
}

/** A line for each kind, and one for all. */
export function formatScores(set: string, results: readonly Result[]): string {
  const line = (name: string, { right, total, wrongTaps }: Score): string =>
    `${`${set} ${name}`.padEnd(26)}${`${right}/${total}`.padStart(8)}  wrong taps: ${wrongTaps}`;
  const kinds = [...new Set(results.map(({ kind }) => kind))].sort();
  const lines = kinds.map((kind) => line(kind, scoreOf(results, kind)));
  return [...lines, ...(kinds.length > 1 ? [line('(all)', scoreOf(results))] : [])].join('\n');
}
