import { isInside, isTouch, type Action, type Point } from '../../actions/action.js';
import { fingerPath, toPixel } from '../../actions/geometry.js';
import { formatAction } from '../../actions/text.js';
import { isField, type UiNode } from '../../device/ui-tree.js';
import type { Size } from '../../screen/screen.js';
import { focusedField } from '../fields.js';
import { isLarge, isWithin, labelOf, targetsAt } from '../record/intent.js';
import { hasWords, plain } from '../words.js';

/** The views in front. A dialog that an app draws in its own window is a large view over earlier text. */
export function frontViews(nodes: readonly UiNode[], size: Size): UiNode[] {
  const cover = nodes.findLastIndex((node, at) => {
    const hasText = (others: UiNode[]): boolean =>
      others.some((other) => other.text && isWithin(other, node));
    return isLarge(node, size) && hasText(nodes.slice(0, at)) && (node.clickable || hasText(nodes.slice(at)));
  });
  return nodes.slice(Math.max(0, cover));
}

/** Whether an intent names a thing with this label: as all that it quotes, or in its own words after the verb. */
function names(intent: string, label: string): boolean {
  const quoted = [...intent.matchAll(/["“](.*?)["”]/g)].map(([, text]) => plain(text!));
  const isOnlyQuote = /^(tap|long press) ".*"$/s.test(intent) && plain(intent).endsWith(` "${plain(label)}"`);
  return (
    isOnlyQuote || quoted.includes(plain(label)) || hasWords(intent.replace(/^\S+|["“].*?["”]/g, ' '), label)
  );
}

function objectionToTouch(
  point: Point,
  intent: string,
  types: boolean,
  front: UiNode[],
  size: Size,
): string | undefined {
  const targets = targetsAt(front, point, size);
  // A goal such as "search for coffee" does not name its field.
  if (types && !/\binto\b/i.test(intent) && targets.some(isField)) return undefined;
  const label = targets.map((target) => labelOf(target, front)).find(Boolean);
  if (!label) return 'it would touch nothing that has a name';
  if (!names(intent, label)) return `it would touch "${label}"`;
  const controls = front.filter(
    (node) => node.clickable && !isLarge(node, size) && labelOf(node, front) === label,
  );
  const apart = controls.filter((node) => !controls.some((other) => other !== node && isWithin(node, other)));
  return apart.length > 1 ? `${apart.length} things are called "${label}"` : undefined;
}

/**
 * Why a repair may not take an action, if it may not. It may scroll to the target that `intent` names and
 * touch it, and repeat what the `recorded` actions of that intent did. It may do nothing else.
 */
export function objectionToRepair(
  action: Action,
  intent: string,
  recorded: readonly Action[],
  nodes: readonly UiNode[] | undefined,
  size: Size,
): string | undefined {
  if (action.kind === 'WAIT' || action.kind === 'STOP') return undefined;
  if (!nodes) return 'the phone cannot tell what is on its screen';
  const front = frontViews(nodes, size);
  if (isTouch(action)) {
    return objectionToTouch(
      action,
      intent,
      recorded.some(({ kind }) => kind === 'TYPE'),
      front,
      size,
    );
  }
  if (action.kind === 'SCROLL') {
    const under = front.filter(({ bounds }) => isInside(toPixel(fingerPath(action).from, size), bounds));
    const hasScrim =
      front.length < nodes.length || under.some((node) => node.clickable && isLarge(node, size));
    const isCovered = under.length === 0 || (hasScrim && !under.some(({ scrollable }) => scrollable));
    return isCovered ? 'the page is covered' : undefined;
  }
  if (action.kind === 'OPEN' && names(intent, action.app)) return undefined;
  if (!recorded.some((each) => formatAction(each) === formatAction(action))) {
    return `${formatAction(action)} was not recorded`;
  }
  const needsField = action.kind === 'TYPE' || (action.kind === 'PRESS' && action.key === 'enter');
  return needsField && !focusedField(front) ? 'no field has the focus' : undefined;
}
