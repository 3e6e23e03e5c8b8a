import { setImmediate } from 'node:timers/promises';
import { asFault, IshiftError } from '../errors.js';
import { asker } from './ask.js';
import type { Command } from './command.js';
import { failReports, reportsNamedIn } from './commands/test-reports.js';
import { EXIT, exitCodeOfFault, type ExitCode } from './exit-codes.js';
import { watchInterrupts } from './interrupts.js';
import { Output } from './output.js';
import { parseArguments, wantsJson } from './parse.js';

function report(error: unknown, output: Output): ExitCode {
  const fault = asFault(error);
  output.fault(fault);
  output.debug(error);
  output.data({ type: 'error', code: fault.code, message: fault.message, remedy: fault.remedy });
  return exitCodeOfFault(fault);
}

/** `run` and `replay` are started all day, so they do not wait for the other commands' code. */
async function commandsFor([name]: readonly string[]): Promise<readonly Command[]> {
  if (name === 'run') return [(await import('./commands/run.js')).run];
  if (name === 'replay') return [(await import('./commands/replay.js')).replay];
  return (await import('./commands/index.js')).commands;
}

async function obey(argv: readonly string[]): Promise<ExitCode> {
  const output = new Output(wantsJson(argv));
  const signal = watchInterrupts();
  process.on('uncaughtException', (error) => process.exit(report(error, output)));
  try {
    const job = await parseArguments(argv, await commandsFor(argv)).catch((error: unknown) =>
      failReports(reportsNamedIn(argv), error),
    );
    const code = (await job?.({ output, signal })) ?? EXIT.done;
    await setImmediate(); // A failed write to standard output is only reported on the next turn.
    if (signal.reason instanceof IshiftError) throw signal.reason;
    return code;
  } catch (error) {
    if (!signal.aborted) return report(error, output);
    if (signal.reason instanceof IshiftError) return report(signal.reason, output);
    output.note('Interrupted.');
    return EXIT.interrupted;
  } finally {
    asker.close();
    output.clearProgress();
  }
}

export async function main(argv: readonly string[]): Promise<ExitCode> {
  const mayOpenModel =
    argv[0] === 'run' && !argv.some((arg) => /^(--model=)?https?:\/\/|^(-h|--help)$/.test(arg));
  // The model's thread starts before anything else, and loads ONNX Runtime on another core.
  return mayOpenModel ? (await import('../model/thread.js')).withSpareThread(() => obey(argv)) : obey(argv);
}
