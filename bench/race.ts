import { setTimeout } from 'node:timers/promises';
import type { Precision, Provider } from '../src/model/model.js';

/** Lets the last contender's threads stop spinning. */
const PAUSE_MS = 300;

export interface Conditions {
  readonly rounds: number;
  readonly threads: number;
  readonly provider: Provider;
  readonly precision?: Precision;
  /** For files that last as long as the benchmark. */
  readonly folder: string;
}

/** Milliseconds: the `total`, and any stages. */
export type Times = Readonly<Record<string, number>>;

export interface Contender {
  readonly name: string;
  time(round: number): Promise<Times>;
  close?(): Promise<void>;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function medians(times: readonly Times[]): Times {
  const stages = new Set(times.flatMap(Object.keys));
  return Object.fromEntries(
    [...stages].map((stage) => [stage, median(times.map((each) => each[stage] ?? 0))]),
  );
}

async function takeTurns(contenders: readonly Contender[], rounds: number): Promise<Times[][]> {
  const results = contenders.map((): Times[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      await setTimeout(PAUSE_MS);
      const times = await contenders[index]!.time(round);
      if (round > 0) results[index]!.push(times);
    }
  }
  return results;
}

/** The order turns with each round, and round 0 only warms up. Prints a table, and gives our times: we go first. */
export async function race(
  title: string,
  contenders: readonly Contender[],
  rounds: number,
): Promise<Times[]> {
  const results = await takeTurns(contenders, rounds).finally(async () => {
    for (const contender of contenders) await contender.close?.();
  });
  const totals = results.map((times) => times.map(({ total }) => total!));
  console.log(`\n${title}`);
  console.table(
    totals.map((times, index) => ({
      contender: contenders[index]!.name,
      'median ms': Math.round(median(times)),
      'min ms': Math.round(Math.min(...times)),
      'max ms': Math.round(Math.max(...times)),
      'times ours': Number((median(times) / median(totals[0]!)).toFixed(2)),
    })),
  );
  const stages = Object.entries(medians(results[0]!)).map(([stage, ms]) => `${stage} ${Math.round(ms)}`);
  console.log(`Our median ms: ${stages.join(', ')}`);
  return results[0]!;
}
