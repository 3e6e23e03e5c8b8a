import { describeCheck } from '../agent/checks.js';
import type { End, Findings, Outcome, StoredStep } from '../episode/schema.js';

export const STATUSES = ['passed', 'flaky', 'failed', 'error', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

/** One try of a test. A `fault` outcome is an error of the phone, the model or a file, and not of the app. */
export interface Attempt extends Pick<End, 'reason' | 'fault' | 'logcat'> {
  readonly outcome: Outcome | 'not-recorded';
  /** Absent, like `mode`, if the test reached no phone. */
  readonly device?: string;
  readonly mode?: 'model' | 'replay';
  readonly steps: readonly (Pick<StoredStep, 'index' | 'intent' | 'action' | 'source' | keyof Findings> & {
    changed?: boolean;
  })[];
  /** The folder of this attempt's own episode, once one was started. */
  readonly episode?: string;
  /** After a failure, the files of the screen that a replay expected and of the last one. */
  readonly screens?: readonly string[];
  /** The folder beside the suite that it wrote to, if any. */
  readonly stored?: string;
  readonly ms: number;
}

export interface TestResult {
  readonly suite: string;
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly tags: readonly string[];
  readonly status: Status;
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
}

export interface SuiteRun {
  readonly started: string;
  readonly ms: number;
  /** In the order of the suites, whatever order they ran in. */
  readonly results: readonly TestResult[];
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const msOf = ({ attempts }: TestResult): number => attempts.reduce((sum, { ms }) => sum + ms, 0);

export const healedIn = ({ steps }: Attempt): number =>
  steps.filter(({ source }) => source === 'healed').length;

/** What an instruction found, a sentence at a time. */
export function describeFindings({ checks = [], values = {}, skipped }: Findings): string[] {
  return [
    ...checks.map((check) => `${check.passed ? 'Checked' : 'Failed'}: ${describeCheck(check)}`),
    ...Object.entries(values).map(([name, value]) => `Read: ${name} is ${JSON.stringify(value)}.`),
    ...(skipped ? ['Skipped, since its target is not there.'] : []),
  ];
}

export function troubleOf({ fault, reason, outcome }: Attempt): string {
  return fault?.message ?? reason ?? outcome;
}

/** The attempt that a status rests on. A later fault never hides that the app failed. */
export function decisiveAttempt(attempts: readonly Attempt[]): Attempt | undefined {
  const finished = attempts.filter(({ outcome }) => outcome !== 'interrupted');
  return finished.findLast(({ outcome }) => outcome !== 'fault') ?? finished.at(-1);
}

export function statusOf(attempts: readonly Attempt[]): Status {
  const outcome = decisiveAttempt(attempts)?.outcome;
  if (outcome === 'complete') return attempts.length > 1 ? 'flaky' : 'passed';
  if (outcome === undefined) return 'skipped';
  return outcome === 'fault' ? 'error' : 'failed';
}

export function countsOf(results: readonly TestResult[]): Record<Status, number> {
  const entries = STATUSES.map((name) => [name, results.filter(({ status }) => status === name).length]);
  return Object.fromEntries(entries) as Record<Status, number>;
}

/** Whether a test passed only because the model repaired it. */
export function wasRepaired({ attempts }: TestResult): boolean {
  const decisive = decisiveAttempt(attempts);
  return decisive?.outcome === 'complete' && healedIn(decisive) > 0;
}

/** As in "38 passed, 1 flaky, 1 error (2 repaired)". */
export function describeCounts(results: readonly TestResult[]): string {
  const parts = Object.entries(countsOf(results))
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${count} ${status}${status === 'error' && count > 1 ? 's' : ''}`);
  const repaired = results.filter(wasRepaired).length;
  return `${parts.join(', ') || 'No tests'}${repaired > 0 ? ` (${repaired} repaired)` : ''}`;
}

/** As in "replayed on emulator-5554, 1 healed, 3.2 s". */
export function describeAttempt(attempt: Attempt): string {
  const { mode, device, stored, ms } = attempt;
  if (!mode) return 'not run';
  const isByHand = attempt.steps.length > 0 && attempt.steps.every(({ source }) => source === 'caller');
  const how = `${mode === 'replay' ? 'replayed' : isByHand ? 'run' : 'by the model'} on ${device}`;
  const healed = healedIn(attempt);
  return [how, healed > 0 && `${healed} healed`, stored && 'stored', seconds(ms)].filter(Boolean).join(', ');
}

export function bySuite(results: readonly TestResult[]): [TestResult, ...TestResult[]][] {
  const files = new Set(results.map(({ file }) => file));
  return [...files].map((name) => results.filter(({ file }) => file === name) as [TestResult]);
}
