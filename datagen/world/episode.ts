import type { Action } from '../../src/actions/action.js';
import { Prompt } from '../../src/model/mini/prompt.js';
import { TOUCHES, type Verb } from '../../src/model/mini/vocabulary.js';
import type { PastAction } from '../../src/model/model.js';
import type { Phone } from './phone.js';
import { type IconBank, read, type Seen } from './reading.js';
import { SKILLS } from './skills/index.js';
import type { Kit, Moment, Past, Step, Task } from './task.js';
import { FIRST_TEXT, type Goal, unmarked } from './wording.js';

const MAX_STEPS = 18;
const ENDINGS: readonly Verb[] = [
  'complete',
  'skip',
  'false',
  'impossible',
  'unsure',
  'answer',
  'covered',
  'ambiguous',
];

/** A learner's mistake is taken only if there is something to learn from where it leads. */
const INSTRUCTIVE: readonly Verb[] = ['tap', 'back', 'scroll-up', 'scroll-down'];

const HERE = { x: 0, y: 0 };

function actionOf(verb: Verb, text = ''): Action {
  if (verb === 'tap' || verb === 'hold' || verb === 'double-tap')
    return {
      kind: ({ tap: 'CLICK', hold: 'LONG_PRESS', 'double-tap': 'DOUBLE_TAP' } as const)[verb],
      ...HERE,
    };
  if (TOUCHES.some((each) => each === verb))
    return { kind: verb === 'drag' ? 'DRAG' : 'SWIPE', ...HERE, to: HERE };
  if (verb === 'scroll-row-right')
    return { kind: 'SCROLL', direction: 'right', finger: { from: HERE, to: HERE } };
  if (verb.startsWith('scroll-')) return { kind: 'SCROLL', direction: verb.slice('scroll-'.length) as 'up' };
  if (verb === 'type' || verb === 'append' || verb === 'clear') return { kind: 'TYPE', text };
  return verb === 'wait' ? { kind: 'WAIT' } : { kind: 'PRESS', key: verb as 'back' };
}

/** One task, a step at a time. */
export class Episode {
  readonly skill: string;
  readonly goal: Goal;
  seen!: readonly Seen[];
  /** What the oracle would do now. */
  step!: Step;
  isOver = false;
  private readonly task: Task;
  private past: Past[] = [];
  private history: PastAction[] = [];
  private steps = 0;

  constructor(
    private readonly tools: Omit<Kit, 'look'>,
    private readonly bank: IconBank,
    skills = SKILLS,
  ) {
    const { random, wording } = tools;
    const looks = new Map<Phone, readonly Seen[]>();
    const look = (phone: Phone): readonly Seen[] => looks.set(phone, this.read(phone)).get(phone)!;
    const weighted = Object.entries(skills).map(([name, [weight]]) => [weight, name] as const);
    let task: Task | undefined;
    do task = skills[(this.skill = random.weighted(weighted))]![1]({ ...tools, look });
    while (!task);
    this.task = task;
    this.goal = unmarked(wording.finished(task.goal));
    this.observe(task.phone.loading > 0 ? undefined : looks.get(task.phone));
  }

  get hasHistory(): boolean {
    return this.past.length > 0;
  }

  spanOf(id: number): Goal['spans'][number] | undefined {
    return this.goal.spans.find((span) => span.id === id);
  }

  prompt(seen = this.seen): Prompt {
    return new Prompt(
      this.goal.text,
      this.history,
      seen.map(({ element }) => element),
    );
  }

  /** Takes the learner's move if it is right or instructive, and otherwise the oracle's. */
  advance(own?: { verb: Verb; at?: Seen }): void {
    const { step, task } = this;
    const agrees =
      own?.verb === step.verb && (!step.at || own.at === step.at || !!step.also?.includes(own.at!));
    // The history could not tell a touch on the target's twin from a right one.
    const isTwin = !!step.at && own?.at?.truth === step.at.truth && own.at.icon === step.at.icon;
    const strays =
      !!own &&
      !isTwin &&
      !agrees &&
      INSTRUCTIVE.includes(own.verb) &&
      !ENDINGS.includes(step.verb) &&
      INSTRUCTIVE.includes(step.verb);
    const { verb, at } = agrees || strays ? own : step;
    this.isOver = ENDINGS.includes(verb) || !!task.isBrief || ++this.steps >= MAX_STEPS;
    if (this.isOver) return;
    const text = step.text === undefined ? '' : this.textOf(step.text);
    const isTouch = TOUCHES.some((each) => each === verb);
    const changed = task.phone.perform({ verb, widget: at?.widget, text });
    const touched =
      isTouch && at
        ? { kind: at.element.kind, text: at.element.text || (at.sighting?.name ?? '') }
        : undefined;
    this.past = [
      { verb, widget: isTouch ? at?.widget : undefined, changed, wasRight: !strays },
      ...this.past,
    ].slice(0, 2);
    this.history = [...this.history, { action: actionOf(verb, text), changed, touched }].slice(-2);
    this.observe();
  }

  private textOf(at: number): string {
    const { start, end } = this.spanOf(FIRST_TEXT + at)!;
    return this.goal.text.slice(start, end);
  }

  private read(phone: Phone): Seen[] {
    return read(phone.draw().parts, phone.style, this.bank, this.tools.random);
  }

  private observe(seen: readonly Seen[] = this.read(this.task.phone)): void {
    const now: Moment = { phone: this.task.phone, seen, past: this.past, textOf: (at) => this.textOf(at) };
    this.seen = seen;
    this.step = this.task.next(now);
  }
}
