import type { Box } from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import { plain } from '../words.js';

/** A text or a control that a person can see, whether the UI tree or the reader told of it. */
export interface Thing {
  readonly kind: 'text' | 'button' | 'field' | 'switch' | 'slider';
  /** Its own words, and any others that it goes by. */
  readonly names: readonly string[];
  readonly box: Box;
  /** Only the UI tree says. */
  readonly enabled?: boolean;
  readonly checked?: boolean;
  /** What a field holds, or a slider's place from 0 to 1. */
  readonly value?: string | number;
}

/** What is on the screen, and not behind a dialog. */
export interface Sight {
  /** The texts and descriptions. */
  readonly texts: readonly string[];
  readonly things: readonly Thing[];
  /** Reads the pixels for texts that a UI tree lacks. They are no safe quote. */
  readonly unlisted?: () => Promise<string[]>;
  /** Only if the reader was used in place of the tree. It may have misread a secret, so its words are no safe quote. */
  readonly read?: {
    /** There is a line that it could not read for sure, which is left out. */
    readonly hasDoubts: boolean;
    /** Makes one letter of those that several scripts draw alike. */
    readonly fold: (text: string) => string;
  };
}

/** A text as it is compared with others of this sight. */
export const comparable = ({ read }: Sight, text: string): string => (read ? read.fold(text) : text);

const sharesRow = ({ box: a }: Thing, { box: b }: Thing): boolean => a[1] < b[3] && a[3] > b[1];

/** Whether `lower` starts within a line or so below `upper`, and under it. */
function isJustBelow({ box: upper }: Thing, { box: lower }: Thing): boolean {
  const gap = centreOf(lower).y > upper[3] ? lower[1] - upper[3] : Infinity;
  return gap < 1.5 * (upper[3] - upper[1]) && lower[0] < upper[2] && lower[2] > upper[0];
}

/** A label may end in a colon, or in the star of a required field. */
const bareLabel = (sight: Sight, text: string): string =>
  plain(comparable(sight, text)).replace(/[ :*]+$/, '');

/** The things that go by this whole label. */
export function thingsCalled(sight: Sight, label: string): Thing[] {
  const wanted = bareLabel(sight, label);
  return sight.things.filter(({ names }) => names.some((name) => bareLabel(sight, name) === wanted));
}

/** The controls of a kind that have this label: as their own, or else in their row, or else just above them. */
export function controlsCalled(sight: Sight, kind: Thing['kind'], label: string): Thing[] {
  const called = thingsCalled(sight, label);
  const controls = sight.things.filter((thing) => thing.kind === kind);
  const ties = [(a: Thing, b: Thing) => a === b, sharesRow, ...(kind === 'switch' ? [] : [isJustBelow])];
  const found = ties.map((tie) => controls.filter((control) => called.some((each) => tie(each, control))));
  return found.find((some) => some.length > 0) ?? [];
}

/** What a field holds. An empty one may report its hint, which is then its label too. */
export function contentOf(sight: Sight, { value = '' }: Thing, label: string): string {
  return bareLabel(sight, String(value)) === bareLabel(sight, label) ? '' : String(value);
}

/** The value in or beside a label: a field's, the rest of the label's own text, or the text after or under it. */
export function valuesAt(sight: Sight, label: string): string[] {
  const called = thingsCalled(sight, label);
  const fields = called.filter(({ kind }) => kind === 'field');
  if (fields.length > 0) return fields.map((field) => contentOf(sight, field, label));

  const rests = sight.texts.flatMap((text) => {
    const cut = [...text.matchAll(/[:\s]+/g)].find(
      ({ index }) => bareLabel(sight, text.slice(0, index)) === bareLabel(sight, label),
    );
    const rest = cut && text.slice(cut.index + cut[0].length).trim();
    // "Total savings" is another label, and "Total $5" is this one with its value.
    return rest && (/[:\n]/.test(cut[0]) || /^\S*\d/.test(rest)) ? [rest] : [];
  });
  if (called.length === 0) return rests;

  const wordsOf = ({ kind, value, names }: Thing): string =>
    String(kind === 'field' ? value : (names[0] ?? ''));
  const others = sight.things.filter((thing) => !called.includes(thing) && wordsOf(thing) !== '');
  // The reader may take a number at the end of a row for a button.
  const mayBeValue = (thing: Thing): boolean => thing.kind !== 'button' || /^\S*\d/.test(wordsOf(thing));
  return called.flatMap((own) => {
    const after = others.filter((other) => sharesRow(own, other) && centreOf(other.box).x > own.box[2]);
    const [nearest] = [
      ...after.filter(mayBeValue).sort((a, b) => a.box[0] - b.box[0]),
      ...others.filter((other) => isJustBelow(own, other)).sort((a, b) => a.box[1] - b.box[1]),
    ];
    return nearest ? [wordsOf(nearest)] : [];
  });
}
