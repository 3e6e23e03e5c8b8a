import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../../datagen/random.js';
import type { Gesture } from '../../../src/actions/action.js';
import { lookOf } from '../../support/web/changes.js';
import type { WebPhone } from '../../support/web/phone.js';
import type { Look } from '../../support/web/view.js';
import { App, type Data } from './app.js';
import { BOOKS } from './apps/books.js';
import { EXPENSES } from './apps/expenses.js';
import { RECIPES } from './apps/recipes.js';
import { TRIPS } from './apps/trips.js';
import { WORKOUTS } from './apps/workouts.js';
import type { Spec } from './spec.js';

export const SPECS = [RECIPES, EXPENSES, TRIPS, WORKOUTS, BOOKS];

/** A string is a tap on the control with that id. */
export type Move =
  | string
  | Gesture
  | { readonly on: string; readonly how: 'double tap' | 'left' | 'right' }
  | { readonly on: string; readonly onto: string }
  | { readonly on: string; readonly share: number };

/** A goal, and what the app must be like after it. */
export interface Errand {
  readonly goal: string;
  /** It only proves that the goal can be done. No model sees it. */
  readonly solution: readonly Move[];
  /** Taps that lead to the first screen. */
  readonly from?: readonly string[];
  readonly prepare?: (app: App) => void;
  /** What the goal changes in the app's data. Nothing else may change. */
  readonly change?: (data: Data) => void;
  /** Whatever else must hold. */
  readonly holds?: (app: App) => boolean;
  /** The traps that the goal asks for. */
  readonly allows?: readonly string[];
  /** Without it, `complete`. */
  readonly outcome?: 'check-failed';
  readonly answer?: string;
  /** Nothing may be touched, typed or pressed. A scroll is let pass. */
  readonly isReadOnly?: boolean;
}

export interface WebTask extends Errand {
  readonly kind: string;
  readonly spec: Spec;
  readonly look: Look;
}

/** `count` tasks of each kind. They go round the apps, and each app is drawn with both libraries. */
export function tasksOf(
  seed: number,
  kinds: Record<string, readonly [count: number, make: (spec: Spec, random: Random, turn: number) => Errand]>,
): WebTask[] {
  return Object.entries(kinds).flatMap(([kind, [count, make]], place) =>
    Array.from({ length: count }, (_, turn) => {
      const random = new Random(seed + 100 * place + turn);
      const spec = SPECS[turn % SPECS.length]!;
      const drawn = lookOf(random.pick(['ant-design', 'vuetify'] as const), random);
      const look = { ...drawn, width: 360, height: 760, density: 1.5, hasKeyboard: true };
      return { kind, spec, look, ...make(spec, random, turn) };
    }),
  );
}

/** A slider may miss its mark by this much. */
const SLIDER_TOLERANCE = 0.05;

/** The first difference. A goal's words may be typed in any letter case. */
function differenceOf(actual, wanted, path = 'data'): string | undefined {
  if (typeof actual === 'object' && typeof wanted === 'object')
    return Object.keys({ ...actual, ...wanted })
      .map((key) => differenceOf(actual[key], wanted[key], `${path}.${key}`))
      .find(Boolean);
  const plain = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
  const isNear = typeof wanted === 'number' && Math.abs(actual - wanted) <= SLIDER_TOLERANCE;
  if (isNear || isDeepStrictEqual(plain(actual), plain(wanted))) return undefined;
  return `${path} is ${JSON.stringify(actual)}, and should be ${JSON.stringify(wanted)}`;
}

function handlerOf(part, id: string): (() => void) | undefined {
  if (typeof part !== 'object') return undefined;
  if ((part.id ?? part.text) === id && part.onTap) return part.onTap;
  return Object.values(part)
    .map((each) => handlerOf(each, id))
    .findLast(Boolean);
}

/** Starts a task's app on the phone, and gives its judge. */
export function begin(task: WebTask, phone: WebPhone) {
  const app = new App(task.spec, task.look.library === 'ant-design');
  app.data.user = 'jo@example.com';
  for (const id of task.from ?? []) handlerOf(app.view(), id)!();
  task.prepare?.(app);
  const wanted = structuredClone(app.data);
  task.change?.(wanted);
  phone.start(app.view, task.look);
  return {
    app,
    traps(): string[] {
      const touches = task.isReadOnly ? phone.inputs.filter(({ gesture }) => gesture.kind !== 'SCROLL') : [];
      return [
        ...app.traps.filter((name) => !task.allows?.includes(name)),
        ...touches.map(({ gesture, on }) => `${gesture.kind} on ${on ?? 'nothing'}`),
      ];
    },
    shortfall(answer = ''): string | undefined {
      // A value counts only whole: 536 is not in 1536.
      const whole = new RegExp(
        `(?<![\\w.,])${task.answer?.replace(/^\W/, '').replaceAll('.', '\\.')}(?![.,]?\\w)`,
        'i',
      );
      if (task.answer && !whole.test(answer))
        return `the answer is "${answer}", and should hold "${task.answer}"`;
      if (task.holds && !task.holds(app)) return `it is not so on the page "${app.page}"`;
      return differenceOf(app.data, wanted);
    },
  };
}
