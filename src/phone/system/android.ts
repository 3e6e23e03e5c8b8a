import { EventEmitter } from 'node:events';
import type { Point } from '../../actions/action.js';
import type { Screen, Size } from '../../screen/screen.js';
import { APPS } from '../apps/catalog.js';
import { Launcher, LAUNCHER_PACKAGE } from '../apps/launcher.js';
import { wallpaper } from '../apps/scenery.js';
import { Painter } from '../ui/draw.js';
import { type DumpForm, dumpWindows, type Window } from '../ui/dump.js';
import { themeOf, type Theme } from '../ui/theme.js';
import { below, rect, shownViews, type Rect, type View } from '../ui/view.js';
import type { App, Page, System } from './app.js';
import { NAVIGATION_BAR_HEIGHT, navigationBar, STATUS_BAR_HEIGHT, statusBar } from './bars.js';
import { blackScreen, freshCondition } from './condition.js';
import { drag, isSecondTap, touch, type Input } from './input.js';
import { InputMethods } from './input-methods.js';
import { Keyboard } from './keyboard.js';
import { DEFAULT_SEED, profileOf, type Profile } from './profile.js';
import { DARK_THEME, freshStorage, type Storage } from './storage.js';
import { Tasks } from './tasks.js';

export interface AndroidOptions {
  readonly seed?: number;
  /** Replaces the seed's resolution. The layout keeps its width in dp. */
  readonly size?: Size;
  /** Milliseconds since boot, which drive the clock and the cursor. Real time by default. */
  readonly uptime?: () => number;
}

const KEYBOARD_HEIGHT = 232;
const KEYBOARD_PACKAGE = 'com.google.android.inputmethod.latin';
const BLINK_MS = 500;
const MAX_LOGGED_INPUTS = 10_000;

/** The phone's state and its screen, with no knowledge of ADB. It emits each input before acting on it. */
export class Android
  extends EventEmitter<{ input: [Input]; log: [tag: string, message: string] }>
  implements System
{
  readonly apps = APPS;
  readonly keyboard = new Keyboard();
  readonly tasks = new Tasks();
  readonly condition = freshCondition();
  readonly inputMethods: InputMethods;
  readonly profile: Profile;
  readonly storage: Storage;
  /** The latest inputs, oldest first. */
  readonly inputs: Input[] = [];
  /** Each may rework the front window, for drawing, touch and the UI dump alike. */
  readonly filters: ((window: View) => View)[] = [];
  /** More windows, from the bottom up. Unless they say otherwise, they are the front app's. One with the focus is a dialog. */
  readonly overlays = new Map<string, Pick<Window, 'view'> & Partial<Window>>();
  size: Size;

  private readonly uptime: () => number;
  private readonly launcher: Launcher;
  private readonly painter = new Painter();

  constructor({ seed = DEFAULT_SEED, size, uptime }: AndroidOptions = {}) {
    super();
    const bootedAt = performance.now();
    const labels = APPS.map(({ label }) => label);
    this.uptime = uptime ?? (() => performance.now() - bootedAt);
    this.profile = profileOf(seed, labels);
    this.size = size ?? this.profile.size;
    this.storage = freshStorage(this.profile.dark);
    this.inputMethods = new InputMethods(this.storage);
    this.launcher = new Launcher(this, this.profile, this.tasks);
  }

  get theme(): Theme {
    return themeOf(this.profile.hue, this.storage.switchedOn.has(DARK_THEME));
  }

  get time(): Date {
    return new Date(this.profile.bootTime + this.uptime());
  }

  get cursorIsLit(): boolean {
    return this.uptime() % (2 * BLINK_MS) < BLINK_MS;
  }

  /** Pixels for each dp. */
  get scale(): number {
    return Math.min(this.size.width, this.size.height) / this.profile.widthDp;
  }

  get foregroundApp(): string {
    return this.tasks.app?.packageName ?? LAUNCHER_PACKAGE;
  }

  /** The whole screen: the front window first, then the system's own. */
  views(): View & { children: readonly [View, ...View[]] } {
    const [front, ...others] = this.windows().map(({ view }) => view);
    return { box: this.box, children: [front!, ...others] };
  }

  /** The screen, in dp. */
  get box(): Rect {
    return rect(0, 0, this.size.width / this.scale, this.size.height / this.scale);
  }

  /** From the bottom up. */
  windows(): Window[] {
    const { theme, keyboard, box } = this;
    const page = this.tasks.page ?? this.launcher;
    const navigation = below(box, box.h - NAVIGATION_BAR_HEIGHT);
    const keyboardHeight = keyboard.shown ? Math.min(KEYBOARD_HEIGHT, box.h * 0.4) : 0;
    const keys = rect(0, navigation.y - keyboardHeight, box.w, keyboardHeight);
    const window: View = {
      box,
      ...(page.onWallpaper ? { art: wallpaper(theme, box) } : { fill: theme.surface }),
      children: page.views(rect(0, STATUS_BAR_HEIGHT, box.w, keys.y - STATUS_BAR_HEIGHT)),
    };
    const ink = page.onWallpaper ? '#fff' : theme.secondaryText;
    const app = { packageName: this.foregroundApp, type: 'TYPE_APPLICATION' } as const;
    const system = { packageName: 'com.android.systemui', type: 'TYPE_SYSTEM' } as const;
    const overlays = [...this.overlays.values()];
    return [
      {
        ...app,
        view: this.filters.reduce((view, filter) => filter(view), window),
        focused: !overlays.some(({ focused }) => focused),
      },
      ...overlays.map((overlay) => ({ ...app, ...overlay })),
      ...(keyboard.shown
        ? [
            {
              packageName: KEYBOARD_PACKAGE,
              type: 'TYPE_INPUT_METHOD',
              title: 'InputMethod',
              view: keyboard.view(theme, keys),
            } as const,
          ]
        : []),
      { ...system, title: 'StatusBar', view: statusBar(this, { ...box, h: STATUS_BAR_HEIGHT }, ink) },
      { ...system, title: 'NavigationBar0', view: navigationBar(navigation, ink, (key) => this.press(key)) },
    ];
  }

  screen(): Promise<Screen> {
    const { asleep, secure } = this.condition;
    return asleep || secure
      ? Promise.resolve(blackScreen(this.size))
      : this.painter.paint(this.views(), this.size);
  }

  /** As on Android, the windows behind a dialog are left out. */
  uiDump(form: DumpForm = 'active'): string {
    const windows = this.windows();
    return dumpWindows(windows.slice(windows.findIndex(({ focused }) => focused)), form, this.scale);
  }

  receive(input: Input): void {
    if (this.inputs.push(input) > MAX_LOGGED_INPUTS) this.inputs.shift();
    this.emit('input', input);
    if (input.kind === 'key') this.pressPower(input.key);
    if (this.condition.asleep || this.condition.lock) return;
    const inDp = ({ x, y }: Point) => ({ x: x / this.scale, y: y / this.scale });
    switch (input.kind) {
      case 'tap':
        return touch(this.views(), inDp(input), inDp(input), 0, isSecondTap(this.inputs));
      case 'swipe':
        return touch(this.views(), inDp(input.from), inDp(input.to), input.ms, isSecondTap(this.inputs));
      case 'drag':
        return drag(this.views(), inDp(input.from), inDp(input.to));
      case 'pause':
        return;
      case 'text':
        return this.keyboard.type(this.inputMethods.translate(input.text));
      case 'set-text':
        if (this.keyboard.field) this.keyboard.field.value = input.text;
        return;
      case 'key':
        return this.press(input.key);
      case 'launch': {
        const app = this.apps.find(({ packageName }) => packageName === input.packageName);
        if (app) this.launch(app);
      }
    }
  }

  push(page: Page): void {
    this.keyboard.focus(undefined);
    this.tasks.push(page);
  }

  pop(): void {
    this.keyboard.focus(undefined);
    this.tasks.pop();
  }

  launch(app: App): void {
    this.launcher.show('home');
    this.tasks.resume(app, () => app.firstPage(this));
  }

  forceStop(packageName: string): void {
    if (this.foregroundApp === packageName) this.keyboard.focus(undefined);
    this.tasks.stop(packageName);
  }

  /** Quarter turns from upright. */
  rotate(turns: number): void {
    const [short, long] = [this.size.width, this.size.height].sort((a, b) => a - b) as [number, number];
    this.size = turns % 2 ? { width: long, height: short } : { width: short, height: long };
  }

  private focusNextField(): void {
    const fields = [...shownViews(this.views())].flatMap(([view]) =>
      view.widget === 'EditText' ? [view] : [],
    );
    fields[(fields.findIndex(({ focused }) => focused) + 1) % fields.length]?.onTap?.();
  }

  private pressPower(key: string): void {
    if (key === 'POWER') this.condition.asleep = !this.condition.asleep;
    if (key === 'WAKEUP') this.condition.asleep = false;
  }

  private press(key: string): void {
    if (this.keyboard.edit(key)) return;
    if (key === 'ENTER') this.keyboard.enter();
    else if (key === 'TAB') this.focusNextField();
    else if (key === 'VOLUME_UP') this.storage.volume = Math.min(15, this.storage.volume + 1);
    else if (key === 'VOLUME_DOWN') this.storage.volume = Math.max(0, this.storage.volume - 1);
    else if (key === 'HOME') this.launcher.goHome();
    else if (key === 'APP_SWITCH') this.launcher.show('recents');
    else if (key === 'BACK' && this.keyboard.shown) this.keyboard.shown = false;
    else if (key === 'BACK' && !(this.tasks.page ?? this.launcher).back?.()) this.pop();
  }
}
