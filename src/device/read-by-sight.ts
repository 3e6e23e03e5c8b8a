import { isInside } from '../actions/action.js';
import { centreOf, toPixel } from '../actions/geometry.js';
import type { Screen, Size } from '../screen/screen.js';
import type { Element, Reading } from '../vision/element.js';
import type { UiNode } from './ui-tree.js';
import type { Settled } from './watch.js';

// Judges typing by the screens from before and after it, which saves reading the UI tree twice. The reader makes
// mistakes, so this only ever says that a text is right. Any other result is for the tree to judge.

/** What a typist may see the screen with. */
export interface Sight {
  /** The screen that the text is aimed at. */
  readonly before: Screen;
  /** Waits for the screen that follows it. */
  settle(): Promise<Settled>;
  /** Hears that this screen showed the text to be right, so there is no other to wait for. */
  onProven(settled: Settled): void;
  /** Undefined if the reader cannot run. */
  read(screen: Screen): Promise<Reading | undefined>;
}

/** Words of ASCII, with single spaces between them, that are likely to fit in a field. */
const PLAIN_LINE = /^(?=.{1,32}$)[!-~]+( [!-~]+)*$/;

/** Two of a group could change places unseen. */
const LOOKALIKES = ['Il1|', 'O0', '.,', ':;', '\'`"', '-_~'];

/** A narrower field is one of the boxes of a code or a date, which pass the focus on. */
const MIN_FIELD_WIDTH = 0.4;

const MIN_CONFIDENCE = 0.8;

const fieldsOf = (reading?: Reading): Element[] =>
  reading?.elements.filter(({ kind, covered }) => kind === 'field' && !covered) ?? [];

/** Whether a copy of `text` that has its length, and is not the same, would look different too. */
export function isLegible(text: string): boolean {
  const hasTwoOf = (group: string): boolean => [...group].filter((each) => text.includes(each)).length > 1;
  return PLAIN_LINE.test(text) && !LOOKALIKES.some(hasTwoOf);
}

/** The field that will take the text, if the screen leaves no doubt of it. */
export function fieldInSight(reading?: Reading): Element | undefined {
  const fields = fieldsOf(reading);
  const [field, ...others] = fields.length === 1 ? fields : fields.filter(({ focused }) => focused);
  return field && others.length === 0 && field.box[2] - field.box[0] >= MIN_FIELD_WIDTH ? field : undefined;
}

/** Whether `field`, as it was before typing, now shows exactly `typed`. A hint that reads so proves nothing. */
export function showsTyped(field: Element, after: Reading | undefined, typed: string): boolean {
  const now = fieldsOf(after).find(({ box }) => isInside(centreOf(field.box), box));
  const isSure = now !== undefined && !now.unread && now.confidence >= MIN_CONFIDENCE;
  return isSure && now.value === typed && field.value !== typed && field.text !== typed;
}

/** Whether a view of the UI tree is the field that was read on a screen of this size. */
export function isViewOf(field: Element, { bounds }: UiNode, size: Size): boolean {
  return isInside(toPixel(centreOf(field.box), size), bounds);
}

/** The page's own words, as the reader has them. */
export function wordsOf(reading?: Reading): string[] {
  return reading?.elements.flatMap(({ kind, text }) => (kind === 'field' || !text ? [] : [text])) ?? [];
}
