import { overlap, type Rect, type View } from './view.js';

// eslint-disable-next-line no-control-regex -- XML cannot hold these, and uiautomator writes a dot for each.
const UNWRITABLE = /[\x00-\x08\x0b\x0c\x0e-\x1f]/g;

function escape(value: unknown): string {
  return String(value)
    .replace(UNWRITABLE, '.')
    .replace(/[&<>"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A view that only decorates has no place in the hierarchy. */
const isListed = (view: View) => view.text ?? view.description ?? view.children ?? view.onTap ?? view.widget;

export interface Window {
  readonly view: View;
  readonly packageName: string;
  readonly type: 'TYPE_APPLICATION' | 'TYPE_INPUT_METHOD' | 'TYPE_SYSTEM';
  readonly focused?: boolean;
  /** Its name in `dumpsys window`. Without it, that of the app's activity. */
  readonly title?: string;
}

/** The focused window, or all of them: as `uiautomator dump --windows` writes them, or as Appium does. */
export type DumpForm = 'active' | 'windows' | 'appium-windows';

/** `windows` go from the bottom up. `scale` is pixels for each dp. */
export function dumpWindows(windows: readonly Window[], form: DumpForm, scale: number): string {
  const corner = (x: number, y: number) => `[${Math.round(x * scale)},${Math.round(y * scale)}]`;
  const boundsOf = ({ x, y, w, h }: Rect) => corner(x, y) + corner(x + w, y + h);

  function node(view: View, index: number, clip: Rect, packageName: string): string {
    const box = overlap(view.box, clip);
    if (!box) return '';
    const attributes = Object.entries({
      index,
      text: view.text ?? '',
      'resource-id': view.id ?? '',
      class: `android.widget.${view.widget ?? (view.text ? 'TextView' : view.icon ? 'ImageView' : 'FrameLayout')}`,
      package: packageName,
      'content-desc': view.description ?? '',
      checkable: view.checked !== undefined,
      checked: !!view.checked,
      clickable: !!view.onTap,
      enabled: !view.disabled,
      focusable: !!view.onTap,
      focused: !!view.focused,
      scrollable: !!view.scrollable,
      'long-clickable': !!view.onLongPress,
      password: !!view.password,
      selected: false,
      bounds: boundsOf(box),
    }).map(([name, value]) => `${name}="${escape(value)}"`);
    // A field's children only draw the text that it already states.
    const children = view.widget === 'EditText' ? [] : (view.children ?? []).filter(isListed);
    return `<node ${attributes.join(' ')}>${children.map((child, at) => node(child, at, box, packageName)).join('')}</node>`;
  }

  const declaration = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";
  const hierarchy = (roots: readonly Window[]): string =>
    `<hierarchy rotation="0">${roots.map(({ view, packageName }, at) => node(view, at, view.box, packageName)).join('')}</hierarchy>`;
  if (form === 'active') return declaration + hierarchy(windows.filter(({ focused }) => focused));
  if (form === 'appium-windows') return declaration + hierarchy(windows.toReversed());
  const elements = windows.map((window, layer) => {
    const { view, type, focused = false } = window;
    return `<window bounds="${boundsOf(view.box)}" active="${focused}" focused="${focused}" layer="${layer}" type="${type}">${hierarchy([window])}</window>`;
  });
  return `${declaration}<displays><display id="0">${elements.reverse().join('')}</display></displays>`;
}
