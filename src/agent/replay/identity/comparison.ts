import type { Box } from '../../../actions/action.js';
import { colourDistance } from '../../../screen/find/ground.js';
import { inkDifference } from '../../../screen/find/same-ink.js';
import { cheapest, heightOf, overlapAcross, overlapDown, union, widthOf } from '../../../vision/boxes.js';
import type { Line } from '../../../vision/element.js';
import { type Piece, piecesOf, type Reread } from './pieces.js';
import { lineHeightOf, memoised, type Scene, type Thing } from './scene.js';
import { areSpeltAlike, unlikeness } from './spelling.js';
import { areSameToday } from './variable.js';

/** Equal readings settle it above the first confidence. Above the second, unequal ones nearly do. */
const [TRUSTED, SURE] = [0.6, 0.9];

/** How far two inks may differ: if drawn the same way, where the reader is sure that the words do, for other writing, and for icons. */
export const SAME_INK = { exact: 0.06, disputed: 0.1, writing: 0.2, icon: 0.3 };
const ICON_DETAIL = 14;

/** Readings that differ by less than this share may be of the same words. */
const NEAR_MISS = 0.34;
const MOST_REREAD = 12;

/** Two colours of ink that are closer than this are the same. */
export const SAME_COLOUR = 48;

/** In dp. It looks the same on every screen. */
export const NAVIGATION_BAR = 48;

const rereadings = new WeakMap<Line, string[]>();
const pieces = new WeakMap<Thing, Piece[] | undefined>();

function joined(things: readonly Thing[]): Thing {
  const lines = things.flatMap((thing) => thing.lines);
  return {
    ...things[0]!,
    text: lines.map(({ text }) => text).join(' '),
    box: things.map(({ box }) => box).reduce(union),
    unread: things.find(({ unread }) => unread)?.unread,
    confidence: Math.min(...lines.map(({ confidence }) => confidence)),
    lines,
  };
}

/** Other ways to group a scene's lines, since the reader may join or part them otherwise on another screen. */
const regroupingsOf = memoised(({ words }: Scene): Thing[] => {
  const parts = words.flatMap((thing) =>
    thing.lines.length > 1
      ? thing.lines.map((line) => ({ ...thing, unread: undefined, ...line, lines: [line] }))
      : [],
  );
  const follows = (a: Thing, b: Thing): boolean => {
    const [across, down, size] = [overlapAcross(a.box, b.box), overlapDown(a.box, b.box), lineHeightOf(a)];
    return b.box[1] > a.box[3] - size / 2
      ? across > 0 && down > -0.8 * size
      : b.box[0] > a.box[0] && down > size / 2 && across > -size;
  };
  const longer = (runs: Thing[][]): Thing[][] =>
    runs.flatMap((run) =>
      words.filter((next) => !run.includes(next) && follows(run.at(-1)!, next)).map((next) => [...run, next]),
    );
  const pairs = longer(words.map((thing) => [thing]));
  return [...parts, ...[...pairs, ...longer(pairs)].map(joined)];
});

/** Holds the things of one scene against those of another. */
export class Comparison {
  private opposite?: Comparison;

  constructor(
    readonly from: Scene,
    readonly to: Scene,
  ) {}

  get reversed(): Comparison {
    return (this.opposite ??= Object.assign(new Comparison(this.to, this.from), { opposite: this }));
  }

  /** Reads again the words that nearly agree, in case one screen's were misread. */
  async settleDoubts(reread: Reread): Promise<void> {
    const doubts = [this, this.reversed].flatMap(({ from, to }, side) =>
      from.words.flatMap((thing) => {
        if (thing.unread || to.words.some((other) => this.readAlike(thing, other))) return [];
        const rival = cheapest(to.words, ({ text }) => unlikeness(thing.text, text));
        if (!rival || unlikeness(thing.text, rival.text) > Math.max(NEAR_MISS, 1 / thing.text.length - 0.01))
          return [];
        return [
          {
            pair: side ? [rival, thing] : [thing, rival],
            confidence: Math.min(thing.confidence, rival.confidence),
          },
        ];
      }),
    );
    const worst = doubts.sort((a, b) => a.confidence - b.confidence).slice(0, MOST_REREAD);
    for (const [side, scene] of [this.from, this.to].entries()) {
      const lines = [...new Set(worst.flatMap(({ pair }) => pair[side]!.lines))].filter(
        (line) => !rereadings.has(line),
      );
      const texts =
        lines.length > 0
          ? await reread(
              scene.screen,
              lines.map(({ box }) => scene.inPixels(box)),
            )
          : [];
      texts?.forEach((each, at) => rereadings.set(lines[at]!, each));
    }
    for (const side of [this, this.reversed]) {
      const { from, to } = side;
      const isAlone = (thing: Thing): boolean =>
        !!thing.unread && thing.lines.length === 1 && !to.words.some((other) => side.isSame(thing, other));
      for (const thing of from.words
        .filter((each) => !pieces.has(each) && isAlone(each))
        .slice(0, MOST_REREAD))
        pieces.set(thing, await piecesOf(from, thing.box, reread));
    }
  }

  /** The things of the other scene that are the same words, or the same icon. */
  readonly partnersOf = memoised((thing: Thing): Thing[] => {
    const partners = this.to.things.filter((other) => this.isSame(thing, other));
    if (partners.length > 0 || thing.kind !== 'words') return partners;
    return regroupingsOf(this.to).filter((other) => this.isSame(thing, other));
  });

  /** Whether the other scene has these words, if only as a part of a longer or a shorter label. */
  has(thing: Thing): boolean {
    return this.partnersOf(thing).length > 0;
  }

  /** Whether each matching pair has the same colours and size, so that a change of colour means something. */
  get hasSameLook(): boolean {
    const alike = this.pairs.map(([a, b]) => {
      const [one, other] = [this.from.inkAt(a.lines[0]!.box), this.to.inkAt(b.lines[0]!.box)];
      const grounds = colourDistance(this.from.fillAround(a.box).colour, this.to.fillAround(b.box).colour);
      return (
        one &&
        other &&
        grounds <= 2 &&
        colourDistance(one.colour, other.colour) < SAME_COLOUR / 2 &&
        Math.abs(widthOf(a.box) - widthOf(b.box)) < 4
      );
    });
    return alike.length > 0 && alike.filter(Boolean).length > 0.7 * alike.length;
  }

  /** The words that are on both screens, and once on each. */
  get pairs(): [Thing, Thing][] {
    return this.from.saying.flatMap((thing): [Thing, Thing][] => {
      const [partner, another] = this.partnersOf(thing);
      return partner?.kind === 'words' && !another && this.reversed.partnersOf(partner).length <= 1
        ? [[thing, partner]]
        : [];
    });
  }

  /** Whether words that are missing may only lie past an end of the other screen, or under its keyboard. */
  mayBeOffScreen({ box }: Thing): boolean {
    const { from, to } = this;
    const scrolling = this.pairs.filter(([a]) => a.box[1] > 0.12 * from.height);
    const [near, partner] = cheapest(scrolling, ([a]) => Math.abs(a.box[1] - box[1])) ?? [];
    if (!near || !partner) return false;
    const top = partner.box[1] + ((box[1] - near.box[1]) * lineHeightOf(partner)) / lineHeightOf(near);
    const isMoved =
      Math.abs(top - box[1]) > 4 || Math.abs(to.height - from.height) > 4 || !to.keyboard !== !from.keyboard;
    return (
      isMoved &&
      (top + 2 * heightOf(box) > (to.keyboard?.[1] ?? to.height - NAVIGATION_BAR) || top < 0.12 * to.height)
    );
  }

  isSame(a: Thing, b: Thing): boolean {
    const kinds = [a.kind, b.kind];
    if (kinds.some((kind) => kind === 'hidden' || kind === 'slider')) return a.kind === b.kind;
    const isSameToday = areSameToday(a, b);
    if (isSameToday !== undefined) return isSameToday;
    if (this.readAlike(a, b) || this.rereadAlike(a, b) || this.haveSamePieces(a, b)) return true;
    if (!kinds.includes('words')) return this.lookAlike(a.box, b.box, SAME_INK.icon, ICON_DETAIL);
    // Pixels are slow to compare, and cannot outvote readings that are far apart.
    const read = [a, b].filter((thing) => thing.text && this.isTrusted(thing));
    if (read.length === 2 && unlikeness(a.text, b.text) > Math.max(NEAR_MISS, 1 / a.text.length))
      return false;
    if (read.some(({ text }) => text.length > 3) && kinds.some((kind) => kind !== 'words')) return false;
    const isDisputed = read.filter(({ confidence }) => confidence >= SURE).length === 2;
    const limit = SAME_INK[isDisputed ? 'disputed' : 'writing'];
    if (a.lines.length > 1 && a.lines.length === b.lines.length)
      return a.lines.every(({ box }, at) => this.lookAlike(box, b.lines[at]!.box, limit));
    // Lines that are side by side on one screen may be one line on the other.
    const [one, other] = [a, b].map((thing) =>
      heightOf(thing.box) < 1.4 * lineHeightOf(thing) ? thing.box : undefined,
    );
    return one !== undefined && other !== undefined && this.lookAlike(one, other, limit);
  }

  lookAlike(a: Box, b: Box, limit: number, detail?: number): boolean {
    const shape = Math.log((widthOf(a) * heightOf(b)) / (widthOf(b) * heightOf(a)));
    if (Math.abs(shape) > 0.6) return false;
    const [one, other] = [this.from.inkAt(a), this.to.inkAt(b)];
    if (!one || !other) return false;
    // Writing of the very same size and colour was drawn the same way, so the least notch is another letter.
    const isRedrawn =
      this.from.scale !== this.to.scale ||
      colourDistance(one.colour, other.colour) > 4 ||
      [widthOf, heightOf].some((side) => side(one.box) !== side(other.box));
    const most = isRedrawn || detail ? limit : Math.min(limit, SAME_INK.exact);
    return inkDifference(one, other, { limit: most, detail }) <= most;
  }

  /** In a script that it lacks, the reader may take a short word for a few letters that it knows. */
  private isTrusted({ text, confidence }: Thing): boolean {
    if (!this.from.isForeign && !this.to.isForeign) return confidence >= TRUSTED;
    return confidence >= SURE && /^\P{L}*$|\p{L}{4}/u.test(text);
  }

  private readAlike(a: Thing, b: Thing): boolean {
    return areSpeltAlike(a.text, b.text) && this.isTrusted(a) && this.isTrusted(b);
  }

  private haveSamePieces(a: Thing, b: Thing): boolean {
    const [these, those] = [pieces.get(a), pieces.get(b)];
    if (!these || these.length !== those?.length || these.some(({ text }, at) => text !== those[at]!.text))
      return false;
    return these.every(({ text, box }, at) => text ?? this.lookAlike(box, those[at]!.box, SAME_INK.writing));
  }

  /** Most readings of one, and at least two of the other, must be the same words. */
  private rereadAlike(a: Thing, b: Thing): boolean {
    const readingsOf = ({ lines, text }: Thing): string[] => {
      const again = lines.map((line) => rereadings.get(line));
      if (lines.length === 0 || again.includes(undefined)) return [];
      return [text, ...again[0]!.map((_, way) => again.map((texts) => texts![way] || '\ufffd').join(' '))];
    };
    const [these, those] = [readingsOf(a), readingsOf(b)];
    return these.some((text) => {
      const votes = [these, those].map(
        (readings) => readings.filter((each) => areSpeltAlike(each, text)).length,
      );
      return (
        Math.max(...votes) > these.length / 2 &&
        Math.min(...votes) >= 2 &&
        this.isTrusted({ ...a, text, confidence: 1 })
      );
    });
  }
}
