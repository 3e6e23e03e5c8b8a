import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveOfKey, moveOfStroke } from '../../../src/device/touches/gestures.js';
import { parseEvent, parseTouchscreens } from '../../../src/device/touches/getevent.js';
import { parseSystemWindows, parseViewport, type Layout } from '../../../src/device/touches/layout.js';
import { StrokeReader } from '../../../src/device/touches/strokes.js';
import { lacksRealData, REAL_DATA } from '../../support/needs.js';

const HABITS = { longPressMs: 400, navigatesByGesture: false };
const UPRIGHT: Layout = { size: { width: 1000, height: 2000 }, rotation: 0 };
const axesOf = (width, height) => ({ x: { min: 0, max: width - 1 }, y: { min: 0, max: height - 1 } });

function strokesIn(text: string) {
  const reader = new StrokeReader();
  const happenings = text.split('\n').flatMap((line) => {
    const event = parseEvent(line);
    return event ? reader.read(event) : [];
  });
  return happenings.flatMap((happening) => (happening.kind === 'up' ? [happening.stroke] : []));
}

const movesIn = (text, { axes = axesOf(1000, 2000), layout = UPRIGHT, habits = HABITS } = {}) =>
  strokesIn(text).map((stroke) => moveOfStroke(stroke, axes, layout, habits));

const CODES = { slot: '0003 002f', x: '0003 0035', y: '0003 0036', id: '0003 0039', next: '0000 0002' };

/** getevent's numeric lines for frames such as `id=1 x=5 y=9`, 100 ms apart. */
function frames(...all: string[]) {
  return all
    .flatMap((frame, at) =>
      [...frame.split(' '), 'end'].map((event) => {
        const [name, value = 0] = event.split('=');
        const hex = (Number(value) >>> 0).toString(16).padStart(8, '0');
        return `[ ${(at / 10).toFixed(6)}] ${CODES[name] ?? '0000 0000'} ${hex}\r`;
      }),
    )
    .join('\n');
}

describe.skipIf(lacksRealData())('real captures', () => {
  const read = (...path) => readFileSync(join(REAL_DATA, 'adb', ...path), 'utf8');
  const tap = (x, y) => ({ kind: 'CLICK', x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });

  // The captures do not hold their axis ranges, so each test states one.
  test.each([
    ['numeric.txt', axesOf(720, 1280), [tap(0x1be / 720, 0x258 / 1280)]],
    ['physical-phone-tap.txt', axesOf(1440, 2560), [tap(0x172 / 1440, 0x9d4 / 2560)]],
    [
      'same-coordinate-taps-api36.txt',
      axesOf(32768, 32768),
      Array(2).fill(tap(0x6ccc / 32768, 0x3f25 / 32768)),
    ],
    ['repeated-axes-no-position-api36.txt', axesOf(32768, 32768), Array(2).fill({ kind: 'unrecordable' })],
  ])('%s', (file, axes, expected) => {
    expect(movesIn(read('getevent', file), { axes })).toMatchObject(expected);
  });

  test('taps with no position take that of the taps before them', () => {
    const both = ['same-coordinate-taps-api36.txt', 'repeated-axes-no-position-api36.txt'].map((file) =>
      read('getevent', file),
    );
    const moves = movesIn(both.join('\n'), { axes: axesOf(32768, 32768) });
    expect(moves).toMatchObject(Array(4).fill(tap(0x6ccc / 32768, 0x3f25 / 32768)));
  });

  test('a hidden keyboard is none, and a navigation bar is found where it takes touches', () => {
    for (const file of readdirSync(join(REAL_DATA, 'adb/dumpsys-window'))) {
      const { keyboard, navigationBar } = parseSystemWindows(read('dumpsys-window', file));
      expect([file, keyboard, navigationBar !== undefined]).toEqual([
        file,
        undefined,
        // From API 32 on, gesture navigation's bar has an empty region.
        /^api(2[6-9]|3[01])/.test(file),
      ]);
    }
    const dump = read('dumpsys-window', 'api30-settings-window-dump.log');
    expect(parseSystemWindows(dump).navigationBar).toEqual([0, 2274, 1080, 2400]);
  });
});

test('the same strokes read the same in both protocols', () => {
  const point = fc.record({ x: fc.nat(999), y: fc.nat(1999) });
  const strokes = fc.array(
    fc.array(fc.oneof(point, fc.constant({ x: 5, y: 5 })), { minLength: 1, maxLength: 4 }),
  );
  const property = fc.property(strokes, (drawn) => {
    const a = drawn.flatMap((points) => [...points.map(({ x, y }) => `x=${x} y=${y} next`), 'next']);
    let last = { x: -1, y: -1 };
    const changesTo = (at) => {
      const changed = ['x', 'y'].filter((axis) => at[axis] !== last[axis]);
      last = at;
      return changed.map((axis) => ` ${axis}=${at[axis]}`).join('');
    };
    const b = drawn.flatMap((points, id) => [...points.map((at) => `id=${id}${changesTo(at)}`), 'id=-1']);
    for (const text of [frames(...a), frames(...b)]) {
      expect(strokesIn(text).map(({ points }) => points.map(({ x, y }) => ({ x, y })))).toEqual(drawn);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test('no text makes a parser throw', () => {
  const parsers = [parseEvent, parseTouchscreens, parseViewport, parseSystemWindows];
  const pieces = [
    'add device 1: ',
    '[ 1.5] ',
    'Window #1 ',
    ' InputMethod}\n',
    'mHasSurface=true',
    ' frame=',
  ];
  const text = fc.array(fc.oneof(fc.string(), fc.constantFrom(...pieces))).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (input) => parsers.forEach((parse) => expect(() => parse(input)).not.toThrow())),
    { seed: 7 },
  );
});

test('a tap, a long press, a scroll and a pinch are told apart', () => {
  const kindsOf = (...all) => movesIn(frames(...all)).map(({ kind }) => kind);
  expect(kindsOf('id=1 x=500 y=500', 'x=510', 'id=-1')).toEqual(['CLICK']);
  expect(kindsOf('id=1 x=500 y=500', 'x=501', 'x=502', 'x=503', 'x=504', 'id=-1')).toEqual(['LONG_PRESS']);
  expect(kindsOf('id=1 x=500 y=500', 'x=900', 'x=500', 'id=-1')).toEqual(['unrecordable']);
  expect(kindsOf('id=1 x=4 y=4', 'slot=1 id=2 x=9 y=9', 'id=-1 slot=0 id=-1')).toEqual([
    'unrecordable',
    'unrecordable',
  ]);
  expect(movesIn(frames('id=1 x=500 y=1500', 'y=500', 'id=-1'))).toEqual([
    { kind: 'SCROLL', direction: 'down', finger: { from: { x: 0.5, y: 0.75 }, to: { x: 0.5, y: 0.25 } } },
  ]);
});

test.each([
  [0, 0.1, 0.3],
  [1, 0.3, 0.9],
  [2, 0.9, 0.7],
  [3, 0.7, 0.1],
])('a touch is turned with the picture, %i quarter turns', (rotation, x, y) => {
  const axes = { x: { min: -100, max: 899 }, y: { min: 1000, max: 2999 } };
  const moves = movesIn(frames('id=1 x=0 y=1600', 'id=-1'), { axes, layout: { ...UPRIGHT, rotation } });
  expect(moves).toEqual([{ kind: 'CLICK', x, y }]);
});

test('swipes from the edges are keys, only with gesture navigation', () => {
  const text = frames(
    ...['id=1 x=5 y=900', 'x=400', 'id=-1', 'id=2 x=995', 'x=600', 'id=-1'],
    ...['id=3 x=500 y=1990', 'y=1200', 'id=-1', 'id=4 y=1990', 'y=1200', 'y=1201', 'y=1202', 'id=-1'],
  );
  const habits = { ...HABITS, navigatesByGesture: true };
  expect(movesIn(text, { habits })).toEqual(
    ['back', 'back', 'home', 'recents'].map((key) => ({ kind: 'PRESS', key })),
  );
  expect(movesIn(text).map(({ kind }) => kind)).toEqual(Array(4).fill('SCROLL'));
});

test('touches on the keyboard are typing, with two thumbs too, but not those on the bar under it', () => {
  const layout: Layout = {
    ...UPRIGHT,
    keyboard: [0, 1300, 1000, 2000],
    navigationBar: [0, 1900, 1000, 2000],
  };
  const text = frames(
    ...['id=1 x=100 y=1400', 'slot=1 id=2 x=950 y=1700', 'id=-1 slot=0 id=-1'],
    ...['id=3 x=950 y=1850', 'id=-1', 'id=4 x=200 y=1950', 'id=-1'],
  );
  expect(movesIn(text, { layout }).map(({ kind }) => kind)).toEqual(['typing', 'typing', 'PRESS', 'CLICK']);
  const byGesture = {
    layout: { ...layout, navigationBar: undefined },
    habits: { ...HABITS, navigatesByGesture: true },
  };
  expect(movesIn(text, byGesture).map(({ kind }) => kind)).toEqual(['typing', 'typing', 'PRESS', 'typing']);
  expect(['A', 'BACK', 'VOLUMEUP', 'POWER'].map(moveOfKey)).toEqual([
    { kind: 'typing' },
    { kind: 'PRESS', key: 'back' },
    { kind: 'PRESS', key: 'volume-up' },
    undefined,
  ]);
});

test('touchscreens and the lit display are picked out', () => {
  const device = (index, max, property) => `add device ${index}: /dev/input/event${index}\r
    ABS (0003): ABS_MT_POSITION_X     : value 0, min 0, max ${max}, fuzz 0, flat 0, resolution 0\r
                ABS_MT_POSITION_Y     : value 0, min 0, max 2399, fuzz 0, flat 0, resolution 0\r
    ${property}\r\n`;
  const listing =
    device(1, 99, 'INPUT_PROP_POINTER') + device(2, -1, '') + device(3, 1079, 'INPUT_PROP_DIRECT');
  expect([...parseTouchscreens(listing)]).toEqual([['/dev/input/event3', axesOf(1080, 2400)]]);

  const viewport = (id, turn, size, active) =>
    `Viewport INTERNAL: displayId=${id}, port=0, orientation=${turn}, logicalFrame=[0, 0, ${size}], isActive=[${active}]\n`;
  const dump = viewport(-1, 0, '0, 0', 1) + viewport(0, 0, '900, 900', 0) + viewport(0, 3, '640, 320', 1);
  expect(parseViewport(dump)).toEqual({ rotation: 3, size: { width: 640, height: 320 } });
});

test.each([
  'Viewport: displayId=0, orientation=1, logicalFrame=[0, 0, 640, 320], physicalFrame=[0, 0, 1, 2]',
  "Viewport: displayId=0, orientation=1, uniqueId='local:0', logicalFrame=[0, 0, 640, 320]",
  'Viewport INTERNAL: displayId=0, port=0, orientation=1, densityDpi=360 xDpi=365.7, yDpi=367.7, logicalFrame=[0, 0, 640, 320], isActive=[1]\r',
  'Viewport INTERNAL: logicalFrame=[0, 0, 640, 320], isActive=[true], orientation=Rotation90, displayId=0',
])('a viewport is read whatever fields it has: %s', (line) => {
  expect(parseViewport(`  ${line}\n`)).toEqual({ rotation: 1, size: { width: 640, height: 320 } });
});
