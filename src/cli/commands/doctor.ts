import { pickOptions } from '../../session/options.js';
import { defineCommand } from '../command.js';
import { EXIT } from '../exit-codes.js';
import { deviceFlags, modelFlags } from '../flags.js';

const STYLES = { ok: undefined, warning: 'yellow', failed: 'red' } as const;

export const doctor = defineCommand({
  usage: 'doctor',
  summary: 'Check all that a run needs, and say how to fix what is wrong',
  examples: [
    ['$0 doctor', 'This computer, and every phone'],
    ['$0 doctor --device emulator-5554 --json', 'One phone, with a line for each check'],
  ],
  flags(parser) {
    const { device, driver, 'adb-timeout': timeout } = deviceFlags;
    const every = { ...device, defaultDescription: 'ANDROID_SERIAL, or every phone' };
    return parser.options({ device: every, driver, 'adb-timeout': timeout, ...modelFlags });
  },
  async run(args, { output, signal }) {
    const { diagnose } = await import('../../session/doctor/index.js');
    const counts = { ok: 0, warning: 0, failed: 0 };
    for await (const finding of diagnose({
      ...pickOptions(args, { ...deviceFlags, ...modelFlags }),
      signal,
    })) {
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
