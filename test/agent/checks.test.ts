import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeCheck, runChecks } from '../../src/agent/checks.js';
import { Secrets } from '../../src/agent/secrets.js';
import { hasPart, hasWords } from '../../src/agent/words.js';
import { openField } from '../support/faults.js';

describe('whole words', () => {
  test.each([
    ['1 item', '11 items'],
    ['1 item', '1 items'],
    ['Connected', 'Disconnected'],
    ['$50', 'Send $500'],
    ['100', '1,100'],
    ['100 €', '1\u202f100 €'],
    ['5', '3.5'],
    ['$5', '-$5'],
    ['5°', '−5°'],
    ['30', '12:30'],
    ['1', '1/5'],
    ['can', "can't"],
    ['ключено', 'Отключено'],
    ['متصل', 'المتصلون'],
    ['कम', 'कमी'],
    ['연결', '연결됨'],
    ['京都', '東京都'],
    ['1件', '11件'],
    ['มา', 'สมาชิก'],
  ])('%j is only a part of %j', (words, text) => {
    expect([hasWords(text, words), hasPart(text, words)]).toEqual([false, true]);
  });

  test.each([
    ['1 item', '11 items, then 1 item.'],
    ['connected', 'Wi-Fi: CONNECTED'],
    ['5', 'Steps 3-5'],
    ['1 100 €', 'Total 1\u202f100 €'],
    ['Straße', 'STRASSE 5'],
    ['iptal', 'İPTAL'],
    ["Couldn't save", 'Couldn’t save changes'],
    ['Oatmeal', 'Oat\u00admeal'],
    ['Oat\u200bmeal', '\u2068Oatmeal\u2069'],
    ['café', 'cafe\u200d\u0301'],
    ['设置', '打开设置页面'],
    ['東京', '東京に行く'],
    ['สมาชิก', 'สมัครสมาชิกใหม่'],
  ])('%j is in %j', (words, text) => {
    expect([hasWords(text, words), hasPart(text, words)]).toEqual([true, true]);
  });

  test('any text is found in itself, wherever characters that draw nothing are put', () => {
    const unseen = fc.constantFrom('\u00ad', '\u200b', '\u200e', '\u2060', '\ufeff', '\ufe0f');
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), unseen, (tail, at, mark) => {
        const characters = [...`a${tail}`];
        return hasWords(characters.toSpliced(at % characters.length, 0, mark).join(''), `a${tail}`);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('words that draw nothing are on no screen', () => {
    expect(hasWords('Battery', '\u200b')).toBe(false);
  });
});

describe('a failure', () => {
  async function failures(shown: string, checks, secrets?: Secrets) {
    const { device, field } = await openField();
    field.value = shown;
    return (await runChecks(device, checks, { patienceMs: 0, secrets })).map(describeCheck);
  }

  test('quotes the text that is nearest, or that holds what must not be there', async () => {
    const checks = [
      { kind: 'text', expected: 'Connected' },
      { kind: 'text', expected: 'Last names' },
      { kind: 'no-text', expected: 'connect' },
    ];
    expect(await failures('Disconnected', checks)).toEqual([
      '"Connected" is not on the screen. The nearest text is "Disconnected".',
      '"Last names" is not on the screen. The nearest text is "Last name".',
      '"connect" is on the screen. It is in "Disconnected".',
    ]);
  });

  test('quotes no secret, whole or damaged', async () => {
    const secrets = new Secrets(['${CODE}'], { CODE: 'hunter2-xyz' });
    expect(await failures('hunter2-xy', [{ kind: 'text', expected: '${CODE}' }], secrets)).toEqual([
      '"${CODE}" is not on the screen.',
    ]);
    secrets.known.wasTyped = true;
    for (const shown of ['Code: HUNTER2-XYZ', 'hun ter 2x']) {
      expect(await failures(shown, [{ kind: 'no-text', expected: 'hun' }], secrets)).toEqual([
        '"hun" is on the screen.',
      ]);
    }
  });
});
