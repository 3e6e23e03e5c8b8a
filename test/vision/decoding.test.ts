import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cropGrey, inkDigest } from '../../src/vision/crop.js';
import { resampleColour, resampleGrey } from '../../src/vision/resample.js';
import { Speller } from '../../src/vision/spelling.js';
import { transcribe } from '../../src/vision/transcript.js';
import { readDescription, SHIPPED_WEIGHTS } from '../../src/vision/weights.js';

const description = readDescription(SHIPPED_WEIGHTS);
const speller = new Speller(description);
const SEEDED = { seed: 15, numRuns: 200 };

const sure = (text: string) => [...text].map((character) => [{ character, probability: 0.99 }]);
const spell = (...lines) => speller.spell(lines).map(({ text }) => text);

test('a word never mixes scripts, whatever the reader gives', () => {
  const choice = fc.record({
    character: fc.constantFrom(...'aopBHTГПкжщλσwg10 -'),
    probability: fc.double({ min: 0.01, max: 1, noNaN: true }),
  });
  const glyph = fc
    .array(choice, { minLength: 1, maxLength: 4 })
    .map((all) => all.sort((a, b) => b.probability - a.probability));
  fc.assert(
    fc.property(fc.array(glyph, { maxLength: 12 }), (glyphs) => {
      for (const word of spell(glyphs)[0].split(/[^\p{L}\d]/u))
        expect(
          ['Latin', 'Cyrillic', 'Greek'].filter((script) => RegExp(`\\p{sc=${script}}`, 'u').test(word))
            .length,
        ).toBeLessThan(2);
    }),
    SEEDED,
  );
});

test('letters that are drawn alike take the script of their word, their line or their screen', () => {
  // The reader writes every look-alike with its Latin twin, or with its Cyrillic one if it has none.
  expect(spell(sure('Пpивeт copт Google'))).toEqual(['Привет сорт Google']);
  expect(spell(sure('ПOΛH'))).toEqual(['ΠΟΛΗ']);
  expect(spell(sure('Oтмeнa'), sure('OK'), sure('12 MB'))).toEqual(['Отмена', 'ОК', '12 MB']);
  expect(spell(sure('Koд: AB12, 50μg'))).toEqual(['Код: AB12, 50μg']);
  expect(spell(sure('OK'))).toEqual(['OK']);
});

test('a close call goes to the usual form of a word, and a sure digit stays', () => {
  const either = (first, second) => [
    [
      { character: first, probability: 0.6 },
      { character: second, probability: 0.35 },
    ],
  ];
  expect(
    spell([...sure('Sno'), ...either('0', 'o'), ...sure('ze 1'), ...either('O', '0'), ...sure(' B2B')]),
  ).toEqual(['Snooze 10 B2B']);
  expect(
    spell([...sure('Do '), ...either('|', 'I'), ...sure(' Sign '), ...either('l', 'I'), ...sure('n')]),
  ).toEqual(['Do I Sign In']);
  expect(
    spell([...sure('2 '), ...either('l', 'I'), ...sure(' a '), ...either('l', 'I'), ...sure('ot')]),
  ).toEqual(['2 l a lot']);
});

test('Arabic is turned round, and its numbers are not', () => {
  expect(spell(sure('١٢:٣٠ ' + [...'وقت'].reverse().join('')))).toEqual(['وقت ١٢:٣٠']);
  expect(spell(sure([...'ملف'].reverse().join('') + ' 12.5 ' + [...'حذف'].reverse().join('')))).toEqual([
    'حذف 12.5 ملف',
  ]);
});

test('frames give back the text that they spell, however long each symbol lasts', () => {
  const symbols = fc.array(fc.tuple(fc.constantFrom(...'al1 .'), fc.integer({ min: 1, max: 3 }), fc.nat(2)), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(symbols, (runs) => {
      const path = runs.flatMap(([character, frames, blanks], at) => [
        ...Array(frames).fill(description.symbols.indexOf(character) + 4),
        ...Array(blanks + Number(runs[at + 1]?.[0] === character)).fill(0),
      ]);
      const frames = {
        symbols: Int32Array.from(path),
        probabilities: new Float32Array(path.length).fill(1),
        choices: 1,
      };
      expect(transcribe(frames, description).map(([{ character }]) => character)).toEqual(
        runs.map(([character]) => character),
      );
    }),
    SEEDED,
  );
});

const side = fc.integer({ min: 1, max: 40 });

test('resampling keeps each colour, and shrinking keeps the mean', () => {
  fc.assert(
    fc.property(
      side,
      side,
      side,
      side,
      fc.uint8Array({ minLength: 4, maxLength: 4 }),
      (width, height, across, down, colour) => {
        const rgba = new Uint8Array(width * height * 4 + 1).subarray(1).map((_, at) => colour[at % 4]);
        const planes = resampleColour({ width, height, rgba }, { width: across, height: down });
        expect([...planes]).toEqual([0, 1, 2].flatMap((plane) => Array(across * down).fill(colour[plane])));
      },
    ),
    SEEDED,
  );
  const stripes = { width: 6, height: 1, pixels: Uint8Array.of(0, 90, 0, 30, 60, 210) };
  expect([...resampleGrey(stripes, { width: 2, height: 1 })].map(Math.round)).toEqual([30, 100]);
});

test("a line's digest ignores where its box is, and sees any one pixel of its ink", () => {
  const ink = fc.uint8Array({ minLength: 120, maxLength: 120, max: 200 });
  const slack = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(
      ink,
      fc.tuple(slack, slack, slack, slack),
      fc.nat(119),
      (shades, [left, top, right, bottom], changed) => {
        const screenOf = (values) => {
          const rgba = new Uint8Array(30 * 30 * 4).fill(255);
          values.forEach((shade, at) =>
            rgba.fill(
              shade,
              ((10 + Math.floor(at / 12)) * 30 + 10 + (at % 12)) * 4,
              ((10 + Math.floor(at / 12)) * 30 + 10 + (at % 12)) * 4 + 3,
            ),
          );
          return { width: 30, height: 30, rgba };
        };
        const digest = inkDigest(cropGrey(screenOf(shades), [8, 8, 24, 22]));
        expect(inkDigest(cropGrey(screenOf(shades), [10 - left, 10 - top, 22 + right, 20 + bottom]))).toBe(
          digest,
        );
        expect(
          inkDigest(cropGrey(screenOf(shades.with(changed, shades[changed] + 1)), [8, 8, 24, 22])),
        ).not.toBe(digest);
      },
    ),
    SEEDED,
  );
});
