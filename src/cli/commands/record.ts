import { createInterface, type Interface } from 'node:readline';
import { formatAction } from '../../actions/text.js';
import { faultOutcome } from '../../errors.js';
import { defineCommand } from '../command.js';
import { drive } from '../drive.js';
import { deviceFlags } from '../flags.js';
import { loopFlags } from '../run-flags.js';

function suiteFile(path: string): string {
  if (/\.ya?ml$/i.test(path)) return path;
  throw new Error(`--suite must name a file that ends in .yaml, not "${path}".`);
}

export const record = defineCommand({
  usage: 'record <goal>',
  summary: 'Record yourself using the phone, as an episode that replays',
  examples: [
    ['$0 record "turn on dark theme" --out flows/dark', 'Do it on the phone, then press Enter'],
    ['$0 record "Sign in" --suite shop.yaml', 'Add it to a suite as a test'],
  ],
  flags: (parser) =>
    parser
      .positional('goal', { type: 'string', demandOption: true, describe: 'What you are about to do' })
      .options({
        device: deviceFlags.device,
        out: loopFlags.out,
        suite: {
          type: 'string',
          requiresArg: true,
          describe: 'Add the recording to this suite, as a test named after the goal',
          coerce: suiteFile,
        },
      }),
  run: (args, context) =>
    drive(args, context, async (session, { out, signal }) => {
      const { output } = context;
      const { suite, goal } = args;
      const { appendTest, assertAppendable } = await import('../../suite/append.js');
      if (suite) await assertAppendable(suite, goal.trim());
      const appInFront = async () =>
        suite && (await session.phone.get({ signal })).device.foregroundApp(signal);
      const first = await appInFront();
      const done = new AbortController();
      let keyboard: Interface | undefined;
      const result = await session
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
      if (!suite || result.outcome !== 'complete') return result;
      try {
        const [launch, app] = [/launcher|\.home$/i.test(first ?? '') ? undefined : first, await appInFront()];
        await appendTest(suite, { name: goal.trim(), launch, app }, result.episode);
        output.note(
          `Added the test to ${suite}. It checks only the app in front, so add what else it should expect.`,
        );
        return result;
      } catch (error) {
        return { ...result, ...faultOutcome(error) };
      }
    }),
});
