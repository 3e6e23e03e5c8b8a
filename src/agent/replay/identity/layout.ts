import type { Box } from '../../../actions/action.js';
import { colourDistance, SAME_FILL } from '../../../screen/find/ground.js';
import {
  cheapest,
  heightOf,
  holdsMiddle,
  inReadingOrder,
  middleOf,
  overlapAcross,
  overlapDown,
  union,
  widthOf,
} from '../../../vision/boxes.js';
import { lineHeightOf, memoised, type Scene, type Thing } from './scene.js';

// How the things of one screen belong together: as a title, a list, a row or a heading. Lengths are in dp.

/** The middle of an app bar's title is no lower than this, even under a tall status bar. */
const APP_BAR = 104;

/** A title further down the page is this much larger than most of its words. */
const LARGE_TITLE = 1.25;

/** An app's icon, and a floating button, are at least this large. */
const [APP_ICON, FLOATING_ICON, FLOATING_LABEL] = [38, 38, 49];

export const outlineOf = ({ button, box }: Thing): Box => button ?? box;
export const boxOfAll = (things: readonly Thing[]): Box => things.map(outlineOf).reduce(union);
export const rise = (a: Box, b: Box): number => middleOf(a)[1] - middleOf(b)[1];

const isAlike = (a: number, b: number, share: number): boolean => Math.abs(a - b) <= share * Math.max(a, b);

const isLevel = (a: Box, b: Box): boolean => overlapDown(a, b) > 0.25 * Math.min(heightOf(a), heightOf(b));

/** Whether two things could start two rows of one list. */
export function areSiblings(a: Thing, b: Thing): boolean {
  const isApart = -overlapDown(a.box, b.box) > 0.5 * lineHeightOf(a);
  return (
    isApart &&
    Math.abs(a.box[0] - b.box[0]) < 5 &&
    isAlike(lineHeightOf(a), lineHeightOf(b), a.unread ? 0.25 : 0.13)
  );
}

/** A title and its summary stand close. Lines of one size must stand closer, or they are a dense list. */
function areStacked(scene: Scene, a: Thing, b: Thing): boolean {
  const [upper, lower] = a.box[1] < b.box[1] ? [a, b] : [b, a];
  const gap = lower.box[1] - upper.box[3];
  const most = lineHeightOf(lower) < 0.93 * lineHeightOf(upper) ? 0.7 : 0.5;
  if (a.button ?? b.button ?? overlapAcross(a.box, b.box) <= 0) return false;
  if (gap > most * Math.min(lineHeightOf(a), lineHeightOf(b))) return false;
  const [left, , right] = union(a.box, b.box);
  return !scene.hasRuleIn([left - 8, upper.box[3] + 2, right + 8, lower.box[1] - 1]);
}

export function stackOf(scene: Scene, things: readonly Thing[]): Thing[] {
  const [stack, others] = [new Set(things), scene.saying];
  for (const member of stack)
    for (const other of others)
      if (member.kind === 'words' && !stack.has(other) && areStacked(scene, member, other)) stack.add(other);
  return inReadingOrder([...stack]);
}

/** The words of a list: of three or more rows that start alike, and are spaced alike. */
export const listedIn = memoised((scene: Scene): Set<Thing> => {
  const starts = scene.saying.filter((thing) => !scene.fieldOf(thing));
  const listed = new Set<Thing>();
  for (const middle of starts) {
    const siblings = starts.filter((other) => areSiblings(middle, other));
    const gapTo = (other: Thing): number => Math.abs(other.box[1] - middle.box[1]);
    const [above, below] = [-1, 1].map((side) =>
      cheapest(siblings, (other) => (rise(other.box, middle.box) * side > 0 ? gapTo(other) : Infinity)),
    );
    if (!above || !below || !isAlike(gapTo(above), gapTo(below), 0.4)) continue;
    for (const start of [above, middle, below]) {
      const box = boxOfAll(stackOf(scene, [start]));
      for (const thing of scene.words) if (isLevel(thing.box, box)) listed.add(thing);
    }
  }
  return listed;
});

/** The label under an app's icon or a tab's, and the other way round. */
export function captionPairOf(scene: Scene, thing: Thing): [icon: Thing, caption: Thing] | undefined {
  const isPair = (icon: Thing, caption: Thing): boolean => {
    const gap = caption.box[1] - icon.box[3];
    const isCentred = Math.abs(middleOf(icon.box)[0] - middleOf(caption.box)[0]) < 6;
    const isSmall = widthOf(icon.box) < scene.width / 4 && widthOf(caption.box) < scene.width / 3;
    return (
      ['icon', 'image'].includes(icon.kind) &&
      caption.kind === 'words' &&
      isCentred &&
      isSmall &&
      gap > -3 &&
      gap < 1.3 * lineHeightOf(caption)
    );
  };
  return scene.things
    .flatMap((other): [Thing, Thing][] => [
      [thing, other],
      [other, thing],
    ])
    .find(([icon, caption]) => isPair(icon, caption));
}

/** A home screen has no title. Its date and weather change by themselves. */
export const isHomeScreen = memoised((scene: Scene): boolean => {
  const icons = scene.things.filter(
    ({ kind, box }) =>
      kind !== 'words' && heightOf(box) >= APP_ICON && isAlike(widthOf(box), heightOf(box), 0.15),
  );
  const isDock = ({ box }: Thing): boolean =>
    box[1] > 0.7 * scene.height && icons.filter((other) => isLevel(box, other.box)).length >= 3;
  return !scene.isDialog && icons.some(isDock);
});

/** The largest words of the app bar, or else a heading that stands out. */
export const titleOf = memoised((scene: Scene): Thing[] => {
  if (scene.isDialog || isHomeScreen(scene)) return [];
  const words = scene.saying.filter((thing) => thing.text.length !== 1);
  const sizes = words.map(lineHeightOf).sort((a, b) => a - b);
  const isLarge = (thing: Thing): boolean =>
    lineHeightOf(thing) >= LARGE_TITLE * sizes[(sizes.length - 1) >> 1]!;
  const inBar = words.filter(({ lines }) => middleOf(lines[0]!.box)[1] < APP_BAR);
  const topmost = inBar.filter(({ box }) => isLevel(box, inBar[0]!.box));
  const costOf = (thing: Thing): number =>
    -lineHeightOf(thing) * (thing.button ? 0.75 : 1) - widthOf(thing.box) / 100;
  const title = cheapest(topmost, costOf) ?? cheapest(words.filter(isLarge), costOf);
  return title
    ? stackOf(scene, [title]).filter((thing) => isLevel(thing.box, title.box) || thing.box[3] < APP_BAR + 8)
    : [];
});

/** A round button that floats over the page has nothing to do with the row that is behind it. */
export function isFloating(scene: Scene, thing: Thing): boolean {
  if (scene.isDialog || thing.box[1] < 0.6 * scene.height) return false;
  const { box, colour } = scene.fillAround(thing.box);
  const [width, height] = [widthOf(box), heightOf(box)];
  if (thing.kind === 'icon' && heightOf(thing.box) >= FLOATING_LABEL)
    return isAlike(widthOf(thing.box), heightOf(thing.box), 0.1);
  const beyond = scene.fillAround([box[0] - 8, box[1] - 8, box[2] + 8, box[3] + 8]).colour;
  const isShaped = thing.button
    ? height >= FLOATING_LABEL && width < scene.width / 2
    : height >= FLOATING_ICON && isAlike(width, height, 0.2);
  return isShaped && height < 110 && colourDistance(colour, beyond) > SAME_FILL;
}

/** Whether a thing belongs to no row. */
export function standsAlone(scene: Scene, thing: Thing): boolean {
  const [title] = titleOf(scene);
  const isInBar = title && title.box[1] < APP_BAR && isLevel(title.box, outlineOf(thing));
  return !!isInBar || isFloating(scene, thing) || captionPairOf(scene, thing) !== undefined;
}

/** The words and switches that stand in a row with a thing. In a grid of cards, that is its own card's. */
export function rowOf(scene: Scene, thing: Thing): Thing[] {
  if (standsAlone(scene, thing)) return [];
  const own = stackOf(scene, [thing]);
  const band = boxOfAll(own);
  const [left, top, right, bottom] = band;
  const card = scene.fillAround([left - 3, top - 3, right + 3, bottom + 3]).box;
  const isCard =
    widthOf(card) < 0.55 * scene.width &&
    heightOf(card) > 2 * heightOf(band) &&
    widthOf(card) > widthOf(band) + 16;
  const switches = scene.things.filter((other) => other.kind === 'switch' && !scene.isBadge(other));
  const beside = [...scene.saying, ...switches].filter((other) => {
    // An avatar's initial repeats the name, and an index's depends on the other rows.
    const isInitial = /^\p{L}$/u.test(other.text) && other.box[2] < scene.width / 3;
    const isNear = isLevel(other.box, band) && (!isCard || holdsMiddle(card, other.box));
    return isNear && !isInitial && !isFloating(scene, other);
  });
  return stackOf(scene, [...own, ...beside]).filter((other) => other !== thing);
}

/** The words right above a row, in the same card, such as a product's name over its Buy button. */
export function headingOf(scene: Scene, row: readonly Thing[], twins: readonly Thing[]): Thing[] {
  const heading: Thing[] = [];
  const title = titleOf(scene);
  for (let below = boxOfAll(row), reach = 3.5; ; reach = 1.3) {
    const next = cheapest(scene.saying, ({ box }) => (box[3] <= below[1] + 2 ? below[1] - box[3] : Infinity));
    if (!next || title.includes(next) || below[1] - next.box[3] > reach * lineHeightOf(next)) break;
    const stack = stackOf(scene, [next]);
    const box = boxOfAll(stack);
    const [left, , right] = union(box, below);
    const isAnotherRow =
      twins.some((twin) => isLevel(outlineOf(twin), box)) ||
      stack.some((each) => each.button ?? (twins.length === 0 && scene.fieldOf(each))) ||
      (twins.length === 0 &&
        scene.saying.some(
          (other) =>
            other.box[3] < box[1] &&
            !title.includes(other) &&
            areSiblings(stack[0]!, other) &&
            listedIn(scene).has(other),
        ));
    if (
      isAnotherRow ||
      scene.hasRuleIn([left, next.box[3] + 3, Math.max(right, left + scene.width / 2), below[1] - 3])
    )
      break;
    heading.unshift(...stack);
    below = box;
  }
  return heading;
}
