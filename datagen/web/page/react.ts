import { createElement, type ElementType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Node } from './node.js';

function styleOf(text: string): Record<string, string> {
  const declarations = text.split(';').flatMap((each) => (each.includes(':') ? [each.split(/:(.*)/s)] : []));
  const camel = (name: string): string =>
    name.startsWith('--') ? name : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(declarations.map(([name, value]) => [camel(name!.trim()), value!]));
}

export function toReact(node: Node | string): ReactNode {
  if (typeof node === 'string') return node;
  const props = Object.entries(node.props).map(([name, value]): [string, unknown] => {
    if (name === 'style' && typeof value === 'string') return [name, styleOf(value)];
    if (name === 'html') return ['dangerouslySetInnerHTML', { __html: value }];
    return [name === 'class' ? 'className' : name, value instanceof Node ? toReact(value) : value];
  });
  return createElement(node.tag as ElementType, Object.fromEntries(props), ...node.children.map(toReact));
}

/** Returns what takes it away again. */
export function mountReact(node: Node, container: Element): () => void {
  const root = createRoot(container);
  flushSync(() => root.render(toReact(node)));
  return () => root.unmount();
}
