import { IshiftError } from '../errors.js';
import type { Model, Prediction, Observation } from '../model/model.js';
import type { StepResult } from './result.js';
import type { Rule } from './rules/rule.js';
import { decisionsOf, type LabelledStep, type Scene } from './step.js';

/** The model's own failings on one step. Any other fault says nothing of the model, and ends the run. */
const MISSES = ['model/unreadable-reply', 'usage/goal-too-long'];

type Verdict = Omit<StepResult, 'type' | 'id' | 'group' | 'goal'>;

async function ask(
  model: Model,
  observation: Observation,
  signal?: AbortSignal,
): Promise<Prediction | IshiftError> {
  try {
    return await model.predict(observation, signal);
  } catch (error) {
    if (error instanceof IshiftError && MISSES.includes(error.code)) return error;
    throw error;
  }
}

/** Asks the model for each of a step's actions. The step is a hit if all of them are. */
export async function judge(
  step: LabelledStep,
  { screen, elements }: Scene,
  model: Model,
  rule: Rule,
  signal?: AbortSignal,
): Promise<StepResult> {
  const verdicts: Verdict[] = [];
  const start = performance.now();
  for (const { label, history } of decisionsOf(step)) {
    const truth = { expected: label.action, boxes: label.boxes?.length ? label.boxes : undefined };
    const answer = await ask(model, { goal: step.goal, screen, history }, signal);
    if (answer instanceof IshiftError) {
      verdicts.push({ ...truth, problem: answer.message, hit: false, kindHit: false });
    } else {
      const { action, path, confidence } = answer;
      const hit = rule({ ...label, elements }, action);
      verdicts.push({
        ...truth,
        action,
        hit,
        kindHit: hit || action.kind === label.action.kind,
        path,
        confidence,
      });
    }
  }

  const about = { type: 'step', id: step.id, group: step.group, goal: step.goal } as const;
  const shown = verdicts.find(({ hit }) => !hit) ?? verdicts[0];
  if (!shown)
    return { ...about, problem: 'The right action has no equal in ishift.', hit: false, kindHit: false };
  const ms = Math.round(performance.now() - start);
  return { ...about, ...shown, kindHit: verdicts.every(({ kindHit }) => kindHit), ms };
}
