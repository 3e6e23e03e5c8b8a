import { type App, type Component, createApp, h, type VNode } from 'vue';
import { Node } from './node.js';

/** A property that holds a node is a slot. */
function toVue(node: Node | string): VNode | string {
  if (typeof node === 'string') return node;
  const { html, ...props } = node.props;
  const children = (): (VNode | string)[] => node.children.map(toVue);
  if (typeof node.tag === 'string')
    return html ? h(node.tag, { ...props, innerHTML: html }) : h(node.tag, props, children());
  const slots: Record<string, () => unknown> = node.children.length > 0 ? { default: children } : {};
  for (const [name, value] of Object.entries(props)) {
    if (!(value instanceof Node)) continue;
    slots[name] = () => toVue(value);
    delete props[name];
  }
  return h(node.tag as Component, props, slots);
}

/** Returns what takes it away again. */
export function mountVue(node: Node, container: Element, install?: (app: App) => void): () => void {
  const app = createApp({ render: () => toVue(node) });
  install?.(app);
  app.mount(container);
  return () => app.unmount();
}
