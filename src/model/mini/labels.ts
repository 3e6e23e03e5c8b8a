import { type Box, isInside, type Point } from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import { areaOf, cheapest, heightOf } from '../../vision/boxes.js';
import type { Element } from '../../vision/element.js';
import type { LabelledStep } from '../examples.js';
import { shown, TAPS } from './answer.js';
import type { Prompt } from './prompt.js';
import { pairsIn } from './quotes.js';
import type { Verb } from './vocabulary.js';

/** A recorded step as the decoder would say it. `answer.ts` goes the other way. */
export interface Label {
  readonly verb: Verb;
  readonly target?: Element;
  /** Other elements that are as good as `target`. */
  readonly also?: readonly Element[];
  /** The first and the last word of the text to type. */
  readonly text?: readonly [first: number, last: number];
}

/** A person may tap a row beside its words, so an element in line with a point will do if none holds it. */
function elementAt(point: Point, elements: readonly Element[]): Element | undefined {
  const holding = elements.filter(({ box }) => isInside(point, box));
  const costOf = ({ box }: Element): number => {
    const { x, y } = centreOf(box);
    return Math.abs(y - point.y) < heightOf(box) ? Math.hypot(x - point.x, 4 * (y - point.y)) : Infinity;
  };
  return cheapest(holding, ({ box }) => areaOf(box)) ?? cheapest(elements, costOf);
}

function touchOf(
  verb: Verb,
  point: Point,
  boxes: readonly Box[],
  elements: readonly Element[],
): Label | undefined {
  const inside = elements.filter(({ box }) => boxes.some((each) => isInside(centreOf(box), each)));
  const target = boxes.length > 0 ? (elementAt(point, inside) ?? inside[0]) : elementAt(point, elements);
  return target && { verb, target, also: inside };
}

/** The words that the decoder would point at to type just this text. */
function spanOf(text: string, goal: string, { words }: Prompt): Label['text'] {
  const quote = pairsIn(goal).findIndex(([open, close]) => goal.slice(open + 1, close) === text);
  const first = words.findIndex((word) =>
    quote >= 0 ? word.quote === quote : word.quote < 0 && goal.startsWith(text, word.at),
  );
  if (first < 0) return undefined;
  const last = words.findLastIndex((word) =>
    quote >= 0 ? word.quote === quote : word.at + word.text.length === words[first]!.at + text.length,
  );
  return last < 0 ? undefined : [first, last];
}

/** Undefined if it has no verb, its target was not read, or its text is not in the goal. */
export function labelOf(
  { goal, history, action, boxes = [] }: LabelledStep,
  prompt: Prompt,
): Label | undefined {
  const elements = prompt.elements.filter(({ covered }) => !covered);
  switch (action.kind) {
    case 'CLICK':
    case 'LONG_PRESS':
    case 'DOUBLE_TAP': {
      const [verb] = Object.entries(TAPS).find(([, kind]) => kind === action.kind)!;
      return touchOf(verb as Verb, action, boxes, elements);
    }
    case 'SCROLL': {
      const { direction, finger } = action;
      const row = direction === 'right' && finger ? elementAt(finger.from, elements) : undefined;
      return row ? { verb: 'scroll-row-right', target: row } : { verb: `scroll-${direction}` };
    }
    case 'TYPE': {
      if (action.text === '') return action.replace ? { verb: 'clear' } : undefined;
      const text = spanOf(action.text, goal, prompt);
      // A recording, or an episode of version 1, adds to an empty field that it tapped. That must not teach adding to a full one.
      const isEmpty = !elements.some(({ kind, focused, value }) => kind === 'field' && focused && value);
      const wasTapped = history.at(-1)?.action.kind === 'CLICK';
      return text && { verb: action.replace || (isEmpty && wasTapped) ? 'type' : 'append', text };
    }
    case 'STOP': {
      if (action.answer === undefined) return { verb: action.status };
      const target = elements.find((element) => shown(element) === action.answer);
      return target && { verb: 'answer', target };
    }
    case 'PRESS':
      return { verb: action.key };
    case 'WAIT':
      return { verb: 'wait' };
    default:
      return undefined;
  }
}
