import { ReplayPolicy, type ReplayPolicyOptions } from '../agent/replay/policy.js';
import { Recording } from '../agent/replay/recording.js';
import { Secrets } from '../agent/secrets.js';
import { loadScreen, readEpisode, screenshotsOf } from '../episode/read.js';
import { rewriteEpisode } from '../episode/rewrite.js';
import type { Episode, Step } from '../episode/schema.js';
import { locateEpisode } from '../episode/store.js';
import { assertVacant } from '../episode/writer.js';
import { asFault } from '../errors.js';
import { runPolicy, type DrivenPhone, type EpisodeOptions, type RunResult } from './episode.js';

export interface ReplayOptions extends EpisodeOptions, ReplayPolicyOptions {
  /** Stores the repairs in the episode, if there were any and the replay then passed. */
  readonly update?: boolean;
}

export interface ReplayResult extends RunResult {
  /** How many steps the model made. */
  readonly healed: number;
  /** The stored episode's folder, if it was changed. */
  readonly updated?: string;
}

/**
 * Reads the episode that a folder or `last` names, with every screenshot, so that a damaged one
 * is refused before its first gesture. After a replay, `last` is the episode that it followed.
 */
export async function openRecording(name: string): Promise<Episode> {
  const named = await readEpisode(await locateEpisode(name));
  const episode = name === 'last' && named.header.replayOf ? await readEpisode(named.header.replayOf) : named;
  for (const screenshot of screenshotsOf(episode)) await loadScreen(episode, screenshot);
  return episode;
}

/** Refuses a replay that cannot work. It needs no phone, so it can come before one is opened. */
export async function planReplay(
  { steps }: Episode,
  { checks = [], env, knownSecrets, out }: EpisodeOptions,
): Promise<Secrets> {
  const typed = steps.flatMap(({ action }) => (action.kind === 'TYPE' ? [action.text] : []));
  const secrets = new Secrets([...typed, ...checks.map(({ expected }) => expected)], env, knownSecrets);
  if (out !== undefined) await assertVacant(out);
  return secrets;
}

/** The replay's own episode becomes the stored one, and each repeated step keeps its first author. */
async function update(stored: Episode, replayed: Episode, origins: (Step | undefined)[]): Promise<void> {
  const steps = replayed.steps.map((step, at) => {
    const origin = origins[at];
    return origin ? { ...step, source: origin.source, path: origin.path } : step;
  });
  await rewriteEpisode(stored, { ...replayed, header: stored.header, steps });
}

/** Repeats an episode's gestures, checking each screen. The replay is recorded as an episode of its own. */
export async function replayEpisode(
  phone: DrivenPhone,
  stored: Episode,
  options: ReplayOptions = {},
): Promise<ReplayResult> {
  const secrets = await planReplay(stored, options);
  const policy = new ReplayPolicy(new Recording(stored), options);
  const parts = { policy, secrets, goals: stored.header.goals, replayOf: stored.folder };
  const run = await runPolicy(phone, parts, { maxSteps: Infinity, ...options });
  const result = { ...run, healed: policy.origins.filter((origin) => !origin).length };
  if (!options.update || result.outcome !== 'complete' || result.healed === 0) return result;
  try {
    await update(stored, await readEpisode(run.episode), policy.origins);
    return { ...result, updated: stored.folder };
  } catch (error) {
    const { code, message, remedy } = asFault(error);
    return { ...result, outcome: 'fault', fault: { code, message, remedy } };
  }
}
