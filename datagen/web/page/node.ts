import type { ShapeKind } from '../../vision/labels.js';

export type Props = Record<string, unknown>;
export type Child = Node | string | false | undefined | readonly Child[];

/** A tree that React or Vue then renders. `tag` is an HTML tag's name, or a library's component. */
export class Node {
  constructor(
    readonly tag: unknown,
    readonly props: Props,
    readonly children: readonly (Node | string)[],
  ) {}
}

export const flattened = (child: Child): (Node | string)[] =>
  child instanceof Node || typeof child === 'string' ? [child] : (child || []).flatMap(flattened);

export const h = (tag: unknown, props: Props = {}, ...children: Child[]): Node =>
  new Node(tag, props, flattened(children));

export const div = (style: string, ...children: Child[]): Node => h('div', { style }, ...children);

export const row = (style: string, ...children: Child[]): Node =>
  div(`display:flex;align-items:center;${style}`, ...children);

/** The truth about a control, which the DOM then gives a place. */
export interface Mark {
  readonly kind: ShapeKind;
  readonly text?: string;
  readonly value?: string | number;
  readonly checked?: boolean;
  readonly focused?: boolean;
  readonly enabled?: boolean;
}

export const marked = (mark: Mark, ...children: Child[]): Node =>
  h('div', { style: 'display:contents', 'data-mark': JSON.stringify(mark) }, ...children);

/** What lies on a higher layer hides what lies on a lower one. */
export const LAYERS = { bar: 1, floating: 2, menu: 3, panel: 4, system: 5, keyboard: 6 } as const;

export const layer = (name: keyof typeof LAYERS, style: string, ...children: Child[]): Node =>
  h(
    'div',
    {
      'data-layer': name,
      style: `position:fixed;box-sizing:border-box;z-index:${LAYERS[name] > LAYERS.panel ? 99990 + LAYERS[name] : LAYERS[name] * 10};${style}`,
    },
    ...children,
  );

export const markedButton = (text: string, button: Node): Node =>
  marked({ kind: 'button', text, enabled: true }, button);
