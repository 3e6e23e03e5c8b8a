import { Canvas, type Part, type Rect } from './canvas.js';
import type { Style } from './style.js';
import { isOverlay, type Page, type Widget } from './widgets.js';

export interface Layout {
  readonly parts: Part[];
  /** What is scrolled out of sight. */
  readonly above: Set<Widget | undefined>;
  readonly maxScroll: number;
  readonly hasMoreTabs: boolean;
}

const [BAR, KEYBOARD] = [56, 0.33];

function drawBar(
  canvas: Canvas,
  page: Page,
  { width, font, margin, title: form }: Style,
  top: number,
): number {
  const { up, title, actions, search } = page;
  const y = top + BAR / 2;
  const left = up ? 8 + canvas.spanOf(up) : margin;
  if (up) canvas.control(up, 4 + canvas.spanOf(up) / 2, y);
  const right = canvas.controls(actions, width - 6, y);
  if (!title) {
    if (search) canvas.field(search, left, top + 4, right - 6, 'hint');
    return (up ?? search ?? actions[0]) ? top + BAR + 6 : top + page.luck * 90;
  }
  top += BAR;
  if (form === 'large')
    top = 16 + canvas.text(title, 'main', title.label, [margin, top + 20, width - margin], font * 2);
  else if (form === 'centred')
    canvas.text(title, 'main', title.label, [left, y - font * 0.7, width - left], font * 1.15, 0.5);
  else canvas.text(title, 'main', title.label, [left + 6, y - font * 0.8, right], font * 1.3);
  return search ? canvas.field(search, margin, top, width - margin, 'hint') : top;
}

/** Gives whether some are out of sight on the right. */
function drawTabs(canvas: Canvas, { tabs, tabsScrolled }: Page, { width }: Style, y: number): boolean {
  const total = tabs.reduce((sum, tab) => sum + canvas.spanOf(tab) + 12, 0);
  const stretch = Math.max(1, width / total);
  let x = -Math.min(tabsScrolled * 0.7 * width, Math.max(0, total - width));
  for (const tab of tabs) {
    const span = (canvas.spanOf(tab) + 12) * stretch;
    if (x > -10 && x + span < width + 10) canvas.control(tab, x + span / 2, y);
    else if (x > 0 && x < width - 14)
      canvas.text(undefined, 'extra', tab.label.slice(0, (width - x) / 10), [x + 4, y - 8, width], 14);
    x += span;
  }
  return x > width + 10;
}

function drawBody(
  page: Page,
  style: Style,
  focus: Widget | undefined,
  [left, top, right, bottom]: Rect,
): Omit<Layout, 'hasMoreTabs'> {
  const canvas = new Canvas(style, focus);
  const foot = page.body.reduce((y: number, block) => canvas.block(block, left, y, right), top);
  const maxScroll = Math.max(0, foot - bottom);
  const scroll = Math.min(page.scroll, maxScroll);
  const above = new Set<Widget | undefined>();
  const parts = canvas.parts.filter(({ rect, widget }) => {
    [rect[1], rect[3]] = [rect[1] - scroll, rect[3] - scroll];
    if (rect[1] < top - 6) above.add(widget);
    return rect[1] >= top - 6 && rect[3] <= bottom + 6;
  });
  return { parts, above, maxScroll };
}

function drawKeyboard(canvas: Canvas, { width, keyboard }: Style, top: number, bottom: number): void {
  if (keyboard === 'whole') {
    canvas.parts.push({ role: 'extra', kind: 'keyboard', text: '', rect: [0, top, width, bottom] });
    return;
  }
  const pitch = (bottom - top) / 4;
  for (const [row, keys] of ['qWertyuiOp', 'aSdfghjkI', 'ZXCVbnm'].entries())
    for (const [at, key] of [...keys].entries())
      canvas.text(
        undefined,
        'extra',
        key,
        [((at + (10 - keys.length) / 2 + 0.35) * width) / 10, top + (row + 0.3) * pitch, width],
        20,
      );
  canvas.text(undefined, 'extra', '?123', [12, bottom - pitch * 0.7, width], 15);
  canvas.icon(undefined, 'extra', 'backspace', width - 30, bottom - 1.5 * pitch);
  canvas.icon(undefined, 'extra', 'reply', width - 30, bottom - pitch / 2);
}

function layPage(page: Page, style: Style, focus: Widget | undefined, bottom: number): Layout {
  const { width, margin } = style;
  const canvas = new Canvas(style, focus);
  let top = drawBar(canvas, page, style, style.top);
  const hasMoreTabs = page.tabs.length > 0 && drawTabs(canvas, page, style, (top += 48) - 24);
  if (page.frame === 'home' && style.boxesLead)
    canvas.field({ look: 'field', label: '', icon: 'search' }, 24, (bottom -= 62), width - 24, 'hint');
  if (page.foot.length > 0) canvas.block(page.foot, 0, (bottom -= page.frame === 'home' ? 76 : 62), width);
  if (page.floating) canvas.controls([page.floating], width - 22, bottom - 44);
  // A home page's icons gather at its foot.
  if (page.frame === 'home') top = Math.max(top, bottom - page.body.length * 112 - page.luck * 60);
  const body = drawBody(page, style, focus, [margin, top, width - margin, bottom]);
  return { ...body, parts: [...canvas.parts, ...body.parts], hasMoreTabs };
}

function panelOf(page: Page, style: Style, bottom: number): Rect {
  const { width } = style;
  const across = {
    dialog: Math.min(width - 56, 420),
    sheet: width,
    menu: 210,
    drawer: Math.min(width - 60, 310),
    folder: Math.min(width - 48, 320),
  };
  const span = across[page.frame as 'menu'];
  const canvas = new Canvas(style);
  const content = page.body.reduce((y: number, block) => canvas.block(block, 20, y, span - 20), 0);
  const height = Math.min(
    content + 28 + (page.title ? 44 : 0) + (page.foot.length > 0 ? 56 : 0),
    bottom - style.top - 40,
  );
  const spare = bottom - style.top - height;
  if (page.frame === 'drawer') return [0, style.top, span, bottom];
  if (page.frame === 'sheet') return [0, bottom - height, width, bottom];
  const top = style.top + spare * (page.frame === 'menu' ? Math.max(0, 2 * page.luck - 1) : 0.5);
  const left = page.frame === 'menu' && page.luck < 0.75 ? width - span - 6 : (width - span) / 2;
  return [left, top, left + span, top + height];
}

function layOverlay(
  page: Page,
  under: Part[],
  style: Style,
  focus: Widget | undefined,
  limit: number,
): Layout {
  const [left, top, right, bottom] = panelOf(page, style, limit);
  const canvas = new Canvas(style, focus);
  const start = page.title
    ? 8 +
      canvas.text(page.title, 'main', page.title.label, [left + 20, top + 18, right - 20], style.font * 1.25)
    : top + 10;
  canvas.controls(page.foot, right - 14, bottom - 30);
  const body = drawBody(page, style, focus, [
    left + 20,
    start,
    right - 20,
    bottom - (page.foot.length > 0 ? 56 : 0),
  ]);
  // Most menus have no scrim, and the reader misses some others.
  const hasScrim = (page.luck * 1000) % 1 < (page.frame === 'menu' || page.frame === 'folder' ? 0.3 : 0.88);
  const around = under.filter(
    ({ rect }) =>
      rect[1] > bottom || rect[3] < top || (rect[0] + rect[2]) / 2 < left || (rect[0] + rect[2]) / 2 > right,
  );
  if (hasScrim) for (const part of around) part.covered = true;
  return { ...body, parts: [...around, ...canvas.parts, ...body.parts], hasMoreTabs: false };
}

/** The screen that a stack of pages makes. */
export function layOut(stack: readonly Page[], style: Style, focus?: Widget): Layout {
  const { width, height } = style;
  const real = stack.at(-1)!.parts?.map((part) => {
    const rect = part.rect.map((side, at) => side * (at % 2 ? height : width)) as Rect;
    return { ...part, rect, checked: part.role === 'toggle' ? part.widget!.on : undefined };
  });
  if (real) return { parts: real, above: new Set(), maxScroll: 0, hasMoreTabs: false };
  const system = new Canvas(style);
  let bottom = height - style.bottom;
  if (style.hasNavigationBar)
    for (const [at, icon] of ['arrow_back', 'radio_button_unchecked', 'check_box_outline_blank'].entries())
      system.icon(undefined, 'extra', icon, width * (0.23 + 0.27 * at), height - 24);
  if (style.top > 0)
    system.text(
      undefined,
      'extra',
      `${Math.ceil(style.font) - 8}:${Math.round(style.margin) + 20}`,
      [style.margin, 5, width],
      13,
      style.chevrons ? 1 : 0,
    );
  if (focus && style.keyboard !== 'none') drawKeyboard(system, style, bottom - KEYBOARD * height, bottom);
  if (focus && style.keyboard !== 'none') bottom -= KEYBOARD * height;

  const front = stack.at(-1)!;
  const base = layPage(
    stack.findLast((page) => !isOverlay(page))!,
    style,
    focus,
    bottom,
  );
  const layout = isOverlay(front) ? layOverlay(front, base.parts, style, focus, bottom) : base;
  return { ...layout, parts: [...layout.parts, ...system.parts] };
}
