import fc from 'fast-check';
import { expect, test } from 'vitest';
import { junitXml } from '../../src/report/junit.js';
import { printable } from '../../src/report/html.js';
import { parseJunit } from '../support/suite.js';
import { mixedRun } from './samples.js';

test('each status has its own element, and a later fault does not hide a failure', () => {
  const { testsuite, ...totals } = parseJunit(junitXml(mixedRun('true')));
  expect(totals).toEqual({ name: 'ishift', tests: '5', failures: '1', errors: '1', time: '9.000' });
  expect(testsuite).toMatchObject([{ name: 'true', tests: '5', failures: '1', errors: '1', skipped: '1' }]);
  const verdicts = testsuite[0].testcase.map((each) =>
    Object.keys(each).filter((key) => /fail|error|skip/i.test(key)),
  );
  expect(verdicts).toEqual([[], ['flakyFailure'], ['failure', 'rerunError'], ['error'], ['skipped']]);
  expect(testsuite[0].testcase[1]).toMatchObject({ file: 'app.yaml', line: '2', time: '3.000' });
});

test('any text leaves only characters that XML allows, and reads back', () => {
  const units = fc.constantFrom(...'<>&"\';#]a\0\x08\x1b\r\x7f\ufffe😀', '\ud800', '&amp;', '$&');
  fc.assert(
    fc.property(fc.string({ unit: units, minLength: 1 }), (text) => {
      const xml = junitXml(mixedRun(text));
      expect(xml).not.toMatch(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u);
      const { name, 'system-err': log } = parseJunit(xml).testsuite[0].testcase[2];
      expect([name, log]).toEqual([printable(text), printable(text)]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
