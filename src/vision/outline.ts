import type { Screen } from '../screen/screen.js';
import type { Element, ElementKind } from './element.js';

const COLOURS: Record<ElementKind, readonly [red: number, green: number, blue: number]> = {
  text: [0, 170, 60],
  button: [220, 0, 200],
  icon: [0, 180, 220],
  image: [200, 170, 0],
  field: [240, 40, 30],
  switch: [30, 70, 255],
  slider: [255, 130, 0],
  spinner: [130, 60, 220],
  keyboard: [130, 130, 130],
};

/** A copy of the screen with each element's box in the colour of its kind. A covered one's is dashed. */
export function outlined({ width, height, rgba: original }: Screen, elements: readonly Element[]): Screen {
  const rgba = Uint8Array.from(original);
  const thickness = Math.max(1, Math.round(Math.min(width, height) / 360));
  for (const { kind, box, covered } of elements) {
    const [left, top] = [Math.floor(box[0] * width), Math.floor(box[1] * height)];
    const [right, bottom] = [Math.ceil(box[2] * width), Math.ceil(box[3] * height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const onEdge = Math.min(x - left, right - 1 - x, y - top, bottom - 1 - y) < thickness;
        const inGap = covered && Math.floor((x + y) / (4 * thickness)) % 2 === 1;
        if (onEdge && !inGap) rgba.set(COLOURS[kind], (y * width + x) * 4);
      }
    }
  }
  return { width, height, rgba };
}
