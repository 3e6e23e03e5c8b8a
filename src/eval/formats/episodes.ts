import { basename, posix } from 'node:path';
import { loadScreen, readEpisode } from '../../episode/read.js';
import { EPISODE_FILE, type Episode, type StoredStep } from '../../episode/schema.js';
import type { PastAction } from '../../model/model.js';
import type { Format } from './format.js';

/** A recording may be complete with no STOP of its own. */
function impliedStop({ steps, end }: Episode): StoredStep | undefined {
  const last = steps.at(-1);
  if (!last || last.action.kind === 'STOP' || end?.outcome !== 'complete') return undefined;
  const action = { kind: 'STOP', status: 'complete' } as const;
  return {
    index: last.index + 1,
    goal: last.goal,
    intent: '',
    action,
    source: last.source,
    screen: end.screen,
  };
}

/** ishift's own episodes, grouped by how they ended. */
export const episodes: Format = {
  rule: 'strict',
  recognises: (_, { path }) => basename(path) === EPISODE_FILE,

  async *read(file) {
    const episode = await readEpisode(file.path);
    const name = file.name === EPISODE_FILE ? basename(episode.folder) : posix.dirname(file.name);
    const outcome = episode.end?.outcome ?? 'killed';
    const isWorthLearning = outcome === 'complete' || outcome === 'impossible';
    const stop = impliedStop(episode);
    let [leg, history] = ['', [] as PastAction[]];
    for (const step of stop ? [...episode.steps, stop] : episode.steps) {
      const { action, screen, box, goal, part, touched } = step;
      if (leg !== `${goal}.${part?.index}`) [leg, history] = [`${goal}.${part?.index}`, []];
      const words = part?.words ?? episode.header.goals[goal - 1];
      // No model is asked about an instruction, and these gestures are neither scored nor taught.
      const isChoice = !('to' in action) && action.kind !== 'DOUBLE_TAP';
      // A skipped goal's STOP would teach that a goal is complete when its target is missing.
      if (typeof words === 'string' && isChoice && !step.skipped && screen && !screen.blurred) {
        yield {
          id: `${name}/${step.index}`,
          episode: name,
          group: outcome,
          goal: words,
          instruction: step.intent,
          history,
          labels: [{ action, boxes: box && [box] }],
          onlyFor: step === stop ? 'training' : isWorthLearning ? undefined : 'scoring',
          load: async () => ({ screen: await loadScreen(episode, screen) }),
        };
      }
      history = [...history, { action, changed: step.result?.changed ?? true, ...(touched && { touched }) }];
    }
  },
};
