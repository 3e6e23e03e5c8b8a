import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFault } from '../errors.js';
import { replaceFile } from '../files.js';
import { formatEpisode } from './parse.js';
import { screenshotsOf } from './read.js';
import { EPISODE_FILE, type Episode, type Screenshot } from './schema.js';

/** Carries `stored` on with the goals, the steps and the end of `sequel`. A kill leaves it old or new, and whole. */
export async function appendEpisode(stored: Episode, sequel: Episode): Promise<void> {
  const { folder, header } = stored;
  const goalsBefore = header.goals.length;
  const renamed = (shot: Screenshot): Screenshot => ({
    ...shot,
    file: `goal${goalsBefore + 1}-${shot.file}`,
  });
  const added = sequel.steps.map((step) => ({
    ...step,
    index: stored.steps.length + step.index,
    goal: goalsBefore + step.goal,
    screen: step.screen && renamed(step.screen),
  }));
  const steps = [...stored.steps, ...added];
  const { end } = sequel;
  const joined = {
    folder,
    header: { ...sequel.header, ...header, goals: [...header.goals, ...sequel.header.goals] },
    steps,
    end: end && { ...end, steps: steps.length, screen: end.screen && renamed(end.screen), ms: undefined },
  };
  try {
    for (const shot of screenshotsOf(sequel)) {
      await copyFile(join(sequel.folder, shot.file), join(folder, renamed(shot).file));
    }
    await replaceFile(join(folder, EPISODE_FILE), formatEpisode(joined));
  } catch (cause) {
    await Promise.allSettled(screenshotsOf(sequel).map((shot) => rm(join(folder, renamed(shot).file))));
    throw writeFault(folder, cause);
  }
  const kept = new Set(screenshotsOf(joined).map(({ file }) => file));
  const unused = screenshotsOf(stored).filter(({ file }) => !kept.has(file));
  await Promise.allSettled(unused.map(({ file }) => rm(join(folder, file))));
}
