import { isTouch, type Action, type Direction, type Point } from '../../src/actions/action.js';
import { fingerPath, toPixel } from '../../src/actions/geometry.js';
import type { Size } from '../../src/screen/screen.js';
import { APPS } from '../../src/phone/apps/catalog.js';
import { profileOf } from '../../src/phone/system/profile.js';
import { Android } from '../../src/phone/system/android.js';
import { rect, shownViews, type View } from '../../src/phone/ui/view.js';

export const SKILLS = ['open', 'touch', 'scroll to', 'type', 'switch', 'navigate', 'give up'] as const;

/** Something to do on a virtual phone, and how its state shows that it was done. */
export interface Task {
  readonly skill: (typeof SKILLS)[number];
  readonly seed: number;
  /** What leads to the first screen: `launch APP`, `tap NAME` or `scroll DIRECTION`. */
  readonly from: readonly string[];
  /** How many steps an app shows a spinner for, when it first comes to the front. */
  readonly loading?: number;
  readonly goals: readonly { readonly text: string }[];
  readonly expect: {
    readonly outcome?: 'impossible';
    /** The label of the app in front; `null` for the launcher. */
    readonly app?: string | null;
    readonly shows?: readonly string[];
    readonly field?: readonly [hint: string, value: string];
    /** The one switch that changes. */
    readonly flips?: string;
    readonly noTaps?: boolean;
  };
}

const WIDTH = 540;

/** A phone's own shape, with few more pixels than the model uses. */
export function sizeFor(seed: number): Size {
  const labels = APPS.map(({ label }) => label);
  const { width, height } = profileOf(seed, labels).size;
  return { width: WIDTH, height: Math.round((height * WIDTH) / width) };
}

export function attemptAt(task: Task): Attempt {
  return new Attempt(task, new Android({ seed: task.seed, size: sizeFor(task.seed), uptime: () => 0 }));
}

/** A task under way. */
export class Attempt {
  private loading: number;
  private readonly switchesBefore: ReadonlySet<string>;
  private readonly inputsBefore: number;

  constructor(
    readonly task: Task,
    readonly android: Android,
  ) {
    for (const move of task.from) this.lead(...(move.split(/ (.*)/) as [string, string]));
    this.switchesBefore = new Set(android.storage.switchedOn);
    this.inputsBefore = android.inputs.length;
    this.loading = (task.loading ?? 0) + (task.loading && !android.tasks.app ? 1 : 0);
    android.filters.push((window) =>
      this.isLoading ? { ...window, children: [this.spinner(window)] } : window,
    );
  }

  get isLoading(): boolean {
    return this.loading > 0 && this.android.tasks.app !== undefined;
  }

  /** Loading is counted in steps, so that a slow computer meets the same screens as a fast one. */
  stepped(): void {
    if (this.isLoading) this.loading--;
  }

  perform(action: Action): void {
    const { android } = this;
    const pixel = (point: Point): Point => toPixel(point, android.size);
    if (isTouch(action)) {
      const ms = action.kind === 'CLICK' ? 0 : 600;
      android.receive({ kind: 'swipe', from: pixel(action), to: pixel(action), ms });
    } else if (action.kind === 'SCROLL') {
      const { from, to } = fingerPath(action);
      android.receive({ kind: 'swipe', from: pixel(from), to: pixel(to), ms: 300 });
    } else if (action.kind === 'TYPE') android.receive({ kind: 'text', text: action.text });
    else if (action.kind === 'PRESS') android.receive({ kind: 'key', key: action.key.toUpperCase() });
  }

  /** What about the phone is not as the task wants it, if anything. */
  shortfall(): string | undefined {
    const { android, switchesBefore: before } = this;
    const { app, shows = [], field, flips, noTaps } = this.task.expect;
    const texts = [...shownViews(android.views())].map(([{ text }]) => text);
    const now = android.storage.switchedOn;
    const flipped = [...new Set([...before, ...now])].filter((title) => before.has(title) !== now.has(title));
    const touched = android.inputs
      .slice(this.inputsBefore)
      .some(
        (input) =>
          input.kind === 'tap' ||
          (input.kind === 'swipe' && input.from.y === input.to.y && input.from.x === input.to.x),
      );
    const focused = [android.keyboard.field?.hint, android.keyboard.field?.value];
    if (this.isLoading) return 'it is still loading';
    if (app !== undefined && (android.tasks.app?.label ?? null) !== app)
      return `${android.foregroundApp} is in front`;
    if (shows.some((text) => !texts.includes(text))) return `it does not show ${shows.join(' and ')}`;
    if (field && focused.join() !== field.join()) return `the focused field is ${focused.join(': ')}`;
    if (flipped.join() !== (flips ?? '')) return `the switches that changed are [${flipped.join()}]`;
    return noTaps && touched ? 'something was tapped' : undefined;
  }

  private lead(verb: string, object: string): void {
    const { android } = this;
    if (verb === 'launch') return android.launch(android.apps.find(({ label }) => label === object)!);
    if (verb === 'scroll') return this.perform({ kind: 'SCROLL', direction: object as Direction });
    const root = android.views();
    for (const [view, box] of [...shownViews(root)].reverse()) {
      if (![view.text, view.description].includes(object) || box.h < view.box.h) continue;
      return this.perform({
        kind: 'CLICK',
        x: (box.x + box.w / 2) / root.box.w,
        y: (box.y + box.h / 2) / root.box.h,
      });
    }
    throw new Error(`Nothing on the screen is called ${object}.`);
  }

  private spinner({ box }: View): View {
    const turn = `rotate(${this.loading * 130} 22 22)`;
    const art = `<path d="M22 2a20 20 0 1 1-20 20" transform="${turn}" fill="none" stroke="${this.android.theme.accent}" stroke-width="4"/>`;
    return { box: rect(box.w / 2 - 22, box.h / 2 - 22, 44, 44), art };
  }
}
