import { join } from 'node:path';
import { EMULATOR_DELAYS, USB_2_DELAYS, type Delays } from '../../src/phone/faults/delays.js';
import { startAdbServer } from '../../test/support/adb.js';
import type { Conditions } from '../race.js';
import { contendersFor, type Contender } from './contenders.js';
import { recordFlow } from './flow.js';
import { runFlow, type Bench, type FlowRun } from './run-flow.js';
import { printFlows, printSteps } from './tables.js';

/** A round takes three minutes, and its delays vary little. */
const MAX_ROUNDS = 2;

const OTHER_SIZE = { width: 720, height: 1600 };
const LINKS = { "an emulator's link": EMULATOR_DELAYS, 'USB 2': USB_2_DELAYS };

/** Each contender's runs. The order turns with each round. */
async function race(
  contenders: Contender[],
  rounds: number,
  delays: Delays,
  bench: Bench,
): Promise<FlowRun[][]> {
  const runs = contenders.map((): FlowRun[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      runs[index]!.push(await runFlow(contenders[index]!, delays, bench));
    }
  }
  return runs;
}

/** Times one ten-step flow with ishift's replay and with its peers, and prints the tables. */
export async function benchDeviceLoop(conditions: Conditions): Promise<void> {
  const rounds = Math.min(conditions.rounds, MAX_ROUNDS);
  const adbServer = await startAdbServer();
  const { folder } = conditions;
  try {
    const contenders = await contendersFor(
      await recordFlow(join(folder, 'flow')),
      await recordFlow(join(folder, 'rescaled'), OTHER_SIZE),
    );
    for (const [link, delays] of Object.entries(LINKS)) {
      const runs = await race(contenders, rounds, delays, { adbServer, folder });
      const speed = `${delays.megabytesPerSecond} MB/s`;
      console.log(`\n${rounds} runs of a ten-step flow over ${link} (${speed})`);
      printFlows(contenders, runs);
      for (const [index, { name, isOurs }] of contenders.entries())
        if (isOurs) printSteps(name, runs[index]!);
    }
  } finally {
    await adbServer.stop();
  }
}
