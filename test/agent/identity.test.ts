import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import type { Point } from '../../src/actions/action.js';
import { Readings } from '../../src/agent/readings.js';
import { listPage } from '../../src/phone/apps/plain.js';
import { Android } from '../../src/phone/system/android.js';
import { rect, type View } from '../../src/phone/ui/view.js';
import { button, label, type Row } from '../../src/phone/ui/widgets.js';
import { decodeImage } from '../../src/screen/image.js';
import type { Screen } from '../../src/screen/screen.js';
import { asJpeg, rescaled, shifted } from '../support/distort.js';
import { findTap, matchScreens } from '../support/matching.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';
import { pointOf, tapOn } from '../support/phone.js';
import { RememberingReader } from '../support/web/replays.js';

const readings = new Readings(new RememberingReader({ threads: 1 }));
afterAll(() => readings.close());

const REFUSED = expect.any(String);
const size = { width: 540, height: 1200 };

function phoneAt(...path: string[]) {
  const android = new Android({ size, uptime: () => 0 });
  tapOn({ android }, ...path);
  return android;
}

function showing(views: (android: Android) => View[]) {
  const android = phoneAt('Settings');
  android.push({ views: () => views(android) });
  return android;
}

const list = (rows: Row[]) =>
  showing((android) => listPage(android, 'Options', () => rows).views(rect(0, 24, 411, 800)));
const OTHERS = ['Bluetooth', 'Mobile data', 'Roaming', 'Night Light'].map((title, at) => ({
  title,
  checked: at % 2 === 0,
}));

async function find(recorded: Android, point: Point, current: Android | Screen) {
  const screen = current instanceof Android ? await current.screen() : current;
  return findTap(readings, await recorded.screen(), point, screen);
}

const near = ({ x, y }: Point) => ({ kind: 'CLICK', x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

describe('a target is found', () => {
  it('after rescaling, JPEG or a shift', async () => {
    const android = phoneAt('Settings');
    const [screen, point] = [await android.screen(), pointOf({ android }, 'Battery')];
    expect(await find(android, point, await rescaled(screen, 0.6))).toEqual(near(point));
    expect(await find(android, point, await asJpeg(screen, 70))).toEqual(near(point));
    const moved = shifted(screen, { x: 54, y: -120 });
    expect(await find(android, point, moved)).toEqual(near({ x: point.x + 0.1, y: point.y - 0.1 }));
  });

  it('by its row, among switches that look alike', async () => {
    const wifi = { title: 'Wi-Fi', checked: true };
    const [recorded, current] = [list([wifi, ...OTHERS]), list([...OTHERS, wifi])];
    const switchOf = (android: Android) => ({ x: 0.88, y: pointOf({ android }, 'Wi-Fi').y });
    expect(await find(recorded, switchOf(recorded), current)).toEqual(near(switchOf(current)));
  });

  it('when it has changed places with another icon', async () => {
    const [recorded, current] = [phoneAt(), phoneAt()];
    const page = current.profile.homePages[0] as string[];
    const at = page.indexOf('Maps');
    [page[at], page[at ^ 1]] = [page[at ^ 1]!, page[at]!];
    const found = await find(recorded, pointOf({ android: recorded }, 'Maps'), current);
    expect(found).toEqual(near(pointOf({ android: current }, 'Maps')));
  });

  it('by the text above it, among buttons that look alike', async () => {
    const shop = (...items: string[]) =>
      showing(({ theme }) =>
        items.flatMap((item, at) => [
          label(rect(24, 100 + at * 240, 300, 24), item, { size: 18, color: theme.text }),
          button(theme, rect(24, 150 + at * 240, 120, 40), 'Add', () => undefined),
        ]),
      );
    const addAt = (at: number) => ({ x: 0.2, y: (170 + at * 240) / 914.3 });
    const recorded = shop('Green tea', 'Dark chocolate', 'Olive oil');
    expect(await find(recorded, addAt(0), shop('Dark chocolate', 'Olive oil', 'Green tea'))).toEqual(
      near(addAt(2)),
    );
    expect(await find(recorded, addAt(0), shop('Rye bread', 'Dark chocolate', 'Olive oil'))).toEqual(REFUSED);
  });
});

describe('a target is refused', () => {
  it.each<[string, Row, Row]>([
    ['whose switch has flipped', { title: 'Wi-Fi', checked: true }, { title: 'Wi-Fi', checked: false }],
    ['that has gained a word', { title: 'Wi-Fi' }, { title: 'Wi-Fi calling' }],
    ['that differs by one digit', { title: 'Order 1036' }, { title: 'Order 1086' }],
  ])('%s, in place or moved', async (_, was, is) => {
    const recorded = list([was, ...OTHERS]);
    const point = pointOf({ android: recorded }, was.title);
    expect(await find(recorded, point, list([is, ...OTHERS]))).toEqual(REFUSED);
    expect(await find(recorded, point, list([...OTHERS, is]))).toEqual(REFUSED);
  });

  it('on another page that has it too', async () => {
    const recorded = phoneAt('Settings', 'Battery');
    const arrow = pointOf({ android: recorded }, 'Navigate up');
    expect(await find(recorded, arrow, phoneAt('Settings', 'Notifications'))).toEqual(REFUSED);
  });

  it('in a dialog that asks something else', async () => {
    const dialog = (question: string) =>
      showing((android) => {
        const { theme } = android;
        return [
          ...listPage(android, 'Options', () => OTHERS).views(rect(0, 24, 411, 800)),
          label(rect(50, 480, 320, 24), question, { size: 18, color: theme.text }),
          button(theme, rect(150, 550, 90, 40), 'Cancel', () => undefined),
          button(theme, rect(260, 550, 90, 40), 'OK', () => undefined),
        ];
      });
    const recorded = dialog('Keep your changes?');
    const ok = pointOf({ android: recorded }, 'OK');
    expect(await find(recorded, ok, dialog('Keep your changes?'))).toEqual(near(ok));
    expect(await find(recorded, ok, dialog('Erase all contacts?'))).toEqual(REFUSED);
  });
});

describe('a last screen', () => {
  it('is wrong with any switch flipped', async () => {
    const [on, off] = await Promise.all(
      [true, false].map((checked) => list([...OTHERS, { title: 'NFC', checked }]).screen()),
    );
    expect(await matchScreens(readings, on!, undefined, off!)).toBe(
      'expected "NFC", a switch that is on, but read "NFC", a switch that is off',
    );
  });

  it('that is blank matches only a blank of its own colour', async () => {
    const blank = (shade: number) => ({ ...size, rgba: new Uint8Array(540 * 1200 * 4).fill(shade) });
    const matches = [blank(255), blank(0), await phoneAt('Settings').screen()].map((other) =>
      matchScreens(readings, blank(255), undefined, other),
    );
    expect(await Promise.all(matches)).toEqual([undefined, REFUSED, REFUSED]);
  });
});

describe.skipIf(lacksRealData())('in a real Contacts app', () => {
  const tap = async (recorded: string, point: Point, shown: string) => {
    const [a, b] = await Promise.all(
      [recorded, shown].map((name) =>
        decodeImage(join(REAL_DATA, `contacts-app/screens/contacts_android_${name}.example.webp`), name),
      ),
    );
    return findTap(readings, a!, point, b!);
  };

  it("a new contact's SAVE is not that of the owner's profile", async () => {
    expect(await tap('new_contact_editor', { x: 0.92, y: 0.068 }, 'profile_editor')).toBe(
      'the form should say "Device", but says "My local profile"',
    );
  });

  it('the + button is the same over an empty list and a full one', async () => {
    const plus = { x: 0.89, y: 0.873 };
    expect(await tap('list_empty', plus, 'list_populated')).toEqual(near(plus));
    expect(await tap('list_populated', plus, 'list_empty')).toEqual(near(plus));
  });
});
