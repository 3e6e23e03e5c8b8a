import type { UiNode } from '../../device/ui-tree.js';
import type { SafeScreen } from '../../screen/hide.js';
import { captionOf } from '../fields.js';
import type { Snapshot } from './watcher.js';

/** A run of key taps, of which only the number is kept. */
export interface Typing {
  /** The phone before the first of them. */
  readonly snapshot: Snapshot;
  /** Its screen, as it may be stored. */
  readonly safeScreen?: SafeScreen;
  /** The field as it was then, if that is known. */
  readonly field?: UiNode;
  keys: number;
}

/** A keyboard moves a field up or down, but not sideways. */
export const couldBeSame = ({ bounds: a }: UiNode, { bounds: b }: UiNode): boolean => a[0] === b[0];

/**
 * What was typed, read from the field so that suggestions, glides and any script come out right. A field that
 * did not only gain text at its end is stored whole, to `replace` the old. Undefined if it cannot be read any more.
 */
export function typedText(
  { field, keys, snapshot }: Typing,
  after: UiNode | undefined,
  hints: ReadonlySet<string>,
): { text: string; replace?: true } | undefined {
  if (!after || (field && !couldBeSame(field, after))) return undefined;
  if (!field) return { text: after.text };
  if (after.text === field.text) return { text: '' };
  // An empty field reports its hint as its text. Too few keys may be left, after those that erased, to have typed it.
  const isHint = [after.hint, captionOf(field, snapshot.nodes ?? []), ...hints].includes(after.text);
  if (after.text === '' || (isHint && keys < field.text.length + after.text.length && !hints.has(field.text)))
    return { text: '', replace: true };
  // The text may happen to start with the hint. The number of keys tells them apart.
  const added = after.text.slice(field.text.length);
  const isAdded =
    after.text.startsWith(field.text) && Math.abs(added.length - keys) <= Math.abs(after.text.length - keys);
  return isAdded ? { text: added } : { text: after.text, replace: true };
}
