import escapeRegExp from 'escape-string-regexp';
import { overlapAcross, overlapDown } from '../../../vision/boxes.js';
import { hasWords, plain } from '../../words.js';
import type { Scene, Thing } from './scene.js';

// A value that a test reads, or that it now types differently, may be another than its recording shows.

/** A shorter value, such as "1", may be part of another text by chance. */
const MIN_PART_LENGTH = 3;

/** For recorded words that hold such a value, the words before, between and after. */
const fixedParts = new WeakMap<Thing, string[]>();

export function markVariable(scene: Scene, values: readonly string[]): void {
  for (const thing of scene.words) {
    const held = values.filter(
      (value) =>
        plain(value) === plain(thing.text) ||
        (value.length >= MIN_PART_LENGTH && hasWords(thing.text, value)),
    );
    const any = new RegExp(held.map((value) => escapeRegExp(plain(value))).join('|'));
    if (held.length > 0) fixedParts.set(thing, plain(thing.text).split(any));
  }
}

/** Whether `other` is these recorded words with another value. A value that stands alone must be in its old place. */
export function isVariantOf(recorded: Thing, other: Thing): boolean {
  const parts = fixedParts.get(recorded);
  if (!parts || other.kind !== 'words') return false;
  if (parts.every((part) => part.trim() === ''))
    return overlapAcross(recorded.box, other.box) > 0 && overlapDown(recorded.box, other.box) > 0;
  return new RegExp(`^${parts.map((part) => escapeRegExp(part)).join('.+')}$`).test(plain(other.text));
}
