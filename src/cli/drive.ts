import { join } from 'node:path';
import { formatAction } from '../actions/text.js';
import { describeCheck } from '../agent/checks.js';
import type { Step } from '../agent/options.js';
import { faultOutcome } from '../errors.js';
import { describeFindings } from '../report/suite.js';
import type { RunOptions } from '../session/options.js';
import type { RunResult, Session } from '../session/session.js';
import type { Context } from './command.js';
import { EXIT, exitCodeOfEnd, exitCodeOfFault, type ExitCode } from './exit-codes.js';
import type { Output } from './output.js';
import { runOptionsOf, type RunFlags } from './run-flags.js';
import { withSession, type SessionFlags } from './session.js';

type Counts = Record<'fast' | 'slow' | 'healed', number>;

function describeStep({ index, action, path, source, ms, changed }: Step): string {
  const who = source === 'model' ? path : [source, path].filter(Boolean).join(' ');
  const times = Object.entries(ms).flatMap(([stage, time]) => (time > 0 ? [`${stage} ${time}`] : []));
  const total = ms.capture + ms.decide + ms.act + ms.settle;
  const row = `${String(index).padStart(2)}  ${formatAction(action).padEnd(22)}  ${who}  ${total} ms`;
  return `${row} (${times.join(', ')})${changed === false ? '  no change' : ''}`;
}

function printEnd(result: RunResult & { updated?: string }, counts: Counts, output: Output): void {
  const { outcome, steps, episode, screen, expected, fault, reason, answer, checks, ms = 0 } = result;
  const pathOf = (shot?: { file: string }): string | undefined => shot && join(episode, shot.file);
  const divergence = expected && { ...expected, screen: pathOf(expected.screen) };
  const details = {
    updated: result.updated,
    reason,
    answer,
    checks,
    fault,
    expected: divergence,
    screen: pathOf(screen),
  };
  output.data({ type: 'end', outcome, steps, episode, ...counts, ms, ...details });

  const notable = [
    ...(counts.fast + counts.slow > 0 ? [`${counts.fast} fast`, `${counts.slow} slow`] : []),
    ...(counts.healed > 0 ? [`${counts.healed} healed`] : []),
  ];
  const paths = notable.length > 0 ? ` (${notable.join(', ')})` : '';
  const summary = `${outcome}: ${steps} ${steps === 1 ? 'step' : 'steps'}${paths} in ${(ms / 1000).toFixed(1)} s`;
  output.text(summary, outcome === 'complete' ? 'green' : 'red');
  const notes = [
    reason,
    ...(checks ?? []).filter(({ passed }) => passed).map((check) => `Checked: ${describeCheck(check)}`),
    answer && `Answer: ${answer}`,
    divergence?.screen && `Expected: ${divergence.screen}`,
    divergence && screen && `Actual:   ${pathOf(screen)}`,
    result.updated && `Updated: ${result.updated}`,
    `Episode: ${episode}`,
  ];
  for (const note of notes) if (note) output.text(note);
  if (fault) output.fault(fault);
}

/** Runs `work` in a session, with the options that the flags give. It prints the steps and the end. */
export async function drive(
  flags: RunFlags & SessionFlags,
  context: Context,
  work: (session: Session, options: RunOptions) => Promise<RunResult>,
): Promise<ExitCode> {
  const { output, signal } = context;
  const counts = { fast: 0, slow: 0, healed: 0 };
  let intent: string | undefined;
  const onStep = (step: Step): void => {
    if (step.path) counts[step.path]++;
    if (step.source === 'healed') counts.healed++;
    if (step.intent !== intent) output.text((intent = step.intent), 'bold');
    output.result(describeStep(step), { ...step });
    for (const finding of describeFindings(step)) output.text(`    ${finding}`);
  };
  const options = { ...runOptionsOf(flags), onStep, onFault: output.debug, signal };

  try {
    const result = await withSession(flags, context, (session) => work(session, options));
    printEnd(result, counts, output);
    return exitCodeOfEnd(result);
  } catch (error) {
    // No episode was started. A program that waits for the end line still gets one.
    const { fault } = faultOutcome(error);
    if (signal.aborted) output.data({ type: 'end', outcome: 'interrupted', steps: 0, episode: null });
    if (signal.aborted || exitCodeOfFault(fault) === EXIT.usage) throw error;
    output.data({ type: 'end', outcome: 'fault', steps: 0, episode: null, fault });
    output.fault(fault);
    output.debug(error);
    return EXIT.fault;
  }
}
