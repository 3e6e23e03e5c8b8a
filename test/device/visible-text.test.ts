import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUiTree, parseWindows, textsOf } from '../../src/device/ui-tree.js';
import { visibleTextsOf } from '../../src/device/visible-text.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';
import { openPhone } from '../support/phone.js';

const SCREEN = '[0,0][1000,2000]';

const node = (bounds: string, attributes = '', ...children: string[]) =>
  `<node bounds="${bounds}" ${attributes}>${children.join('')}</node>`;
const text = (words: string, top: number) => node(`[100,${top}][900,${top + 50}]`, `text="${words}"`);
const page = (...children: string[]) => `<hierarchy>${node(SCREEN, '', ...children)}</hierarchy>`;
const window = (layer: number, type: string, bounds: string, focused: boolean, ...children: string[]) =>
  `<window layer="${layer}" type="TYPE_${type}" bounds="${bounds}" focused="${focused}"><hierarchy>${node(bounds, '', ...children)}</hierarchy></window>`;
const display = (...windows: string[]) =>
  `<displays><display id="0">${windows.join('')}</display></displays>`;
const visible = (xml: string) => visibleTextsOf(parseWindows(xml)!);

test('a view counts only if a part of it is inside its window and its list', () => {
  const list = node('[0,0][1000,1000]', 'scrollable="true"', text('half', 980), text('below the list', 1000));
  const others = [
    text('above', -50),
    text('under', 2000),
    node('[5,5][9,9]', 'text="gone" displayed="false"'),
  ];
  expect(visible(page(list, ...others))).toEqual(['half']);
});

test("a web dialog hides what it covers, and a page's own large views hide nothing", () => {
  const dialog = node('[0,900][1000,1200]', 'class="android.app.Dialog"', text('Sure?', 1000));
  expect(visible(page(text('Title', 100), text('Row', 1000), dialog))).toEqual(['Title', 'Sure?']);
  for (const large of ['clickable="true" scrollable="true"', 'clickable="true" class="EditText"', '']) {
    expect(visible(page(text('Title', 100), node(SCREEN, large), text('Row', 1000)))).toEqual([
      'Title',
      'Row',
    ]);
  }
  expect(visible(page(text('Title', 100), node(SCREEN, 'clickable="true"')))).toEqual(['Title']);
});

test('a dialog hides a window that Android still lists, but not the other half of a split screen', () => {
  const app = window(0, 'APPLICATION', '[0,0][1000,1000]', false, text('Page', 100));
  const dialog = window(1, 'APPLICATION', '[50,400][950,600]', true, text('Sure?', 450));
  const other = window(1, 'APPLICATION', '[0,1000][1000,2000]', true, text('Other app', 1100));
  expect(visible(display(dialog, app))).toEqual(['Sure?']);
  expect(visible(display(other, app))).toEqual(['Other app', 'Page']);
});

test('a notification counts, but not the bars, the keyboard, what is under it, or another display', () => {
  const xml = display(
    window(3, 'SYSTEM', '[0,0][1000,400]', false, text('New message', 200)),
    window(2, 'SYSTEM', '[0,0][1000,100]', false, text('Battery 80 percent', 20)),
    window(1, 'INPUT_METHOD', '[0,1200][1000,2000]', false, text('Done', 1900)),
    window(0, 'APPLICATION', SCREEN, true, text('Name', 500), text('Save', 1500)),
  ).replace(
    '<display ',
    `<display id="7">${window(0, 'APPLICATION', SCREEN, false, text('Cast', 9))}</display>$&`,
  );
  expect(visible(xml)).toEqual(['New message', 'Name']);
});

test("a child window counts, and so does Appium's toast", () => {
  const child = window(1, 'APPLICATION', '[50,600][950,700]', false, text('Required', 620));
  const parent = window(0, 'APPLICATION', SCREEN, true, text('Name', 500)).replace(
    '<hierarchy',
    `${child}$&`,
  );
  expect(visible(display(parent))).toEqual(['Required', 'Name']);
  const toast = '<android.widget.Toast class="android.widget.Toast" text="Saved" bounds="[0,0][0,0]"/>';
  expect(visible(page(text('Name', 500)).replace('</hierarchy', `${toast}$&`))).toEqual(['Name', 'Saved']);
});

test('a dump that is cut anywhere, or lists no view, is unknown', () => {
  const xml = display(
    window(1, 'SYSTEM', SCREEN, false, text('a', 0)),
    window(0, 'APPLICATION', SCREEN, true),
  );
  fc.assert(
    fc.property(fc.nat(xml.length - 1), (end) => parseWindows(xml.slice(0, end)) === undefined),
    { seed: 1 },
  );
  expect([display(), '<hierarchy></hierarchy>'].map(parseWindows)).toEqual([undefined, undefined]);
});

test('a phone that lists no windows, or lacks the flag, gives its active one', async () => {
  const { phone, device } = await openPhone();
  const { commands } = phone.shell;
  const real = commands.get('uiautomator')!;
  commands.set('uiautomator', (args, process) =>
    real(
      args.filter((arg) => arg !== '--windows'),
      process,
    ),
  );
  expect(await device.visibleTexts()).toContain('Maps');
  commands.set('uiautomator', (args, process) =>
    args.includes('--windows')
      ? process.out(`UI hierchary dumped to: ${args.at(-1)}\n`)
      : real(args, process),
  );
  expect(await device.visibleTexts()).toContain('Maps');
});

test.skipIf(lacksRealData()).each(['favoritesScreen.xml', 'mapScreen.xml', 'selectedElement.xml'])(
  'no text of the real %s is taken to be hidden',
  (file) => {
    const xml = readFileSync(join(REAL_DATA, 'adb/uiautomator', file), 'utf8');
    expect(visible(xml)).toEqual(textsOf(parseUiTree(xml)!));
  },
);
