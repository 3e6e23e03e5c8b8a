import { checkGoal } from '../agent/goal.js';
import { modelPolicy } from '../agent/model-policy.js';
import { Secrets } from '../agent/secrets.js';
import { assertVacant } from '../episode/writer.js';
import type { Model } from '../model/model.js';
import { runPolicy, type DrivenPhone, type EpisodeOptions, type RunResult } from './episode.js';

/** Refuses a run that cannot work. It needs no phone and no model, so it can come before either. */
export async function planRun(
  goals: readonly string[],
  { checks = [], env, knownSecrets, out }: EpisodeOptions,
): Promise<{ goals: string[]; secrets: Secrets }> {
  const checked = (goals.length > 0 ? goals : ['']).map(checkGoal);
  const secrets = new Secrets([...checked, ...checks.map(({ expected }) => expected)], env, knownSecrets);
  if (out !== undefined) await assertVacant(out);
  return { goals: checked, secrets };
}

/** Has the model work through the goals, in order. */
export async function runGoals(
  phone: DrivenPhone,
  model: Model,
  goals: readonly string[],
  options: EpisodeOptions = {},
): Promise<RunResult> {
  const { name, provider, precision } = model.info;
  const plan = await planRun(goals, options);
  return runPolicy(phone, { ...plan, policy: modelPolicy(model), model: name, provider, precision }, options);
}
