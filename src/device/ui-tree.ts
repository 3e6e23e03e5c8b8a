import { XMLParser } from 'fast-xml-parser';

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
  readonly checked: boolean;
  readonly focused: boolean;
  readonly password: boolean;
  /** Left, top, right and bottom, in pixels. */
  readonly bounds: readonly [number, number, number, number];
}

/** With `preserveOrder`, an element is its tag's name mapped to its children, plus its attributes. */
type XmlElement = Record<string, unknown> & { ':@'?: Record<string, string | undefined> };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  trimValues: false,
  htmlEntities: true,
  maxNestedTags: 1000,
});

function* nodesIn(elements: XmlElement[]): Generator<UiNode> {
  for (const { ':@': attributes, ...content } of elements) {
    if (attributes?.bounds) {
      const [left = 0, top = 0, right = 0, bottom = 0] = attributes.bounds.match(/-?\d+/g)?.map(Number) ?? [];
      yield {
        id: attributes['resource-id'] ?? '',
        text: attributes.text ?? '',
        description: attributes['content-desc'] ?? '',
        hint: attributes.hint,
        className: attributes.class ?? '',
        packageName: attributes.package ?? '',
        clickable: attributes.clickable === 'true',
        checked: attributes.checked === 'true',
        focused: attributes.focused === 'true',
        password: attributes.password === 'true',
        bounds: [left, top, right, bottom],
      };
    }
    for (const children of Object.values(content)) {
      if (Array.isArray(children)) yield* nodesIn(children as XmlElement[]);
    }
  }
}

/** Every view, parents first. Undefined unless `output` holds a whole hierarchy. */
export function parseUiTree(output: string): UiNode[] | undefined {
  const closing = '</hierarchy>';
  const [start, end] = [output.indexOf('<hierarchy'), output.lastIndexOf(closing)];
  if (start < 0 || end < start) return undefined;
  try {
    return [...nodesIn(parser.parse(output.slice(start, end + closing.length)) as XmlElement[])];
  } catch {
    return undefined;
  }
}

export function textsOf(nodes: readonly UiNode[]): string[] {
  return nodes.flatMap(({ text, description }) => [text, description]).filter((text) => text !== '');
}
