import type { Browser } from 'webdriverio';
import type { ActionOf, Key, Point, Touch } from '../../actions/action.js';
import { fingerPath, toPixel } from '../../actions/geometry.js';
import type { Size } from '../../screen/screen.js';
import { BETWEEN_TAPS_MS, DRAG_MS, LONG_PRESS_MS, scrollMs, SWIPE_MS } from '../adb/commands.js';

const KEY_CODES: Record<Key, number> = {
  home: 3,
  back: 4,
  'volume-up': 24,
  'volume-down': 25,
  tab: 61,
  enter: 66,
  delete: 67,
  recents: 187,
};

/** Some views ignore a finger that is down for no time at all. */
const TAP_MS = 50;

export async function pressKey(browser: Browser, key: Key): Promise<void> {
  await browser.executeScript('mobile: pressKey', [{ keycode: KEY_CODES[key] }]);
}

/** W3C actions reach the whole display, while Appium's tap commands can stop at the navigation bar. */
export function touch(browser: Browser, gesture: Touch | ActionOf<'SCROLL'>, display: Size): Promise<void> {
  const move = (to: Point, duration: number) => ({ type: 'pointerMove', ...toPixel(to, display), duration });
  const pause = (duration: number) => ({ type: 'pause', duration });
  const stroke = (start: Point, ...moves: object[]) => [
    move(start, 0),
    { type: 'pointerDown', button: 0 },
    ...moves,
    { type: 'pointerUp', button: 0 },
  ];
  const actionsOf = (): object[] => {
    switch (gesture.kind) {
      case 'CLICK':
        return stroke(gesture, pause(TAP_MS));
      case 'LONG_PRESS':
        return stroke(gesture, pause(LONG_PRESS_MS));
      case 'DOUBLE_TAP':
        return [...stroke(gesture, pause(TAP_MS)), pause(BETWEEN_TAPS_MS), ...stroke(gesture, pause(TAP_MS))];
      case 'SWIPE':
        return stroke(gesture, move(gesture.to, SWIPE_MS));
      case 'DRAG':
        return stroke(gesture, pause(LONG_PRESS_MS), move(gesture.to, DRAG_MS));
      case 'SCROLL': {
        const path = fingerPath(gesture);
        return stroke(path.from, move(path.to, scrollMs(path, display)));
      }
    }
  };
  return browser.performActions([
    { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions: actionsOf() },
  ]);
}
