import { isTouch, type Box, type Gesture, type Key, type Point } from '../../actions/action.js';
import { holds } from '../../device/touches/layout.js';
import type { UiNode } from '../../device/ui-tree.js';
import type { Size } from '../../screen/screen.js';
import { isField } from '../fields.js';
import { escapePlaceholders } from '../secrets.js';

/** A view that covers more of the screen than this is a list or a page, and its text names no target. */
const MAX_TARGET_SHARE = 0.3;
const MAX_LABEL_LENGTH = 60;

const KEY_INTENTS: Partial<Record<Key, string>> = {
  back: 'go back',
  home: 'go home',
  recents: 'show recent apps',
};
const VERBS = {
  CLICK: 'tap',
  LONG_PRESS: 'long press',
  DOUBLE_TAP: 'double tap',
  DRAG: 'drag',
};

/** A target that is this share of the screen's width is a row. */
const ROW_SHARE = 0.6;

const areaOf = ({ bounds: [left, top, right, bottom] }: UiNode): number => (right - left) * (bottom - top);

const isSlider = ({ className }: UiNode): boolean => /SeekBar|Slider/.test(className);

export const isLarge = (node: UiNode, { width, height }: Size): boolean =>
  areaOf(node) > MAX_TARGET_SHARE * width * height;

export const isWithin = ({ bounds: a }: UiNode, { bounds: b }: UiNode): boolean =>
  a[0] >= b[0] && a[1] >= b[1] && a[2] <= b[2] && a[3] <= b[3];

/** The views under a point that could be its target: the clickable ones first, and the smallest first of those. */
export function targetsAt(nodes: readonly UiNode[], { x, y }: Point, { width, height }: Size): UiNode[] {
  return nodes
    .filter((node) => holds(node.bounds, x * width, y * height) && !isLarge(node, { width, height }))
    .sort((a, b) => Number(b.clickable) - Number(a.clickable) || areaOf(a) - areaOf(b));
}

/** A view's own words, or else the first of those inside it: a row's title comes before its summary. */
export function labelOf(target: UiNode, nodes: readonly UiNode[], quotesFields = true): string | undefined {
  const wordsOf = (node: UiNode): string => {
    const isPrivate = isField(node) && (!quotesFields || /[•●*]/.test(node.text));
    return ((isPrivate ? '' : node.text) || node.description).trim().split('\n', 1)[0] ?? '';
  };
  const inside = nodes.slice(nodes.indexOf(target)).filter((node) => isWithin(node, target));
  const words = inside.map(wordsOf).find(Boolean);
  return words && escapePlaceholders([...words].slice(0, MAX_LABEL_LENGTH).join(''));
}

function fingerDirection({ x, y, to }: Point & { to: Point }, { width, height }: Size): string {
  const [dx, dy] = [(to.x - x) * width, (to.y - y) * height];
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

/** A stroke across a row or a slider is meant for it, and must follow it in a replay. Any other moves the page. */
export function asAimed(gesture: Gesture, nodes: readonly UiNode[], size: Size): Gesture {
  if (gesture.kind !== 'SCROLL' || !gesture.finger || ['up', 'down'].includes(gesture.direction))
    return gesture;
  const { from, to } = gesture.finger;
  const isMeant = (node: UiNode): boolean =>
    isSlider(node) ||
    (node.clickable && !node.scrollable && node.bounds[2] - node.bounds[0] >= ROW_SHARE * size.width);
  return targetsAt(nodes, from, size).some(isMeant) ? { kind: 'SWIPE', ...from, to } : gesture;
}

/** A gesture in words that a model could follow, and for a touch the bounds of what it hit. */
export function describeGesture(
  gesture: Gesture,
  nodes: readonly UiNode[],
  size: Size,
  quotesFields = true,
): { intent: string; box?: Box } {
  if (gesture.kind === 'PRESS') return { intent: KEY_INTENTS[gesture.key] ?? `press ${gesture.key}` };
  if (gesture.kind === 'SCROLL') return { intent: `scroll ${gesture.direction}` };
  if (gesture.kind === 'TYPE' && gesture.replace && !gesture.text) return { intent: 'clear the field' };
  if (!isTouch(gesture))
    return { intent: gesture.kind === 'TYPE' ? `type "${gesture.text}"` : `open ${gesture.app}` };

  const targets = targetsAt(nodes, gesture, size);
  // A slide is no swipe to one side, which would lose how far it went.
  const verb =
    gesture.kind !== 'SWIPE'
      ? VERBS[gesture.kind]
      : targets.some(isSlider)
        ? 'slide'
        : `swipe ${fingerDirection(gesture, size)} on`;
  const labelAt = (point: Point) =>
    targetsAt(nodes, point, size)
      .map((target) => labelOf(target, nodes, quotesFields))
      .find(Boolean);
  const [label, onto] = [labelAt(gesture), gesture.kind === 'DRAG' && labelAt(gesture.to)];
  const share = (pixels: number, index: number): number =>
    Number(Math.min(1, Math.max(0, pixels / (index % 2 === 0 ? size.width : size.height))).toFixed(4));
  const place = `${Math.round(gesture.x * 100)}% across and ${Math.round(gesture.y * 100)}% down`;
  return {
    intent: label
      ? `${verb} "${label}"${onto ? ` to "${onto}"` : ''}`
      : `${verb.replace(/ on$/, '')} at ${place}`,
    box: targets[0]?.bounds.map(share) as Box | undefined,
  };
}
