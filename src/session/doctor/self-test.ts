import type { Gesture } from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import { hasPart } from '../../agent/words.js';
import type { AdbDevice } from '../../device/adb/index.js';
import { isBlank } from '../../device/blank.js';
import type { Device, Inspector } from '../../device/device.js';
import { settle } from '../../device/settle.js';
import { TouchSource } from '../../device/touches/touch-source.js';
import { areaOf, isField, type UiNode } from '../../device/ui-tree.js';
import { IshiftError } from '../../errors.js';
import type { Screen } from '../../screen/screen.js';
import type { ScreenReader } from '../../vision/screen-reader.js';
import { examine, type Finding, problem, type Result } from './finding.js';

const SETTINGS = 'com.android.settings';

/** Many phones search their settings in an app of its own, such as com.android.settings.intelligence. */
const WITHIN_SETTINGS = /(^|\.)settings(\.|$)/;

/** It matches no setting, and has signs that a shell or `input` could take for its own. */
const TEXT = `zq 7 %s "a" $b;`;

const CAPTURES = 5;

const unexpected = (message: string): IshiftError =>
  new IshiftError(
    'device/self-test',
    message,
    'Leave the phone unlocked and untouched, and try again. If it still fails, attach the report to a bug.',
  );

/** The one thing in Settings that is safe to tap on any maker's phone: a row may hold a switch. Its id is the same in every language. */
function searchBoxIn(nodes: readonly UiNode[] = []): UiNode | undefined {
  const isSearch = ({ id }: UiNode): boolean => /search/i.test(id) && !/voice|mic/i.test(id);
  const shown = nodes.filter(({ displayed, bounds }) => displayed && areaOf(bounds) > 0);
  return shown.find(isField) ?? shown.find((node) => node.clickable && isSearch(node));
}

/** Holds a phone to what every driver must do, within Settings. It changes no setting, and times each kind of call. */
export class SelfTest {
  /** In milliseconds, by the kind of call. */
  readonly times: Record<string, number[]> = {};
  /** Counts and sizes, and nothing that was on the screen. */
  readonly figures: Record<string, number> = {};
  private screen!: Screen;

  constructor(
    private readonly device: Device & Inspector,
    private readonly reader: ScreenReader,
    /** The same phone over adb, where that is the driver. */
    private readonly adb: AdbDevice | undefined,
    private readonly signal?: AbortSignal,
  ) {}

  async *run(): AsyncGenerator<Finding, void> {
    const frames = await examine('frames', () => this.frames());
    yield frames;
    if (frames.status !== 'ok') return;
    const { adb } = this;
    if (adb) yield await examine('touches', () => this.touches(adb));
    try {
      const opened = await examine('open', () => this.open());
      yield opened;
      if (opened.status !== 'ok') return;
      yield await examine('read', () => this.read());
      yield await examine('scroll', () => this.scroll());
      const tapped = await examine('tap', () => this.tap());
      yield tapped;
      if (tapped.status === 'ok') yield await examine('type', () => this.type());
      yield await examine('keys', () => this.keys());
    } finally {
      // Also after an interrupt, so that no text is left in the search box.
      await this.device.setUp.stop(SETTINGS).catch(() => undefined);
    }
  }

  private async frames(): Promise<string> {
    for (let count = 0; count < CAPTURES; count++)
      this.screen = await this.timed('capture', () => this.device.capture(this.signal));
    const { width, height } = this.screen;
    Object.assign(this.figures, { width, height });
    const together = await Promise.all([1, 2, 3].map(() => this.device.capture(this.signal)));
    if (together.some((each) => each.width !== width || each.height !== height))
      throw unexpected('Screenshots that were taken at once differ in size.');
    return `Screenshots of ${width}x${height} arrive, also several at once.`;
  }

  private async touches({ shell }: AdbDevice): Promise<string | Result> {
    try {
      const source = await TouchSource.open(shell, this.signal);
      await this.timed('layout', () => source.layout(this.signal));
      return 'Its touchscreen and rotation can be read, as "ishift record" needs.';
    } catch (error) {
      if (error instanceof IshiftError) return problem(error, 'warning');
      throw error;
    }
  }

  private async open(): Promise<string> {
    // Settings would otherwise resume at the page where it was left.
    await this.timed('stop', () => this.device.setUp.stop(SETTINGS, this.signal));
    await this.refresh();
    await this.send('open', { kind: 'OPEN', app: SETTINGS });
    if (!(await this.isInSettings())) throw unexpected('Settings did not come to the front.');
    await this.refresh();
    if (isBlank(this.screen)) throw unexpected('The screenshot of Settings is black.');
    return 'Settings opens, and is seen to be in front.';
  }

  private async read(): Promise<string | Result> {
    const texts = await this.timed('views', () => this.device.visibleTexts(this.signal));
    if (!texts?.length)
      throw unexpected('The views of Settings could not be read, so text checks cannot work.');
    const { lines } = await this.timed('read', () => this.reader.read(this.screen, this.signal));
    const read = lines.filter(({ text }) => text.length > 3);
    const agreeing = read.filter((line) => texts.some((text) => hasPart(text, line.text))).length;
    Object.assign(this.figures, { texts: texts.length, lines: read.length, agreeing });
    const message = `Of ${read.length} lines read from the pixels, ${agreeing} are in its ${texts.length} texts.`;
    return agreeing > read.length / 2 ? message : problem(unexpected(message), 'warning');
  }

  private async scroll(): Promise<string> {
    for (const direction of ['down', 'up'] as const) {
      if (!(await this.act('scroll', { kind: 'SCROLL', direction })))
        throw unexpected(`A scroll ${direction} did not move the list of settings.`);
    }
    return 'The list scrolls down and up, and comes to rest.';
  }

  private async tap(): Promise<string | Result> {
    const box = searchBoxIn(await this.timed('tree', () => this.device.uiTree(this.signal)));
    if (!box)
      return problem(
        unexpected('Settings shows no search box, so tapping and typing were not tried.'),
        'warning',
      );
    const { x, y } = centreOf(box.bounds);
    // Views are measured in the size that `wm size` overrides.
    const { width, height } = (await this.adb?.inputSize(this.screen, this.signal)) ?? this.screen;
    if (!(await this.act('tap', { kind: 'CLICK', x: x / width, y: y / height })))
      throw unexpected('A tap on the search box changed nothing.');
    return 'A tap opens the search box.';
  }

  private async type(): Promise<string> {
    await this.act('type', { kind: 'TYPE', text: TEXT });
    const isShown = async (): Promise<boolean> =>
      (await this.device.uiTree(this.signal))?.some((node) => isField(node) && node.text.includes(TEXT)) ??
      false;
    if (!(await isShown())) throw unexpected('The text that was typed is not in the search box.');
    await this.act('clear', { kind: 'TYPE', text: '', replace: true });
    if (await isShown()) throw unexpected('The search box could not be emptied.');
    return 'Text arrives exactly, and is erased.';
  }

  private async keys(): Promise<string> {
    await this.act('key', { kind: 'PRESS', key: 'home' });
    if (await this.isInSettings()) throw unexpected('The home key did not leave Settings.');
    return 'The home key leaves Settings.';
  }

  /** Sends nothing unless Settings is in front. True if the screen changed. */
  private async act(kind: string, gesture: Gesture): Promise<boolean> {
    if (!(await this.isInSettings()))
      throw unexpected('Settings is no longer in front, so nothing was sent.');
    return this.send(kind, gesture);
  }

  private async send(kind: string, gesture: Gesture): Promise<boolean> {
    const { device, screen: before, signal } = this;
    await this.timed(kind, () => device.perform(gesture, before, signal));
    const { screen, changed } = await this.timed('settle', () => settle(device, before, { signal }));
    this.screen = screen;
    return changed;
  }

  private async refresh(): Promise<void> {
    this.screen = (await settle(this.device, undefined, { signal: this.signal })).screen;
  }

  private async isInSettings(): Promise<boolean> {
    return WITHIN_SETTINGS.test(
      (await this.timed('front', () => this.device.foregroundApp(this.signal))) ?? '',
    );
  }

  private async timed<Value>(kind: string, call: () => Promise<Value>): Promise<Value> {
    const start = performance.now();
    const value = await call();
    (this.times[kind] ??= []).push(Math.round(performance.now() - start));
    return value;
  }
}
