import { isTouch, type Action, type Box, type Point } from '../../actions/action.js';
import type { Screen } from '../../screen/screen.js';
import { DINO_PATCH } from '../compiler/networks/dinov2.js';
import { pathLabel, type ExampleMaker, type LabelledStep, type Pixels } from '../examples.js';
import { MARKS, PAGES, type ScreenFacts, SIGHTS, type TextLine } from '../screen-facts.js';
import { type Grid, gridOf, imageOf, PATCH, weightsOf } from './pixels.js';
import { nameOf, prefixOf, questionOf, type Encode, type GoalWord } from './prompt.js';
import { POINTS_PER_PATCH, spellingOf } from './spelling.js';
import { CHOICE_TOKENS, TOUCH_TOKENS, verbOf } from './vocabulary.js';

/** A line of text labels each row of patches whose middle is within this many rows of the line's middle. */
const READING_REACH = 0.7;

/** About a fingertip, for a touch that comes without its target's box. */
function boxRound({ x, y }: Point): Box {
  return [x - 0.04, y - 0.02, x + 0.04, y + 0.02];
}

/** The first and last word of `text` in the goal. A quoted copy is preferred to an earlier bare one. */
function spanOf(goal: string, words: readonly GoalWord[], text: string): [number, number] | undefined {
  const spans = words.flatMap(({ start }, from): [number, number][] => {
    const to = words.findIndex(({ end }) => end === start + text.length);
    return to >= from && goal.startsWith(text, start) ? [[from, to]] : [];
  });
  return spans.find(([from]) => /["'“‘]/.test(goal.charAt(words[from]!.start - 1))) ?? spans[0];
}

function choiceOf(action: Action): number {
  return CHOICE_TOKENS.findIndex((token) => token === (isTouch(action) ? '<bop>' : verbOf(action)));
}

function exampleOf(encode: Encode, step: LabelledStep): object | undefined {
  const { goal, history, action, boxes, thought, target, sight, alternatives } = step;
  if (action.kind === 'OPEN') return undefined;
  const { ids, words } = questionOf(encode, goal, history);
  const shared = {
    ids,
    words: words.map(({ first, next }) => [first, next]),
    // Each letter's trigram, after the index of its word, so that any run of words can be spelt.
    letters: spellingOf(goal).map(({ at, trigram }) => [words.findIndex(({ end }) => end > at), ...trigram]),
    target: target === undefined ? undefined : spanOf(goal, words, target),
    sight: sight && SIGHTS.indexOf(sight),
    alternatives: alternatives?.map(choiceOf),
    choice: choiceOf(action),
    path: pathLabel(action),
    thought: thought ? encode(` ${thought}`) : undefined,
  };
  if (isTouch(action)) {
    return {
      ...shared,
      touch: TOUCH_TOKENS.findIndex((token) => token === action.kind),
      boxes: boxes?.length ? boxes : [boxRound(action)],
    };
  }
  if (action.kind !== 'TYPE') return shared;
  const span = spanOf(goal, words, action.text);
  return span && { ...shared, span };
}

/** For each point that a letter covers: the patch's place, the point's index in it, and the trigram. */
function readingsOf({ text, extents, middle }: TextLine, { rows, columns }: Grid): number[][] {
  const across = columns * POINTS_PER_PATCH;
  const near = [...Array(rows).keys()].filter((row) => Math.abs(row + 0.5 - middle * rows) < READING_REACH);
  return spellingOf(text).flatMap(({ at, trigram }) => {
    const [left, right] = extents[at] ?? [];
    if (left === undefined || right === undefined || left < 0 || right > 1) return [];
    const first = Math.min(Math.round(left * across), Math.floor(((left + right) / 2) * across));
    const points = Array.from(
      { length: Math.max(1, Math.round(right * across) - first) },
      (_, i) => first + i,
    );
    return near.flatMap((row) =>
      points.map((x) => [row * columns + Math.floor(x / POINTS_PER_PATCH), x % POINTS_PER_PATCH, ...trigram]),
    );
  });
}

function factsOf(encode: Encode, { page, lines, marks, searches }: ScreenFacts, screen: Screen): object {
  return {
    page: PAGES.indexOf(page),
    readings: lines.flatMap((line) => readingsOf(line, gridOf(screen))),
    marks: MARKS.map((kind) => marks.filter(({ mark }) => mark === kind).map(({ box }) => box)),
    searches: searches.map(({ name, ...places }) => ({ ...nameOf(encode, name), ...places })),
  };
}

/** Each tower's image, with a fourth channel that holds each patch's weight. */
async function pixelsOf(screen: Screen): Promise<Record<string, Pixels>> {
  const [tiles, detail] = [await imageOf(screen, PATCH), await imageOf(screen, DINO_PATCH)];
  const weights = weightsOf(tiles);
  const { columns } = gridOf(screen);
  const masked = ({ width, height, rgb }: typeof tiles): Pixels => {
    const data = new Uint8Array(4 * width * height);
    const patch = width / columns;
    for (let y = 0, at = 0; y < height; y++) {
      const rowStart = Math.floor(y / patch) * columns;
      for (let x = 0; x < width; x++, at++) {
        for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = rgb[3 * at + channel]!;
        data[4 * at + 3] = weights[rowStart + Math.floor(x / patch)]!;
      }
    }
    return { shape: [height, width, 4], data };
  };
  return { tiles: masked(tiles), detail: masked(detail) };
}

/** ishift-mini never opens an app by name, and types only what its goal holds, so other such steps are skipped. */
export function miniExampleMaker(encode: Encode): ExampleMaker {
  return {
    dialect: 'mini',
    header: { prefix: prefixOf(encode) },
    pixels: pixelsOf,
    step: (step) => exampleOf(encode, step),
    facts: (facts, screen) => factsOf(encode, facts, screen),
  };
}
