import type { Point } from '../../actions/action.js';
import type { UiNode } from '../../device/ui-tree.js';
import type { Size } from '../../screen/screen.js';
import { isLarge, isWithin, labelOf, targetsAt } from '../record/intent.js';
import { hasWords, plain } from '../words.js';

// What the UI tree adds to the reader: the names of icons, and words in any script.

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
export function names(intent: string, label: string): boolean {
  const quoted = [...intent.matchAll(/["“](.*?)["”]/g)].map(([, text]) => plain(text!));
  const isOnlyQuote = /^(tap|long press) ".*"$/s.test(intent) && plain(intent).endsWith(` "${plain(label)}"`);
  return (
    isOnlyQuote || quoted.includes(plain(label)) || hasWords(intent.replace(/^\S+|["“].*?["”]/g, ' '), label)
  );
}

export function labelAt(front: readonly UiNode[], point: Point, size: Size): string | undefined {
  const [target] = targetsAt(front, point, size);
  return target && labelOf(target, front);
}
