import type { Size } from '../screen.js';

/** In a picture's pixels, with `right` and `bottom` left out. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A line of text, an icon, a control, or a piece of a larger drawing. */
export interface Element extends Rect {
  /** How much detail it holds, in cells. */
  readonly weight: number;
}

export const MAX_ICON = 74;

export const widthOf = ({ left, right }: Rect): number => right - left;
export const heightOf = ({ top, bottom }: Rect): number => bottom - top;

/** Small enough to be an icon, a tick box or a switch, which mean nothing without their row. */
export function isControl(element: Element): boolean {
  return widthOf(element) <= 70 && heightOf(element) <= 46;
}

export function isSwitchShaped(element: Element): boolean {
  const aspect = widthOf(element) / heightOf(element);
  return isControl(element) && heightOf(element) >= 24 && aspect >= 1.3 && aspect <= 2.2;
}

/** The square inside what may be a round icon. Its corners show the wallpaper, which does not move with it. */
export function coreOf(element: Rect): Rect | undefined {
  const sides = [widthOf(element), heightOf(element)];
  if (sides.some((side) => side < 46 || side > MAX_ICON)) return undefined;
  const [across, down] = sides.map((side) => Math.round(side * 0.2)) as [number, number];
  const { left, top, right, bottom } = element;
  return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
}

export interface Planes extends Size {
  readonly rgb: Uint8Array;
  /** Brightness, blurred enough to forget how the screen was scaled and compressed. */
  readonly luma: Float32Array;
}
