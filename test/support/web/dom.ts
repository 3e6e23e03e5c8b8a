import type { Bounds, UiNode } from '../../../src/device/ui-tree.js';

// Runs in the browser, and tells the truth about what is drawn.

const CLASSES = {
  field: 'EditText',
  switch: 'Switch',
  checkbox: 'CheckBox',
  radio: 'RadioButton',
  select: 'Spinner',
  slider: 'SeekBar',
  text: 'TextView',
};

/** The control that a touch at a point, in 0..1, lands on, and then those that hold it. */
export function idsAt(x: number, y: number): string[] {
  const hit = document.elementFromPoint(x * innerWidth, y * innerHeight);
  const isScrim = document.querySelector('[data-panel]') && !hit?.closest('[data-panel]');
  if (isScrim) return ['scrim'];
  const ids: string[] = [];
  for (let at = hit; at; at = at.parentElement) ids.push(at.getAttribute('data-id') ?? '');
  return ids.filter(Boolean);
}

/** The views as a WebView would list them. A dialog is in the page's own window. */
export function tree(packageName: string): UiNode[] {
  const nodes: UiNode[] = [];
  const add = ({ left, top, right, bottom }: DOMRect, depth: number, facts: Partial<UiNode>): void => {
    if (right <= left || bottom <= 0 || top >= innerHeight) return;
    const bounds = [left, top, right, bottom].map((side) => Math.round(side * devicePixelRatio));
    const flags = { clickable: false, checked: false, focused: false, password: false, scrollable: false };
    const plain = { id: '', text: '', description: '', className: 'android.view.View', displayed: true };
    nodes.push({ ...flags, ...plain, packageName, depth, bounds: bounds as unknown as Bounds, ...facts });
  };
  const visit = (node: Node, depth: number): void => {
    if (node instanceof Text && node.data.trim()) {
      const range = new Range();
      range.selectNode(node);
      add(range.getBoundingClientRect(), depth, { text: node.data, className: 'android.widget.TextView' });
    }
    if (!(node instanceof HTMLElement) || getComputedStyle(node).visibility === 'hidden') return;
    const { id, facts, panel } = node.dataset;
    const before = nodes.length;
    if (panel !== undefined) {
      add(document.body.getBoundingClientRect(), depth, { clickable: true });
      add(node.getBoundingClientRect(), depth + 1, { className: 'android.app.Dialog' });
    } else if (node.id === 'scroller') add(node.getBoundingClientRect(), depth, { scrollable: true });
    else if (facts) {
      const { kind, text, checked = false, value = '', password = false, disabled } = JSON.parse(facts);
      add(node.getBoundingClientRect(), depth, {
        id,
        className: `android.widget.${CLASSES[kind] ?? 'Button'}`,
        clickable: kind !== 'text',
        description: kind === 'icon' ? text : '',
        checked,
        enabled: !disabled,
        ...(kind === 'field' && {
          text: password ? '•'.repeat(value.length) : value,
          hint: text,
          password,
          focused: node.contains(document.activeElement),
        }),
      });
      if (kind === 'field') return;
    }
    const added = nodes.length - before;
    for (const child of node.childNodes) visit(child, depth + added);
  };
  add(document.body.getBoundingClientRect(), 0, { className: 'android.webkit.WebView' });
  visit(document.body, 1);
  return nodes;
}
