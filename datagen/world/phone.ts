import type { Verb } from '../../src/model/mini/vocabulary.js';
import { type Layout, layOut } from './layout.js';
import type { Style } from './style.js';
import { isLauncher, isOverlay, opened, type Page, type Widget, widgetsOf } from './widgets.js';

export interface Launcher {
  readonly pages: Page[];
  readonly drawer?: Page;
}

export interface Move {
  readonly verb: Verb;
  readonly widget?: Widget;
  readonly text?: string;
}

/** A made-up phone: a stack of pages, and what each gesture does to it. */
export class Phone {
  stack: Page[];
  focus?: Widget;
  /** How many more steps the page in front shows only a spinner for. */
  loading = 0;
  /** How long the next page that opens will load. */
  nextLoading = 0;
  layout!: Layout;

  /** Without a launcher, the home key does nothing, as in a kiosk. */
  constructor(
    readonly style: Style,
    first: Page,
    public launcher?: () => Launcher,
  ) {
    this.stack = [first];
  }

  get page(): Page {
    return this.stack.at(-1)!;
  }

  /** The first page of the app in front. */
  get root(): Page | undefined {
    return this.stack.find((page) => !isLauncher(page));
  }

  draw(): Layout {
    const { page, style } = this;
    const waiting: Page = {
      ...page,
      frame: 'page',
      search: undefined,
      tabs: [],
      foot: [],
      floating: undefined,
      body: [{ look: 'spinner', label: (page.luck * 100) % 1 < 0.3 ? 'Loading…' : '' }],
    };
    if (page.luck < 0.5) Object.assign(waiting, { title: undefined, up: undefined, actions: [] });
    return (this.layout =
      this.loading > 0
        ? layOut([{ ...waiting, actions: [] }], style)
        : layOut(this.stack, style, this.focus));
  }

  open(page: Page): void {
    if (!isOverlay(page) || this.page.frame === 'menu') while (isOverlay(this.page)) this.stack.pop();
    if (page.frame === 'section' && this.page.frame === 'section') this.stack.pop();
    this.stack.push(page);
    this.focus = page.autofocus;
    if (!isOverlay(page) && !isLauncher(page)) [this.loading, this.nextLoading] = [this.nextLoading, 0];
  }

  back(): boolean {
    this.focus = undefined;
    this.loading = 0;
    if (this.stack.length > 1) return !!this.stack.pop();
    return !isLauncher(this.page) && this.home();
  }

  /** Gives whether the screen changed. */
  perform({ verb, widget, text = '' }: Move): boolean {
    const { focus, page } = this;
    if (this.loading > 0 && verb !== 'home' && verb !== 'back') return this.loading-- > 0;
    switch (verb) {
      case 'tap':
        return this.tap(widget);
      case 'type':
      case 'append':
      case 'clear':
        if (!focus) return false;
        focus.typed = text;
        focus.value =
          (verb === 'append' ? (focus.value ?? '') : '') +
          text.replace(/\$\{(\w+)\}/g, 'kim.ito@example.net');
        return true;
      case 'enter':
        // A search that answers as it is typed has nothing left to do.
        if (page.luck < 0.35) return false;
        this.focus = undefined;
        return !!focus;
      case 'back':
        return this.back();
      case 'home':
        return this.home();
      case 'scroll-row-right':
        return this.layout.hasMoreTabs && ++page.tabsScrolled > 0;
      case 'scroll-up':
      case 'scroll-down':
        return this.scroll(verb === 'scroll-up' ? -1 : 1);
      case 'scroll-left':
      case 'scroll-right': {
        const pages = page.frame === 'home' ? this.launcher!().pages : [];
        const next = pages[pages.indexOf(page) + (verb === 'scroll-left' ? -1 : 1)];
        if (next) this.stack = [next];
        return !!next;
      }
      default:
        return verb !== 'wait';
    }
  }

  private home(): boolean {
    const first = this.launcher?.().pages[0];
    if (!first || this.page === first) return false;
    [this.stack, this.focus, this.loading] = [[first], undefined, 0];
    return true;
  }

  private scroll(way: 1 | -1): boolean {
    const { page, layout } = this;
    const drawer = page.frame === 'home' && way > 0 ? this.launcher!().drawer : undefined;
    if (drawer) this.open(drawer);
    const from = Math.min(page.scroll, layout.maxScroll);
    page.scroll = Math.max(
      0,
      Math.min(
        layout.maxScroll,
        from + way * this.style.height * (this.focus ? 0.25 : 0.4 + 0.15 * page.luck),
      ),
    );
    return !!drawer || page.scroll !== from;
  }

  private tap(widget?: Widget): boolean {
    if (!widget || !widgetsOf(this.page).includes(widget)) return isOverlay(this.page) && this.back();
    if (widget.disabled) return false;
    widget.taps = (widget.taps ?? 0) + 1;
    const [page, hadFocus] = [opened(widget), this.focus === widget];
    if (page) this.open(page);
    else if (widget.look === 'field') this.focus = widget;
    else if (widget.on !== undefined && widget.look !== 'radio') widget.on = !widget.on;
    else if (!widget.press) return false;
    widget.press?.(this);
    return !hadFocus;
  }
}
