import type { Box } from '../../../actions/action.js';
import {
  type Colour,
  colourDistance,
  fillAround,
  hasRule,
  saturationOf,
} from '../../../screen/find/ground.js';
import { type Ink, inkAt } from '../../../screen/find/ink.js';
import { SHORT_SIDE, STATUS_BAR } from '../../../screen/find/picture.js';
import type { Screen } from '../../../screen/screen.js';
import { heightOf, holdsMiddle, inReadingOrder, middleOf, union, widthOf } from '../../../vision/boxes.js';
import type { Element, Line, Reading } from '../../../vision/element.js';

/** Some words, or a control with none. Its boxes are in dp, of which a screen is taken to be 400 across. */
export interface Thing extends Pick<
  Element,
  'text' | 'box' | 'checked' | 'enabled' | 'covered' | 'unread' | 'confidence'
> {
  /** What was blanked to hide a secret is `hidden`. */
  readonly kind: 'words' | 'icon' | 'switch' | 'slider' | 'image' | 'hidden';
  /** Each line of its words. */
  readonly lines: readonly Line[];
  /** The button that its words are the label of. */
  readonly button?: Box;
}

export interface Field extends Pick<Element, 'text' | 'box' | 'focused'> {
  readonly covered?: true;
}

export interface Fill {
  readonly colour: Colour;
  readonly box: Box;
}

/** A badge holds a small count, on a dot no higher than this. */
const [BADGE_HEIGHT, BADGE_SATURATION] = [28, 70];

/** An icon is easily taken for a letter, so one that stands alone must be this sure. */
const LONE_LETTER = 0.9;

export const lineHeightOf = ({ lines, box }: Thing): number => heightOf(lines[0]?.box ?? box);

export const wordless = (kind: Thing['kind'], box: Box): Thing => ({
  kind,
  box,
  text: '',
  lines: [],
  confidence: 0,
});

/** Runs `make` once for each key. */
export function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key)!;
}

/** What a person can see and touch on a screen: all below its status bar, or else its dialog. */
export class Scene {
  /** Pixels to a dp. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly words: readonly Thing[];
  /** Much of it is in a script that the reader lacks, so what it does read may be a guess. */
  readonly isForeign: boolean;
  private said?: Thing[];

  readonly inkAt = memoised((box: Box): Ink | undefined => inkAt(this.screen, this.inPixels(box)));

  readonly fillAround = memoised((box: Box): Fill => {
    const fill = fillAround(this.screen, this.inPixels(box));
    return { ...fill, box: this.inDp(fill.box) };
  });

  private constructor(
    readonly screen: Screen,
    readonly things: readonly Thing[],
    readonly fields: readonly Field[],
    /** Whether these are the things of a dialog, a sheet or a drawer. */
    readonly isDialog: boolean,
    readonly keyboard?: Box,
  ) {
    this.scale = Math.min(screen.width, screen.height) / SHORT_SIDE;
    [this.width, this.height] = [screen.width / this.scale, screen.height / this.scale];
    this.words = things.filter(({ kind }) => kind === 'words');
    this.isForeign = this.words.filter(({ unread }) => unread).length > this.words.length / 5;
  }

  static of(screen: Screen, { elements, lines }: Reading, hidden: readonly Box[] = []): Scene {
    const empty = new Scene(screen, [], [], false);
    const sized = <Part extends { box: Box }>(part: Part): Part => ({
      ...part,
      box: part.box.map((side, at) => side * (at % 2 ? empty.height : empty.width)) as unknown as Box,
    });
    const blanks = hidden.map((box) => sized(wordless('hidden', box)));
    const parts = elements.map(sized);
    const loose = new Set(lines.map(sized));
    const take = (box: Box): Line[] =>
      [...loose].filter((line) => holdsMiddle(box, line.box) && loose.delete(line));
    const things = parts.flatMap(({ kind, ...element }): Thing[] => {
      if (kind === 'field' || kind === 'keyboard' || kind === 'spinner') return [];
      if (kind !== 'text' && kind !== 'button')
        return [{ ...element, kind, text: '', unread: undefined, lines: [] }];
      const own = take(element.box);
      if (own.length === 0) return [];
      const box = own.map((line) => line.box).reduce(union);
      const confidence = Math.min(...own.map((line) => line.confidence));
      const button = kind === 'button' ? element.box : undefined;
      return [{ ...element, kind: 'words', box, confidence, lines: own, button }];
    });
    // Which of a field's lines is its label is often misjudged, so each stands alone.
    const fields = parts.filter(({ kind }) => kind === 'field');
    for (const line of loose) {
      const covered = fields.find(({ box }) => box[1] < line.box[3] && box[3] > line.box[1])?.covered;
      things.push({ ...line, kind: 'words', lines: [line], covered });
    }
    const statusBar = Math.max(empty.width, empty.height) * STATUS_BAR;
    const isShown = ({ box, covered }: Thing | Field): boolean =>
      !covered && middleOf(box)[1] > statusBar && !blanks.some((blank) => holdsMiddle(blank.box, box));
    // The round end of a button looks like a switch.
    const isPartOfButton = ({ kind, box }: Thing): boolean =>
      kind === 'switch' &&
      things.some(
        (other) =>
          other.kind === 'words' &&
          (holdsMiddle(other.button ?? other.box, box) || (other.button && holdsMiddle(box, other.box))),
      );
    return new Scene(
      screen,
      inReadingOrder([...things.filter((thing) => isShown(thing) && !isPartOfButton(thing)), ...blanks]),
      fields.filter(({ covered }) => !covered),
      parts.some(({ covered }) => covered),
      parts.find(({ kind }) => kind === 'keyboard')?.box,
    );
  }

  /** The same, for when the reader has missed that `panel` is a dialog. */
  withDialog(panel: Box): Scene {
    const isIn = ({ box }: Thing | Field): boolean => holdsMiddle(panel, box);
    return new Scene(this.screen, this.things.filter(isIn), this.fields.filter(isIn), true, this.keyboard);
  }

  inPixels(box: Box): Box {
    return box.map((side) => side * this.scale) as unknown as Box;
  }

  inDp(box: Box): Box {
    return box.map((side) => side / this.scale) as unknown as Box;
  }

  hasRuleIn(box: Box): boolean {
    return hasRule(this.screen, this.inPixels(box));
  }

  /** The field that has a thing in it, or on its upper edge. */
  fieldOf({ box }: Thing): Field | undefined {
    const slack = heightOf(box) / 2;
    return this.fields.find(({ box: [left, top, right, bottom] }) =>
      holdsMiddle([left, top - slack, right, bottom], box),
    );
  }

  /** A count in a coloured dot. Its digits are so small that they may be taken for anything. */
  readonly isBadge = memoised((thing: Thing): boolean => {
    const { kind, text, box } = thing;
    if (widthOf(box) > 2 * BADGE_HEIGHT || /\p{L}{2}/u.test(text) || text.length > 4) return false;
    // A price or a rate in a chip says something.
    if (/\d/.test(text) && /[\p{Sc}%]|\d[.,]\d/u.test(text)) return false;
    const [x, y] = middleOf(box);
    const dots = (kind === 'words' ? [0.5, 0.35] : [0.25]).map((share) => {
      const [across, down] = [share * widthOf(box), 0.8 * share * heightOf(box)];
      return this.fillAround([x - across, y - down, x + across, y + down]);
    });
    const outside = this.fillAround([x - BADGE_HEIGHT, y - BADGE_HEIGHT, x + BADGE_HEIGHT, y + BADGE_HEIGHT]);
    return dots.some(({ colour, box: dot }) => {
      // A ticked box is a coloured dot too, but seldom a red one.
      const isLoud = kind === 'words' ? saturationOf(colour) : colour[0] - Math.max(colour[1], colour[2]);
      const isDot = heightOf(dot) <= BADGE_HEIGHT && widthOf(dot) <= 2 * BADGE_HEIGHT;
      return (
        isDot && isLoud > BADGE_SATURATION && colourDistance(colour, outside.colour) > BADGE_SATURATION / 2
      );
    });
  });

  /** The words that say something: not a badge's count, nor the dots of a password or other stray signs. */
  get saying(): Thing[] {
    const isWriting = ({ text, unread, box, confidence }: Thing): boolean =>
      unread
        ? widthOf(box) > 1.3 * heightOf(box)
        : /[\p{L}\p{N}]/u.test(text) && (/..|\d/u.test(text) || confidence > LONE_LETTER);
    const says = (thing: Thing): boolean =>
      isWriting(thing) && !/[•●*]{3}/.test(thing.text) && !this.isBadge(thing);
    return (this.said ??= this.words.filter(says));
  }
}
