import type { Verb } from '../../src/model/mini/vocabulary.js';
import type { Random } from '../random.js';
import type { Builder } from './apps/builder.js';
import type { Move, Phone } from './phone.js';
import type { Seen } from './reading.js';
import type { Page, Widget } from './widgets.js';
import type { Wording } from './wording.js';

// An oracle labels training steps from the truth about a made-up phone. None of this runs beside the model.

/** The right thing to do. */
export interface Step {
  readonly verb: Verb;
  readonly at?: Seen;
  /** Other elements that are as good as `at`. */
  readonly also?: readonly Seen[];
  readonly onto?: Seen;
  /** Which of the goal's texts it types. */
  readonly text?: number;
  /** It follows from not finding something, which only a closer look can show. */
  readonly isSearching?: boolean;
  /** A wrong guess, which is taken but not taught. What to do after it is. */
  readonly isDetour?: boolean;
}

export interface Past extends Move {
  readonly changed: boolean;
  readonly wasRight: boolean;
}

export interface Moment {
  readonly phone: Phone;
  readonly seen: readonly Seen[];
  /** The last two moves, the latest first. */
  readonly past: readonly Past[];
  /** One of the goal's texts, as the finished goal spells it. */
  textOf(at: number): string;
}

export interface Task {
  readonly phone: Phone;
  /** With the marks of `wording.ts`. */
  readonly goal: string;
  next(now: Moment): Step;
  /** Only its first step is taught. The loop would go on with a goal's first part, say. */
  readonly isBrief?: boolean;
}

/** What a skill makes a task from. */
export interface Kit {
  readonly random: Random;
  readonly builder: Builder;
  readonly wording: Wording;
  readonly realPages: readonly (() => Page)[];
  /** Draws a phone and reads it. The task's first step is on that reading, if the phone does not change. */
  look(phone: Phone): readonly Seen[];
}

/** Undefined if the screen that it drew does not suit it. */
export type Skill = (kit: Kit) => Task | undefined;

export const COMPLETE: Step = { verb: 'complete' };
export const UNSURE: Step = { verb: 'unsure' };
export const WAIT: Step = { verb: 'wait' };

export const searching = (verb: Verb, at?: Seen): Step => ({ verb, at, isSearching: true });

export const did = ({ past }: Moment, verb: Verb, changed?: boolean): boolean =>
  past[0]?.verb === verb && (changed ?? past[0].changed) === past[0].changed;

export const isUsable = ({ isLost, element }: Seen): boolean => !isLost && !element.covered;

export const sightOf = (
  { seen }: Moment,
  widget: Widget | undefined,
  role: Seen['role'] = 'main',
): Seen | undefined => seen.find((each) => each.widget === widget && each.role === role && isUsable(each));

/** A touch anywhere on a widget will do, but for the words beside a field. */
export function touch({ seen }: Moment, at: Seen, verb: Verb = 'tap'): Step {
  const isWhole = at.widget && at.widget.look !== 'field' && at.role !== 'toggle';
  return {
    verb,
    at,
    also: isWhole ? seen.filter((each) => each.widget === at.widget && each.element.text !== '') : [],
  };
}
