import { join } from 'node:path';
import { build } from 'esbuild';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { launchChromium } from '../../../datagen/web/chromium.js';
import type { Box, Gesture, Key, Point } from '../../../src/actions/action.js';
import { centreOf, fingerPath } from '../../../src/actions/geometry.js';
import type { Device, Inspector } from '../../../src/device/device.js';
import type { UiNode } from '../../../src/device/ui-tree.js';
import { visibleTextsOf } from '../../../src/device/visible-text.js';
import { decodeImage } from '../../../src/screen/image.js';
import type { Screen } from '../../../src/screen/screen.js';
import { ENTER_KEY } from './keyboard.js';
import type { Look, View } from './view.js';

export const WEB_APP = 'com.example.web';

export const USUAL_LOOK: Look = {
  library: 'vuetify',
  variant: 1,
  palette: 1,
  dark: false,
  font: 'Roboto',
  textScale: 1,
  width: 360,
  height: 780,
  density: 2,
};

/** For a run's options. The page is at rest whenever it is captured. */
export const AT_ONCE = { settling: { changeTimeoutMs: 0, quietMs: 0 }, waitMs: 0, checkPatienceMs: 0 };

/** A finger must cross this share of the screen to swipe a row. */
const LEAST_SWIPE = 0.25;

const STYLES = `
  html, body { margin: 0; height: 100%; overflow: hidden !important; }
  body, body * { font-family: var(--font), 'Noto Sans Thai', sans-serif !important; caret-animation: manual; }
  *, ::before, ::after { transition: none !important; scrollbar-width: none; }`;

const bundles = new Map<string, Promise<string[]>>();

/** The script and the styles of a library's page. */
function bundle(library: string): Promise<string[]> {
  const contents = `import { kit } from '../../../datagen/web/page/kits/${library}.js';
    import { widgets } from './widgets/${library}.js';
    import { show } from './page.js'; import { idsAt, tree } from './dom.js';
    globalThis.app = { show: (...given) => show({ ...kit, ...widgets }, ...given), idsAt, tree };`;
  const make = async () => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      outfile: join(import.meta.dirname, 'page.js'),
      nodePaths: [join(import.meta.dirname, '../../../datagen/web/node_modules')],
      write: false,
      bundle: true,
      define: { 'process.env.NODE_ENV': '"production"' },
      logLevel: 'error',
    });
    return outputFiles.map(({ text }) => text);
  };
  if (!bundles.has(library)) bundles.set(library, make());
  return bundles.get(library)!;
}

/**
 * A phone whose screen is a Chromium page, drawn with Vuetify or Ant Design Mobile. The test holds the app's
 * state: `app` is asked for its view again after each gesture. The DOM says what a touch hit, and gives the UI tree.
 */
export class WebPhone implements Device, Inspector {
  readonly serial = 'web';
  /** For a session: `sessionOn(phone.driven)`. */
  readonly driven = { name: this.serial, device: this };
  /** Each gesture, with the id of what it touched or typed into. A touch beside a dialog lands on `scrim`. */
  inputs: { gesture: Gesture; on?: string }[] = [];
  /** What has been typed into each field. */
  values: Record<string, string> = {};
  focus?: string;
  /** In CSS pixels. A page with another title starts at the top. */
  scroll = 0;
  /** False makes it a phone whose UI tree cannot be read. */
  hasTree = true;
  /** The package in front. An app may set another, as a link that leaves it would. */
  front = WEB_APP;
  look = USUAL_LOOK;
  readonly setUp = {
    install: async () => undefined,
    clear: async () => undefined,
    stop: async () => undefined,
    openLink: async (link: string) => this.app().onLink?.(link),
    markLog: async () => '',
    findCrash: async () => undefined,
    logTail: async () => '',
  };

  private app: () => View = () => ({ title: '', items: [] });
  private view?: View;
  private controls = new Map<string, Record<string, never>>();
  private drawn?: { key: string; screen: Promise<Screen> };
  private readonly tabs = new Map<string, { page: Page; tools: CDPSession }>();

  private constructor(private readonly browser: Browser) {}

  /** The caller closes it. Tests can share one, since `start` forgets the last app. */
  static async launch(): Promise<WebPhone> {
    return new WebPhone(await launchChromium());
  }

  start(app: () => View, look: Partial<Look> = {}): this {
    const fresh = { inputs: [], values: {}, focus: undefined, scroll: 0, hasTree: true, view: undefined };
    return Object.assign(this, fresh, { app, front: WEB_APP, look: { ...USUAL_LOOK, ...look } });
  }

  async capture(): Promise<Screen> {
    return { ...(await this.draw()) };
  }

  async perform(gesture: Gesture): Promise<void> {
    await this.draw();
    const point: Point | undefined =
      gesture.kind === 'SCROLL' ? fingerPath(gesture).from : 'x' in gesture ? gesture : undefined;
    const ids = point ? await this.idsAt(point) : [this.focus];
    const [on] = ids;
    const control = this.controls.get(on ?? '') ?? {};
    this.inputs.push({ gesture, on });
    // A gesture that a control has no use for goes to the one that holds it.
    const handler = (name: string) => ids.map((id) => this.controls.get(id ?? '')?.[name]).find(Boolean);
    const end = gesture.kind === 'SCROLL' ? fingerPath(gesture).to : 'to' in gesture ? gesture.to : point;
    const { popup, dialog } = this.view!;
    if (control.kind === 'slider' && end && !(gesture.kind === 'SCROLL' && point!.x === end.x)) {
      const [left, , right] = await this.boxOf(on!);
      control.onSlide?.(Math.min(1, Math.max(0, (end.x - left) / (right - left))));
    } else if (gesture.kind === 'DOUBLE_TAP' && handler('onDoubleTap')) {
      handler('onDoubleTap')();
    } else if ((gesture.kind === 'CLICK' || gesture.kind === 'DOUBLE_TAP') && !control.disabled) {
      if (control.kind === 'field' && !control.refusesFocus) this.focus = on;
      if (on === 'scrim') popup?.onDismiss();
      else if (on === ENTER_KEY) this.press('enter');
      else handler('onTap')?.();
    } else if (gesture.kind === 'TYPE' && on) {
      this.fill((gesture.replace ? '' : control.value) + gesture.text);
    } else if (gesture.kind === 'LONG_PRESS') {
      handler('onLongPress')?.();
    } else if (gesture.kind === 'DRAG') {
      const [onto] = await this.idsAt(gesture.to);
      if (onto) handler('onDrag')?.(onto);
    } else if (gesture.kind === 'SCROLL' || gesture.kind === 'SWIPE') {
      const across = end!.x - point!.x;
      if (Math.abs(across) >= LEAST_SWIPE) handler('onSwipe')?.(across < 0 ? 'left' : 'right');
      else if (!dialog && !popup) this.scroll += Math.round((point!.y - end!.y) * this.look.height);
    } else if (gesture.kind === 'PRESS') this.press(gesture.key);
  }

  idsAt({ x, y }: Point): Promise<string[]> {
    return this.call('idsAt', x, y);
  }

  async foregroundApp() {
    return this.front;
  }

  async uiTree() {
    return this.hasTree ? this.nodes() : undefined;
  }

  async windows() {
    return this.hasTree ? [{ nodes: await this.nodes() }] : undefined;
  }

  async visibleTexts() {
    const windows = await this.windows();
    return windows && visibleTextsOf(windows);
  }

  /** What is drawn, with its bounds in the screen's pixels, whether or not the phone has a tree. */
  async nodes(): Promise<UiNode[]> {
    await this.draw();
    return this.call('tree', this.front);
  }

  /** It throws if that control is not on the screen. */
  async boxOf(id: string): Promise<Box> {
    const node = (await this.nodes()).findLast((each) => each.id === id);
    if (!node) throw new Error(`"${id}" is not on the screen.`);
    const { width, height, density } = this.look;
    return node.bounds.map((side, at) => side / density / (at % 2 ? height : width)) as unknown as Box;
  }

  async pointOf(id: string): Promise<Point> {
    return centreOf(await this.boxOf(id));
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  private fill(value: string): void {
    const { onInput } = this.controls.get(this.focus!)!;
    if (onInput) onInput(value);
    else this.values[this.focus!] = value;
  }

  private press(key: Key): void {
    const { popup, onBack, onEnter } = this.view!;
    const field = this.controls.get(this.focus ?? '');
    if (key === 'back' && field && this.look.hasKeyboard) this.focus = undefined;
    else if (key === 'back') (popup?.onDismiss ?? onBack)?.();
    else if (key === 'delete' && field) this.fill(field.value.slice(0, -1));
    else if (key === 'enter') onEnter?.();
  }

  /** Gives each control its id, and each field what was typed into it. */
  private named(part) {
    if (Array.isArray(part)) return part.map((each) => this.named(each));
    if (typeof part !== 'object') return part;
    const copy = Object.fromEntries(Object.entries(part).map(([key, value]) => [key, this.named(value)]));
    copy.id ??= copy.text;
    if (copy.kind === 'field') copy.value = this.values[copy.id] ?? copy.value ?? '';
    if (copy.kind === 'calendar') {
      this.controls.set('Previous month', { onTap: () => copy.onTurn(-1) });
      this.controls.set('Next month', { onTap: () => copy.onTurn(1) });
      for (let day = 1; day <= 31; day++) this.controls.set(`day ${day}`, { onTap: () => copy.onDay(day) });
    }
    if (copy.id) this.controls.set(copy.id, copy);
    return copy;
  }

  private draw(): Promise<Screen> {
    this.controls = new Map();
    const [previous, view] = [this.view, this.named(this.app())];
    this.view = view;
    if (previous && previous.title !== view.title)
      [this.scroll, this.focus] = [0, view.items.find((item) => item.autofocus)?.id];
    if (this.look.hasKeyboard && (view.popup || view.dialog)) this.focus = undefined;
    const keyOf = () => JSON.stringify([this.look, view, this.scroll, this.focus]);
    const render = async (earlier?: { key: string; screen: Promise<Screen> }) => {
      const shown = await earlier?.screen;
      const { width, height, density: deviceScaleFactor } = this.look;
      const { tools } = await this.tab();
      await tools.send('Emulation.setDeviceMetricsOverride', {
        ...{ width, height, deviceScaleFactor },
        mobile: false,
      });
      this.scroll = await this.call('show', this.look, view, this.scroll, this.focus);
      this.drawn!.key = keyOf();
      // A scroll past the end changes nothing.
      if (shown && earlier!.key === keyOf()) return shown;
      const { data } = await tools.send('Page.captureScreenshot', { optimizeForSpeed: true });
      return decodeImage(Buffer.from(data, 'base64'), 'The page');
    };
    if (this.drawn?.key !== keyOf()) this.drawn = { key: keyOf(), screen: render(this.drawn) };
    return this.drawn.screen;
  }

  private async call<Result>(name: string, ...given: unknown[]): Promise<Result> {
    return (await this.tab()).page.evaluate(`app.${name}(...${JSON.stringify(given)})`);
  }

  private async tab() {
    const { library } = this.look;
    if (!this.tabs.has(library)) {
      const [script, styles] = await bundle(library);
      const page = await (await this.browser.newContext({ offline: true, viewport: null })).newPage();
      await page.setContent('<!doctype html><meta charset="utf-8"><body>');
      await page.addStyleTag({ content: styles + STYLES });
      await page.addScriptTag({ content: script });
      this.tabs.set(library, { page, tools: await page.context().newCDPSession(page) });
    }
    return this.tabs.get(library)!;
  }
}
