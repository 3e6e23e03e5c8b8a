import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { realScreens, scoreControls, scoreTexts } from '../../bench/reading/real.js';
import { Tally } from '../../bench/reading/tally.js';
import { Random } from '../../datagen/random.js';
import { casesOf, isThorough, lacks, lacksProgram, lacksRealData, REAL_DATA } from '../support/needs.js';
import { openBrowser, openReader, paragraphs, textsOf } from './support.js';

const hasFonts = /Noto Sans CJK[^]*Roboto|Roboto[^]*Noto Sans CJK/.test(
  `${spawnSync('fc-list', [':', 'family']).stdout}`,
);

describe.skipIf(lacksProgram('chromium') || lacks('the fonts of training/vision-packages.txt', hasFonts))(
  'in a browser',
  () => {
    const LINES = [
      'Sun, Jan 28',
      'Delete 250 contacts?',
      'Send $1,500.75',
      'Größe ändern',
      'Привет, Google',
      'Ρυθμίσεις ήχου',
      '无线网络设置',
      'パスワードを変更',
      '알림 설정',
    ];

    test('each script is read exactly, on screens of every size and shape', async () => {
      const [show, { read }] = [await openBrowser(), openReader()];
      for (const display of casesOf(
        [
          [360, 800, 3],
          [1280, 800, 2],
        ],
        [
          [360, 800, 4],
          [800, 1280, 2],
          [800, 520, 3],
        ],
      ))
        expect(textsOf(await read(await show(paragraphs(LINES), display))), `${display}`).toEqual(LINES);
    });

    test('tiny, huge, faint, spaced and wrapped text is read, and text on a picture', async () => {
      const [show, { read }] = [await openBrowser(), openReader()];
      const styles = {
        'Terms and conditions': 'font-size:9px',
        '12:45': 'font-size:80px',
        'Last seen today': 'color:#ccc',
        CONTINUE: 'letter-spacing:0.2em',
        'Your order will be sent as soon as the payment has been confirmed by your bank': 'line-height:1.3',
        'Summer sale':
          'padding:30px;color:#fff;background:repeating-radial-gradient(#246,#a53 60px,#163 90px)',
      };
      const body = Object.entries(styles).map(
        ([text, style]) => `<p style="margin:36px 0;${style}">${text}</p>`,
      );
      expect(textsOf(await read(await show(body.join(''))))).toEqual(Object.keys(styles));
    });

    test('a line in a script that it lacks is unread, and never guessed', async () => {
      const [show, { read }] = [await openBrowser(), openReader()];
      const { lines } = await read(
        await show(paragraphs(['การตั้งค่าเครือข่าย', 'सेटिंग खोलें', 'הגדרות רשת', 'Settings'])),
      );
      expect(lines.sort((a, b) => a.box[1] - b.box[1]).map(({ text, unread }) => unread ?? text)).toEqual([
        true,
        true,
        true,
        'Settings',
      ]);
    });

    test('a line is not read again, even after a scroll, unless one digit of it has changed', async () => {
      const [show, { read }] = [await openBrowser(), openReader()];
      const rows = Array.from({ length: 12 }, (_, row) => `Invoice number ${1040 + row}`);
      const page = (texts, top) => show(`<div style="margin-top:${top}px">${paragraphs(texts)}</div>`);
      expect((await read(await page(rows, 150))).linesRead).toBe(12);
      expect((await read(await page(rows, 67))).linesRead).toBe(0);
      const changed = await read(await page(rows.with(3, 'Invoice number 1843'), 101));
      expect([changed.linesRead, textsOf(changed)[3]]).toEqual([1, 'Invoice number 1843']);
    });

    test.runIf(isThorough)('a page of 2,000 words is read', async () => {
      const [show, { read }, random] = [await openBrowser(), openReader(), new Random(1)];
      const words = Array.from({ length: 2000 }, () =>
        random.pick('the page has many small words and every one counts'.split(' ')),
      );
      const found = textsOf(
        await read(
          await show(`<p style="font-size:14px;line-height:1.4">${words.join(' ')}</p>`, [900, 1700, 2]),
        ),
      );
      expect(
        found
          .join(' ')
          .split(' ')
          .filter((word) => words.includes(word)).length,
      ).toBeGreaterThan(1900);
    });
  },
);

test('a blank image of any shape has no elements, and noise has no words', async () => {
  const { read } = openReader();
  for (const [width, height, shade] of [
    [1080, 2400, 255],
    [1080, 2400, 0],
    [1, 1, 128],
    [30_000, 2, 255],
    [3, 20_000, 40],
  ])
    expect(
      (await read({ width, height, rgba: new Uint8Array(width * height * 4).fill(shade) })).elements,
    ).toEqual([]);
  const random = new Random(0);
  const rgba = new Uint8Array(540 * 1200 * 4).map(() => random.integer(0, 255));
  expect(textsOf(await read({ width: 540, height: 1200, rgba }))).toEqual([]);
});

test.skipIf(lacksRealData())("real screens keep the card's figures", async () => {
  const [{ readFile }, tally] = [openReader(), new Tally()];
  for (const screen of await realScreens(join(REAL_DATA, 'real-apps/dev'))) {
    const { elements } = await readFile(screen.image);
    scoreTexts(screen, elements, tally);
    scoreControls(screen, elements, tally);
  }
  expect(tally.share('short texts'), `${tally}`).toBeGreaterThan(0.935);
  expect(tally.share('controls'), `${tally}`).toBeGreaterThan(0.73);
});
