import { join } from 'node:path';
import { EMULATOR_DELAYS, USB_2_DELAYS } from '../../src/phone/faults/delays.js';
import { startAdbServer } from '../../test/support/adb.js';
import { type Conditions, takeTurns } from '../race.js';
import { contendersFor } from './contenders.js';
import { recordFlow } from './flow.js';
import { runFlow } from './run-flow.js';
import { printFlows, printSteps } from './tables.js';

/** A round takes minutes, and its delays vary little. */
const MAX_ROUNDS = 3;

const OTHER_SIZE = { width: 720, height: 1600 };
const LINKS = { "an emulator's link": EMULATOR_DELAYS, 'USB 2': USB_2_DELAYS };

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
      const runs = await takeTurns(contenders, rounds, (each) =>
        runFlow(each, delays, { adbServer, folder }),
      );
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
