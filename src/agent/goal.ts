import { isAimed, parseOrders } from '../actions/order.js';
import { wordsOf, type Goal, type Instruction } from '../episode/goal.js';
import { IshiftError } from '../errors.js';
import { assertChecks, checksOf } from './checks.js';
import { isReadOnly } from './claims.js';
import { assertLink } from './instructions/set-up.js';

export const MAX_GOAL_LENGTH = 1000;

/** The goal with no space around it. An empty or overlong one is refused. */
export function checkGoal(goal: string): string {
  const trimmed = goal.trim();
  if (trimmed === '') {
    throw new IshiftError('usage/empty-goal', 'The goal is empty.', 'Say what to do, such as "open maps".');
  }
  if (trimmed.length > MAX_GOAL_LENGTH) {
    throw new IshiftError(
      'usage/goal-too-long',
      `The goal is ${trimmed.length} characters long, and the limit is ${MAX_GOAL_LENGTH}.`,
      'Split it into several short goals, which run in order.',
    );
  }
  return trimmed;
}

/** Refuses an instruction that could not be followed. */
export function checkInstruction(instruction: Instruction): void {
  const refuse = (problem: string, remedy: string): never => {
    throw new IshiftError('usage/bad-arguments', problem, remedy);
  };
  if ('do' in instruction) parseOrders(wordsOf(instruction.do));
  if ('optional' in instruction && !isAimed(parseOrders(wordsOf(instruction.optional))[0]!))
    refuse('An optional step must name its target.', 'Write it as in: tap "Not now".');
  if ('openLink' in instruction && !instruction.openLink.startsWith('${')) assertLink(instruction.openLink);
  if ('read' in instruction && Object.keys(instruction.read).length === 0)
    refuse('This step reads nothing.', 'Give a name and a label, as in: { TOTAL: Total }.');
  if (!('expect' in instruction)) return;
  const checks = checksOf(instruction.expect);
  if (checks.length === 0) refuse('This step checks nothing.', 'Give it a check, such as text.');
  assertChecks(checks);
}

/** The goals of a run, each of them checked. */
export function checkGoals(goals: readonly Goal[]): Goal[] {
  return (goals.length > 0 ? goals : ['']).map((goal) => {
    if (typeof goal === 'string') return checkGoal(goal);
    checkInstruction(goal);
    return goal;
  });
}

/** A model is given the value behind a name, unless it only has to type it. A replay then types the value of its own day. */
export const isGivenValues = (goal: string): boolean =>
  !/^(?:type|enter|search)\b/i.test(goal) && !isReadOnly(goal);
