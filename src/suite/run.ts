import { join, parse } from 'node:path';
import { Readings } from '../agent/readings.js';
import { asFault, faultOutcome, IshiftError } from '../errors.js';
import { statusOf, type Attempt, type SuiteRun, type TestResult } from '../report/suite.js';
import type { GetModel } from '../session/lazy-model.js';
import type { RunOptions } from '../session/options.js';
import type { Phone } from '../session/phone.js';
import { Session } from '../session/session.js';
import { goHome } from '../session/set-up.js';
import { attemptTest } from './attempt.js';
import { dispatch, type Handover } from './dispatch.js';
import { allSecretsOf, type PlannedTest } from './plan.js';

type Fault = NonNullable<Attempt['fault']>;

export interface SuiteOptions extends RunOptions {
  /** Called only by a test that needs the model. Every phone gets the same one. */
  readonly model: GetModel;
  /** Forbids the model, and so any write to a suite. */
  readonly frozen?: boolean;
  /** How many more times a test that does not pass is tried. */
  readonly retries?: number;
  /** Hears of each test once, when its status is final. */
  readonly onResult?: (result: TestResult) => void | Promise<void>;
  readonly onPhoneLost?: (device: string, fault: Fault) => void;
}

/** A phone that runs one test after another. */
interface Worker {
  readonly phone: Phone;
  readonly session: Session;
}

interface Job {
  test: PlannedTest;
  readonly place: number;
  readonly attempts: Attempt[];
}

/** A phone that answers but spoils test after test is left out, as long as there is another. */
const MAX_FAULTS_IN_A_ROW = 2;

function notRecorded({ recorded }: PlannedTest): Attempt {
  const why =
    recorded === 'none' ? 'It has no stored episode' : 'Its goals have changed since its episode was stored';
  const reason = `${why}, and --frozen forbids the model. Run it once without --frozen, and commit the episode.`;
  return { outcome: 'not-recorded', reason, steps: [], ms: 0 };
}

function noPhoneLeft(): Attempt {
  const remedy = 'Check the phones with "ishift doctor", and run the tests again.';
  const fault = new IshiftError('device/none-left', 'No phone was left to run this test.', remedy);
  return { ...faultOutcome(fault), steps: [], ms: 0 };
}

/** A bad file is as bad the next time. */
function isWorthRetrying({ outcome, fault }: Attempt): boolean {
  return outcome !== 'complete' && !/^(usage|input)\//.test(fault?.code ?? '');
}

class Runner {
  private readonly results: TestResult[] = [];
  /** For each phone still in use, how many of its latest attempts were its own faults. */
  private readonly faults: Map<Worker, number>;

  constructor(
    workers: readonly Worker[],
    private readonly options: SuiteOptions,
  ) {
    this.faults = new Map(workers.map((worker) => [worker, 0]));
  }

  async run(tests: readonly PlannedTest[]): Promise<TestResult[]> {
    const { frozen, signal } = this.options;
    const jobs = tests.map((test, place): Job => ({ test, place, attempts: [] }));
    const isBarred = ({ test }: Job): boolean => Boolean(frozen) && test.recorded !== 'current';
    for (const job of jobs.filter(isBarred)) await this.finish({ ...job, attempts: [notRecorded(job.test)] });

    const work = (job: Job, worker: Worker): Promise<Handover> => this.work(job, worker);
    const runnable = jobs.filter((job) => !isBarred(job));
    for (const job of await dispatch(runnable, [...this.faults.keys()], work, signal)) {
      if (job.attempts.length === 0 && !signal?.aborted) job.attempts.push(noPhoneLeft());
      await this.finish(job);
    }
    return this.results;
  }

  private async work(job: Job, worker: Worker): Promise<Handover> {
    const { retries = 0, frozen, heal, signal } = this.options;
    try {
      await goHome(worker.phone, this.options);
    } catch (error) {
      // The test has not begun, so another phone takes it with nothing held against it.
      if (!signal?.aborted) this.retire(worker, asFault(error));
      return { again: true, retire: true };
    }
    const options = { ...this.options, heal: heal && !frozen, out: this.folderOf(job) };
    const attempt = { device: worker.phone.name, ...(await attemptTest(worker.session, job.test, options)) };
    if (attempt.outcome === 'diverged' && job.test.isRetyped && job.test.recorded === 'current' && !frozen) {
      // The new text leads to other screens, which is no failure of the test.
      job.test = { ...job.test, recorded: 'outdated' };
      return { again: true, retire: false };
    }
    const again = job.attempts.push(attempt) <= retries && isWorthRetrying(attempt);
    if (!again) await this.finish(job);

    const fault = attempt.fault?.code.startsWith('device/') ? attempt.fault : undefined;
    const inARow = fault ? (this.faults.get(worker) ?? 0) + 1 : 0;
    this.faults.set(worker, inARow);
    if (fault && inARow >= MAX_FAULTS_IN_A_ROW && this.faults.size > 1) this.retire(worker, fault);
    return { again, retire: !this.faults.has(worker) };
  }

  private retire(worker: Worker, fault: Fault): void {
    this.faults.delete(worker);
    this.options.onPhoneLost?.(worker.phone.name, fault);
  }

  /** The number keeps apart two tests of one name, in suites of one name. */
  private folderOf({ test, place, attempts }: Job): string | undefined {
    const { out } = this.options;
    // The replay that showed an episode to be outdated has taken the plain number.
    const attempt = `${attempts.length + 1}${test.isRetyped && test.recorded === 'outdated' ? '-anew' : ''}`;
    return out && join(out, parse(test.file).name, `${place + 1}-${test.id}`, attempt);
  }

  private async finish({ test: { suite, name, file, line, tags }, place, attempts }: Job): Promise<void> {
    const result = { suite, name, file, line, tags, status: statusOf(attempts), attempts };
    this.results[place] = result;
    await this.options.onResult?.(result);
  }
}

/** Runs the tests across the phones. Whatever happens to a phone, each test gets exactly one result. */
export async function runTests(
  tests: readonly PlannedTest[],
  phones: readonly Phone[],
  options: SuiteOptions,
): Promise<SuiteRun> {
  const [started, startedAt] = [new Date().toISOString(), performance.now()];
  const readings = new Readings();
  const shared = { model: options.model, readings, knownSecrets: allSecretsOf(tests, options.env) };
  const workers = phones.map((phone) => ({ phone, session: new Session({}, { ...shared, phone }) }));
  const results = await new Runner(workers, options).run(tests).finally(() => readings.close());
  return { started, ms: Math.round(performance.now() - startedAt), results };
}
