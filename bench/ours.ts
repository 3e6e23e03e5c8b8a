import type { Model, Observation } from '../src/model/model.js';
import type { Contender } from './race.js';

/** Timed from the full-size screen to the action. `rounds` has the observations of each round. */
export function ours(model: Model, rounds: (round: number) => readonly Observation[]): Contender {
  return {
    name: `ishift, ${model.info.precision} on ${model.info.provider}`,
    async time(round) {
      const times: Record<string, number> = {};
      for (const observation of rounds(round)) {
        const start = performance.now();
        const { stages } = await model.predict(observation);
        for (const [stage, ms] of Object.entries({ total: performance.now() - start, ...stages }))
          times[stage] = (times[stage] ?? 0) + ms;
      }
      return times;
    },
    close: () => model.close(),
  };
}
