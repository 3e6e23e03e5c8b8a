import { centreOf, rounded } from '../../actions/geometry.js';
import { cheapest, heightOf, overlapDown } from '../../vision/boxes.js';
import type { Element } from '../../vision/element.js';
import type { Candidate, HeatMap } from '../model.js';
import { spellingOf } from './matches.js';

// What a decision shows of itself. `probabilities` are the pointer's, one for each element.

const [COLUMNS, ROWS] = [18, 40];
const [MOST_CANDIDATES, MOST_EQUALS] = [3, 8];

/** An element is a rival of the likeliest one if it has this share of that one's probability. */
const RIVAL = 0.2;

/** Each element's probability is spread over the cells that it is in. */
export function heatMapOf(elements: readonly Element[], probabilities: Float32Array): HeatMap {
  const values = new Float32Array(COLUMNS * ROWS);
  const cellsOf = (from: number, to: number, count: number): number[] => {
    const first = Math.min(count - 1, Math.max(0, Math.round(from * count)));
    const length = Math.max(1, Math.min(count, Math.round(to * count)) - first);
    return Array.from({ length }, (_, at) => first + at);
  };
  for (const [at, { box }] of elements.entries()) {
    const [columns, rows] = [cellsOf(box[0], box[2], COLUMNS), cellsOf(box[1], box[3], ROWS)];
    const share = probabilities[at]! / (columns.length * rows.length);
    for (const row of rows) for (const column of columns) values[row * COLUMNS + column]! += share;
  }
  return { columns: COLUMNS, rows: ROWS, values };
}

/** The nearest other words in an element's row, or else above it, as on a card. */
function rowWordsOf({ box, text, covered }: Element, elements: readonly Element[]): string | undefined {
  const others = elements.filter((other) => other.text && other.text !== text && other.covered === covered);
  const beside = cheapest(others, (other) => (overlapDown(box, other.box) > 0 ? other.box[0] : Infinity));
  const above = cheapest(others, (other) => {
    const gap = box[1] - other.box[1];
    return gap > 0 && gap < 5 * heightOf(box) ? gap : Infinity;
  });
  return (beside ?? above)?.text;
}

function ranked(elements: readonly Element[], probabilities: Float32Array): (Candidate & { of: Element })[] {
  return elements
    .map((of, at) => ({ of, ...rounded(centreOf(of.box)), confidence: probabilities[at]! }))
    .sort((a, b) => b.confidence - a.confidence);
}

/** The likeliest elements, for a touch that is `confidence` likely. */
export function nearestOf(
  elements: readonly Element[],
  probabilities: Float32Array,
  confidence: number,
): Candidate[] {
  const all = ranked(elements, probabilities);
  return all
    .filter((each) => each.confidence >= RIVAL * all[0]!.confidence)
    .slice(0, MOST_CANDIDATES)
    .map(({ of: { text }, ...each }) => ({
      ...each,
      confidence: confidence * each.confidence,
      ...(text && { text }),
    }));
}

/** The likeliest element and its equals, each named with its row's words. */
export function equalsOf(elements: readonly Element[], probabilities: Float32Array): Candidate[] {
  const all = ranked(elements, probabilities);
  const [{ of: best, confidence: most }] = all as [(typeof all)[number]];
  const { key } = spellingOf(best.text);
  const isEqual = ({ kind, text, covered }: Element): boolean =>
    key !== '' && spellingOf(text).key === key && kind === best.kind && covered === best.covered;
  return all
    .filter(({ of, confidence }) => isEqual(of) || confidence >= RIVAL * most)
    .slice(0, MOST_EQUALS)
    .map(({ of, ...each }) => {
      const [own, row] = [of.text || of.kind, rowWordsOf(of, elements)];
      return { ...each, text: row ? `${own} next to ${row}` : own };
    });
}

/** The texts that are in plain sight, once each. */
export function textsOf(elements: readonly Element[]): string[] {
  return [...new Set(elements.flatMap(({ text, covered }) => (text && !covered ? text : [])))];
}
