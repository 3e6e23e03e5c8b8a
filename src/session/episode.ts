import type { KnownSecrets } from '../agent/known-secrets.js';
import { runLoop } from '../agent/loop.js';
import type { LoopOptions, LoopParts } from '../agent/options.js';
import type { End } from '../episode/schema.js';
import { pruneStore, rememberAsLast } from '../episode/store.js';
import { EpisodeWriter, type NewHeader } from '../episode/writer.js';
import type { Phone } from './phone.js';

/** What the loop needs of a `Phone`. */
export type DrivenPhone = Pick<Phone, 'name' | 'lost'> & Pick<LoopParts, 'device'>;

export interface EpisodeOptions extends LoopOptions {
  /** A new or empty folder for the episode. Without it, one in the user's data folder. */
  readonly out?: string;
  /** Where secrets are read from. Without it, the process's environment. */
  readonly env?: NodeJS.ProcessEnv;
  /** Those of other runs on the phone, which this one must hide too. */
  readonly knownSecrets?: KnownSecrets;
}

export interface RunResult extends End {
  /** The episode's folder. */
  readonly episode: string;
}

/** Starts an episode, makes it `last`, and makes room for it. */
export async function startEpisode(header: NewHeader, out?: string): Promise<EpisodeWriter> {
  const episode = await EpisodeWriter.create(header, out);
  // Housekeeping never fails a run: the data folder may be read-only, or being pruned by another run.
  if (out === undefined) pruneStore().catch(() => undefined);
  await rememberAsLast(episode.folder).catch(() => undefined);
  return episode;
}

/** Runs any policy on a phone, into a new episode. Once that has started, a fault is an outcome. */
export async function runPolicy(
  phone: DrivenPhone,
  { policy, secrets, ...header }: Pick<LoopParts, 'policy' | 'secrets'> & NewHeader,
  options: EpisodeOptions,
): Promise<RunResult> {
  const episode = await startEpisode({ ...header, device: phone.name }, options.out);
  const signal = AbortSignal.any([options.signal, phone.lost].filter((source) => source !== undefined));
  const parts = { device: phone.device, policy, goals: header.goals, secrets };
  return { ...(await runLoop(parts, episode, { ...options, signal })), episode: episode.folder };
}
