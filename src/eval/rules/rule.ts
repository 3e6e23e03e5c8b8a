import { isInside, isTouch, type Action, type ActionOf, type Point } from '../../actions/action.js';
import { enlarge } from '../geometry.js';
import type { Element, Label } from '../step.js';
import { equalFolded } from './text.js';

/** A label with the elements of its screen. */
export interface Truth extends Label {
  readonly elements?: readonly Element[];
}

/** Whether an action counts as the labelled one. */
export type Rule = (truth: Truth, action: Action) => boolean;

/** What benchmarks differ in. Left out, directions and statuses must be equal. */
interface Comparisons {
  touch(expected: Point, point: Point, truth: Truth): boolean;
  text(expected: string, typed: string): boolean;
  scroll?(expected: ActionOf<'SCROLL'>, scroll: ActionOf<'SCROLL'>): boolean;
  stop?(expected: ActionOf<'STOP'>, stop: ActionOf<'STOP'>): boolean;
}

/** A rule under which the kinds must agree, and then the details. */
export function ruleOf(compare: Comparisons): Rule {
  return (truth, action) => {
    const expected = truth.action;
    if (expected.kind !== action.kind) return false;
    if (isTouch(expected) && isTouch(action)) return compare.touch(expected, action, truth);
    if (expected.kind === 'TYPE' && action.kind === 'TYPE') return compare.text(expected.text, action.text);
    if (expected.kind === 'PRESS' && action.kind === 'PRESS') return expected.key === action.key;
    if (expected.kind === 'OPEN' && action.kind === 'OPEN') return equalFolded(expected.app, action.app);
    if (expected.kind === 'SCROLL' && action.kind === 'SCROLL') {
      return compare.scroll?.(expected, action) ?? expected.direction === action.direction;
    }
    if (expected.kind === 'STOP' && action.kind === 'STOP') {
      // No benchmark has "unsure", so it never counts as another status.
      if (action.status === 'unsure') return expected.status === 'unsure';
      return compare.stop?.(expected, action) ?? expected.status === action.status;
    }
    return expected.kind === 'WAIT';
  };
}

export function isOnTarget(point: Point, { boxes = [] }: Truth): boolean {
  return boxes.some((box) => isInside(point, box));
}

/** Whether one element, made `factor` times as large, holds both points. */
export function shareAnElement(a: Point, b: Point, { elements = [] }: Truth, factor: number): boolean {
  return elements.map(({ box }) => enlarge(box, factor)).some((box) => isInside(a, box) && isInside(b, box));
}
