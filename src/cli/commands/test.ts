import type { ArgumentsCamelCase, InferredOptionTypes } from 'yargs';
import type { SuiteOptions } from '../../suite/run.js';
import type { Test } from '../../suite/test.js';
import { defineCommand, type Context } from '../command.js';
import { EXIT, type ExitCode } from '../exit-codes.js';
import { nonBlank } from '../flags.js';
import { runOptionsOf, updateNeedsHeal } from '../run-flags.js';
import { sessionOptionsOf } from '../session.js';
import { testFlags } from './test-flags.js';
import { exitCodeOf, printPlan, printResult, printSummary } from './test-output.js';
import { failReports } from './test-reports.js';
import { watchTests } from './test-watch.js';

type Args = ArgumentsCamelCase<InferredOptionTypes<typeof testFlags>> & { suite: string[] };

/** `flows` gets the path of each flow's file. */
async function chooseTests(args: Args, flows = new Set<string>()): Promise<Test[]> {
  const { loadTests } = await import('../../suite/load.js');
  const { selectTests } = await import('../../suite/select.js');
  const { FlowFiles } = await import('../../suite/steps.js');
  return selectTests(await loadTests(args.suite, args.var, new FlowFiles((file) => flows.add(file))), args);
}

/** With `--list` nothing runs, and there is no result. */
async function runSuites(args: Args, context: Context, given?: Test[]) {
  const { output, signal } = context;
  const chosen = given ?? (await chooseTests(args));
  const { assertRunnable, planTests } = await import('../../suite/plan.js');
  const tests = await planTests(chosen);
  if (args.list) return tests.forEach((each) => printPlan(each, output));

  const { assertVacant } = await import('../../episode/writer.js');
  const { SuiteFiles } = await import('../../report/suite-files.js');
  const { LazyModel } = await import('../../session/lazy-model.js');
  const { withPhones } = await import('../../suite/phones.js');
  const { runTests } = await import('../../suite/run.js');
  await assertRunnable(tests);
  if (args.out) await assertVacant(args.out);
  const files = await SuiteFiles.prepare(args, output.warn);

  const phoneAndModel = sessionOptionsOf({ ...args, device: undefined }, context);
  const model = new LazyModel(phoneAndModel);
  const options: SuiteOptions = {
    ...runOptionsOf(args),
    ...{ frozen: args.frozen, retries: args.retries, model: model.get, signal },
    onResult(result) {
      printResult(result, output);
      return files.add(result);
    },
    onPhoneLost(device, { code, message }) {
      output.warn(`${device} takes no more tests. ${message}`);
      output.data({ type: 'phone-lost', device, code, message });
    },
  };
  const opening = {
    ...phoneAndModel,
    device: args.device,
    allDevices: args.allDevices,
    onPhoneLost: options.onPhoneLost,
    signal,
  };
  const run = await withPhones(opening, (phones) => {
    output.note(
      `Running ${tests.length} ${tests.length === 1 ? 'test' : 'tests'} on ${phones.map(({ name }) => name).join(', ')}.`,
    );
    return runTests(tests, phones, options);
  }).finally(() => model.close());
  return { run, files };
}

async function runAndReport(args: Args, context: Context, tests?: Test[]): Promise<ExitCode> {
  const ran = await runSuites(args, context, tests).catch((error: unknown) => failReports(args, error));
  if (!ran) return EXIT.done;
  printSummary(ran.run, context.output);
  await ran.files.write(ran.run);
  return context.signal.aborted ? EXIT.interrupted : exitCodeOf(ran.run);
}

export const test = defineCommand({
  usage: 'test <suite..>',
  summary: 'Run suites: the model works each test out once, and later runs replay it',
  examples: [
    ['$0 test tests/ --html report.html', 'Every suite in a folder'],
    ['$0 test app.yaml --frozen --junit junit.xml', 'Only replay, as in CI'],
    ['$0 test app.yaml --all-devices --shard 1/2', 'Half of the tests, over every phone'],
  ],
  flags: (parser) =>
    parser
      .positional('suite', {
        type: 'string',
        array: true,
        demandOption: true,
        default: undefined,
        describe: 'YAML files, or folders of them',
        coerce: (paths: string[]) => paths.map(nonBlank('A suite')),
      })
      .options(testFlags)
      .check(
        ({ frozen, heal, update }) => !frozen || !(heal || update) || '--frozen forbids --heal and --update.',
      )
      .check(updateNeedsHeal),

  async run(args, context) {
    if (!args.watch) return runAndReport(args, context);
    const load = (flows: Set<string>) =>
      chooseTests(args, flows).catch((error: unknown) => failReports(args, error));
    await watchTests(args.suite, load, (tests) => runAndReport(args, context, tests), context);
    return EXIT.interrupted;
  },
});
