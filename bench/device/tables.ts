import { median, medians } from '../race.js';
import type { Contender } from './contenders.js';
import type { FlowRun } from './run-flow.js';

const spreadOf = (values: readonly number[]) => ({
  median: Math.round(median(values)),
  min: Math.round(Math.min(...values)),
  max: Math.round(Math.max(...values)),
});

/** The first contender is ours. */
export function printFlows(contenders: readonly Contender[], runs: readonly FlowRun[][]): void {
  const times = runs.map((each) => spreadOf(each.map(({ ms }) => ms)));
  console.table(
    contenders.map(({ name, waitsFor }, index) => ({
      contender: name,
      'waits for': waitsFor,
      'median ms': times[index]!.median,
      'min ms': times[index]!.min,
      'max ms': times[index]!.max,
      'times ours': Number((times[index]!.median / times[0]!.median).toFixed(2)),
      'gestures while moving': runs[index]!.reduce((sum, { trace }) => sum + trace.gesturesWhileMoving, 0),
    })),
  );
}

export function printCosts(contenders: readonly Contender[], runs: readonly FlowRun[][]): void {
  const rows = contenders.flatMap(({ name, isOurs }, index) => {
    const traces = runs[index]!.map(({ trace }) => trace);
    const counts = Object.entries(medians(traces.map(({ counts }) => counts)));
    const rest = spreadOf(traces.flatMap(({ sinceRestMs }) => sinceRestMs));
    const row = {
      contender: name,
      ...Object.fromEntries(counts.map(([what, count]) => [`${what} over adb`, count])),
      'ms from rest to the next gesture': `${rest.median} (${rest.min} to ${rest.max})`,
    };
    return isOurs ? [row] : [];
  });
  console.table(rows);
}
