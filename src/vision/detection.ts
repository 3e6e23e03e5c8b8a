import type { Box } from '../actions/action.js';
import type { Size } from '../screen/screen.js';
import {
  cheapest,
  heightOf,
  holdsMiddle,
  isWordShaped,
  middleOf,
  overlapAcross,
  overlapDown,
  shareInside,
  union,
  widthOf,
} from './boxes.js';
import {
  channel,
  components,
  type Frame,
  type Grid,
  type LinePart,
  type Maps,
  type Mark,
  type Part,
  partsOn,
} from './maps.js';

// Tidies the detector's parts, and finds the keyboard and a dialog's panel among them.

/** As a logit. It is low, because the keys themselves must then bear it out. */
const MAYBE_KEYBOARD = -2;
const SURE_KEYBOARD = 1.5;
/** Cards, maps and pictures are full of shapes that are a little like a field. */
const SURE_FRAME = 0.8;
const FEWEST_KEYS = 12;
/** Its suggestions, and the language on its space bar. */
const MOST_WORDS_IN_KEYBOARD = 4;

export interface Detection {
  readonly lines: LinePart[];
  readonly frames: Frame[];
  readonly marks: Mark[];
  readonly keyboard?: Box;
  /** What stands above a scrim, if there is a scrim. */
  readonly panel?: Box;
}

/** A core may break in the middle of a line, most of all where its colour changes. */
function mended(lines: readonly LinePart[]): LinePart[] {
  const whole: LinePart[] = [];
  for (const line of lines.toSorted((a, b) => a.box[0] - b.box[0])) {
    const at = whole.findLastIndex(({ box, confidence }) => {
      const height = Math.max(heightOf(box), heightOf(line.box));
      const [together, gap] = [overlapDown(box, line.box) / height, -overlapAcross(box, line.box) / height];
      // A faint piece may be an icon beside the line, unless it lies in the line.
      return together > 0.75 && gap < (Math.min(confidence, line.confidence) > 0.5 ? 0.2 : -0.3);
    });
    if (at < 0) whole.push(line);
    else {
      const [main, piece] = [whole[at]!, line].sort((a, b) => widthOf(b.box) - widthOf(a.box)) as [
        LinePart,
        LinePart,
      ];
      const [left, , right] = union(main.box, piece.box);
      whole[at] = { ...main, box: [left, main.box[1], right, main.box[3]] };
    }
  }
  return whole.sort((a, b) => a.box[1] - b.box[1]);
}

/** Frames do not nest, so of two in one place the surer stays. */
function withoutOverlaps(frames: readonly Frame[]): Frame[] {
  return frames.filter(
    (frame) =>
      !frames.some(
        ({ box, kind, confidence }) =>
          confidence > frame.confidence &&
          (kind !== 'image' || frame.kind === kind) &&
          shareInside(frame.box, box) > 0.5,
      ),
  );
}

/** A switch's thumb may be found as a second switch. */
const isInSurerSwitch = (mark: Mark, marks: readonly Mark[]): boolean =>
  marks.some(
    ({ kind, box, confidence }) =>
      kind === 'switch' && confidence > mark.confidence && shareInside(mark.box, box) > 0.5,
  );

function withOneFocus(frames: readonly Frame[]): Frame[] {
  const focused = cheapest(frames, ({ kind, active, activeLogit }) =>
    kind === 'field' && active ? -activeLogit : Infinity,
  );
  return frames.map((frame) => ({ ...frame, active: frame === focused }));
}

/** The box around the largest group of cells that `isIn` accepts, if that is at least `share` of the screen. */
function largestRegion(
  grid: Grid,
  screen: Size,
  share: number,
  isIn: (cell: number) => boolean,
): Box | undefined {
  const cells = cheapest(
    components(
      channel(grid, 0).map((_, cell) => Number(isIn(cell))),
      grid.width,
      0,
    ),
    ({ length }) => -length,
  );
  if (!cells || cells.length < share * grid.width * grid.height) return undefined;
  // A stray cell at its edge must not move a whole side, so rows and columns count only if they are half full.
  const span = (placeOf: (cell: number) => number, count: number, size: number): [number, number] => {
    const filled = Array<number>(count).fill(0);
    for (const cell of cells) filled[placeOf(cell)]!++;
    const half = Math.max(...filled) / 2;
    const full = (cellsThere: number): boolean => cellsThere > half;
    return [(filled.findIndex(full) / count) * size, ((filled.findLastIndex(full) + 1) / count) * size];
  };
  const [left, right] = span((cell) => cell % grid.width, grid.width, screen.width);
  const [top, bottom] = span((cell) => Math.floor(cell / grid.width), grid.height, screen.height);
  return [left, top, right, bottom];
}

function cellUnder(box: Box, grid: Size, screen: Size): number {
  const [x, y] = middleOf(box);
  return (
    Math.floor((y / screen.height) * grid.height) * grid.width + Math.floor((x / screen.width) * grid.width)
  );
}

/** Everything in a keyboard is dropped, so a list must never pass for one: it must be full of keys, and not of words. */
function keyboardIn(
  region: Box | undefined,
  lines: readonly LinePart[],
  marks: readonly Mark[],
  screen: Size,
): Box | undefined {
  if (!region) return undefined;
  const slack = heightOf(region) / 10;
  const inside = [...lines, ...marks].filter(({ box }) =>
    holdsMiddle([0, region[1] - slack, screen.width, region[3] + slack], box),
  );
  const keys = inside.filter(({ box }) => !isWordShaped(box));
  if (keys.length < FEWEST_KEYS || inside.length - keys.length > MOST_WORDS_IN_KEYBOARD) return undefined;
  const [, top, , bottom] = keys.reduce(
    (all, { box }) => (overlapDown(box, region) > 0 ? union(all, box) : all),
    region,
  );
  return [0, top, screen.width, bottom];
}

export function decodeMaps(maps: Maps, screen: Size): Detection {
  const { regions } = maps;
  const [covered, keys] = [channel(regions, 0), channel(regions, 1)];
  const [lines, frames, marks] = [
    mended(partsOn(maps, 0, screen)),
    partsOn(maps, 1, screen),
    partsOn(maps, 2, screen),
  ];
  const keyboard = keyboardIn(
    largestRegion(regions, screen, 0.06, (cell) => keys[cell]! > MAYBE_KEYBOARD),
    lines,
    marks,
    screen,
  );
  const isKey = (cell: number): boolean => {
    const y = ((Math.floor(cell / regions.width) + 0.5) / regions.height) * screen.height;
    return keyboard !== undefined && y > keyboard[1] && y < keyboard[3];
  };
  const open = covered.filter((_, cell) => !isKey(cell));
  const hasScrim = open.filter((logit) => logit > 0).length > 0.12 * open.length;
  // A scrim with only a spinner on it covers everything.
  const panel = largestRegion(regions, screen, 0.015, (cell) => covered[cell]! <= 0 && !isKey(cell)) ?? [
    0, 0, 0, 0,
  ];
  // A page's words may stand right above the keys, or in a dialog over them.
  const isClear = ({ box, kind }: Part<unknown>): boolean =>
    !keyboard ||
    !holdsMiddle(keyboard, box) ||
    ((isWordShaped(box) || kind === 'switch') && keys[cellUnder(box, regions, screen)]! < SURE_KEYBOARD);
  return {
    lines: lines.filter(isClear),
    frames: withOneFocus(
      withoutOverlaps(frames.filter((frame) => isClear(frame) && frame.confidence > SURE_FRAME)),
    ),
    marks: marks.filter((mark) => isClear(mark) && !isInSurerSwitch(mark, marks)),
    keyboard,
    panel: hasScrim ? panel : undefined,
  };
}
