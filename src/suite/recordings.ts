import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readEpisode } from '../episode/read.js';
import { withGoals, type Retyped } from '../episode/regoal.js';
import { copyEpisode, rewriteEpisode } from '../episode/rewrite.js';
import { EPISODE_FILE, type Episode } from '../episode/schema.js';
import type { Test } from './test.js';

const holdsEpisode = (folder: string): boolean => existsSync(join(folder, EPISODE_FILE));

/** The episode that a test replays, or why the model must work it out. */
export async function findRecording({
  goals,
  recording,
}: Test): Promise<(Episode & Partial<Retyped>) | 'none' | 'outdated'> {
  if (!goals) return readEpisode(recording);
  if (!holdsEpisode(recording)) return 'none';
  const episode = await readEpisode(recording);
  return (episode.end?.outcome === 'complete' && withGoals(episode, goals)) || 'outdated';
}

/** Makes the episode in `source` the test's recording. A kill leaves the old one or the new. */
export async function storeRecording({ recording }: Test, source: string): Promise<void> {
  const episode = await readEpisode(source);
  if (holdsEpisode(recording)) await rewriteEpisode(await readEpisode(recording), episode);
  else await copyEpisode(episode, recording);
}
