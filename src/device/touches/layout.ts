import type { Size } from '../../screen/screen.js';
import { fieldOf, numbersIn } from '../adb/parse/fields.js';
import { keyboardArea, shownWindows } from '../adb/parse/windows.js';
import type { Bounds } from '../ui-tree.js';

/** What decides the meaning of a touch. */
export interface Layout {
  /** The display as apps see it, turned and with any override. */
  readonly size: Size;
  /** Quarter turns from the panel's natural position. */
  readonly rotation: number;
  /** Absent while it is hidden. */
  readonly keyboard?: Bounds;
  /** Absent while it takes no touch. */
  readonly navigationBar?: Bounds;
}

/** The main display in `dumpsys input`. A foldable also lists the panel that is off. */
export function parseViewport(dump: string): Pick<Layout, 'size' | 'rotation'> | undefined {
  for (const [line] of dump.matchAll(/Viewport.*/g)) {
    if (fieldOf(line, 'displayId') !== '0' || /0|false/.test(fieldOf(line, 'isActive') ?? '')) continue;
    const [turn] = numbersIn(fieldOf(line, 'orientation'));
    const [left = 0, top = 0, right = 0, bottom = 0] = numbersIn(/\blogicalFrame=\[(.*?)\]/.exec(line)?.[1]);
    if (turn === undefined || right <= left) continue;
    return { size: { width: right - left, height: bottom - top }, rotation: turn > 3 ? turn / 90 : turn };
  }
  return undefined;
}

/** The keyboard and the navigation bar in `dumpsys window windows`. */
export function parseSystemWindows(dump: string): Pick<Layout, 'keyboard' | 'navigationBar'> {
  const bars = shownWindows(dump).filter(({ title }) => /^(NavigationBar0?|Taskbar)$/.test(title));
  return { keyboard: keyboardArea(dump), navigationBar: bars.find(({ touchable }) => touchable)?.touchable };
}

export function holds([left, top, right, bottom]: Bounds, x: number, y: number): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}
