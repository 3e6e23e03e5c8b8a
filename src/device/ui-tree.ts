import { createRequire } from 'node:module';
import type * as FastXml from 'fast-xml-parser';

/** Left, top, right and bottom, in pixels. */
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export const areaOf = ([left, top, right, bottom]: Bounds): number =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

/** One view of a UiAutomator hierarchy. */
export interface UiNode {
  /** Such as `android:id/button1`. */
  readonly id: string;
  readonly text: string;
  readonly description: string;
  /** What a field shows while it is empty. Older phones do not say. */
  readonly hint?: string;
  readonly className: string;
  readonly packageName: string;
  readonly clickable: boolean;
  readonly checkable?: boolean;
  readonly checked: boolean;
  readonly enabled?: boolean;
  readonly focused: boolean;
  readonly password: boolean;
  readonly scrollable: boolean;
  /** False if Android says that it cannot be seen. Most dumps leave such views out. */
  readonly displayed: boolean;
  readonly bounds: Bounds;
  /** The number of its ancestors. */
  readonly depth: number;
}

/** One window's views, parents first. Only `uiautomator dump --windows` gives more than the views. */
export interface UiWindow {
  readonly nodes: readonly UiNode[];
  /** Such as `TYPE_APPLICATION`. */
  readonly type?: string;
  readonly focused?: boolean;
  /** A window with a higher layer lies on top. */
  readonly layer?: number;
  readonly bounds?: Bounds;
}

/** With `preserveOrder`, an element is its tag's name mapped to its children, plus its attributes. */
type XmlElement = Record<string, unknown> & { ':@'?: Record<string, string | undefined> };

/** Its CommonJS build is one file, which loads in a sixth of the time. */
const { XMLParser } = createRequire(import.meta.url)('fast-xml-parser') as typeof FastXml;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  trimValues: false,
  htmlEntities: true,
  maxNestedTags: 1000,
});

const childrenOf = (element: XmlElement): XmlElement[] =>
  Object.values(element).filter(Array.isArray).flat() as XmlElement[];

function boundsOf(text = ''): Bounds {
  const [left = 0, top = 0, right = 0, bottom = 0] = text.match(/-?\d+/g)?.map(Number) ?? [];
  return [left, top, right, bottom];
}

function* nodesIn(element: XmlElement, depth = 0): Generator<UiNode> {
  const attributes = element[':@'];
  if (!attributes) return;
  yield {
    id: attributes['resource-id'] ?? '',
    text: attributes.text ?? '',
    description: attributes['content-desc'] ?? '',
    hint: attributes.hint,
    className: attributes.class ?? '',
    packageName: attributes.package ?? '',
    clickable: attributes.clickable === 'true',
    checkable: attributes.checkable === 'true',
    checked: attributes.checked === 'true',
    enabled: attributes.enabled !== 'false',
    focused: attributes.focused === 'true',
    password: attributes.password === 'true',
    scrollable: attributes.scrollable === 'true',
    displayed: (attributes.displayed ?? attributes['visible-to-user']) !== 'false',
    bounds: boundsOf(attributes.bounds),
    depth,
  };
  for (const child of childrenOf(element)) yield* nodesIn(child, depth + 1);
}

/** Appium puts each window's root view under one `hierarchy`. Android puts a `hierarchy` in each `window`. */
function windowsIn(element: XmlElement, parent?: XmlElement): UiWindow[] {
  if (!('hierarchy' in element)) return childrenOf(element).flatMap((child) => windowsIn(child, element));
  const window = parent?.[':@'];
  const facts = window && {
    type: window.type,
    focused: window.focused === 'true',
    layer: Number(window.layer),
    bounds: boundsOf(window.bounds),
  };
  return childrenOf(element)
    .map((root) => ({ ...facts, nodes: [...nodesIn(root)] }))
    .filter(({ nodes }) => nodes.length > 0);
}

/** The windows of the display that is in use. Undefined unless `output` holds a whole dump with a view in it. */
export function parseWindows(output: string): UiWindow[] | undefined {
  const tag = output.includes('<displays') ? 'displays' : 'hierarchy';
  const [start, end] = [output.indexOf(`<${tag}`), output.lastIndexOf(`</${tag}>`)];
  if (start < 0 || end < start) return undefined;
  try {
    const [root] = parser.parse(`${output.slice(start, end)}</${tag}>`) as [XmlElement];
    const displays = (tag === 'displays' ? childrenOf(root) : [root])
      .map((display) => windowsIn(display))
      .filter((windows) => windows.length > 0);
    return displays.find((windows) => windows.some(({ focused }) => focused)) ?? displays[0];
  } catch {
    return undefined;
  }
}

/** Every view, parents first. Undefined unless `output` holds a whole dump. */
export function parseUiTree(output: string): UiNode[] | undefined {
  return parseWindows(output)?.flatMap(({ nodes }) => nodes);
}

export const isField = ({ className, password }: Pick<UiNode, 'className' | 'password'>): boolean =>
  password || /EditText|AutoComplete/.test(className);

export const focusedField = (nodes: readonly UiNode[] = []): UiNode | undefined =>
  nodes.findLast((node) => node.focused && isField(node));

/** Android shows the last character of a password for a moment. */
export const isMasked = ({ text }: Pick<UiNode, 'text'>): boolean => /^[•●*]+.?$/su.test(text);

export function textsOf(nodes: readonly UiNode[]): string[] {
  return nodes.flatMap(({ text, description }) => [text, description]).filter((text) => text !== '');
}
