import type { Box } from '../../../src/actions/action.js';
import {
  ASCENT,
  DESCENT,
  intersection,
  type Labels,
  type LineLabel,
  type Role,
  scaled,
  type ShapeLabel,
  visible,
} from '../../vision/labels.js';
import type { Kit } from './kit.js';
import { LAYERS, type Mark } from './node.js';
import { linesOfInput, linesOfText, type TextLine } from './text-lines.js';

interface Context {
  readonly layer: number;
  readonly clip: Box;
  readonly mark?: Mark;
}

const ICONS = 'svg, .van-icon';

const boxOf = (element: Element): Box => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
};

/** As they are drawn, through shadow roots and slots. */
function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

export const descendants = (element: Element): Element[] =>
  childrenOf(element).flatMap((child) => (child instanceof Element ? [child, ...descendants(child)] : []));

function hasEdge(element: Element): boolean {
  const { backgroundColor, backgroundImage, borderLeftWidth, borderLeftColor, opacity } =
    getComputedStyle(element);
  const shows = (colour: string): boolean => !/(, 0|\/ 0)\)$/.test(colour);
  const outlined = parseFloat(borderLeftWidth) > 0 && shows(borderLeftColor);
  return opacity !== '0' && (shows(backgroundColor) || backgroundImage !== 'none' || outlined);
}

function roleOf(text: string, mark: Mark | undefined): Role {
  if (mark?.kind === 'button') return 'button';
  if (mark?.kind !== 'field') return 'text';
  if (text === mark.value) return 'value';
  return text === mark.text ? 'label' : 'text';
}

/** Reads the truth about the page from its DOM. */
export function labelPage({ parts }: Kit): Labels {
  const lines: [LineLabel, Context][] = [];
  const shapes: [ShapeLabel, Context][] = [];
  const covers: [Box, number][] = [];

  const addLines = (found: readonly TextLine[], role: Role, context: Context): void =>
    found.forEach(({ text, left, right, baseline, em }, index) => {
      const box: Box = [left, baseline - ASCENT * em, right, baseline + DESCENT * em];
      lines.push([{ text, box, role, continues: index > 0, enabled: context.mark?.enabled }, context]);
    });

  function addControl(wrapper: Element, mark: Mark, context: Context): void {
    const inside = descendants(wrapper).filter((each) => each.getBoundingClientRect().width > 0);
    const partOf = (kind: ShapeLabel['kind']): Element | undefined =>
      inside.find((each) => each.matches(`${parts[kind] ?? '.none'}, [data-part=${kind}]`));
    const part = partOf(mark.kind) ?? inside[0];
    if (!part) return;
    const bare = mark.kind === 'button' && !inside.some(hasEdge);
    shapes.push([{ ...mark, box: boxOf(part), bare }, context]);
    if (mark.kind !== 'slider') return;
    const [left, top, right, bottom] = boxOf(part);
    const thumb = partOf('thumb');
    const across = left + (right - left) * Number(mark.value);
    const place = thumb ? boxOf(thumb) : ([across, top, across, bottom] as const);
    const [x, y] = [(place[0] + place[2]) / 2, (place[1] + place[3]) / 2];
    // A track may be two pixels thick, so each slider gets the height of a thumb.
    shapes.at(-1)![0] = { ...mark, box: [left, y - 10, right, y + 10] };
    shapes.push([{ kind: 'thumb', box: [x - 9, y - 9, x + 9, y + 9] }, context]);
  }

  function visit(element: Element, outer: Context): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || Number(style.opacity) < 0.1 || element.matches('option, style')) return;
    const shown = style.visibility === 'visible';
    const name = element.matches(parts.panel ?? '.none') ? 'panel' : element.getAttribute('data-layer');
    const layer = name ? LAYERS[name as keyof typeof LAYERS] : outer.layer;
    if (name) covers.push([boxOf(element), layer]);
    const clip = style.position === 'fixed' ? screenBox() : outer.clip;
    const own = element.getAttribute('data-mark');
    const mark = own ? (JSON.parse(own) as Mark) : outer.mark;
    const clips = style.overflowX !== 'visible' && style.display !== 'contents' && element !== document.body;
    const context = { layer, mark, clip: clips ? intersection(clip, boxOf(element)) : clip };
    if (layer === LAYERS.keyboard) return;
    if (own) addControl(element, mark!, context);
    if (element.matches(ICONS)) {
      const decorates = mark && mark.kind !== 'button' && mark.kind !== 'field';
      if (shown && !decorates)
        shapes.push([
          { kind: 'icon', box: boxOf(element) },
          { ...context, clip },
        ]);
      return;
    }
    if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) {
      if (mark?.kind !== 'field') return;
      const role = element.value ? 'value' : 'label';
      return addLines(linesOfInput(element), role, { ...context, clip });
    }
    for (const child of childrenOf(element)) {
      if (child instanceof Element) visit(child, context);
      else if (child instanceof Text && shown)
        addLines(linesOfText(child, style), roleOf(child.data.trim(), mark), context);
    }
  }

  visit(document.body, { layer: 0, clip: screenBox() });
  const above = (layer: number): Box[] => covers.filter(([, own]) => own > layer).map(([box]) => box);
  const on = (layer: number): Box | undefined => covers.find(([, own]) => own === layer)?.[0];
  const labels = {
    lines: lines.flatMap(([line, { clip, layer }]) => visible(line, clip, above(layer))),
    shapes: shapes.flatMap(([shape, { clip, layer }]) => visible(shape, clip, above(layer))),
    panel: on(LAYERS.panel),
    keyboard: on(LAYERS.keyboard),
  };
  return scaled(labels, innerWidth, innerHeight);
}

const screenBox = (): Box => [0, 0, innerWidth, innerHeight];
