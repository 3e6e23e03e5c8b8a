import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Action, type Box, isInside, isTouch } from '../../src/actions/action.js';

/** The first step of a goal, on one screen. It has `boxes` or an `answer`. */
export interface Question {
  readonly kind: string;
  readonly image: string;
  readonly goal: string;
  /** A tap in any of them is right. */
  readonly boxes?: readonly Box[];
  readonly answer?: 'no-tap' | 'complete';
}

export function isRight({ boxes = [], answer }: Question, action: Action): boolean {
  if (answer === 'no-tap') return !isTouch(action);
  if (answer === 'complete') return action.kind === 'STOP' && action.status === 'complete';
  return action.kind === 'CLICK' && boxes.some((box) => isInside(action, box));
}

/** Reads a file of JSON lines whose images are in `folder`. A line with no kind is a `target`. */
export async function readQuestions(file: string, folder: string): Promise<Question[]> {
  const lines = (await readFile(file, 'utf8')).trim().split('\n');
  return lines.map((line) => {
    const { kind = 'target', image, goal, boxes, answer } = JSON.parse(line) as Question;
    return { kind, image: join(folder, image), goal, boxes, answer };
  });
}
