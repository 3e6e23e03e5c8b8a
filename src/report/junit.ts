import XmlBuilder from 'fast-xml-builder';
import { formatAction } from '../actions/text.js';
import { printable } from './html.js';
import {
  bySuite,
  countsOf,
  decisiveAttempt,
  describeAttempt,
  describeFindings,
  msOf,
  troubleOf,
  wasRepaired,
} from './suite.js';
import type { Attempt, SuiteRun, TestResult } from './suite.js';

type Element = Record<string, unknown>;

/** XML has no way to write most control characters, even escaped. */
const asText = (_: string, value: unknown): string => printable(String(value));

const builder = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
  tagValueProcessor: asText,
  attributeValueProcessor: asText,
});

const inSeconds = (ms: number): string => (ms / 1000).toFixed(3);

function transcript(attempt: Attempt): string {
  const steps = attempt.steps.map(({ index, intent, action, source, changed, ...findings }) => {
    const line = `${index}. ${intent}: ${formatAction(action)} (${source}${changed === false ? ', no change' : ''})`;
    return [line, ...describeFindings(findings)].join('\n   ');
  });
  const episode = attempt.episode === undefined ? [] : [`Episode: ${attempt.episode}`];
  return [describeAttempt(attempt), ...steps, ...episode].join('\n');
}

/** Jenkins and GitLab show the files that are named so. */
const attachments = ({ screens = [] }: Attempt): string[] => screens.map((file) => `[[ATTACHMENT|${file}]]`);

function trouble(attempt: Attempt, body: '#text' | 'stackTrace'): Element {
  const { outcome, fault } = attempt;
  return {
    '@message': troubleOf(attempt),
    '@type': fault?.code ?? outcome,
    [body]: [troubleOf(attempt), fault?.remedy, transcript(attempt)].filter(Boolean).join('\n'),
  };
}

/** Attempts besides the decisive one are written as Maven Surefire writes them, which most readers know. */
function testCase(result: TestResult): Element {
  const { suite, name, file, line, status, attempts } = result;
  const decisive = decisiveAttempt(attempts);
  const others = attempts.filter((attempt) => attempt !== decisive && attempt.outcome !== 'interrupted');
  const reruns = (areFaults: boolean): Element[] =>
    others
      .filter(({ outcome }) => (outcome === 'fault') === areFaults)
      .map((attempt) => ({ ...trouble(attempt, 'stackTrace'), 'system-err': attempt.logcat }));
  const rerun = status === 'flaky' ? 'flaky' : 'rerun';
  return {
    '@name': name,
    '@classname': suite,
    '@file': file,
    '@line': line,
    '@time': inSeconds(msOf(result)),
    properties: wasRepaired(result) ? { property: { '@name': 'repaired', '@value': 'true' } } : undefined,
    skipped: decisive ? undefined : { '@message': 'The run was interrupted.' },
    failure: decisive && status === 'failed' ? trouble(decisive, '#text') : undefined,
    error: decisive && status === 'error' ? trouble(decisive, '#text') : undefined,
    [`${rerun}Failure`]: reruns(false),
    [`${rerun}Error`]: reruns(true),
    'system-out': decisive && [transcript(decisive), ...attachments(decisive)].join('\n'),
    'system-err': decisive?.logcat,
  };
}

function totals(results: readonly TestResult[]): Element {
  const { failed, error } = countsOf(results);
  return { '@tests': results.length, '@failures': failed, '@errors': error };
}

export function junitXml({ results, started, ms }: SuiteRun): string {
  const testsuite = bySuite(results).map((tests) => ({
    '@name': tests[0].suite,
    ...totals(tests),
    '@skipped': countsOf(tests).skipped,
    '@time': inSeconds(tests.reduce((sum, test) => sum + msOf(test), 0)),
    '@timestamp': started,
    '@file': tests[0].file,
    testcase: tests.map(testCase),
  }));
  return builder.build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: { '@name': 'ishift', ...totals(results), '@time': inSeconds(ms), testsuite },
  });
}
