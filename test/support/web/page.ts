import { Random } from '../../../datagen/random.js';
import type { Components, Kit } from '../../../datagen/web/page/kit.js';
import { div, h, type Node, row } from '../../../datagen/web/page/node.js';
import { randomTheme, type Theme } from '../../../datagen/web/page/theme.js';
import { keyboard } from './keyboard.js';
import type { Control, Item, Look, Popup, View } from './view.js';
import { glyph, type Widgets } from './widgets/widgets.js';

// Runs in the browser, and draws a view.

const ANT_FONT_SIZES = [9, 10, 11, 12, 13, 14, 15, 16, 17, 18];

type Library = Kit & Widgets;

let current: { look: string; kit: Library; ui: Components; theme: Theme } | undefined;
let mounted: string | undefined;
let unmount: (() => void) | undefined;

function dress(kit: Library, look: Look) {
  const random = new Random(look.palette);
  let theme = randomTheme(random);
  while (theme.dark !== look.dark) theme = randomTheme(random);
  const sizes = ANT_FONT_SIZES.map((size, at) => `--adm-font-size-${at + 1}:${size * look.textScale}px`);
  document.documentElement.style.cssText = `font-size:${16 * look.textScale}px;${sizes.join(';')}`;
  document.body.style.cssText = `--font:"${look.font}";background:${theme.background};color:${theme.text}`;
  return { look: JSON.stringify(look), kit, theme, ui: kit.components(new Random(look.variant), theme) };
}

const BADGE = `position:absolute;top:-6px;right:-8px;min-width:16px;padding:0 4px;border-radius:9px;
  box-sizing:border-box;background:#d32f2f;color:#fff;font-size:11px;line-height:16px;text-align:center`;

function control({ id, badge, style = '', ...facts }: Control, child: Node | string, layout = ''): Node {
  const props = { 'data-id': id, 'data-facts': JSON.stringify(facts) };
  return h(
    'div',
    { ...props, style: `position:relative;${layout};${style}` },
    child,
    badge && div(BADGE, badge),
  );
}

function draw(item: Item): Node {
  const { kit, ui, theme } = current!;
  switch (item.kind) {
    case 'text':
      return control(item, item.text);
    case 'icon':
      return control(item, glyph(item.path), 'padding:6px;flex:none');
    case 'select': {
      const { text: label, value } = item;
      return control(item, ui.field({ type: 'select', label, value, hinted: false, disabled: false }));
    }
    case 'calendar':
      return kit.calendar(item);
    case 'button':
      return control(
        item,
        ui.button({ look: 'filled', ...item, label: item.text }),
        item.wide ? '' : 'width:fit-content',
      );
    case 'field': {
      const { text: label, value = '', hinted = false, password } = item;
      const type = password ? 'password' : 'text';
      return control(item, ui.field({ type, label, value, hinted, disabled: false }));
    }
    case 'slider':
      return control(item, ui.slider(item.value * 100, false));
    case 'list': {
      const rows = item.rows.map(({ text, summary, lead, trail }) => ({
        title: text,
        summary,
        lead: lead && draw(lead),
        trail: trail && draw(trail),
      }));
      return h('div', { 'data-rows': JSON.stringify(item.rows), style: 'margin:0 -16px' }, ui.list(rows));
    }
    case 'across':
      return row('gap:12px;justify-content:space-between', item.items.map(draw));
    case 'card':
      return div(`padding:16px;border-radius:10px;border:1px solid ${theme.rule}`, stack(item.items, 10));
    default: {
      const { kind: type, checked, disabled = false, text: label } = item;
      return control(item, ui.toggle({ type, checked, disabled, label }), 'width:fit-content');
    }
  }
}

const stack = (items: readonly Item[], gap: number): Node =>
  div(`display:grid;grid-template-columns:100%;gap:${gap}px`, items.map(draw));

const MESSAGES = {
  snackbar: 'position:fixed;inset:auto 8px 16px;border-radius:4px;background:#323232;color:#fff',
  toast: 'position:fixed;left:50%;top:72%;translate:-50%;border-radius:20px;background:#444;color:#fff',
  banner: 'flex:none;background:#fdecea;color:#b3261e',
};

const POPUPS = {
  drawer: 'inset:0 auto 0 0;width:280px;padding-top:40px',
  menu: 'right:12px;top:84px;width:200px;border-radius:4px;box-shadow:0 3px 12px #0007',
  sheet: 'inset:auto 0 0;padding-bottom:16px;border-radius:12px 12px 0 0',
};

function overlay({ as, title, rows }: Popup): Node {
  const { theme } = current!;
  const style = `position:absolute;box-sizing:border-box;padding:0 16px;overflow:hidden;background:${theme.surface}`;
  return div(
    `position:fixed;inset:0;z-index:2000;background:${as === 'menu' ? 'none' : '#00000073'}`,
    h(
      'div',
      { id: 'popup', 'data-panel': '', style: `${style};${POPUPS[as]}` },
      title && div('padding:16px 0;font-size:1.125rem;font-weight:500', title),
      draw({ kind: 'list', rows }),
    ),
  );
}

function compose(view: View, showsKeyboard: boolean): Node {
  const { title, navigation, actions = [], items, floating, tabs, popup, dialog, message } = view;
  const { kit, ui, theme } = current!;
  const heading = div('flex:1;font-size:1.25rem;font-weight:500;padding:0 8px', title);
  const round = `box-sizing:border-box;width:56px;height:56px;border-radius:28px;display:grid;place-items:center;background:${theme.accent};color:${theme.onAccent}`;
  return div(
    `position:fixed;inset:0;display:flex;flex-direction:column;font-size:1rem;background:${theme.background};color:${theme.text}`,
    row(
      `flex:none;min-height:56px;margin-top:32px;padding:0 8px;gap:8px`,
      navigation && draw(navigation),
      heading,
      actions.map(draw),
    ),
    message &&
      div(
        `padding:14px 16px;font-size:.875rem;z-index:9;${MESSAGES[message.as ?? 'snackbar']}`,
        message.text,
      ),
    h('div', { id: 'scroller', style: 'flex:1;overflow:auto;padding:8px 16px 88px' }, stack(items, 16)),
    showsKeyboard ? keyboard(theme.dark) : tabs && kit.tabs(tabs),
    floating &&
      !showsKeyboard &&
      draw({
        ...floating,
        style: `position:fixed;right:16px;bottom:${tabs ? 76 : 24}px;${round};${floating.style ?? ''}`,
      }),
    popup && overlay(popup),
    dialog &&
      ui.dialog({
        title: dialog.title,
        body: stack(dialog.items ?? [], 12),
        actions: dialog.actions.map(({ text }) => text),
      }),
  );
}

/** The kits draw rows and a dialog's buttons themselves, so these get their ids afterwards. */
function tag(kit: Library, { dialog, tabs = [], popup }: View): void {
  const name = (element: HTMLElement, { id, style = '', ...facts }: Control): void => {
    Object.assign(element.dataset, { id, facts: JSON.stringify({ kind: 'button', ...facts }) });
    element.style.cssText += style;
  };
  for (const list of document.querySelectorAll<HTMLElement>('[data-rows]')) {
    const rows = JSON.parse(list.dataset.rows!);
    list
      .querySelectorAll<HTMLElement>('.v-list-item, .adm-list-item')
      .forEach((each, at) => name(each, { ...rows[at], kind: 'row' }));
  }
  document.querySelectorAll<HTMLElement>(kit.tab).forEach((each, at) => name(each, tabs[at]!));
  for (const [id, part] of kit.calendarParts()) name(part, { id });
  const anchor = popup?.under && document.querySelector(`[data-id="${CSS.escape(popup.under)}"]`);
  if (anchor) {
    const [menu, { left, width, bottom }] = [
      document.getElementById('popup')!,
      anchor.getBoundingClientRect(),
    ];
    const top = Math.min(bottom, innerHeight - menu.offsetHeight - 8);
    menu.style.cssText += `;left:${left}px;width:${width}px;top:${top}px`;
  }
  const panel = document.querySelector<HTMLElement>(kit.parts.panel!);
  if (!panel || !dialog) return;
  panel.dataset.panel = '';
  panel.querySelectorAll('[data-mark]').forEach((mark, at) => {
    name(mark.closest('button') ?? mark.querySelector('button')!, dialog.actions[at]!);
  });
}

async function settle(frames: number): Promise<void> {
  for (; frames > 0; frames--) {
    await new Promise(requestAnimationFrame);
    // Vuetify floats a field's label only once its animation has finished. An endless one cannot finish.
    for (const animation of document.getAnimations())
      animation[animation.effect!.getComputedTiming().endTime === Infinity ? 'cancel' : 'finish']();
  }
}

async function mount(kit: Library, look: Look, view: View, showsKeyboard: boolean): Promise<void> {
  unmount?.();
  document.body.replaceChildren(document.createElement('div'));
  if (current?.look !== JSON.stringify(look)) current = dress(kit, look);
  unmount = current.ui.mount(compose(view, showsKeyboard), document.body.firstElementChild!);
  // A library's dialog comes in steps, and takes the focus when it has come.
  await settle(view.dialog ? 6 : 1);
  tag(kit, view);
}

export async function show(kit: Library, look: Look, view: View, scroll: number, focus?: string) {
  const showsKeyboard = !!(look.hasKeyboard && focus);
  const key = JSON.stringify([look, view, showsKeyboard]);
  if (key !== mounted) await mount(kit, look, view, showsKeyboard);
  mounted = key;
  const scroller = document.getElementById('scroller')!;
  scroller.scrollTop = scroll;
  (document.activeElement as HTMLElement | null)?.blur();
  const input = document.querySelector<HTMLInputElement>(`[data-id="${CSS.escape(focus ?? '')}"] input`);
  input?.focus({ preventScroll: true });
  input?.setSelectionRange(input.value.length, input.value.length);
  await settle(input ? 3 : 1);
  return scroller.scrollTop;
}
