import type { Point } from '../../actions/action.js';
import { coreOf, type Rect, type Planes } from './shapes.js';
import { fitTile, tilesOf, toleranceOf, type Tile } from './tile.js';

/** One pixel that a place must roughly have before it is worth a closer look. */
interface Probe extends Point {
  readonly value: number;
  readonly tolerance: number;
}

interface PackedProbes {
  readonly starts: Int32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
}

const PROBE_SPACING = 3;

/** A plainer core than this is known only by its outline. */
const MIN_CORE_CONTRAST = 50;

/** Places closer together than this are the same place. */
export const SAME_PLACE = 4;

/** A texture can match all over. This many places are enough to know that. */
const MAX_PLACES = 40;

const apart = (a: Rect, b: Rect): number => Math.hypot(a.left - b.left, a.top - b.top);

/** Dark and light ones alternate, so that any flat place fails on the first two. */
function probesOf({ luma, width }: Planes, tile: Tile): Probe[] {
  const probes: Probe[] = [];
  for (let y = tile.top; y < tile.bottom; y += PROBE_SPACING) {
    for (let x = tile.left + (y % 2); x < tile.right; x += PROBE_SPACING) {
      const at = y * width + x;
      // The search moves by whole pixels, so it can be half a pixel out each way.
      const slope = Math.abs(luma[at + 1]! - luma[at - 1]!) + Math.abs(luma[at + width]! - luma[at - width]!);
      probes.push({ x, y, value: luma[at]!, tolerance: toleranceOf(tile) + slope / 4 });
    }
  }
  const darkest = probes.toSorted((a, b) => a.value + a.tolerance - (b.value + b.tolerance));
  const lightest = probes.toSorted((a, b) => b.value - b.tolerance - (a.value - a.tolerance));
  return [...new Set(darkest.flatMap((probe, at) => [probe, lightest[at]!]))];
}

/** The shifts from `first` to before `end` at which every probe passes. Most of a search is spent here. */
function passingShifts(luma: Float32Array, probes: PackedProbes, first: number, end: number): number[] {
  const { starts, lows, highs } = probes;
  const shifts: number[] = [];
  const dark = starts[0]! | 0;
  const light = starts[1]! | 0;
  const darkLimit = highs[0]!;
  const lightLimit = lows[1]!;
  for (let shift = first | 0; shift < end; shift++) {
    if (luma[dark + shift]! > darkLimit || luma[light + shift]! < lightLimit) continue;
    let at = 0;
    for (; at < starts.length; at++) {
      const value = luma[starts[at]! + shift]!;
      if (value < lows[at]! || value > highs[at]!) break;
    }
    if (at === starts.length) shifts.push(shift);
  }
  return shifts;
}

/** An element of one picture, to be looked for in others. A place is an offset from where it was. */
export class Pattern {
  /** The boldest tile, then the others, nearest first. */
  private readonly tiles: readonly [Tile, ...Tile[]];

  constructor(
    private readonly source: Planes,
    rect: Rect,
  ) {
    const core = coreOf(rect);
    const inner = core ? tilesOf(source, core) : [];
    const tiles = inner.some(({ contrast }) => contrast >= MIN_CORE_CONTRAST) ? inner : tilesOf(source, rect);
    const [anchor, ...rest] = tiles.sort((a, b) => b.contrast - a.contrast) as [Tile, ...Tile[]];
    this.tiles = [anchor, ...rest.sort((a, b) => apart(a, anchor) - apart(b, anchor))];
  }

  /** The place within two pixels of `guess`, if the whole element is there. */
  fit(picture: Planes, guess: Point): Point | undefined {
    const fitted: { tile: Tile; offset: Point }[] = [];
    for (const tile of this.tiles) {
      const [nearest] = fitted.toSorted((a, b) => apart(a.tile, tile) - apart(b.tile, tile));
      const offset = fitTile(this.source, tile, picture, nearest?.offset ?? guess);
      if (!offset) return undefined;
      fitted.push({ tile, offset });
    }
    return fitted[0]?.offset;
  }

  /** Every place where the picture shows the element. */
  search(picture: Planes): Point[] {
    const { luma, width, height } = picture;
    const [anchor] = this.tiles;
    const probes = probesOf(this.source, anchor);
    const packed = {
      starts: Int32Array.from(probes, ({ x, y }) => y * width + x),
      lows: Float32Array.from(probes, ({ value, tolerance }) => value - tolerance),
      highs: Float32Array.from(probes, ({ value, tolerance }) => value + tolerance),
    };
    const places: Point[] = [];
    for (let y = -anchor.top; y < height - anchor.bottom && places.length < MAX_PLACES; y++) {
      const row = y * width;
      for (const shift of passingShifts(luma, packed, row - anchor.left, row + width - anchor.right)) {
        this.addPlace(picture, { x: shift - row, y }, places);
      }
    }
    return places;
  }

  private addPlace(picture: Planes, guess: Point, places: Point[]): void {
    if (places.some(({ x, y }) => Math.hypot(x - guess.x, y - guess.y) < SAME_PLACE)) return;
    const place = this.fit(picture, guess);
    if (place) places.push(place);
  }
}
