import { loadScreen, readEpisode, screenshotsOf } from '../episode/read.js';
import { rewriteEpisode } from '../episode/rewrite.js';
import type { Episode, StoredStep } from '../episode/schema.js';
import { locateEpisode } from '../episode/store.js';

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

/** The replay's own episode, in `folder`, becomes the stored one. Each repeated step keeps its first author. */
export async function updateRecording(
  stored: Episode,
  folder: string,
  origins: (StoredStep | undefined)[],
): Promise<void> {
  const replayed = await readEpisode(folder);
  const steps = replayed.steps.map((step, at) => {
    const origin = origins[at];
    return origin ? { ...step, source: origin.source, path: origin.path } : step;
  });
  await rewriteEpisode(stored, { ...replayed, header: stored.header, steps });
}
