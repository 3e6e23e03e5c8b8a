import escapeRegExp from 'escape-string-regexp';
import { hasWords, plain } from '../../words.js';
import type { Scene, Thing } from './scene.js';
import { areSpeltAlike } from './spelling.js';

/** A value that a test reads, or that it now types differently, and that is another than its recording shows. */
export interface Variable {
  readonly was: string;
  readonly now: string;
  /** The step's goal names it, so the old value will not do. */
  readonly isNamed?: boolean;
}

/** A shorter value, such as "1", may be part of another text by chance. */
const MIN_PART_LENGTH = 3;

/** Has all recorded words. Those that hold such a value have what they would say today. */
const recorded = new WeakMap<Thing, { text: string; isNamed: boolean; hasCursor: boolean } | undefined>();

/** A cursor may hide the letter before it from the reader, or be taken for one more. */
const areAlikeButForCursor = (a: string, b: string): boolean =>
  areSpeltAlike(a, b) || areSpeltAlike(a.slice(0, -1), b) || areSpeltAlike(a, b.slice(0, -1));

/** The words of the field in focus, with the value that they end in made whole. */
function mended(text: string, variables: readonly Variable[]): string {
  const olds = variables.map(({ was }) => plain(was)).filter((was) => was.length >= MIN_PART_LENGTH);
  if (olds.some((was) => text.endsWith(was))) return text;
  const cut = olds.find((was) => text.endsWith(was.slice(0, -1)));
  if (cut) return text + cut.slice(-1);
  return olds.some((was) => text.slice(0, -1).endsWith(was)) ? text.slice(0, -1) : text;
}

/** Of two variables that had one value, the later counts. */
export function markVariable(scene: Scene, variables: readonly Variable[]): void {
  for (const thing of scene.words) {
    const hasCursor = scene.fieldOf(thing)?.focused === true;
    const words = hasCursor ? mended(plain(thing.text), variables) : plain(thing.text);
    const held = variables.filter(
      ({ was, isNamed }) =>
        plain(was) === words || ((isNamed || was.length >= MIN_PART_LENGTH) && hasWords(words, was)),
    );
    const today = new Map(held.map(({ was, now }) => [plain(was), plain(now)]));
    const olds = [...today.keys()].sort((a, b) => b.length - a.length).map((was) => escapeRegExp(was));
    const any = new RegExp(`(?<!\\d)(?:${olds.join('|')})(?!\\d)`, 'g');
    const text = held.length > 0 ? words.replace(any, (was) => today.get(was)!) : undefined;
    recorded.set(
      thing,
      text === undefined ? undefined : { text, hasCursor, isNamed: held.some(({ isNamed }) => isNamed) },
    );
  }
}

export const holdsNamedValue = (thing: Thing): boolean => recorded.get(thing)?.isNamed === true;

/** Whether recorded words and the phone's are the same, given today's values. Undefined if those do not settle it. */
export function areSameToday(a: Thing, b: Thing): boolean | undefined {
  const [old, shown] = recorded.has(a) ? [a, b] : [b, a];
  const today = recorded.get(old);
  if (!today || recorded.has(shown)) return undefined;
  const areAlike = today.hasCursor ? areAlikeButForCursor : areSpeltAlike;
  if (areAlike(today.text, plain(shown.text))) return true;
  return today.isNamed ? false : undefined;
}
