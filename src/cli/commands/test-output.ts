import {
  countsOf,
  decisiveAttempt,
  describeAttempt,
  describeCounts,
  healedIn,
  msOf,
  seconds,
  troubleOf,
  wasRepaired,
} from '../../report/suite.js';
import type { Attempt, Status, SuiteRun, TestResult } from '../../report/suite.js';
import type { PlannedTest } from '../../suite/plan.js';
import { EXIT, exitCodeOfFault, type ExitCode } from '../exit-codes.js';
import type { Output, Style } from '../output.js';

const STYLES: Record<Status, Style> = {
  passed: 'green',
  flaky: 'yellow',
  failed: 'red',
  error: 'red',
  skipped: 'dim',
};
const INDENT = ' '.repeat(9);

export function printPlan(
  { suite, name, file, line, tags, recorded, recording }: PlannedTest,
  output: Output,
): void {
  const state = { current: 'replays', outdated: 'goals changed', none: 'not recorded' }[recorded];
  const data = { type: 'listed', suite, name, file, line, tags, recorded, recording };
  output.result(`${file}:${line}  ${name}  (${[state, ...tags].join(', ')})`, data);
}

function dataOf(attempt: Attempt): object {
  return { ...attempt, steps: attempt.steps.length, healed: healedIn(attempt), logcat: undefined };
}

export function printResult(result: TestResult, output: Output): void {
  const { suite, name, status, attempts } = result;
  const decisive = decisiveAttempt(attempts);
  const repaired = wasRepaired(result);
  const line = `${status.padEnd(INDENT.length)}${suite}: ${name}${repaired ? '  [repaired]' : ''}${decisive ? `  (${describeAttempt(decisive)})` : ''}`;
  output.result(
    line,
    { type: 'test', ...result, repaired, ms: msOf(result), attempts: attempts.map(dataOf) },
    repaired ? 'yellow' : STYLES[status],
  );
  for (const [at, attempt] of attempts.entries()) {
    if (attempt.outcome === 'complete' || attempt.outcome === 'interrupted') continue;
    const which = attempts.length > 1 ? `Attempt ${at + 1}: ` : '';
    const notes = [
      which + troubleOf(attempt),
      attempt.fault?.remedy,
      attempt.episode && `Episode: ${attempt.episode}`,
    ];
    for (const note of notes) if (note) output.text(INDENT + note);
  }
}

/** A failure outranks an error, so that a job which is run again on a fault cannot hide a broken app. */
export function exitCodeOf({ results }: SuiteRun): ExitCode {
  const { failed, skipped } = countsOf(results);
  if (skipped > 0) return EXIT.interrupted;
  if (failed > 0) return EXIT.failed;
  const fault = results
    .find(({ status }) => status === 'error')
    ?.attempts.findLast((each) => each.fault)?.fault;
  return fault ? exitCodeOfFault(fault) : EXIT.done;
}

export function printSummary(run: SuiteRun, output: Output): void {
  const { results, ms } = run;
  const repaired = results.filter(wasRepaired).length;
  const data = { type: 'summary', tests: results.length, ...countsOf(results), repaired, ms };
  output.result(
    `${describeCounts(results)} in ${seconds(ms)}`,
    data,
    exitCodeOf(run) === EXIT.done ? 'green' : 'red',
  );
}
