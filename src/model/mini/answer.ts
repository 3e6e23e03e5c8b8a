import type { Action, ActionOf, Direction } from '../../actions/action.js';
import { centreOf, pathAlongRow, rounded, slideOn, swipeOn } from '../../actions/geometry.js';
import { argmax, softmax } from '../../runtime/vectors.js';
import type { Element } from '../../vision/element.js';
import type { Answer } from '../algorithm.js';
import { equalsOf, heatMapOf, nearestOf, textsOf } from './findings.js';
import { partsOf } from './parts.js';
import { Pointers } from './pointers.js';
import type { Prompt } from './prompt.js';
import { POINTING, TOUCHES, type Verb, VERBS } from './vocabulary.js';

/** The outputs of the `answer` graph: the verbs and `<bop>`, each pointer over the tokens, and each token's role. */
export type Logits = Readonly<Record<'logits' | 'pointers' | 'roles', Float32Array>>;

/** Under this `minConfidence` a weak touch is taken. Over it, a touch that falls short ends the goal. */
const EVEN = 0.5;

/** These end a goal as done, so a doubtful one ends it as unsure. */
const CLAIMS: readonly Verb[] = ['complete', 'skip', 'answer'];
const SURE_CLAIM = 0.8;

/** An unsure answer names no candidates if a touch was less likely than this. */
const NEAR_MATCH = 0.05;

export const TAPS = { tap: 'CLICK', hold: 'LONG_PRESS', 'double-tap': 'DOUBLE_TAP' } as const;
const SLIDES = { 'slide-least': 0, 'slide-half': 0.5, 'slide-most': 1 };

const STOPS = {
  complete: { status: 'complete' },
  skip: { status: 'complete', finding: 'skipped' },
  impossible: { status: 'impossible' },
  false: { status: 'impossible', finding: 'false' },
  covered: { status: 'impossible', finding: 'covered' },
  unsure: { status: 'unsure' },
  ambiguous: { status: 'unsure', finding: 'ambiguous' },
} as const satisfies Record<string, Pick<ActionOf<'STOP'>, 'status'> & Pick<Answer, 'finding'>>;

type Stop = keyof typeof STOPS;

const isStop = (verb: Verb): verb is Stop => verb in STOPS;
const isTouching = (verb: Verb): boolean => TOUCHES.includes(verb as never);

/** The likeliest verb that has something to point at, as far as `minConfidence` allows, and how likely a touch is. */
function choose(logits: Float32Array, { target, onto }: Pointers, minConfidence: number): [Verb, number] {
  const probabilities = softmax(logits.subarray(0, VERBS.length));
  const confidence = Math.min(
    1,
    probabilities.reduce((sum, each, at) => (isTouching(VERBS[at]!) ? sum + each : sum), 0),
  );
  const isPossible = (verb: Verb): boolean =>
    !POINTING.includes(verb as never) || (verb === 'drag' ? onto : target) !== undefined;
  const likeliest = (allowed: (verb: Verb) => boolean): Verb => {
    const best = argmax(probabilities, (at) => isPossible(VERBS[at]!) && allowed(VERBS[at]!));
    return CLAIMS.includes(VERBS[best]!) && probabilities[best]! < SURE_CLAIM ? 'unsure' : VERBS[best]!;
  };

  const best = likeliest(() => true);
  if (confidence >= minConfidence)
    return [target && minConfidence < EVEN ? likeliest(isTouching) : best, confidence];
  if (isTouching(best) && minConfidence > EVEN) return ['unsure', confidence];
  return [likeliest((verb) => !isTouching(verb)), confidence];
}

/** What an element answers a question with. */
export function shown({ value, text }: Element): string {
  return typeof value === 'number' ? `${Math.round(100 * value)}%` : value || text;
}

/** Undefined for a slide that is on no slider, or whose text is no percentage. */
function actionOf(verb: Exclude<Verb, Stop>, pointers: Pointers): Action | undefined {
  const target = pointers.target!;
  const pointOf = ({ box }: Element) => rounded(centreOf(box));
  if (verb.startsWith('slide') && target.kind !== 'slider') return undefined;
  switch (verb) {
    case 'tap':
    case 'hold':
    case 'double-tap':
      return { kind: TAPS[verb], ...pointOf(target) };
    case 'swipe-left':
    case 'swipe-right':
      return swipeOn(target.box, verb === 'swipe-left' ? 'left' : 'right');
    case 'drag':
      return { kind: 'DRAG', ...pointOf(target), to: pointOf(pointers.onto!) };
    case 'slide': {
      const share = Number.parseFloat(pointers.text()) / 100;
      return share >= 0 && share <= 1 ? slideOn(target, share) : undefined;
    }
    case 'slide-least':
    case 'slide-half':
    case 'slide-most':
      return slideOn(target, SLIDES[verb]);
    case 'scroll-row-right':
      return { kind: 'SCROLL', direction: 'right', finger: pathAlongRow(target.box) };
    case 'scroll-up':
    case 'scroll-down':
    case 'scroll-left':
    case 'scroll-right':
      return { kind: 'SCROLL', direction: verb.slice('scroll-'.length) as Direction };
    case 'type':
    case 'clear':
      return { kind: 'TYPE', text: verb === 'type' ? pointers.text() : '', replace: true };
    case 'append':
      return { kind: 'TYPE', text: pointers.text() };
    case 'answer':
      return { kind: 'STOP', status: 'complete', answer: shown(target) };
    case 'wait':
      return { kind: 'WAIT' };
    default:
      return { kind: 'PRESS', key: verb };
  }
}

function stopOf(verb: Stop, pointers: Pointers, { elements }: Prompt, confidence: number): Answer {
  const { status, ...finding } = STOPS[verb];
  const action = { kind: 'STOP', status } as const;
  if (verb === 'complete') return { action };
  const { probabilities } = pointers;
  return {
    action,
    ...finding,
    sought: pointers.sought(),
    seen: textsOf(elements),
    ...(verb === 'ambiguous' && { candidates: equalsOf(elements, probabilities) }),
    ...(verb === 'unsure' &&
      confidence >= NEAR_MATCH && { candidates: nearestOf(elements, probabilities, confidence) }),
  };
}

/** What the decoder's logits say. `target` is the element that a touch is on. */
export function answerOf(
  { logits, pointers: pointed, roles }: Logits,
  goal: string,
  prompt: Prompt,
  minConfidence: number,
): Answer & { readonly target?: Element } {
  const { words, elements, firstElement } = prompt;
  const pointers = new Pointers(pointed, goal, prompt);
  const [verb, confidence] = choose(logits, pointers, minConfidence);
  const parts = firstElement === words.length ? partsOf(goal, words, roles) : [];
  const common = {
    ...(parts.length > 1 && { parts }),
    ...(POINTING.includes(verb as never) && { heatMap: heatMapOf(elements, pointers.probabilities) }),
  };
  const action = isStop(verb) ? undefined : actionOf(verb, pointers);
  if (!action) return { ...stopOf(isStop(verb) ? verb : 'unsure', pointers, prompt, confidence), ...common };
  return { action, ...(isTouching(verb) && { confidence, target: pointers.target }), ...common };
}
