import type { Gesture, Key, Point } from '../../actions/action.js';
import { fingerPath, toPixel, type FingerPath } from '../../actions/geometry.js';
import type { Size } from '../../screen/screen.js';

const KEY_CODES: Record<Key, string> = {
  back: 'KEYCODE_BACK',
  home: 'KEYCODE_HOME',
  enter: 'KEYCODE_ENTER',
  recents: 'KEYCODE_APP_SWITCH',
  delete: 'KEYCODE_DEL',
  tab: 'KEYCODE_TAB',
  'volume-up': 'KEYCODE_VOLUME_UP',
  'volume-down': 'KEYCODE_VOLUME_DOWN',
};

/** Android's longest "touch and hold delay" is 1.5 s, and its usual one 0.4 s. */
export const LONG_PRESS_MS = 1000;

/** Android takes two taps for one double tap if they are from 40 to 300 ms apart. */
export const BETWEEN_TAPS_MS = 120;

/** A swipe is quick enough to fling a row away, and a drag slow enough for a list to make room. */
export const [SWIPE_MS, DRAG_MS] = [300, 1500];

/** The time that a finger takes over the screen's longer side. A quicker one flings a list too far. */
const CROSSING_MS = 1400;
const MIN_SCROLL_MS = 600;

/** One word for the phone's shell, whatever it holds. */
export function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

export function scrollMs({ from, to }: FingerPath, { width, height }: Size): number {
  const share = Math.hypot((to.x - from.x) * width, (to.y - from.y) * height) / Math.max(width, height);
  return Math.max(MIN_SCROLL_MS, Math.round(share * CROSSING_MS));
}

/** The shell lines that type some ASCII. `input text` has no escape for %s, so those go in separate calls. */
export function textCommands(keys: string): string[] {
  return keys.split(/(?<=%)(?=s)/).map((part) => `input text ${quote(part)}`);
}

export function keyCommand(key: Key): string {
  return `input keyevent ${KEY_CODES[key]}`;
}

/** `display` is a logical id. Android before 10 has only the default one, and no `-d`. */
export function touchCommand(
  gesture: Exclude<Gesture, { kind: 'OPEN' | 'TYPE' | 'PRESS' }>,
  size: Size,
  display = '0',
): string {
  const input = display === '0' ? 'input' : `input -d ${display}`;
  const at = (point: Point) => {
    const { x, y } = toPixel(point, size);
    return `${x} ${y}`;
  };
  switch (gesture.kind) {
    case 'CLICK':
      return `${input} tap ${at(gesture)}`;
    case 'LONG_PRESS':
      return `${input} swipe ${at(gesture)} ${at(gesture)} ${LONG_PRESS_MS}`;
    case 'DOUBLE_TAP':
      // On an older Android, `input` takes longer to start than a double tap may last. So the two start side by side.
      return `${input} tap ${at(gesture)} & sleep ${BETWEEN_TAPS_MS / 1000}; ${input} tap ${at(gesture)}; wait`;
    case 'SWIPE':
      return `${input} swipe ${at(gesture)} ${at(gesture.to)} ${SWIPE_MS}`;
    case 'DRAG':
      return `${input} draganddrop ${at(gesture)} ${at(gesture.to)} ${DRAG_MS}`;
    case 'SCROLL': {
      const path = fingerPath(gesture);
      return `${input} swipe ${at(path.from)} ${at(path.to)} ${scrollMs(path, size)}`;
    }
  }
}
