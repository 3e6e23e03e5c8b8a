import { defineCommand } from '../command.js';
import { EXIT } from '../exit-codes.js';
import { deviceFlags, modelFlags, reportFile } from '../flags.js';
import { sessionOptionsOf } from '../session.js';

const STYLES = { ok: undefined, warning: 'yellow', failed: 'red' } as const;

const REPORT = 'ishift-self-test.json';

export const doctor = defineCommand({
  usage: 'doctor',
  summary: 'Check all that a run needs, and say how to fix what is wrong',
  examples: [
    ['$0 doctor', 'This computer, and every phone'],
    ['$0 doctor --device emulator-5554 --json', 'One phone, with a line for each check'],
    ['$0 doctor --self-test', 'Also drive the phone within Settings, and write a report for a bug'],
  ],
  flags(parser) {
    return parser.options({
      ...deviceFlags,
      device: { ...deviceFlags.device, defaultDescription: 'ANDROID_SERIAL, or every phone' },
      ...modelFlags,
      'self-test': { type: 'boolean', describe: 'Drive one phone within Settings, changing no setting' },
      out: {
        type: 'string',
        requiresArg: true,
        implies: 'self-test',
        describe: "Where to write the self-test's report",
        defaultDescription: REPORT,
        coerce: reportFile('--out', '.json'),
      },
    });
  },
  async run(args, context) {
    const { output, signal } = context;
    const { diagnose } = await import('../../session/doctor/index.js');
    const options = { ...sessionOptionsOf(args, context), signal };
    let findings = diagnose(options);
    if (args.selfTest) {
      const { withSelfTest } = await import('../../session/doctor/self-test-report.js');
      findings = withSelfTest(findings, args.out ?? REPORT, options);
    }
    const counts = { ok: 0, warning: 0, failed: 0 };
    for await (const finding of findings) {
      signal.throwIfAborted();
      const { check, device, status, message, remedy } = finding;
      const row = `${status.padEnd(8)}${check.padEnd(11)}`;
      const subject = device && !message.includes(device) ? `${device}: ` : '';
      output.result(`${row}${subject}${message}`, { type: 'check', ...finding }, STYLES[status]);
      if (remedy) output.text(`${' '.repeat(row.length)}${remedy}`);
      counts[status]++;
    }
    const { ok, warning, failed } = counts;
    const summary = `${ok} ok, ${warning} with a warning, ${failed} failed.`;
    output.result(summary, { type: 'doctor', ...counts }, failed > 0 ? 'red' : 'green');
    return failed > 0 ? EXIT.fault : EXIT.done;
  },
});
