import { z } from 'zod';
import type { Shell } from '../shell/shell.js';
import type { Android } from '../system/android.js';
import { NAVIGATION_BAR_HEIGHT, STATUS_BAR_HEIGHT } from '../system/bars.js';
import { strokesOf } from './actions.js';
import { focusedField, sendKeys, textOf } from './field.js';
import { Refusal } from './refusal.js';

/** Ways in which real UiAutomator2 servers have misbehaved. */
export interface UiAutomator2Faults {
  /** A screenshot is refused, in one of Appium's two wordings, or comes back empty. */
  screenshot?: 'secure-flag' | 'zero-size' | 'empty';
  /** The window is reported without the navigation bar, and the tap route refuses what lies below it. */
  shortWindow?: boolean;
  /** No field accepts text. The error quotes the text. */
  refusesText?: boolean;
}

/** Gives the `value` of the reply to a request's body. */
export type Route = (body: unknown) => unknown;

const SCREENSHOT_REFUSALS = {
  'secure-flag': "Failed to capture a screenshot. Does the current view have 'secure' flag set?",
  'zero-size': 'The size of the taken screenshot equals to zero.',
};

const FIELD_ID = 'focused-field';

/** The routes under `/session/ID`, by method and path. */
export function sessionRoutes(
  android: Android,
  shell: Shell,
  faults: UiAutomator2Faults,
): Map<string, Route> {
  async function outputOf(line: string): Promise<Buffer> {
    const chunks: Uint8Array[] = [];
    const out = (data: string | Uint8Array) => chunks.push(Buffer.from(data));
    await shell.run(line, { out, err: () => undefined, signal: new AbortController().signal });
    return Buffer.concat(chunks);
  }

  function windowSize(): { width: number; height: number } {
    const bar = faults.shortWindow ? Math.round(NAVIGATION_BAR_HEIGHT * android.scale) : 0;
    return { width: android.size.width, height: android.size.height - bar };
  }

  const settings = { enableMultiWindows: false };
  const routes: Record<string, Route> = {
    'GET /window/current/size': windowSize,
    'GET /appium/device/pixel_ratio': () => android.scale,
    'GET /appium/device/system_bars': () => ({ statusBar: Math.round(STATUS_BAR_HEIGHT * android.scale) }),
    'GET /appium/device/info': () => ({
      apiVersion: '34',
      realDisplaySize: `${android.size.width}x${android.size.height}`,
      displayDensity: Math.round(android.scale * 160),
    }),
    'GET /orientation': () => (android.size.width > android.size.height ? 'LANDSCAPE' : 'PORTRAIT'),
    'POST /orientation': (body) =>
      android.rotate(Number(z.object({ orientation: z.string() }).parse(body).orientation === 'LANDSCAPE')),
    'GET /appium/settings': () => settings,
    'POST /appium/settings': (body) =>
      void Object.assign(settings, z.object({ settings: z.looseObject({}) }).parse(body).settings),
    'GET /source': () => android.uiDump(settings.enableMultiWindows ? 'appium-windows' : 'active'),
    'GET /screenshot': async () => {
      const { screenshot } = faults;
      if (screenshot === 'empty') return '';
      if (screenshot) throw new Refusal(500, 'unable to capture screen', SCREENSHOT_REFUSALS[screenshot]);
      return (await outputOf('screencap -p')).toString('base64');
    },
    'POST /actions': (body) => strokesOf(body).forEach((stroke) => android.receive(stroke)),
    'POST /appium/tap': (body) => {
      const { x, y } = z.object({ x: z.number(), y: z.number() }).parse(body);
      const { width, height } = windowSize();
      if (x < width && y < height) return android.receive({ kind: 'tap', x, y });
      const point = `[x=${x.toFixed(1)}, y=${y.toFixed(1)}]`;
      const message = `Coordinate ${point} is outside of element rect: [0,0][${width},${height}]`;
      throw new Refusal(400, 'invalid argument', message);
    },
    'POST /appium/device/press_keycode': async (body) => {
      await outputOf(`input keyevent ${z.object({ keycode: z.int() }).parse(body).keycode}`);
    },
    'GET /element/active': () =>
      focusedField(android) && { ELEMENT: FIELD_ID, 'element-6066-11e4-a52e-4f735466cecf': FIELD_ID },
    [`GET /element/${FIELD_ID}/text`]: () => textOf(focusedField(android)),
    [`GET /element/${FIELD_ID}/attribute/password`]: () => String(focusedField(android).password),
    [`POST /element/${FIELD_ID}/clear`]: () => void (focusedField(android).value = ''),
    [`POST /element/${FIELD_ID}/value`]: (body) => {
      const { text } = z.object({ text: z.string() }).parse(body);
      if (!faults.refusesText) return sendKeys(android, text);
      const message = `Cannot set the element to '${text}'. Did you interact with the correct element?`;
      throw new Refusal(400, 'invalid element state', message);
    },
  };
  return new Map(Object.entries(routes));
}
