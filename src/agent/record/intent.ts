import { isTouch, type Box, type Gesture, type Point } from '../../actions/action.js';
import { holds } from '../../device/touches/layout.js';
import type { UiNode } from '../../device/ui-tree.js';
import type { Size } from '../../screen/screen.js';
import { isField } from '../fields.js';
import { escapePlaceholders } from '../secrets.js';

/** A view that covers more of the screen than this is a list or a page, and its text names no target. */
const MAX_TARGET_SHARE = 0.3;
const MAX_LABEL_LENGTH = 60;

const KEY_INTENTS = { back: 'go back', home: 'go home', enter: 'press enter', recents: 'show recent apps' };

const areaOf = ({ bounds: [left, top, right, bottom] }: UiNode): number => (right - left) * (bottom - top);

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

/** A gesture in words that a model could follow, and for a touch the bounds of what it hit. */
export function describeGesture(
  gesture: Gesture,
  nodes: readonly UiNode[],
  size: Size,
  quotesFields = true,
): { intent: string; box?: Box } {
  if (gesture.kind === 'PRESS') return { intent: KEY_INTENTS[gesture.key] };
  if (gesture.kind === 'SCROLL') return { intent: `scroll ${gesture.direction}` };
  if (gesture.kind === 'TYPE' && gesture.replace && !gesture.text) return { intent: 'clear the field' };
  if (!isTouch(gesture))
    return { intent: gesture.kind === 'TYPE' ? `type "${gesture.text}"` : `open ${gesture.app}` };

  const verb = gesture.kind === 'CLICK' ? 'tap' : 'long press';
  const targets = targetsAt(nodes, gesture, size);
  const label = targets.map((target) => labelOf(target, nodes, quotesFields)).find(Boolean);
  const share = (pixels: number, index: number): number =>
    Number(Math.min(1, Math.max(0, pixels / (index % 2 === 0 ? size.width : size.height))).toFixed(4));
  const place = `${Math.round(gesture.x * 100)}% across and ${Math.round(gesture.y * 100)}% down`;
  return {
    intent: label ? `${verb} "${label}"` : `${verb} at ${place}`,
    box: targets[0]?.bounds.map(share) as Box | undefined,
  };
}
