import type { Thing } from './scene.js';

/** How a screen is not as recorded. */
export interface Mismatch {
  /** `target` is a target that is missing from the right page, which a repair may yet find. */
  readonly of: 'picture' | 'dialog' | 'page' | 'message' | 'target' | 'state' | 'focus';
  /** In words, with `$expected` and `$read` standing for the things. */
  readonly why: string;
  readonly expected?: readonly Thing[];
  readonly read?: readonly Thing[];
  /** Waiting must not mend it, as when an error shows for a moment. */
  readonly isFinal?: boolean;
}

const MAX_QUOTED_THINGS = 6;
const MAX_QUOTED_LENGTH = 120;

function nameOf({ kind, text, checked }: Thing, mayQuote: boolean): string {
  if (kind === 'switch') return `a switch that is ${checked ? 'on' : 'off'}`;
  if (kind !== 'words')
    return { icon: 'an icon', image: 'a picture', slider: 'a slider', hidden: 'a secret' }[kind];
  if (!text) return 'words in a script that cannot be read';
  return mayQuote
    ? JSON.stringify([...text].slice(0, MAX_QUOTED_LENGTH).join(''))
    : 'words that may be secret';
}

export function listThings(things: readonly Thing[], mayQuote: boolean): string {
  const names = new Set(things.slice(0, MAX_QUOTED_THINGS).map((thing) => nameOf(thing, mayQuote)));
  return [...names].join(', ') || 'nothing';
}

/** A screen that may show a secret is not quoted. */
export function describeMismatch(mismatch: Mismatch, mayQuote = { expected: true, read: true }): string {
  return mismatch.why.replace(/\$(expected|read)/g, (_, side: 'expected' | 'read') =>
    listThings(mismatch[side] ?? [], mayQuote[side]),
  );
}
