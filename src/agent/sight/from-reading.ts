import { isInside, type Box } from '../../actions/action.js';
import { centreOf } from '../../actions/geometry.js';
import { asDimAs, mayBeUnderScrim } from '../../screen/scrim.js';
import type { Screen } from '../../screen/screen.js';
import type { Element, Line, Reading } from '../../vision/element.js';
import { readDescription, SHIPPED_WEIGHTS } from '../../vision/weights.js';
import type { Sight, Thing } from './thing.js';

/** A line whose least sure character is less sure than this may well be misread. */
const SURE = 0.7;

/** The status bar's middle lies above this share of the screen. */
const STATUS_BAR = 0.04;
const CLOCK = /^\d{1,2}[:.]\d\d\b/;

export const isDoubtful = ({ unread, confidence }: Line): boolean => !!unread || confidence < SURE;

const holds = (outer: { box: Box }, inner: { box: Box }): boolean => isInside(centreOf(inner.box), outer.box);

let lookAlikes: Map<string, string> | undefined;

/** The reader can only guess whether an "OK" is Latin or Cyrillic. Letter case does not count either. */
function fold(text: string): string {
  lookAlikes ??= new Map(
    Object.values(readDescription(SHIPPED_WEIGHTS).lookAlikes).flatMap(([letters, symbols]) =>
      [...letters].map((letter, at) => [letter, [...symbols][at]!.toUpperCase()] as const),
    ),
  );
  return [...text.toUpperCase()].map((letter) => lookAlikes!.get(letter) ?? letter).join('');
}

/** Faded colours are too weak a sign of a disabled control for a check to rest on, so `enabled` is left out. */
function thingOf({ kind, text, box, checked, value }: Element): Thing[] {
  if (kind === 'icon' || kind === 'image' || kind === 'spinner' || kind === 'keyboard') return [];
  return [{ kind, names: text ? [text] : [], box, checked, value }];
}

/** Leaves out what a check of the UI tree does: the status bar, the keyboard, and what is behind a dialog. */
export function sightOfReading({ elements, lines }: Reading, screen: Screen): Sight {
  const isAtTop = ({ box }: Line): boolean => centreOf(box).y < STATUS_BAR;
  const hasStatusBar = lines.some((line) => isAtTop(line) && CLOCK.test(line.text));
  const keyboards = elements.filter(({ kind }) => kind === 'keyboard');
  const covered = elements.filter((element) => element.covered);
  const counts = (part: Line): boolean =>
    !(hasStatusBar && isAtTop(part)) && !keyboards.some((keyboard) => holds(keyboard, part));

  const front = elements.filter((element) => !element.covered && counts(element));
  const isBehind = (line: Line): boolean =>
    covered.length > 0 && !front.some((element) => holds(element, line));
  const isDim = asDimAs(
    screen,
    covered.map(({ box }) => box),
  );
  // Where the reader and the pixels disagree about a scrim, the words are neither surely shown nor surely hidden.
  const doubts = lines.filter(
    (line) =>
      counts(line) &&
      (isBehind(line) ? !mayBeUnderScrim(screen, centreOf(line.box)) : isDoubtful(line) || isDim(line.box)),
  );
  // A control's label may lie outside it.
  const isPartOf = (element: Element, line: Line): boolean =>
    holds(element, line) || (line.text !== '' && element.text.includes(line.text));
  const sure = front.filter((element) => !element.unread && !doubts.some((line) => isPartOf(element, line)));
  return {
    texts: sure.flatMap(({ text, value }) => [text, typeof value === 'string' ? value : '']).filter(Boolean),
    things: sure.flatMap(thingOf),
    read: { hasDoubts: doubts.length > 0, fold },
  };
}
