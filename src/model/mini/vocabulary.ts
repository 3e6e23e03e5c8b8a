// What the decoder can say. Training reads these lists by position, so a change needs new weights.

/** These are aimed at the element that the decoder points to. */
export const TOUCHES = [
  'tap',
  'hold',
  'double-tap',
  'swipe-left',
  'swipe-right',
  'drag',
  'slide',
  'slide-least',
  'slide-half',
  'slide-most',
] as const;

/** These point too, and touch nothing or only scroll. */
const REMARKS = ['scroll-row-right', 'answer', 'covered', 'ambiguous'] as const;

export const POINTING = [...TOUCHES, ...REMARKS] as const;

export const VERBS = [
  ...POINTING,
  ...(['scroll-up', 'scroll-down', 'scroll-left', 'scroll-right'] as const),
  // `type` takes the place of what a field holds, and `append` adds at the cursor.
  ...(['type', 'append', 'clear'] as const),
  ...(['back', 'home', 'enter', 'recents', 'delete', 'tab', 'volume-up', 'volume-down'] as const),
  // `skip` ends an optional goal whose target never came, and `false` a statement that does not hold.
  ...(['wait', 'complete', 'skip', 'false', 'impossible', 'unsure'] as const),
] as const;

export type Verb = (typeof VERBS)[number];

/** What a word is to its goal: some of a part, a joint between two parts, or the name of the app to open first. */
export const ROLES = ['part', 'joint', 'app'] as const;

/** The decoder's pointers. The first two point at elements, and the others at the goal's words. */
export const POINTERS = ['target', 'onto', 'textStart', 'textEnd', 'soughtStart', 'soughtEnd'] as const;
