import { median } from '../race.js';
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

export function printSteps(name: string, ours: readonly FlowRun[]): void {
  const costs = ours.flatMap(({ trace }) => trace.stepCosts);
  console.log(`${name}: ${costs.length} replayed steps, from a still screen to the next gesture`);
  console.table({
    'captures of the still screen': spreadOf(costs.map(({ captures }) => captures)),
    'ms between and after them': spreadOf(costs.map(({ otherMs }) => otherMs)),
    'ms since it came to rest': spreadOf(costs.map(({ sinceRestMs }) => sinceRestMs)),
  });
  const lines = ours.flatMap(({ trace }) => trace.captureLines);
  const uses = [...new Set(lines)].map(
    (line) => `${lines.filter((each) => each === line).length} of "${line}"`,
  );
  console.log(`Our captures: ${uses.join(', ')}`);
}
