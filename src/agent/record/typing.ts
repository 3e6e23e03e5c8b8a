import type { UiNode } from '../../device/ui-tree.js';
import type { SafeScreen } from '../../screen/hide.js';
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
 * What was typed, read from the field so that suggestions, glides and any script come out right.
 * Undefined if the field cannot be read any more.
 */
export function typedText({ field, keys }: Typing, after: UiNode | undefined): string | undefined {
  if (!after || (field && !couldBeSame(field, after))) return undefined;
  if (!field || !after.text.startsWith(field.text)) return after.text;
  // An empty field reports its hint, which the text may happen to start with. The number of keys tells them apart.
  const added = after.text.slice(field.text.length);
  return added === '' || Math.abs(added.length - keys) <= Math.abs(after.text.length - keys)
    ? added
    : after.text;
}
