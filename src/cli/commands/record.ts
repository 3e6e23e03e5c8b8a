import { createInterface, type Interface } from 'node:readline';
import { formatAction } from '../../actions/text.js';
import { defineCommand } from '../command.js';
import { drive } from '../drive.js';
import { deviceFlags } from '../flags.js';
import { loopFlags } from '../run-flags.js';

export const record = defineCommand({
  usage: 'record <goal>',
  summary: 'Record yourself using the phone, as an episode that replays',
  examples: [['$0 record "turn on dark theme" --out flows/dark', 'Do it on the phone, then press Enter']],
  flags: (parser) =>
    parser
      .positional('goal', { type: 'string', demandOption: true, describe: 'What you are about to do' })
      .options({ device: deviceFlags.device, out: loopFlags.out }),
  run: (args, context) =>
    drive(args, context, (session, { out, signal }) => {
      const { output } = context;
      const done = new AbortController();
      let keyboard: Interface | undefined;
      return session
        .record(args.goal, {
          out,
          done: done.signal,
          signal,
          onStart(phone) {
            // Leaving line editing to the terminal keeps Ctrl-C a signal.
            keyboard = createInterface({ input: process.stdin, terminal: false }).on('line', () =>
              done.abort(),
            );
            output.note(
              `Recording ${phone}. Wait for "Ready" before each step, and press Enter here to finish.`,
            );
          },
          onReady: () => (output.json ? output.data({ type: 'ready' }) : output.note('Ready.')),
          onWarning: output.warn,
          onStep: (step) => {
            const row = `${String(step.index).padStart(2)}  ${formatAction(step.action).padEnd(22)}  ${step.intent}`;
            output.result(row, { type: 'step', ...step, source: 'person' });
          },
        })
        .finally(() => keyboard?.close());
    }),
});
