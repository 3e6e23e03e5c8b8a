import { setTimeout } from 'node:timers/promises';
import type { Precision, Provider } from '../src/model/model.js';

/** Lets the last contender's threads stop spinning. */
const PAUSE_MS = 300;

export interface Conditions {
  readonly rounds: number;
  readonly threads: number;
  readonly provider: Provider;
  readonly precision?: Precision;
  /** Whether the peers run in bf16 too. */
  readonly bf16: boolean;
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

/** Each contender's results. The order turns with each round. */
export async function takeTurns<Who, Result>(
  contenders: readonly Who[],
  rounds: number,
  run: (contender: Who, round: number) => Promise<Result>,
): Promise<Result[][]> {
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      await setTimeout(PAUSE_MS);
      results[index]!.push(await run(contenders[index]!, round));
    }
  }
  return results;
}

/** Round 0 only warms up. Prints a table, and gives our times: we go first. */
export async function race(
  title: string,
  contenders: readonly Contender[],
  rounds: number,
): Promise<Times[]> {
  const turns = await takeTurns(contenders, rounds + 1, (each, round) => each.time(round)).finally(
    async () => {
      for (const contender of contenders) await contender.close?.();
    },
  );
  const results = turns.map((times) => times.slice(1));
  const totals = results.map((times) => times.map(({ total }) => total!));
  // Rounds differ in their work, so a contender is compared with ours within each.
  const ratios = totals.map((times) => times.map((ms, round) => ms / totals[0]![round]!));
  console.log(`\n${title}`);
  console.table(
    totals.map((times, index) => ({
      contender: contenders[index]!.name,
      'median ms': Math.round(median(times)),
      'min ms': Math.round(Math.min(...times)),
      'max ms': Math.round(Math.max(...times)),
      'times ours': median(ratios[index]!).toFixed(2),
      'its range': `${Math.min(...ratios[index]!).toFixed(2)} to ${Math.max(...ratios[index]!).toFixed(2)}`,
    })),
  );
  const stages = Object.entries(medians(results[0]!)).map(([stage, ms]) => `${stage} ${Math.round(ms)}`);
  console.log(`Our median ms: ${stages.join(', ')}`);
  return results[0]!;
}
